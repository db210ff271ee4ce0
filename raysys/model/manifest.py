"""The contents of `manifest.json`. docs/training.md describes the format."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field, field_validator

from raysys.mining.paper_a.settings import MinerSettings
from raysys.mining.settings import NoMiner, ReaderSettings
from raysys.scoring.prompts import Prompt
from raysys.scoring.settings import ScorerSettings
from raysys.support.files import text_hash
from raysys.support.settings import Settings
from raysys.text.languages import ENGLISH

FORMAT_VERSION = 2
PromptFigures = dict[str, float | None]  # None where a figure is undefined


def language_of(miner: MinerSettings | ReaderSettings | NoMiner) -> str:
    """The language that a miner reads. Paper A's reads English alone."""
    return ENGLISH if isinstance(miner, MinerSettings) else miner.language


class MinerEntry(Settings):
    settings: MinerSettings | ReaderSettings | NoMiner
    data_hash: str
    train_essays: int
    test_essays: int
    figures: dict[str, float]


class ParentEntry(Settings):
    """The model that a scorer was made from, and how the two compare on essays that neither has learnt."""

    hash: str
    verdict: Literal["better", "worse", "cannot be told apart", "not compared"]
    summary: str
    figures: dict[str, float | None] = Field(default_factory=dict)


class ScorerEntry(Settings):
    settings: ScorerSettings
    data_hash: str
    prompts: tuple[Prompt, ...]
    figures: dict[str, PromptFigures]  # by prompt
    calibrated_from: str | None = None  # the hash of the model that does the scoring
    parent: ParentEntry | None = None

    def is_cross_validated(self, prompt: str) -> bool:
        """Whether the prompt's figures come from a cross-validation on its marks, and not from a test part."""
        return bool(self.calibrated_from or self.figures[prompt].get("cross_validated"))

    @field_validator("settings", mode="before")
    @classmethod
    def _without_retired_settings(cls, stored: Any) -> Any:
        """Earlier releases stored `adapter_rank`, and `mixed_precision` with every preset. No score depends on them."""
        if not isinstance(stored, dict):
            return stored
        retired = {"adapter_rank"} if stored.get("preset") == "paper" else {"adapter_rank", "mixed_precision"}
        return {name: value for name, value in stored.items() if name not in retired}


class Manifest(Settings):
    format_version: int
    miner: MinerEntry
    scorer: ScorerEntry | None
    files: dict[str, str]
    hash: str


def content_hash(stored: Mapping[str, Any]) -> str:
    """The model's hash. It covers the manifest as it is stored, and so, through their hashes, the weights."""
    return text_hash([json.dumps({key: stored[key] for key in stored if key != "hash"}, sort_keys=True)])[:16]
