"""Settings of the scorer. A preset is a set of defaults, which any other setting overrides."""

from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from raysys.encoder.files import LARGE_ENCODER, EncoderSettings
from raysys.scoring.scale import Scale
from raysys.support.settings import Settings
from raysys.text.languages import ENGLISH, Language

PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "fast": {},
    "large": {"encoder": LARGE_ENCODER},
    "paper": {
        "features": False,
        "rescale": False,
        "epochs": 10,
        "patience": 3,
        "altered_copies": 0,
        "learning_rate": 1e-3,
    },
}
LSTM = "lstm"
_ESSAYS_TO_READ, _EPOCHS = 6000, (2, 10)
# At the full rate, a few hundred essays wear away what a finished scorer knew of padding.
_INHERITED_RATES = (750, 2500), (0.15, 1.0)  # by training essays


class PaperSettings(Settings):
    """The whole towers of the `paper` preset."""

    base: str = "google-bert/bert-base-uncased"  # or LSTM
    structure: str = "google-bert/bert-base-uncased"
    window: int = Field(512, ge=16)
    learning_rate: float = Field(2e-5, gt=0)  # of the pretrained weights
    frozen_layers: int = Field(0, ge=0)  # the lowest so many of each BERT, with its embeddings
    convolution: bool = False  # before the LSTM


class ScorerSettings(Settings):
    preset: Literal["default", "fast", "large", "paper"] = "default"
    language: Language = ENGLISH
    from_scratch: bool = False  # any language but English always is
    seed: int = Field(0, ge=0)
    pool_prompts: bool = False
    scale: Scale | None = None
    scales: dict[str, Scale] = Field(default_factory=dict)  # by prompt or by trait
    dev_share: float = Field(0.1, gt=0, le=0.3)
    test_share: float = Field(0.1, gt=0, le=0.3)

    encoder: EncoderSettings | None = None  # None is the miner's for the default preset, and none for the others
    paper: PaperSettings = PaperSettings()
    towers: Literal["both", "base", "structure", "none"] = "both"
    mask: Literal["graph", "open", "shuffled"] = "graph"
    elements: bool = True
    features: bool = True
    rescale: bool = True

    altered_copies: int = Field(3, ge=0)
    order_cost: float = Field(0.27, ge=0)  # of sentences out of order, in standard deviations of the scores

    adapter_rank: int = Field(16, ge=1)  # of format 1
    epochs: int | None = Field(None, ge=1)
    patience: int = Field(3, ge=1)
    batch_size: int = Field(16, ge=1)
    learning_rate: float = Field(2e-3, gt=0)
    inherited_rate: float | None = Field(None, gt=0)  # a share of learning_rate, for weights from a finished scorer
    dropout: float = Field(0.1, ge=0, lt=1)
    mixed_precision: bool = True

    ngram_bits: int = Field(17, ge=8, le=22)
    ridge_penalty: float | None = Field(None, gt=0)  # None chooses one for each prompt and score

    data_note: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_preset(cls, values: Any) -> Any:
        return PRESETS.get(str(values.get("preset")), {}) | values if isinstance(values, dict) else values

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.towers == "none" and not self.features:
            raise ValueError("with no towers and no features, nothing is left to train")
        if self.preset == "paper" and self.encoder:
            raise ValueError("the paper preset takes its encoders from paper.base and paper.structure")
        if self.preset != "paper" and self.paper != PaperSettings():
            raise ValueError("the settings under `paper` need `preset: paper`")
        if self.language != ENGLISH and self.encoder == EncoderSettings.checked(LARGE_ENCODER):
            raise ValueError("the large preset's encoder reads only English, so name a multilingual `encoder`")
        if self.preset == "fast" and self.encoder:
            raise ValueError("the fast preset has no encoder")
        return self

    @property
    def kind(self) -> str:
        """Which network it has."""
        return "paper" if self.preset == "paper" else "argument"

    @property
    def idle(self) -> list[str]:
        """The settings that were given and do not apply. They are accepted, so that older files still work."""
        names = {"adapter_rank"} | ({"mixed_precision"} if self.kind != "paper" else set())
        return sorted(name for name in names & self.model_fields_set)

    def epochs_for(self, essays: int) -> int:
        """Unless it is set, more for a small file than for a large one, so that a CPU takes minutes on either."""
        return self.epochs or min(max(round(_ESSAYS_TO_READ / essays), _EPOCHS[0]), _EPOCHS[1])

    def inherited_rate_for(self, essays: int) -> float:
        return self.inherited_rate or float(np.interp(essays, *_INHERITED_RATES))

    @property
    def inherits(self) -> bool:
        return self.language == ENGLISH and not self.from_scratch

    @property
    def tower_names(self) -> list[str]:
        return [name for name in ("base", "structure") if self.towers in ("both", name)]
