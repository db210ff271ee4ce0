"""Scores as programmes record them: two raters and a rule, condition codes, and marks such as `8.00 / 10`."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from raysys.essays.record import Essay
from raysys.scoring.scale import Scale, out_of, read_number
from raysys.support.errors import InputError

Resolve = Literal["mean", "sum", "higher", "lower"]
_ENOUGH_TO_SHOW_STEPS = 20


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
        marked = (column for trait in (None, *self.traits) for column in self.columns_of(trait))
        return [*marked, *filter(None, [self.split])]

    def columns_of(self, trait: str | None) -> Sequence[str]:
        return self.raters if trait is None else self.trait_columns.get(trait, [trait])

    def rule(self, trait: str | None = None) -> Resolve | None:
        """None where there is one mark."""
        return self.resolve if len(self.columns_of(trait)) > 1 else None

    def is_coded(self, essay: Essay, trait: str | None = None) -> bool:
        return any(self.code_of(cell) for cell in self._cells(essay, trait))

    def code_of(self, cell: str | None) -> str | None:
        """`99` is also `99.0`, and `OT` is also `ot`."""
        text = (cell or "").strip().casefold()
        number = read_number(text)
        alike = (
            own for own in self.codes if text == own.casefold() or (number is not None and number == read_number(own))
        )
        return next(alike, None)

    def score(self, essay: Essay, trait: str | None = None) -> Mark | None:
        each = [self.mark(cell, essay.row) for cell in self._cells(essay, trait)]
        if not (marks := list(filter(None, each))) or self.is_coded(essay, trait):
            return None
        if len({mark.out_of for mark in marks}) > 1:
            raise InputError(f"Row {essay.row}: the raters' marks are out of different totals. Correct one.")
        rule, top = self.rule(trait), marks[0].out_of
        ratings = tuple(mark.value if mark else math.nan for mark in each)
        return Mark(resolved([mark.value for mark in marks], rule), top and times(rule) * top, ratings)

    def mark(self, cell: str | None, row: int) -> Mark | None:
        cell = (cell or "").strip()
        if cell in ("", "-") or self.code_of(cell):  # Moodle's dash is a mark not yet given
            return None
        if (value := read_number(cell)) is None:
            raise InputError(f"Row {row}: the score {cell[:20]!r} is not a number. Correct it, or name it in --codes.")
        return Mark(value, out_of(cell))

    def _cells(self, essay: Essay, trait: str | None) -> list[str | None]:
        return [essay.kept[column] for column in self.columns_of(trait)] or [essay.score]


def times(rule: Resolve | None) -> int:
    """How many times a rater's mark the score is."""
    return 2 if rule == "sum" else 1


def resolved(marks: Sequence[float], rule: Resolve | None) -> float:
    """Where only one rater marked an essay, that mark stands for both."""
    if rule in ("higher", "lower"):
        return (max if rule == "higher" else min)(marks)
    return round(times(rule) * sum(marks) / len(marks), 10)


def scale_of(marks: Mapping[int, Mark], declared: Scale | None) -> Scale:
    """The declared scale or else the inferred one, once it is seen to hold all the `marks`, which are by row."""
    totals = {mark.out_of: row for row, mark in reversed(list(marks.items())) if mark.out_of}
    if len(totals) > 1:
        raise InputError(f"Row {max(totals.values())}: the mark is out of another total than those before it.")
    scores = {row: mark.value for row, mark in marks.items()}
    if declared is None and not totals and (far := far_group(scores)):
        raise InputError(
            f"Row {far[0]}: the score {scores[far[0]]:g} lies far from the others. "
            "If it is a condition code, name it in --codes; if it is a score, declare the --scale."
        )
    if declared is None and (odd := _off_the_usual_steps(scores)):
        raise InputError(
            f"Row {odd[0]}: the score {scores[odd[0]]:g} lies between the steps that the others keep to. "
            "If it is an average or a slip, remove it; if it is a score, declare the --scale."
        )
    spanned = (
        [0, *totals, *(own for own in scores.values() if 0 <= own <= max(totals))] if totals else [*scores.values()]
    )
    scale = declared or Scale.infer(spanned)
    for row, mark in marks.items():
        scale.check(mark.value, row, mark.out_of)
    return scale


def check_ratings(marks: Mapping[int, Mark], declared: Scale, rule: Resolve | None) -> None:
    """A 0 and an 8 have a mean that lies on the scale 1 to 6."""
    low, high = declared.low / times(rule), declared.high / times(rule)
    for row, mark in marks.items():
        if wrong := [own for own in mark.ratings if own < low or own > high]:
            raise InputError(f"Row {row}: a rater's {wrong[0]:g} lies outside {low:g} to {high:g}. Correct it.")


def far_group(scores: Mapping[int, float]) -> list[int]:
    """The rows on the emptier side of a gap that is most of the scores' range, such as those with a reserved 99."""
    values = sorted(set(scores.values()))
    gaps = np.diff(values)
    if len(values) <= 2 or gaps.max() <= max(gaps.sum() - gaps.max(), 3 * gaps.min()):
        return []
    edge = values[int(gaps.argmax())]
    return min(([row for row, own in scores.items() if (own > edge) == side] for side in (True, False)), key=len)


def _off_the_usual_steps(scores: Mapping[int, float]) -> list[int]:
    """The rows of one or two scores that would alone make the steps far finer, as a footer's average would."""
    counts = Counter(scores.values())
    usual = [score for score, count in counts.items() if count > 1]
    if len(scores) < _ENOUGH_TO_SHOW_STEPS or len(usual) < 2:
        return []
    steps = Scale.infer(usual)
    odd = [row for row, score in scores.items() if not steps.is_on_a_step(score)]
    is_far_finer = Scale.infer(list(counts)).step < min(steps.step, 1) / 4
    return odd if len(odd) <= 2 and is_far_finer else []


def rater_scale(scale: Scale, rule: Resolve | None, ratings: Sequence[float]) -> Scale:
    """The steps of the raters' own marks, out to the ends of the resolved `scale`."""
    if rule is None:
        return scale
    given = [own for own in ratings if not math.isnan(own)]
    low, high = scale.low / times(rule), scale.high / times(rule)
    seen = Scale.infer(given if len(set(given)) > 1 else [low, high, *given])
    below, above = (
        max(math.floor(gap / seen.step + 1e-6), 0) * seen.step for gap in (seen.low - low, high - seen.high)
    )
    return Scale(low=seen.low - below, high=seen.high + above, step=seen.step)


def other_scale(people: Sequence[float], model: Sequence[float]) -> str | None:
    """`half` or `twice`, if the first of these marks for the same essays average about that of the second."""
    ratio = sum(people) / sum(model) if len(people) > 1 and sum(model) > 0 else 1
    return "half" if 0.35 < ratio < 0.65 else "twice" if 1.6 < ratio < 2.6 else None
