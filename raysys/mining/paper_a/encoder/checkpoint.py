"""Find the files of a pretrained BERT-family encoder, and check that it suits the settings."""

import json
from dataclasses import dataclass
from pathlib import Path

from raysys.encoder.files import EncoderSettings, locate
from raysys.support.errors import ModelError

_FAMILIES = ("bert", "roberta", "xlm-roberta")  # their layers have the same parts


@dataclass(frozen=True)
class Checkpoint:
    """A pretrained encoder on this machine."""

    settings: EncoderSettings  # pinned: they name the exact revision and the hash of its files
    folder: Path
    width: int  # of a token's state


def open_checkpoint(settings: EncoderSettings) -> Checkpoint:
    """Locate the encoder, on the hub or in a folder. Raises `ModelError` if it cannot be used with these settings."""
    settings, folder = locate(settings)
    config = json.loads((folder / "config.json").read_bytes())
    family = config.get("model_type")
    if family not in _FAMILIES:
        raise ModelError(f"The encoder {settings.name} is a {family}. Choose a BERT or RoBERTa.")

    depth = config["num_hidden_layers"]
    first_position = 0 if family == "bert" else config["pad_token_id"] + 1
    positions = config["max_position_embeddings"] - first_position
    if settings.trunk_layers >= depth or settings.window > positions:
        raise ModelError(f"For {settings.name}, set trunk_layers below {depth} and window to {positions} or less.")
    return Checkpoint(settings, folder, config["hidden_size"])
