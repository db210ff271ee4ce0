"""Settings of the scorer. Its encoder is the miner's, since the two share the trunk."""

from pydantic import Field

from raysys.scoring.scale import Scale
from raysys.settings import Settings


class ScorerSettings(Settings):
    seed: int = Field(0, ge=0)
    pool_prompts: bool = False
    scale: Scale | None = None
    dev_share: float = Field(0.1, gt=0, le=0.3)
    test_share: float = Field(0.1, gt=0, le=0.3)

    adapter_rank: int = Field(16, ge=1)
    epochs: int = Field(3, ge=1)
    batch_size: int = Field(8, ge=1)
    learning_rate: float = Field(1e-3, gt=0)

    ngram_bits: int = Field(17, ge=8, le=22)
    ridge_penalty: float = Field(2.0, gt=0)

    data_note: str = ""
