"""What a sweep searches, and what it has found so far. Neither Ray nor any one model is known here."""

import json
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing
from raysys.support.settings import Settings

Choice = dict[str, Any]


class Range(Settings):
    """Whole numbers, if both ends are."""

    low: int | float
    high: int | float
    log: bool = False

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.low >= self.high or (self.log and self.low <= 0):
            raise ValueError("low must be below high, and above 0 for a log range")
        return self


class Sweep(Settings):
    space: dict[str, list[str | bool | int | float] | Range] = Field(min_length=1)
    settings: dict[str, Any] = Field(default_factory=dict)  # those that stay fixed
    search: Literal["grid", "random", "optuna"] = "grid"
    trials: int = Field(20, ge=1)  # not for a grid
    folds: int = Field(5, ge=2)
    folds_used: int | None = Field(None, ge=1)
    seed: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _searchable(self) -> Self:
        if not all(self.space.values()) or self.rounds > self.folds:
            raise ValueError("a list in the space is empty, or folds_used is above folds")
        if self.search == "grid" and any(isinstance(values, Range) for values in self.space.values()):
            raise ValueError("a grid takes lists; for a range, search must be random or optuna")
        return self

    @property
    def rounds(self) -> int:
        return self.folds_used or self.folds

    @property
    def size(self) -> int:
        return len(list(product(*self.space.values()))) if self.search == "grid" else self.trials

    def chosen(self, choice: Choice) -> dict[str, Any]:
        """All the settings of a trial. A name such as `paper.window` reaches into a group."""
        settings = dict(self.settings)
        for name, value in choice.items():
            group, _, inner = name.partition(".")
            settings[group] = (settings.get(group) or {}) | {inner: value} if inner else value
        return settings

    def corners(self) -> list[Choice]:
        """Each listed value and each end of a range, for checking before any trial starts."""
        ends = {name: v if isinstance(v, list) else [v.low, v.high] for name, v in self.space.items()}
        return [{name: value} for name, values in ends.items() for value in values]


class Trials:
    """Each choice's figures, fold by fold. They are saved as they come, so a killed sweep repeats none."""

    def __init__(self, path: Path, identity: str) -> None:
        self.path, self._identity = path, identity
        stored: Any = json.loads(path.read_bytes()) if path.exists() else {"identity": identity, "figures": {}}
        if stored["identity"] != identity:
            raise InputError(f"{path} holds an unfinished sweep of other essays or settings. Finish it, or delete it.")
        self.figures: dict[str, list[float]] = stored["figures"]

    @staticmethod
    def key(choice: Mapping[str, Any]) -> str:
        return json.dumps(choice, sort_keys=True)

    def add(self, choice: Choice, figures: list[float]) -> None:
        if len(figures) > len(self.figures.get(self.key(choice), ())):
            self.figures[self.key(choice)] = figures
            with whole_or_nothing(self.path, overwrite=True) as draft:
                draft.write_text(json.dumps({"identity": self._identity, "figures": self.figures}))

    def ranked(self) -> list[tuple[Choice, list[float]]]:
        """Best first. A trial that was stopped early ranks below all that went further."""
        order = sorted(self.figures.items(), key=lambda trial: (-len(trial[1]), -sum(trial[1]), trial[0]))
        return [(json.loads(key), figures) for key, figures in order]
