"""What a sweep searches, and what it has found so far. Neither Ray nor any one model is known here."""

import json
import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing
from raysys.support.settings import Settings

Choice = dict[str, Any]  # a value for each setting that a sweep varies
Objective = Callable[[Choice, int], float]  # measures a choice on one fold; higher is better


class Range(Settings):
    """The numbers from `low` to `high`: whole numbers, if both ends are."""

    low: int | float
    high: int | float
    log: bool = False

    @model_validator(mode="after")
    def _check_ends(self) -> Self:
        if self.low >= self.high or (self.log and self.low <= 0):
            raise ValueError("low must be below high, and above 0 for a log range")
        return self


class Sweep(Settings):
    """The contents of a `--space` file."""

    space: dict[str, list[str | bool | int | float] | Range] = Field(min_length=1)
    settings: dict[str, Any] = Field(default_factory=dict)  # those that stay fixed
    search: Literal["grid", "random", "optuna"] = "grid"
    trials: int = Field(20, ge=1)  # not for a grid
    folds: int = Field(5, ge=2)
    folds_used: int | None = Field(None, ge=1)
    seed: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _check_space(self) -> Self:
        if not all(self.space.values()) or self.rounds > self.folds:
            raise ValueError("a list in the space is empty, or folds_used is above folds")
        if self.search == "grid" and any(isinstance(values, Range) for values in self.space.values()):
            raise ValueError("a grid takes lists; for a range, search must be random or optuna")
        return self

    @property
    def rounds(self) -> int:
        """The number of folds on which a trial is measured, unless it is stopped early."""
        return self.folds_used or self.folds

    @property
    def size(self) -> int:
        """The number of trials."""
        if self.search != "grid":
            return self.trials
        return math.prod(len(values) for values in self.space.values() if isinstance(values, list))

    def chosen(self, choice: Choice) -> dict[str, Any]:
        """Return the fixed settings with the choice laid over them. A name like `paper.window` reaches into a group."""
        settings = dict(self.settings)
        for name, value in choice.items():
            if "." in name:
                group, member = name.split(".", 1)
                settings[group] = (settings.get(group) or {}) | {member: value}
            else:
                settings[name] = value
        return settings

    def corners(self) -> list[Choice]:
        """Return each listed value and each end of a range as a choice, to be checked before any trial starts."""
        corners = []
        for name, values in self.space.items():
            extremes = values if isinstance(values, list) else [values.low, values.high]
            corners += [{name: value} for value in extremes]
        return corners


class Trials:
    """Each choice's figures, fold by fold. They are saved as they come, so a killed sweep repeats none.

    `identity` is a hash of the sweep and its essays, by which the file of another sweep is refused.
    """

    def __init__(self, path: Path, identity: str) -> None:
        self.path = path
        self._identity = identity
        stored: Any = json.loads(path.read_bytes()) if path.exists() else {"identity": identity, "figures": {}}
        if stored["identity"] != identity:
            raise InputError(f"{path} holds an unfinished sweep of other essays or settings. Finish it, or delete it.")
        self.figures: dict[str, list[float]] = stored["figures"]  # by `key`

    @staticmethod
    def key(choice: Mapping[str, Any]) -> str:
        """Write a choice as text, the same whatever the order of its settings."""
        return json.dumps(choice, sort_keys=True)

    def add(self, choice: Choice, figures: list[float]) -> None:
        """Save a choice's figures, if they cover more folds than those already known."""
        key = self.key(choice)
        if len(figures) > len(self.figures.get(key, ())):
            self.figures[key] = figures
            with whole_or_nothing(self.path, overwrite=True) as draft:
                draft.write_text(json.dumps({"identity": self._identity, "figures": self.figures}))

    def ranked(self) -> list[tuple[Choice, list[float]]]:
        """Return the choices with their figures, best first. One that was stopped early ranks below all the others."""

        def rank(key: str) -> tuple[int, float, str]:
            return -len(self.figures[key]), -sum(self.figures[key]), key

        return [(json.loads(key), self.figures[key]) for key in sorted(self.figures, key=rank)]
