"""Scores as programmes record them: two raters and a rule, condition codes, and marks such as `8.00 / 10`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from raysys.essays.record import Essay
from raysys.scoring.scale import out_of, read_number
from raysys.support.errors import InputError

Resolve = Literal["mean", "sum", "higher", "lower"]


@dataclass(frozen=True)
class Mark:
    value: float
    out_of: float | None = None


@dataclass(frozen=True)
class Marking:
    """Where a file keeps its marks. The names are those of columns that the essays keep."""

    raters: Sequence[str] = ()  # in place of a score column
    resolve: Resolve = "mean"
    traits: Sequence[str] = ()
    codes: Sequence[str] = ()
    split: str | None = None

    @property
    def columns(self) -> list[str]:
        return [*self.raters, *self.traits, *filter(None, [self.split])]

    def is_code(self, cell: str | None) -> bool:
        """`99` is also `99.0`, and `OT` is also `ot`."""
        text = (cell or "").strip().casefold()
        number = read_number(text)
        return any(
            text == code.casefold() or (number is not None and number == read_number(code)) for code in self.codes
        )

    def is_coded(self, essay: Essay) -> bool:
        return any(map(self.is_code, self._cells(essay)))

    def score(self, essay: Essay) -> Mark | None:
        """Where only one rater marked an essay, that mark stands for both."""
        marks = [mark for cell in self._cells(essay) if (mark := self._mark(cell, essay.row))]
        if not marks or self.is_coded(essay):
            return None
        if len({mark.out_of for mark in marks}) > 1:
            raise InputError(f"Row {essay.row}: the raters' marks are out of different totals. Correct one.")
        values, top = [mark.value for mark in marks], marks[0].out_of
        if self.resolve in ("higher", "lower"):
            return Mark((max if self.resolve == "higher" else min)(values), top)
        times = len(self.raters) if self.raters and self.resolve == "sum" else 1
        return Mark(times * sum(values) / len(values), top and times * top)

    def trait(self, essay: Essay, name: str) -> Mark | None:
        return self._mark(essay.kept[name], essay.row)

    def _cells(self, essay: Essay) -> list[str | None]:
        return [essay.kept[rater] for rater in self.raters] or [essay.score]

    def _mark(self, cell: str | None, row: int) -> Mark | None:
        cell = (cell or "").strip()
        if cell in ("", "-") or self.is_code(cell):  # Moodle's dash is a mark not yet given
            return None
        if (value := read_number(cell)) is None:
            raise InputError(f"Row {row}: the score {cell[:20]!r} is not a number. Correct it, or name it in --codes.")
        return Mark(value, out_of(cell))
