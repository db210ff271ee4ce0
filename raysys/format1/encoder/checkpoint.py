"""A pretrained BERT-family encoder, from the hub or a folder, as plain arrays."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from filelock import FileLock
from pydantic import Field
from safetensors.numpy import load_file

from raysys.support.arrays import Floats, Weights, nest, under
from raysys.support.errors import RaysysError
from raysys.support.files import cache_folder, file_hash, text_hash, whole_or_nothing
from raysys.support.settings import Settings

FILES = ("config.json", "tokenizer.json", "model.safetensors")
PROJECTIONS = ("qkv", "out", "up", "down")
_STOCK_NAMES = {
    "out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "output_norm": "output.LayerNorm",
}


class EncoderSettings(Settings):
    name: str = "sentence-transformers/all-MiniLM-L6-v2"
    revision: str | None = None
    fingerprint: str | None = None
    trunk_layers: int = Field(4, ge=0)
    window: int = Field(256, ge=16)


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
    place: dict[str, str] = {}
    if settings.fingerprint and _kept_folder(settings).is_dir():
        folder = _kept_folder(settings)
    elif Path(settings.name).is_dir():
        folder = Path(settings.name).resolve()
        place["name"] = str(folder)
    else:
        folder = _download(settings)
        place["revision"] = folder.name
    for name in FILES:
        if not (folder / name).is_file():
            raise RaysysError(f"The encoder {settings.name} has no {name}. Choose one with {', '.join(FILES)}.")
    fingerprint = text_hash(file_hash(folder / name) for name in FILES)
    if settings.fingerprint not in (None, fingerprint):
        raise RaysysError(
            f"The encoder in {folder} is not the one this model was trained on. Restore its original files."
        )
    config = json.loads((folder / "config.json").read_bytes())
    family = config.get("model_type")
    if family not in ("bert", "roberta", "xlm-roberta") or config["hidden_act"] != "gelu":
        raise RaysysError(f"The encoder {settings.name} is a {family}. Choose a BERT or RoBERTa with GELU.")
    first_position = 0 if family == "bert" else config["pad_token_id"] + 1
    depth, positions = config["num_hidden_layers"], config["max_position_embeddings"] - first_position
    if settings.trunk_layers >= depth or settings.window > positions:
        raise RaysysError(f"For {settings.name}, set trunk_layers below {depth} and window to {positions} or less.")
    return Checkpoint(
        settings.model_copy(update={"fingerprint": fingerprint, **place}),
        folder,
        config["hidden_size"],
        config["num_attention_heads"],
        depth,
        config["layer_norm_eps"],
        first_position,
    )


def encoder_files(settings: EncoderSettings) -> dict[str, bytes]:
    folder = open_checkpoint(settings).folder
    return {name: (folder / name).read_bytes() for name in FILES}


def keep_encoder(settings: EncoderSettings, fetch: Callable[[], Mapping[str, bytes]]) -> None:
    """Store `encoder_files` from another machine, so that this one needs neither the hub nor that disk."""
    folder = _kept_folder(settings)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            files = fetch()
            with whole_or_nothing(folder) as draft:
                draft.mkdir()
                for name in FILES:
                    (draft / name).write_bytes(files[name])


def _kept_folder(settings: EncoderSettings) -> Path:
    return cache_folder() / "encoders" / text_hash([settings.fingerprint])[:24]


def _download(settings: EncoderSettings) -> Path:
    """A pinned revision that is already in the hub's cache causes no request."""
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(settings.name, name, revision=settings.revision) for name in FILES]
    except (OSError, ValueError) as error:
        raise RaysysError(
            f"Cannot get the encoder {settings.name} from the model hub ({type(error).__name__}). "
            "Check its name and the network, or copy a filled hub cache to this machine."
        ) from error
    return Path(paths[0]).parent
