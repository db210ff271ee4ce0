"""A whole pretrained transformer as a tower. Under the argument's visible matrix, it is BERT-LS."""

import json
import math
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedConfig
from transformers.utils import logging

from raysys.encoder.devices import takes_bf16
from raysys.encoder.networks import padded
from raysys.encoder.tokens import Tokens, Windower
from raysys.graph import Graph
from raysys.scoring.paper_b.split_bert import SplitBert
from raysys.scoring.paper_b.token_mask import Structure, token_components
from raysys.scoring.settings import PaperSettings
from raysys.support.arrays import Floats, Ints, Weights
from raysys.support.errors import ModelError
from raysys.text.layout import Layout

_CPU_TOKENS_A_CALL = 1024
_LENGTH_STEP = 32  # few distinct shapes keep torch's memory flat
_PADDING = -1
_ROBERTA_RESERVED_POSITIONS = 2
_ATTENTION_DROPOUT_KEYS = ("attention_probs_dropout_prob", "attention_dropout")  # the families differ


@dataclass(frozen=True)
class _Window:
    """As much of an essay as the transformer reads at once."""

    ids: Ints
    weight: float  # of its [CLS] state in the essay's vector
    visible: Any  # its visible matrix as packed bits, if the tower is masked
    lower_states: Any = None  # from the frozen layers, if training has any


class TransformerTower(nn.Module):
    """Turns an essay into one vector with a pretrained transformer.

    The vector is its first window's [CLS] state, as in the paper. Later windows are added, weighted by their length,
    so that a long essay shows as long. A tower that is stored without `adds_windows` takes their mean."""

    centre: Tensor  # subtracted from every essay's vector

    def __init__(self, name: str, paper: PaperSettings, mask: str | None, stored: Weights) -> None:
        """Build it in the shape of its `stored` weights, or if there are none, from the pretrained encoder `name`."""
        super().__init__()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        is_new = not stored
        if is_new:
            self.pretrained, tokenizer_json = _load_pretrained(name, paper.attention_dropout)
            _check_suits(name, self.pretrained.config, paper, masked=mask is not None)
            config_json = self.pretrained.config.to_json_string(use_diff=False)
        else:
            config_json = stored["config"].tobytes().decode()
            tokenizer_json = stored["tokenizer"].tobytes().decode()
            config = AutoConfig.for_model(**json.loads(config_json))
            self.pretrained = AutoModel.from_config(config, dtype=torch.float32)
        # As buffers, these two are saved with the weights.
        self.register_buffer("config", _as_bytes(config_json))
        self.register_buffer("tokenizer", _as_bytes(tokenizer_json))

        self.width = self.pretrained.config.hidden_size
        self._mask = mask
        self._window = paper.window
        self._tokenize = Windower(tokenizer_json, paper.window)
        self._adds_windows = is_new or "adds_windows" in stored
        if self._adds_windows:
            self.register_buffer("adds_windows", torch.ones(1))
        self.register_buffer("centre", torch.zeros(self.width), persistent=is_new or "centre" in stored)
        self._split = SplitBert(self.pretrained, paper.frozen_layers) if is_new and paper.frozen_layers else None

    def read(self, layout: Layout, graph: Graph) -> list[_Window]:
        """This tower's input for one essay: its windows, with all that training does not change."""
        tokens = self._tokenize(layout)
        structure = Structure.of(token_components(layout, tokens, graph), graph, self._mask) if self._mask else None
        windows = []
        for bounds, weight in zip(tokens.slices(), self._window_weights(tokens).tolist(), strict=True):
            visible = np.packbits(structure.visible(bounds), axis=1) if structure else None
            window = _Window(tokens.ids[bounds], weight, visible)
            if self._split:
                lower_states = self._split.lower(*self._ids_and_mask([window], len(window.ids)))[0]
                window = replace(window, lower_states=lower_states.half().cpu().numpy())
            windows.append(window)
        return windows

    def _window_weights(self, tokens: Tokens) -> Floats:
        """How much each window's [CLS] state counts in the essay's vector."""
        lengths = np.diff(tokens.windows)
        if not self._adds_windows:
            return lengths / len(tokens.ids)
        weights = lengths / self._window
        weights[0] = 1
        return weights

    def forward(self, essays: Sequence[list[_Window]]) -> Tensor:
        """A vector for each essay that was `read`, [essays, width]."""
        device = self.pretrained.device
        windows_with_essay = [(window, essay) for essay, windows in enumerate(essays) for window in windows]
        windows_with_essay.sort(key=lambda pair: -len(pair[0].ids))
        weights = np.zeros((len(essays), len(windows_with_essay)), np.float32)
        for column, (window, essay) in enumerate(windows_with_essay):
            weights[essay, column] = window.weight

        # A GPU takes all the windows in one call. A CPU pays for padding, and takes a few of like length.
        waiting = [window for window, _ in windows_with_essay]
        cls_states = []
        while waiting:
            count = len(waiting) if device.type == "cuda" else max(_CPU_TOKENS_A_CALL // len(waiting[0].ids), 1)
            cls_states.append(self._cls_states(waiting[:count]))
            waiting = waiting[count:]
        with torch.autocast(device.type, enabled=False):
            return torch.tensor(weights, device=device) @ torch.cat(cls_states).float() - self.centre

    def _cls_states(self, windows: list[_Window]) -> Tensor:
        """Run these windows, of which the first is the longest, and return each one's last [CLS] state."""
        length = len(windows[0].ids)
        if self.training:
            length = min(math.ceil(length / _LENGTH_STEP) * _LENGTH_STEP, self._window)
        ids, mask = self._ids_and_mask(windows, length)
        if self._split:
            lower_states = padded([window.lower_states for window in windows], (length, self.width))
            return self._split.first_state(lower_states.to(mask), mask)

        if not self._mask:  # not every family takes an additive mask, so this one is 1 for a token and 0 for padding
            mask = (mask[:, 0, 0] == 0).long()
        full_precision = torch.autocast(ids.device.type, enabled=False)
        with nullcontext() if takes_bf16(self.pretrained.config) else full_precision:
            return self.pretrained(input_ids=ids, attention_mask=mask).last_hidden_state[:, 0]

    def _ids_and_mask(self, windows: list[_Window], length: int) -> tuple[Tensor, Tensor]:
        """The windows' ids, padded to `length`, and an additive mask of what each token sees."""
        ids = padded([window.ids for window in windows], (length,), _PADDING).to(self.pretrained.device)
        if self._mask:
            visible = [np.unpackbits(window.visible, axis=1, count=len(window.ids)) for window in windows]
            sees = padded(visible, (length, length)).to(ids.device) > 0
            sees.diagonal(dim1=1, dim2=2).fill_(True)  # or padding would see nothing
        else:
            sees = ids[:, None] != _PADDING
        return ids.clip(min=0), torch.where(sees, 0.0, -torch.inf)[:, None]


def _as_bytes(text: str) -> Tensor:
    return torch.tensor(np.frombuffer(text.encode(), np.uint8))


def _load_pretrained(name: str, attention_dropout: bool) -> tuple[Any, str]:
    """Load an encoder from the hub or a folder. Return it, and its tokenizer as JSON."""
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if not attention_dropout:
            config.update({key: 0.0 for key in _ATTENTION_DROPOUT_KEYS if hasattr(config, key)})
        model = AutoModel.from_pretrained(
            name, config=config, use_safetensors=True, trust_remote_code=False, dtype=torch.float32
        )
        return model, AutoTokenizer.from_pretrained(name, trust_remote_code=False).backend_tokenizer.to_str()
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the encoder {name} ({type(error).__name__}). Name a hub model or a folder with safetensors."
        ) from error


def _check_suits(name: str, config: PreTrainedConfig, paper: PaperSettings, masked: bool) -> None:
    """Raise `ModelError` if an encoder of this configuration cannot be a tower with these settings."""
    family = config.model_type
    if masked and family != "bert":
        raise ModelError(f"The structure tower must be a BERT, and {name} is a {family}.")
    if paper.frozen_layers:
        if family != "bert":
            raise ModelError(f"paper.frozen_layers needs a BERT, and {name} is a {family}.")
        layers = config.num_hidden_layers
        if paper.frozen_layers >= layers:
            raise ModelError(f"{name} has {layers} layers, so set paper.frozen_layers to {layers - 1} or less.")
    positions = vars(config).get("max_position_embeddings", paper.window)
    if "roberta" in family:
        positions -= _ROBERTA_RESERVED_POSITIONS
    if paper.window > positions:
        raise ModelError(f"For {name}, set paper.window to {positions} or less.")
