"""A pretrained BERT-family encoder, from the hub or a folder, as plain arrays."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from raysys.encoder.files import EncoderSettings, locate
from raysys.support.arrays import Floats, Weights, nest, under
from raysys.support.errors import ModelError

PROJECTIONS = ("qkv", "out", "up", "down")
_STOCK_NAMES = {
    "out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "output_norm": "output.LayerNorm",
}


@dataclass(frozen=True)
class Checkpoint:
    """`settings` are pinned: they name the exact revision and the hash of its files."""

    settings: EncoderSettings
    folder: Path
    width: int
    heads: int
    depth: int
    epsilon: float
    first_position: int

    @cached_property
    def _stock(self) -> Weights:
        def usual(name: str) -> str:
            return re.sub(r"^(bert|roberta)\.", "", name).replace(".gamma", ".weight").replace(".beta", ".bias")

        stored = load_file(self.folder / "model.safetensors")
        return {usual(name): value.astype(np.float32, copy=False) for name, value in stored.items()}

    def embeddings(self) -> Weights:
        stock = under("embeddings", self._stock)
        positions = stock["position_embeddings.weight"][self.first_position :]
        return {
            "words": stock["word_embeddings.weight"],
            "positions": positions + stock["token_type_embeddings.weight"][0],
            **nest("norm", under("LayerNorm", stock)),
        }

    def trunk(self) -> list[Weights]:
        return [self._layer(index) for index in range(self.settings.trunk_layers)]

    def branch(self, adapters: Weights | None = None) -> list[Weights]:
        """The layers above the trunk, with low-rank adapters, if any, merged into them."""
        layers = [self._layer(index) for index in range(self.settings.trunk_layers, self.depth)]
        for index, layer in enumerate(layers if adapters else []):
            for name in PROJECTIONS:
                adapter = under(f"layers.{index}.{name}", adapters or {})
                layer[f"{name}.weight"] = layer[f"{name}.weight"] + _product(adapter["expand"], adapter["reduce"])
        return layers

    def _layer(self, index: int) -> Weights:
        stock = under(f"encoder.layer.{index}", self._stock)
        layer = {}
        for kind in ("weight", "bias"):
            parts = [stock[f"attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            layer[f"qkv.{kind}"] = np.concatenate(parts)
            layer |= {f"{ours}.{kind}": stock[f"{theirs}.{kind}"] for ours, theirs in _STOCK_NAMES.items()}
        return layer


def _product(left: Floats, right: Floats) -> Floats:
    # In double precision, so that the result does not depend on the BLAS kernel or its threads.
    return (left.astype(np.float64) @ right.astype(np.float64)).astype(np.float32)


def open_checkpoint(settings: EncoderSettings) -> Checkpoint:
    settings, folder = locate(settings)
    config = json.loads((folder / "config.json").read_bytes())
    family = config.get("model_type")
    if family not in ("bert", "roberta", "xlm-roberta") or config["hidden_act"] != "gelu":
        raise ModelError(f"The encoder {settings.name} is a {family}. Choose a BERT or RoBERTa with GELU.")
    first_position = 0 if family == "bert" else config["pad_token_id"] + 1
    depth, positions = config["num_hidden_layers"], config["max_position_embeddings"] - first_position
    if settings.trunk_layers >= depth or settings.window > positions:
        raise ModelError(f"For {settings.name}, set trunk_layers below {depth} and window to {positions} or less.")
    return Checkpoint(
        settings,
        folder,
        config["hidden_size"],
        config["num_attention_heads"],
        depth,
        config["layer_norm_eps"],
        first_position,
    )
