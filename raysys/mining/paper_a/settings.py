"""Settings of the miner. docs/miner.md says which make it the paper's own."""

from typing import Literal

from pydantic import Field

from raysys.encoder.files import EncoderSettings
from raysys.support.settings import Settings

Context = Literal["pf1", "pf2", "pb1", "pb2", "none"]
Objective = Literal["log_odds", "probability", "baseline"]
Metric = Literal["type_f1", "link_f1", "component_f1", "relation_f1"]


class MinerSettings(Settings):
    """How paper A's miner is trained, and how it decodes."""

    encoder: EncoderSettings = EncoderSettings()
    seed: int = Field(0, ge=0)
    method: Literal["pipeline", "end_to_end"] = "pipeline"
    augment: bool = True

    adapter_rank: int = Field(32, ge=1)
    tagger_epochs: int = Field(8, ge=1)
    tagger_learning_rate: float = Field(1e-3, gt=0)

    context: Context = "pf1"
    pooling: Literal["last", "average"] = "last"
    lstm_size: int = Field(200, ge=1)
    lstm_epochs: int = Field(3, ge=1)
    folds: int = Field(4, ge=2)
    type_svm_c: float = Field(0.01, gt=0)
    claim_feature: Literal["softmax", "binary", "none"] = "softmax"
    link_svm_c: float = Field(0.03, gt=0)

    objective: Objective = "log_odds"
    link_bias: float = 2.0
    solver: Literal["branching", "ilp"] = "branching"

    data_note: str = ""
