"""A prompt's score scale."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from raysys.support.errors import InputError
from raysys.support.settings import Settings

_TOLERANCE = 0.006  # a third of a point is usually saved as .33
_NUMBER = re.compile(r"[-+]?(\d+|\d*\.\d+([eE]-?\d\d?)?|\d+,(\d{1,2}|\d{4,}))")  # 1,234 could be read two ways
_LABELLED = re.compile(r"\s*([\d.]{1,8})\s*(?:[-\u2013\u2014:=]\s*[^\W\d_][^\d/]*|\([^\W\d_][^\d/]*\)\s*)")


class Scale(Settings):
    low: float = Field(allow_inf_nan=False)
    high: float = Field(allow_inf_nan=False)
    step: float = Field(1.0, gt=0)

    @model_validator(mode="after")
    def _spans_whole_steps(self) -> Self:
        if self.high <= self.low or abs(self._snap(self.high) - self.high) > _TOLERANCE:
            raise ValueError("high must lie a whole number of steps above low")
        return self

    @classmethod
    def infer(cls, scores: Sequence[float]) -> Self:
        """The coarsest scale that holds all of at least two different scores."""
        low, high = min(scores), max(scores)
        for parts in (1, 2, 3, 4, 5, 6, 8, 10, 20, 100):
            counts = {(score - low) * parts for score in scores}
            if all(abs(count - round(count)) <= _TOLERANCE * parts for count in counts):
                break
        return cls(low=low, high=high, step=float(Fraction(math.gcd(*map(round, counts)) or 1, parts)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `1:6`, `1:5:0.5`, or the words that `str` gives."""
        try:
            numbers = map(float, re.split(r":| to | in steps of ", text))
            return cls(**dict(zip(("low", "high", "step"), numbers, strict=False)))
        except ValueError as error:
            raise InputError(f"{text[:40]!r} is no scale. Write LOW:HIGH or LOW:HIGH:STEP.") from error

    def holds(self, score: float) -> bool:
        return abs(self.nearest(score) - score) <= _TOLERANCE

    def is_on_a_step(self, score: float) -> bool:
        """Within the scale's ends or beyond them."""
        return abs(self._snap(score) - score) <= _TOLERANCE

    def check(self, score: float, row: int, total: float | None = None) -> None:
        if total not in (None, self.high):
            raise InputError(f"Row {row}: the mark is out of {total:g}, but the scale is {self}. Correct it.")
        if not self.holds(score):
            raise InputError(f"Row {row}: the score {score:g} is not on the scale {self}. Correct it.")

    def to_unit(self, score: float) -> float:
        return (score - self.low) / (self.high - self.low)

    def from_unit(self, unit: float) -> float:
        return self.low + unit * (self.high - self.low)

    def nearest(self, raw: float) -> float:
        """The closest step; halves go up."""
        return min(max(self._snap(raw), self.low), self.high)

    def _snap(self, raw: float) -> float:
        return round(self.low + math.floor((raw - self.low) / self.step + 0.5) * self.step, 6)

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g}" + ("" if self.step == 1 else f" in steps of {self.step:g}")


def read_number(cell: str) -> float | None:
    """Of `8.00 / 10`, the 8; and of `4 - Advanced`, the 4."""
    if len(cell) < 80 and (labelled := _LABELLED.fullmatch(cell)):
        return _plain_number(labelled[1])
    return _plain_number(cell.partition("/")[0] if out_of(cell) else cell)


def out_of(cell: str) -> float | None:
    return _plain_number(cell.partition("/")[2])


def _plain_number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if len(cell) < 40 and _NUMBER.fullmatch(cell.strip()) else None


def parse_score(cell: str | None, row: int) -> float:
    if (score := read_number(cell or "")) is None:
        raise InputError(f"Row {row}: the score {(cell or '')[:20]!r} is not a number. Correct it, or leave it empty.")
    return score
