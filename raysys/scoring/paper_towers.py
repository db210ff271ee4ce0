"""The towers as Yamaura, Fukuda and Uto have them: two whole encoders, with every weight trained.

A bundle holds all their weights, with their configurations and tokenizers, so it needs no hub for them.
"""

import json
from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedConfig
from transformers.utils import logging

from raysys.encoder.networks import torch_device, torch_threads
from raysys.encoder.tokens import Windower
from raysys.graph import Graph
from raysys.scoring.settings import LSTM, ScorerSettings
from raysys.scoring.token_mask import Structure, token_components
from raysys.support.arrays import Floats, Weights, under
from raysys.support.errors import ModelError
from raysys.text.hashing import word_hashes
from raysys.text.layout import Layout, lay_out

_WORD_BUCKETS, _EMBEDDING, _HIDDEN = 1 << 14, 50, 300
_LONGEST_MEMORY = 500  # words


class Mined(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def graph(self) -> Graph: ...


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

    def forward(self, layout: Layout, graph: Graph) -> Tensor:
        ids = torch.from_numpy((word_hashes(layout.lower) % _WORD_BUCKETS).astype(int)).to(self.words.weight.device)
        with torch.autocast(ids.device.type, enabled=False):  # bf16 drifts over hundreds of steps
            return self.lstm(self.convolution(self.words(ids).T).T)[0].mean(0)


class _Transformer(nn.Module):
    def __init__(self, name: str, window: int, mask: str | None, stored: Weights) -> None:
        super().__init__()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        if stored:
            config, tokenizer = (stored[part].tobytes().decode() for part in ("config", "tokenizer"))
            self.pretrained = AutoModel.from_config(AutoConfig.for_model(**json.loads(config)), dtype=torch.float32)
        else:
            self.pretrained, tokenizer = _fetch(name)
            config = self.pretrained.config.to_json_string(use_diff=False)
            _check(name, self.pretrained.config, window, masked=mask is not None)
        for part, text in (("config", config), ("tokenizer", tokenizer)):
            self.register_buffer(part, torch.tensor(np.frombuffer(text.encode(), np.uint8)))
        self.width, self._mask, self._tokenize = self.pretrained.config.hidden_size, mask, Windower(tokenizer, window)

    def forward(self, layout: Layout, graph: Graph) -> Tensor:
        """Each window is a call of its own, so nothing is padded."""
        tokens, device = self._tokenize(layout), self.pretrained.device
        structure = self._mask and Structure.of(token_components(layout, tokens, graph), graph, self._mask)
        vectors = []
        for window in tokens.slices():
            ids, bias = torch.tensor(tokens.ids[window], device=device), None
            if structure:
                bias = torch.where(torch.tensor(structure.visible(window), device=device), 0.0, -torch.inf)[None, None]
            first = self.pretrained(input_ids=ids[None], attention_mask=bias).last_hidden_state[0, 0]
            vectors.append(first * len(ids) / len(tokens.ids))
        return torch.stack(vectors).sum(0)


def _fetch(name: str) -> tuple[nn.Module, str]:
    try:
        model = AutoModel.from_pretrained(name, use_safetensors=True, trust_remote_code=False, dtype=torch.float32)
        return model, AutoTokenizer.from_pretrained(name, trust_remote_code=False).backend_tokenizer.to_str()
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the encoder {name} ({type(error).__name__}). Name a hub model or a folder with safetensors."
        ) from error


def _check(name: str, config: PreTrainedConfig, window: int, masked: bool) -> None:
    facts = vars(config)
    if masked and config.model_type != "bert":
        raise ModelError(f"The structure tower must be a BERT, and {name} is a {config.model_type}.")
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
            towers[name] = _Lstm(paper.convolution) if is_lstm else _Transformer(encoder, paper.window, mask, own)
        super().__init__(towers)
        self.width = sum(tower.width for tower in towers.values())

    def forward(self, essays: Sequence[Mined]) -> Tensor:
        """[essays, width]"""
        read = [(lay_out(essay.text), essay.graph) for essay in essays]
        return torch.stack([torch.cat([tower(*essay) for tower in self.values()]) for essay in read])


def deployed_towers(weights: Weights, settings: ScorerSettings, gpu: bool) -> Callable[[Mined], Floats]:
    towers = WholeTowers(settings, weights)
    towers.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
    towers.to(torch_device(gpu)).eval()

    @torch.inference_mode()
    def call(essay: Mined) -> Floats:
        with torch_threads(1):  # the last digits would otherwise depend on the number of cores
            return towers([essay])[0].cpu().numpy()

    return call
