"""Settings of the reader, the miner that learns from a table of labelled spans."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from raysys.encoder.files import LARGE_ENCODER, MULTILINGUAL_ENCODER, EncoderSettings, TuningSettings
from raysys.support.settings import Settings
from raysys.text.languages import ENGLISH, Language, language_code

Solver = Literal["branching", "ilp"]
PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "fast": {"encoder": None, "lstm_size": 96},
    "large": {"encoder": LARGE_ENCODER},
}
_MAX_CONTEXT = 16


class ReaderSettings(Settings):
    """How the reader is built and trained. docs/miner.md describes each setting."""

    preset: Literal["default", "fast", "large"] = "default"
    language: Language = ENGLISH
    encoder: EncoderSettings | None = EncoderSettings()
    word_vectors: EncoderSettings | None = EncoderSettings()  # from which the word table starts
    seed: int = Field(0, ge=0)

    tune_encoder: bool = False
    tuning: TuningSettings = TuningSettings()
    untuned_prompts: tuple[str, ...] = ()  # the encoder does not learn these, so that it can be tested on new prompts

    lstm_size: int = Field(128, ge=1)
    context: Literal["essay"] | int = "essay"  # or so many clauses on each side
    epochs: int = Field(6, ge=1)
    batch_size: int = Field(16, ge=1)
    learning_rate: float = Field(3e-3, gt=0)
    dropout: float = Field(0.25, ge=0, lt=1)
    topic_swap: float = Field(0.0, ge=0, le=1)  # the chance that an essay is read with other prompts' topic words
    solver: Solver = "branching"

    data_note: str = ""

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, values: Any) -> Any:
        """Add the preset's value for each setting that was not given. Other languages get no English encoders."""
        if not isinstance(values, dict):
            return values
        defaults = dict(PRESETS.get(str(values.get("preset")), {}))
        if language_code(str(values.get("language", ENGLISH))) != ENGLISH:
            defaults["word_vectors"] = None
            if values.get("preset") != "fast":
                defaults["encoder"] = MULTILINGUAL_ENCODER
        return defaults | values

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        if self.tune_encoder and not self.encoder:
            raise ValueError("`tune_encoder` needs an encoder, and so the preset `default` or `large`")
        if isinstance(self.context, int) and not 0 <= self.context <= _MAX_CONTEXT:
            raise ValueError(f"context is `essay`, or 0 to {_MAX_CONTEXT} clauses on each side")
        return self


class NoMiner(Settings):
    """Stands in for the miner of a model that has none."""

    preset: Literal["none"]
    language: Language = ENGLISH
    encoder: None = None
