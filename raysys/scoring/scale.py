"""A prompt's score scale."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Self

from pydantic import Field, model_validator

from raysys.support.errors import InputError
from raysys.support.settings import Settings

RowName = int | str  # a row's number, or for one of several files, such as `5 of march.csv`

_TOLERANCE = 0.006  # a third of a point is usually saved as .33
_PARTS_OF_A_POINT = (1, 2, 3, 4, 5, 6, 8, 10, 20, 100)
_LONGEST_NUMBER = 40  # characters
_LONGEST_LABELLED = 80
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
        low = min(scores)
        for parts in _PARTS_OF_A_POINT:
            counts = {(score - low) * parts for score in scores}
            if all(abs(count - round(count)) <= _TOLERANCE * parts for count in counts):
                break
        parts_a_step = math.gcd(*map(round, counts)) or 1
        return cls(low=low, high=max(scores), step=float(Fraction(parts_a_step, parts)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a scale from `1:6`, `1:5:0.5`, or the words that `str` gives."""
        try:
            numbers = map(float, re.split(r":| to | in steps of ", text))
            return cls(**dict(zip(("low", "high", "step"), numbers, strict=False)))
        except ValueError as error:
            raise InputError(f"{text[:40]!r} is no scale. Write LOW:HIGH or LOW:HIGH:STEP.") from error

    @property
    def span(self) -> float:
        return self.high - self.low

    def holds(self, score: float) -> bool:
        """Whether the score is one of the scale's steps."""
        return abs(self.nearest(score) - score) <= _TOLERANCE

    def covers(self, other: "Scale") -> bool:
        """Whether the other scale's ends lie within this one's."""
        return self.low <= other.low and self.high >= other.high

    def is_on_a_step(self, score: float) -> bool:
        """Whether the score keeps to the scale's steps, within its ends or beyond them."""
        return abs(self._snap(score) - score) <= _TOLERANCE

    def check(self, score: float, row: RowName, total: float | None = None) -> None:
        """Raise unless the scale holds the score, and ends at the `total` that the score is out of."""
        if total not in (None, self.high):
            raise InputError(f"Row {row}: the mark is out of {total:g}, but the scale is {self}. Correct it.")
        if not self.holds(score):
            raise InputError(f"Row {row}: the score {score:g} is not on the scale {self}. Correct it.")

    def to_unit(self, score: float) -> float:
        """The score's place on 0 to 1."""
        return (score - self.low) / self.span

    def from_unit(self, unit: float) -> float:
        """The score at this place on 0 to 1."""
        return self.low + unit * self.span

    def nearest(self, raw: float) -> float:
        """The closest step; halves go up."""
        return min(max(self._snap(raw), self.low), self.high)

    def _snap(self, raw: float) -> float:
        """The closest step, were the scale to go on beyond its ends."""
        return round(self.low + math.floor((raw - self.low) / self.step + 0.5) * self.step, 6)

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g}" + ("" if self.step == 1 else f" in steps of {self.step:g}")


def read_number(cell: str) -> float | None:
    """The number in a cell, if there is one: of `8.00 / 10`, the 8; and of `4 - Advanced`, the 4."""
    labelled = _LABELLED.fullmatch(cell) if len(cell) < _LONGEST_LABELLED else None
    if labelled:
        return _plain_number(labelled[1])
    return _plain_number(cell.partition("/")[0] if out_of(cell) else cell)


def out_of(cell: str) -> float | None:
    """The total that a mark is out of, if it names one: of `8.00 / 10`, the 10."""
    return _plain_number(cell.partition("/")[2])


def _plain_number(cell: str) -> float | None:
    is_number = len(cell) < _LONGEST_NUMBER and _NUMBER.fullmatch(cell.strip())
    return float(cell.replace(",", ".")) if is_number else None


def parse_score(cell: str | None, row: int) -> float:
    """The number in a cell. Raises, naming the row, if there is none."""
    score = read_number(cell or "")
    if score is None:
        raise InputError(f"Row {row}: the score {(cell or '')[:20]!r} is not a number. Correct it, or leave it empty.")
    return score
