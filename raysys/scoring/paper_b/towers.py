"""The towers as Yamaura, Fukuda and Uto have them: two whole encoders, trained together.

A bundle holds all their weights, with their configurations and tokenizers, so it needs no hub for them.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedConfig
from transformers.utils import logging

from raysys.encoder.devices import takes_bf16, torch_device
from raysys.encoder.networks import padded, torch_threads
from raysys.encoder.tokens import Windower
from raysys.graph import Graph
from raysys.scoring.paper_b.split_bert import SplitBert
from raysys.scoring.paper_b.token_mask import Structure, token_components
from raysys.scoring.settings import LSTM, PaperSettings, ScorerSettings
from raysys.support.arrays import Floats, Ints, Weights, under
from raysys.support.errors import ModelError
from raysys.text.hashing import word_hashes
from raysys.text.languages import ENGLISH
from raysys.text.layout import Layout, lay_out

_WORD_BUCKETS, _EMBEDDING, _HIDDEN = 1 << 14, 50, 300
_LONGEST_MEMORY = 500  # words
_CPU_TOKENS_A_CALL, _LENGTH_STEP = 1024, 32  # few distinct shapes keep torch's memory flat


class Mined(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def graph(self) -> Graph: ...


@dataclass(frozen=True)
class MinedText:
    text: str
    graph: Graph


class _Lstm(nn.Module):
    """After Taghipour and Ng (2016). Words are hashed, so that a bundle holds none."""

    width = _HIDDEN

    def __init__(self, convolution: bool) -> None:
        super().__init__()
        self.words = nn.Embedding(_WORD_BUCKETS, _EMBEDDING)
        self.convolution = nn.Conv1d(_EMBEDDING, _EMBEDDING, 3, padding=1) if convolution else nn.Identity()
        self.lstm = nn.LSTM(_EMBEDDING, _HIDDEN)
        # As torch starts them, the word vectors are too large for training to move, and the cells forget within a
        # few words. These gates start with memories as long as an essay (Tallec and Ollivier, 2018).
        nn.init.normal_(self.words.weight, std=0.05)
        input_gate, forget_gate, _, _ = self.lstm.get_parameter("bias_ih_l0").detach().chunk(4)
        memory = torch.empty(_HIDDEN).uniform_(1, _LONGEST_MEMORY).log()
        input_gate -= memory
        forget_gate += memory

    def read(self, layout: Layout, graph: Graph) -> Tensor:
        return torch.from_numpy((word_hashes(layout.lower) % _WORD_BUCKETS).astype(int))

    def forward(self, essays: Sequence[Tensor]) -> Tensor:
        device = self.words.weight.device
        ids = pad_sequence(list(essays), padding_value=-1).to(device)
        real = (ids >= 0)[..., None]
        with torch.autocast(device.type, enabled=False):  # bf16 drifts over hundreds of steps
            words = self.convolution((self.words(ids.clip(min=0)) * real).permute(1, 2, 0)).permute(2, 0, 1)
            return (self.lstm(words)[0] * real).sum(0) / real.sum(0)


@dataclass(frozen=True)
class _Window:
    ids: Ints
    weight: float
    visible: Any  # as packed bits, or None
    lower: Any = None  # the states that the frozen layers give, if training has any


class _Transformer(nn.Module):
    """An essay's vector is that of its first window's [CLS], as in the paper. Later windows are added by their length,
    so a long essay shows as one. A tower that is stored without `adds_windows` takes their mean."""

    centre: Tensor

    def __init__(self, name: str, paper: PaperSettings, mask: str | None, stored: Weights) -> None:
        super().__init__()
        window = paper.window
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        if stored:
            config, tokenizer = (stored[part].tobytes().decode() for part in ("config", "tokenizer"))
            self.pretrained = AutoModel.from_config(AutoConfig.for_model(**json.loads(config)), dtype=torch.float32)
        else:
            self.pretrained, tokenizer = _fetch(name)
            config = self.pretrained.config.to_json_string(use_diff=False)
            _check(name, self.pretrained.config, paper, masked=mask is not None)
        for part, text in (("config", config), ("tokenizer", tokenizer)):
            self.register_buffer(part, torch.tensor(np.frombuffer(text.encode(), np.uint8)))
        self._adds, self._window = not stored or "adds_windows" in stored, window
        if self._adds:
            self.register_buffer("adds_windows", torch.ones(1))
        self.width, self._mask, self._tokenize = self.pretrained.config.hidden_size, mask, Windower(tokenizer, window)
        self.register_buffer("centre", torch.zeros(self.width), persistent=not stored or "centre" in stored)
        self._split = SplitBert(self.pretrained, paper.frozen_layers) if paper.frozen_layers and not stored else None

    def read(self, layout: Layout, graph: Graph) -> list[_Window]:
        tokens = self._tokenize(layout)
        structure = Structure.of(token_components(layout, tokens, graph), graph, self._mask) if self._mask else None
        weights = np.diff(tokens.windows) / (self._window if self._adds else len(tokens.ids))
        if self._adds:
            weights[0] = 1
        slices = zip(tokens.slices(), weights.tolist(), strict=True)
        windows = [
            _Window(tokens.ids[own], weight, np.packbits(structure.visible(own), axis=1) if structure else None)
            for own, weight in slices
        ]
        if not self._split:
            return windows
        lowers = (self._split.lower(*self._batch([own], len(own.ids)))[0] for own in windows)
        return [replace(own, lower=lower.half().cpu().numpy()) for own, lower in zip(windows, lowers, strict=True)]

    def forward(self, essays: Sequence[list[_Window]]) -> Tensor:
        """A GPU takes all the windows in one call. A CPU pays for padding, and takes a few of like length."""
        windows = sorted(((own, at) for at, essay in enumerate(essays) for own in essay), key=lambda w: -len(w[0].ids))
        device, shares, vectors = self.pretrained.device, np.zeros((len(essays), len(windows)), np.float32), []
        for place, (window, essay) in enumerate(windows):
            shares[essay, place] = window.weight
        while windows:
            count = len(windows) if device.type == "cuda" else max(_CPU_TOKENS_A_CALL // len(windows[0][0].ids), 1)
            vectors.append(self._first_states([window for window, _ in windows[:count]]))
            windows = windows[count:]
        with torch.autocast(device.type, enabled=False):
            return torch.tensor(shares, device=device) @ torch.cat(vectors).float() - self.centre

    def _first_states(self, windows: list[_Window]) -> Tensor:
        longest = len(windows[0].ids)
        length = min(longest + -longest % _LENGTH_STEP, self._window) if self.training else longest
        ids, mask = self._batch(windows, length)
        if self._split:
            return self._split.first_state(padded([own.lower for own in windows], (length, self.width)).to(mask), mask)
        seen = mask if self._mask else (mask[:, 0, 0] == 0).long()  # not every family takes an additive mask
        in_fp32 = (
            nullcontext() if takes_bf16(self.pretrained.config) else torch.autocast(ids.device.type, enabled=False)
        )
        with in_fp32:
            return self.pretrained(input_ids=ids, attention_mask=seen).last_hidden_state[:, 0]

    def _batch(self, windows: list[_Window], length: int) -> tuple[Tensor, Tensor]:
        """The ids, and an additive mask of what each token sees."""
        ids = padded([own.ids for own in windows], (length,), -1).to(self.pretrained.device)
        sees = ids[:, None] >= 0
        if self._mask:
            visible = [np.unpackbits(own.visible, axis=1, count=len(own.ids)) for own in windows]
            sees = padded(visible, (length, length)).to(ids.device) > 0
            sees.diagonal(dim1=1, dim2=2).fill_(True)  # or padding would see nothing
        return ids.clip(min=0), torch.where(sees, 0.0, -torch.inf)[:, None]


def _fetch(name: str) -> tuple[nn.Module, str]:
    try:
        model = AutoModel.from_pretrained(name, use_safetensors=True, trust_remote_code=False, dtype=torch.float32)
        return model, AutoTokenizer.from_pretrained(name, trust_remote_code=False).backend_tokenizer.to_str()
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the encoder {name} ({type(error).__name__}). Name a hub model or a folder with safetensors."
        ) from error


def _check(name: str, config: PreTrainedConfig, paper: PaperSettings, masked: bool) -> None:
    facts, window = vars(config), paper.window
    if masked and config.model_type != "bert":
        raise ModelError(f"The structure tower must be a BERT, and {name} is a {config.model_type}.")
    if paper.frozen_layers and config.model_type != "bert":
        raise ModelError(f"paper.frozen_layers needs a BERT, and {name} is a {config.model_type}.")
    if paper.frozen_layers and paper.frozen_layers >= (layers := config.num_hidden_layers):
        raise ModelError(f"{name} has {layers} layers, so set paper.frozen_layers to {layers - 1} or less.")
    positions = facts.get("max_position_embeddings", window) - 2 * ("roberta" in config.model_type)
    if window > positions:
        raise ModelError(f"For {name}, set paper.window to {positions} or less.")


class WholeTowers(nn.ModuleDict):
    """With `stored` weights, their shapes come from those and nothing is fetched."""

    def __init__(self, settings: ScorerSettings, stored: Weights | None = None) -> None:
        paper, towers = settings.paper, dict[str, _Lstm | _Transformer]()
        for name in settings.tower_names:
            encoder, mask = (paper.base, None) if name == "base" else (paper.structure, settings.mask)
            own = under(name, stored or {})
            is_lstm = encoder == LSTM and mask is None
            towers[name] = _Lstm(paper.convolution) if is_lstm else _Transformer(encoder, paper, mask, own)
        super().__init__(towers)
        self.width = sum(tower.width for tower in towers.values())
        self._english = settings.language == ENGLISH

    def read(self, essay: Mined) -> list[Any]:
        """What each tower takes of it, which training works out only once."""
        layout, towers = lay_out(essay.text, self._english), list[Any](self.values())
        return [tower.read(layout, essay.graph) for tower in towers]

    @torch.no_grad()
    def centre_on(self, essays: Sequence[Mined]) -> None:
        """Windows have much in common, so their sum grows with an essay's length. Uncentred, a head can use that only
        once its bias has gone far the other way, which takes more steps than training has."""
        read, towers = [self.eval().read(own) for own in essays], list[Any](self.values())
        for at, tower in enumerate(towers):
            if isinstance(tower, _Transformer):
                tower.centre += tower([own[at] for own in read]).mean(dim=0)

    def forward(self, essays: Sequence[list[Any]]) -> Tensor:
        """[essays, width]"""
        return torch.cat(
            [tower(own) for tower, own in zip(self.values(), zip(*essays, strict=True), strict=True)], dim=1
        )


def deployed_towers(weights: Weights, settings: ScorerSettings, gpu: bool) -> Callable[[Mined], Floats]:
    towers = WholeTowers(settings, weights)
    towers.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
    towers.to(torch_device(gpu)).eval()

    @torch.inference_mode()
    def call(essay: Mined) -> Floats:
        with torch_threads(1):  # the last digits would otherwise depend on the number of cores
            return towers([towers.read(essay)])[0].cpu().numpy()

    return call
