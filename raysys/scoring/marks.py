"""Scores as programmes record them: two raters and a rule, condition codes, and marks such as `8.00 / 10`."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import numpy as np

from raysys.essays.record import Essay
from raysys.scoring.scale import RowName, Scale, out_of, read_number
from raysys.support.errors import InputError

Resolve = Literal["mean", "sum", "higher", "lower"]
Row = TypeVar("Row", bound=RowName)
_ENOUGH_TO_SHOW_STEPS = 20
_MOST_SLIPS = 2  # more scores than this between the usual steps are meant
# The ratios of people's mean mark to the model's that suggest another scale.
_ABOUT_HALF = (0.35, 0.65)
_ABOUT_TWICE = (1.6, 2.6)


@dataclass(frozen=True)
class Mark:
    value: float
    out_of: float | None = None
    ratings: tuple[float, ...] = ()  # each rater's own, with NaN where one is missing


@dataclass(frozen=True)
class Marking:
    """Where a file keeps its marks. The names are those of columns that the essays keep.
    Wherever a `trait` is None, the score itself is meant."""

    raters: Sequence[str] = ()  # in place of a score column
    resolve: Resolve = "mean"
    traits: Sequence[str] = ()
    codes: Sequence[str] = ()
    split: str | None = None
    trait_columns: Mapping[str, Sequence[str]] = field(default_factory=dict)  # if not the one of its name

    @property
    def columns(self) -> list[str]:
        """All that it names."""
        marked = [column for trait in (None, *self.traits) for column in self.columns_of(trait)]
        return [*marked, self.split] if self.split else marked

    @property
    def has_pairs(self) -> bool:
        """Whether the score or any trait has two raters."""
        return any(self.rule(trait) for trait in (None, *self.traits))

    def columns_of(self, trait: str | None) -> Sequence[str]:
        """The columns of this trait's marks. There are none for a score in the file's score column."""
        return self.raters if trait is None else self.trait_columns.get(trait, [trait])

    def place_of(self, trait: str | None) -> str:
        """Where these marks stand in the file, in words."""
        columns = self.columns_of(trait)
        if not columns:
            return "score column"
        return f"{'columns' if len(columns) > 1 else 'column'} {' and '.join(map(repr, columns))}"

    def rule(self, trait: str | None = None) -> Resolve | None:
        """How two raters' marks make one, or None where there is one mark."""
        return self.resolve if len(self.columns_of(trait)) > 1 else None

    def is_coded(self, essay: Essay, trait: str | None = None) -> bool:
        """Whether any rater gave a condition code."""
        return any(self.code_of(cell) for cell in self._cells(essay, trait))

    def code_of(self, cell: str | None) -> str | None:
        """The declared code that the cell holds, if any. `99` is also `99.0`, and `OT` is also `ot`."""
        text = (cell or "").strip().casefold()
        number = read_number(text)
        for code in self.codes:
            if text == code.casefold() or (number is not None and number == read_number(code)):
                return code
        return None

    def score(self, essay: Essay, trait: str | None = None) -> Mark | None:
        """The essay's mark, with its raters' resolved. None if it has none, or has a code."""
        by_rater = [self.mark(cell, essay.row) for cell in self._cells(essay, trait)]
        marks = [mark for mark in by_rater if mark]
        if not marks or self.is_coded(essay, trait):
            return None
        if len({mark.out_of for mark in marks}) > 1:
            raise InputError(f"Row {essay.row}: the raters' marks are out of different totals. Correct one.")
        rule = self.rule(trait)
        total = marks[0].out_of and times(rule) * marks[0].out_of
        ratings = tuple(mark.value if mark else math.nan for mark in by_rater)
        return Mark(resolved([mark.value for mark in marks], rule), total, ratings)

    def mark(self, cell: str | None, row: int) -> Mark | None:
        """The mark in one cell. None if it is empty or a code; any other word is refused."""
        cell = (cell or "").strip()
        if cell in ("", "-") or self.code_of(cell):  # Moodle's dash is a mark not yet given
            return None
        value = read_number(cell)
        if value is None:
            raise InputError(f"Row {row}: the score {cell[:20]!r} is not a number. Correct it, or name it in --codes.")
        return Mark(value, out_of(cell))

    def joined(self, other: "Marking") -> "Marking":
        """This marking, with the codes and traits that only the `other` has, and its raters if this has none."""
        traits = list(dict.fromkeys([*self.traits, *other.traits]))
        return Marking(
            raters=self.raters or other.raters,
            resolve=self.resolve if self.has_pairs else other.resolve,
            traits=traits,
            codes=list(dict.fromkeys([*self.codes, *other.codes])),
            trait_columns={trait: (self if trait in self.traits else other).columns_of(trait) for trait in traits},
        )

    def _cells(self, essay: Essay, trait: str | None) -> list[str | None]:
        return [essay.kept[column] for column in self.columns_of(trait)] or [essay.score]


def times(rule: Resolve | None) -> int:
    """How many times a rater's mark the score is."""
    return 2 if rule == "sum" else 1


def resolved(marks: Sequence[float], rule: Resolve | None) -> float:
    """The score that the raters' marks make. Where only one rater marked an essay, that mark stands for both."""
    if rule == "higher":
        return max(marks)
    if rule == "lower":
        return min(marks)
    return round(times(rule) * sum(marks) / len(marks), 10)


def scale_of(marks: Mapping[Row, Mark], declared: Scale | None) -> Scale:
    """The declared scale or else the inferred one, once it is seen to hold all the `marks`, which are by row."""
    total = _common_total(marks)
    scores = {row: mark.value for row, mark in marks.items()}
    scale = declared or _inferred_scale(scores, total)
    for row, mark in marks.items():
        scale.check(mark.value, row, mark.out_of)
    return scale


def _common_total(marks: Mapping[Row, Mark]) -> float | None:
    """The total that the marks are out of, if any names one. Raises if two differ."""
    total = None
    for row, mark in marks.items():
        if total and mark.out_of and mark.out_of != total:
            raise InputError(f"Row {row}: the mark is out of another total than those before it.")
        total = total or mark.out_of or None
    return total


def _inferred_scale(scores: Mapping[Row, float], total: float | None) -> Scale:
    """The scale that the scores span, or 0 to their `total`. Raises at a score that is unlike all the others."""
    far_rows = [] if total else far_group(scores)
    if far_rows:
        raise InputError(
            f"Row {far_rows[0]}: the score {scores[far_rows[0]]:g} lies far from the others. "
            "If it is a condition code, name it in --codes; if it is a score, declare the --scale."
        )
    odd_rows = _off_the_usual_steps(scores)
    if odd_rows:
        raise InputError(
            f"Row {odd_rows[0]}: the score {scores[odd_rows[0]]:g} lies between the steps that the others keep to. "
            "If it is an average or a slip, remove it; if it is a score, declare the --scale."
        )
    if total:
        return Scale.infer([0, total, *(score for score in scores.values() if 0 <= score <= total)])
    return Scale.infer(list(scores.values()))


def check_ratings(marks: Mapping[Row, Mark], declared: Scale, rule: Resolve | None) -> None:
    """Raise if a rater's own mark lies beyond the scale. The score may hide it: a 0 and an 8 have the mean 4."""
    low = declared.low / times(rule)
    high = declared.high / times(rule)
    for row, mark in marks.items():
        for rating in mark.ratings:
            if rating < low or rating > high:
                raise InputError(f"Row {row}: a rater's {rating:g} lies outside {low:g} to {high:g}. Correct it.")


def far_group(scores: Mapping[Row, float]) -> list[Row]:
    """The rows on the emptier side of a gap that is most of the scores' range, such as those with a reserved 99."""
    values = sorted(set(scores.values()))
    if len(values) <= 2:
        return []
    gaps = np.diff(values)
    widest = gaps.max()
    if widest <= gaps.sum() - widest or widest <= 3 * gaps.min():
        return []
    edge = values[int(gaps.argmax())]
    above = [row for row, score in scores.items() if score > edge]
    below = [row for row, score in scores.items() if score <= edge]
    return min(above, below, key=len)


def _off_the_usual_steps(scores: Mapping[Row, float]) -> list[Row]:
    """The rows of one or two scores that would alone make the steps far finer, as a footer's average would."""
    counts = Counter(scores.values())
    usual = [score for score, count in counts.items() if count > 1]
    if len(scores) < _ENOUGH_TO_SHOW_STEPS or len(usual) < 2:
        return []
    steps = Scale.infer(usual)
    odd_rows = [row for row, score in scores.items() if not steps.is_on_a_step(score)]
    is_far_finer = Scale.infer(list(counts)).step < min(steps.step, 1) / 4
    return odd_rows if len(odd_rows) <= _MOST_SLIPS and is_far_finer else []


def rater_scale(scale: Scale, rule: Resolve | None, ratings: Sequence[float]) -> Scale:
    """The scale of one rater's mark: the steps of the `ratings`, out to the ends of the resolved `scale`."""
    if rule is None:
        return scale
    given = [rating for rating in ratings if not math.isnan(rating)]
    low = scale.low / times(rule)
    high = scale.high / times(rule)
    seen = Scale.infer(given if len(set(given)) > 1 else [low, high, *given])

    def in_whole_steps(gap: float) -> float:
        return max(math.floor(gap / seen.step + 1e-6), 0) * seen.step

    return Scale(
        low=seen.low - in_whole_steps(seen.low - low), high=seen.high + in_whole_steps(high - seen.high), step=seen.step
    )


def other_scale(people: Sequence[float], model: Sequence[float]) -> str | None:
    """`half` or `twice`, if people's marks average about that of the model's for the same essays."""
    if len(people) < 2 or sum(model) <= 0:
        return None
    ratio = sum(people) / sum(model)
    for word, (least, most) in (("half", _ABOUT_HALF), ("twice", _ABOUT_TWICE)):
        if least < ratio < most:
            return word
    return None
