"""Essays that both a person and a machine have scored."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from raysys.essays.record import Essay
from raysys.scoring.prompts import prompt_key
from raysys.scoring.scale import Scale, out_of, parse_score, read_number
from raysys.support.arrays import Floats
from raysys.support.errors import InputError
from raysys.text.markup import word_count


@dataclass(frozen=True)
class Judgement:
    human: float
    machine: float  # before rounding
    words: int | None = None
    other_raters: tuple[float, ...] = ()  # NaN where one did not score
    groups: Mapping[str, str] = field(default_factory=dict)
    flagged: bool | None = None


@dataclass(frozen=True)
class Judged:
    """One prompt's essays."""

    name: str
    scale: Scale
    essays: Sequence[Judgement]

    @property
    def human(self) -> Floats:
        return np.array([essay.human for essay in self.essays])

    @property
    def raw(self) -> Floats:
        """Clipped as RSMTool does, so that a wild prediction counts as the end of the scale."""
        margin = 0.4998 * self.scale.step
        return np.clip([essay.machine for essay in self.essays], self.scale.low - margin, self.scale.high + margin)

    @property
    def rounded(self) -> Floats:
        return np.array([self.scale.nearest(essay.machine) for essay in self.essays])


@dataclass(frozen=True)
class Prediction:
    raw: float | None
    scale: Scale | None = None
    flagged: bool | None = None


def pair_up(
    essays: Sequence[Essay], predictions: Sequence[Prediction], raters: Sequence[str], groups: Sequence[str]
) -> tuple[list[Judged], list[str]]:
    """Each prompt's essays, and notes on all that was left out. `raters` and `groups` name kept columns."""
    by_prompt: dict[str, list[tuple[Essay, Prediction]]] = {}
    unmarked = unscored = 0
    for essay, prediction in zip(essays, predictions, strict=True):
        if essay.score is None:
            unmarked += 1
        elif prediction.raw is None:
            unscored += 1
        else:
            by_prompt.setdefault(prompt_key(essay.prompt or ""), []).append((essay, prediction))
    if not by_prompt:
        raise InputError("No row has both a human and a machine score. Check the columns that were named.")
    notes = [
        f"{n:,} rows with no {what} score were left out."
        for n, what in ((unmarked, "human"), (unscored, "machine"))
        if n
    ]
    spellings: dict[str, str] = {}
    return [_judged(rows, raters, groups, spellings, notes) for rows in by_prompt.values()], notes


def _judged(
    rows: list[tuple[Essay, Prediction]],
    raters: Sequence[str],
    groups: Sequence[str],
    spellings: dict[str, str],
    notes: list[str],
) -> Judged:
    name = rows[0][0].prompt or "all essays"
    human = [parse_score(essay.score, essay.row) for essay, _ in rows]
    scale = rows[0][1].scale
    if scale is None and len(set(human)) < 2:
        raise InputError(f"Prompt {name!r} has one human score throughout, so its scale is unknown. Pass --scale.")
    total = out_of(rows[0][0].score or "")
    scale = scale or Scale.infer([0, total, *human] if total else human)
    for essay, _ in rows:
        scale.read(essay.score or "", essay.row)

    others = []
    for rater in raters:
        cells = [essay.kept[rater].strip() for essay, _ in rows]
        scores = [read_number(cell) if out_of(cell) in (None, scale.high) else None for cell in cells]
        others.append([score if score is not None and scale.holds(score) else math.nan for score in scores])
        if unusable := sum(bool(cell) and math.isnan(s) for cell, s in zip(cells, others[-1], strict=True)):
            notes.append(
                f"Prompt {name!r}: {unusable:,} values of {rater!r} are not on the scale {scale}, and were ignored."
            )
    if raters and np.isnan(others).all():
        notes.append(f"Prompt {name!r} has no usable second rating, so the comparison with people is left out.")

    def group_of(cell: str) -> str:
        return spellings.setdefault(prompt_key(cell), cell.strip() or "(not given)")

    judgements = [
        Judgement(
            human[at],
            float(prediction.raw or 0),
            word_count(essay.text) or None,
            tuple(column[at] for column in others),
            {group: group_of(essay.kept[group]) for group in groups},
            prediction.flagged,
        )
        for at, (essay, prediction) in enumerate(rows)
    ]
    return Judged(name, scale, judgements)
