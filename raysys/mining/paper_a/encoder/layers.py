"""The trunk and the branch in torch: transformers' own layers, with low-rank adapters (Hu et al., 2021)."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.networks import Exportable
from raysys.encoder.pretrained import Pretrained
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.support.arrays import Weights, under

# Each layer has these adapters, by their names in a bundle. One that serves several linear maps stacks their outputs.
_ADAPTED_MAPS = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "out": ("attention.output.dense",),
    "up": ("intermediate.dense",),
    "down": ("output.dense",),
}
_HIDDEN = -1e9  # added to an attention score, it makes the weight exactly 0
_LARGEST_INT8_WEIGHT = 63  # stored models were calibrated with their weights rounded so
_EXAMPLE_TOKENS = 7


class Trunk(Exportable):
    """The embeddings and the lower layers. From one window's `ids`, [tokens], to its states, [tokens, width]."""

    is_large = True
    largest_int8_weight = _LARGEST_INT8_WEIGHT

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__()
        model = _frozen_model(checkpoint)
        self.embeddings = model.embeddings
        self.layers = model.encoder.layer[: checkpoint.settings.trunk_layers]

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor]:
        states = self.embeddings(input_ids=inputs["ids"][None])
        return (_run_layers(self.layers, states)[0],)

    def example(self) -> Weights:
        return {"ids": np.full(_EXAMPLE_TOKENS, 5)}


class Branch(Exportable):
    """The layers above the trunk, with trained adapters merged in. From one window's `states` to new ones.

    If `masked`, it also takes `visible`, [tokens, tokens], which is true where the row's token sees the column's."""

    is_large = True
    largest_int8_weight = _LARGEST_INT8_WEIGHT

    def __init__(self, checkpoint: Checkpoint, adapters: Weights, masked: bool = False) -> None:
        super().__init__()
        self._width = checkpoint.width
        self._masked = masked
        self.layers = _branch_layers(checkpoint)
        for index, layer in enumerate(self.layers):
            for name in _ADAPTED_MAPS:
                _merge_adapter(under(f"layers.{index}.{name}", adapters), _linear_maps(layer, name))

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor]:
        visible = inputs["visible"][None] if self._masked else None
        return (_run_layers(self.layers, inputs["states"][None], visible)[0],)

    def example(self) -> Weights:
        inputs: Weights = {"states": np.zeros((_EXAMPLE_TOKENS, self._width), np.float32)}
        if self._masked:
            inputs["visible"] = np.eye(_EXAMPLE_TOKENS, dtype=bool)
        return inputs


class TrainableBranch(nn.Module):
    """The layers above the trunk, with new adapters to train. Its state dict is the `adapters` that `Branch` takes."""

    def __init__(self, checkpoint: Checkpoint, rank: int) -> None:
        super().__init__()
        # A plain list hides them from torch, so that they are not saved, and their dropout stays off.
        self._pretrained = list(_branch_layers(checkpoint))
        self.layers = nn.ModuleList()
        for layer in self._pretrained:
            adapters = {name: _Adapter(_linear_maps(layer, name), rank) for name in _ADAPTED_MAPS}
            self.layers.append(nn.ModuleDict(adapters))

    def forward(self, states: Tensor, visible: Tensor | None = None) -> Tensor:
        """From states, [windows, tokens, width], to new ones. `visible` broadcasts to [windows, tokens, tokens]."""
        return _run_layers(self._pretrained, states, visible)


class _Adapter(nn.Module):
    """Hooks itself onto some linear maps, and adds `expand @ reduce @ input` to their outputs. It starts at zero."""

    def __init__(self, linear_maps: list[nn.Linear], rank: int) -> None:
        super().__init__()
        outputs, inputs = linear_maps[0].weight.shape
        self.reduce = nn.Parameter(torch.randn(rank, inputs) * inputs**-0.5)
        self.expand = nn.Parameter(torch.zeros(outputs * len(linear_maps), rank))
        for index, linear_map in enumerate(linear_maps):
            rows = slice(index * outputs, (index + 1) * outputs)
            linear_map.register_forward_hook(partial(self._adapt_output, rows))

    def _adapt_output(self, rows: slice, linear_map: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        """A map's output with the adapter's part added. `rows` are the rows of `expand` that serve this map."""
        reduced = functional.linear(inputs[0], self.reduce)
        return output + functional.linear(reduced, self.expand[rows])


def _merge_adapter(adapter: Weights, linear_maps: list[nn.Linear]) -> None:
    """Add a trained adapter to the weights of its linear maps, after which it costs nothing to run."""
    # In double precision, so that the result does not depend on the BLAS kernel or its threads.
    change = adapter["expand"].astype(np.float64) @ adapter["reduce"].astype(np.float64)
    for linear_map, rows in zip(linear_maps, np.split(change, len(linear_maps)), strict=True):
        linear_map.weight = nn.Parameter(linear_map.weight + torch.from_numpy(rows).float(), requires_grad=False)


def _run_layers(layers: Iterable[Any], states: Tensor, visible: Tensor | None = None) -> Tensor:
    """Pass states, [windows, tokens, width], through some of transformers' BERT layers."""
    mask = None if visible is None else torch.where(visible, 0.0, _HIDDEN)[:, None]
    for layer in layers:
        attended = layer.attention(states, mask)[0]
        # In int8 all activations of a call share one scale, and here [CLS] is five times the size of any other token.
        # Giving it a call of its own halves the error of the whole encoder. It goes second, because the exporter
        # quantizes only the first use of a weight.
        other_tokens = layer.feed_forward_chunk(attended[:, 1:])
        first_token = layer.feed_forward_chunk(attended[:, :1])
        states = torch.cat([first_token, other_tokens], dim=1)
    return states


def _frozen_model(checkpoint: Checkpoint) -> Any:
    """Load the whole pretrained model, with no gradients and no dropout."""
    return Pretrained(checkpoint.settings, checkpoint.folder).model.requires_grad_(False).eval()


def _branch_layers(checkpoint: Checkpoint) -> nn.ModuleList:
    """Load a fresh copy of the pretrained layers above the trunk."""
    return _frozen_model(checkpoint).encoder.layer[checkpoint.settings.trunk_layers :]


def _linear_maps(layer: Any, adapter_name: str) -> list[nn.Linear]:
    """The linear maps of a layer that this adapter serves."""
    return [layer.get_submodule(path) for path in _ADAPTED_MAPS[adapter_name]]
