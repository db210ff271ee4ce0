"""Settings of the reader, the miner that learns from a table of labelled spans."""

from typing import Any, Literal

from pydantic import Field, model_validator

from raysys.encoder.files import LARGE_ENCODER, EncoderSettings
from raysys.support.settings import Settings

Solver = Literal["branching", "ilp"]
PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "fast": {"encoder": None, "lstm_size": 96},
    "large": {"encoder": LARGE_ENCODER},
}


class ReaderSettings(Settings):
    preset: Literal["default", "fast", "large"] = "default"
    encoder: EncoderSettings | None = EncoderSettings()
    word_vectors: EncoderSettings | None = EncoderSettings()  # from which the word table starts
    seed: int = Field(0, ge=0)

    lstm_size: int = Field(128, ge=1)
    context: Literal["essay"] | int = "essay"  # or so many clauses on each side
    epochs: int = Field(6, ge=1)
    batch_size: int = Field(16, ge=1)
    learning_rate: float = Field(3e-3, gt=0)
    dropout: float = Field(0.25, ge=0, lt=1)
    solver: Solver = "branching"

    data_note: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_preset(cls, values: Any) -> Any:
        return PRESETS.get(str(values.get("preset")), {}) | values if isinstance(values, dict) else values

    @model_validator(mode="after")
    def _has_context(self) -> "ReaderSettings":
        if isinstance(self.context, int) and not 0 <= self.context <= 16:
            raise ValueError("context is `essay`, or 0 to 16 clauses on each side")
        return self
