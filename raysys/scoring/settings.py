"""Settings of the scorer. A preset is a set of defaults, which any other setting overrides."""

from typing import Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from raysys.encoder.files import LARGE_ENCODER, EncoderSettings, TuningSettings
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
        "mixed_precision": True,
    },
}
TUNABLE_PRESETS = ("default", "large")  # fast has no encoder, and paper always tunes its towers
LSTM = "lstm"
_ESSAYS_TO_READ = 6000  # over all epochs, unless their number is set
_MIN_EPOCHS = 2
_MAX_EPOCHS = 10
# At the full rate, a few hundred essays wear away what a finished scorer knew of padding.
_INHERITED_RATE_BY_ESSAYS = {750: 0.15, 2500: 1.0}  # and on a straight line in between


class PaperSettings(Settings):
    """The whole towers of the `paper` preset."""

    base: str = "google-bert/bert-base-uncased"  # or LSTM
    structure: str = "google-bert/bert-base-uncased"
    window: int = Field(512, ge=16)
    learning_rate: float = Field(2e-5, gt=0)  # of the pretrained weights
    frozen_layers: int = Field(0, ge=0)  # the lowest so many of each BERT, with its embeddings
    attention_dropout: bool = True  # without it, a CPU trains a quarter faster or more
    convolution: bool = False  # before the LSTM


class ScorerSettings(Settings):
    """How a scorer is built and trained. docs/training.md describes each setting."""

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
    tune_encoder: bool | None = None  # None leaves it to `raysys train`, which tunes on a GPU
    tuning: TuningSettings = TuningSettings()
    paper: PaperSettings = PaperSettings()
    towers: Literal["both", "base", "structure", "none"] = "both"
    mask: Literal["graph", "open", "shuffled"] = "graph"
    elements: bool = True
    features: bool = True
    rescale: bool = True

    altered_copies: int = Field(3, ge=0)
    order_cost: float = Field(0.27, ge=0)  # of sentences out of order, in standard deviations of the scores

    epochs: int | None = Field(None, ge=1)
    patience: int = Field(3, ge=1)
    batch_size: int = Field(16, ge=1)
    learning_rate: float = Field(2e-3, gt=0)
    inherited_rate: float | None = Field(None, gt=0)  # a share of learning_rate, for weights from a finished scorer
    dropout: float = Field(0.1, ge=0, lt=1)
    mixed_precision: bool | None = None  # only the paper preset has it

    ngram_bits: int = Field(17, ge=8, le=22)
    ridge_penalty: float | None = Field(None, gt=0)  # None chooses one for each prompt and score

    data_note: str = ""

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, values: Any) -> Any:
        """Add the preset's value for each setting that was not given."""
        if not isinstance(values, dict):
            return values
        return PRESETS.get(str(values.get("preset")), {}) | values

    @model_validator(mode="after")
    def _check_combination(self) -> Self:
        """Refuse settings that contradict each other, or that would do nothing."""
        if self.towers == "none" and not self.features:
            raise ValueError("with no towers and no features, nothing is left to train")
        if self.preset == "paper" and self.encoder:
            raise ValueError("the paper preset takes its encoders from paper.base and paper.structure")
        if self.preset != "paper" and self.paper != PaperSettings():
            raise ValueError("the settings under `paper` need `preset: paper`")
        if self.preset != "paper" and self.mixed_precision is not None:
            raise ValueError("`mixed_precision` needs `preset: paper`")
        if self.language != ENGLISH and self.encoder == EncoderSettings.checked(LARGE_ENCODER):
            raise ValueError("the large preset's encoder reads only English, so name a multilingual `encoder`")
        if self.tune_encoder and self.preset not in TUNABLE_PRESETS:
            raise ValueError("`tune_encoder` needs the preset `default` or `large`")
        if self.preset == "fast" and self.encoder:
            raise ValueError("the fast preset has no encoder")
        return self

    @property
    def kind(self) -> str:
        """Which network it has: `paper` or `argument`."""
        return "paper" if self.preset == "paper" else "argument"

    def epochs_for(self, essays: int) -> int:
        """Return the number of epochs. Unless it is set, a small file gets more, so a CPU takes minutes on any."""
        return self.epochs or min(max(round(_ESSAYS_TO_READ / essays), _MIN_EPOCHS), _MAX_EPOCHS)

    def inherited_rate_for(self, essays: int) -> float:
        """Return the share of `learning_rate` for a finished scorer's weights. Unless set, it grows with `essays`."""
        essay_counts, rates = zip(*_INHERITED_RATE_BY_ESSAYS.items(), strict=True)
        return self.inherited_rate or float(np.interp(essays, essay_counts, rates))

    @property
    def inherits(self) -> bool:
        """Whether training starts from a starter's weights, or another bundle's."""
        return self.language == ENGLISH and not self.from_scratch

    @property
    def tower_names(self) -> list[str]:
        """The towers that the network has. With none, there is no network."""
        return [name for name in ("base", "structure") if self.towers in ("both", name)]
