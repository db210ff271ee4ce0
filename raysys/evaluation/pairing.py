"""Pair the marks in a file with a machine's scores, and say all that was left out or looks wrong."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

import numpy as np

from raysys.essays.record import Essay
from raysys.evaluation.judged import NOT_GIVEN, Judged, Judgement
from raysys.evaluation.rows import identity, is_footer
from raysys.scoring.marks import Marking, far_group, other_scale, scale_of
from raysys.scoring.prompts import prompt_key
from raysys.scoring.scale import Scale, out_of, read_number
from raysys.support.errors import InputError
from raysys.text.visible import word_count


@dataclass(frozen=True)
class Prediction:
    raw: float | None
    scale: Scale | None = None
    flagged: bool | None = None
    interval: tuple[float, float] | None = None
    priority: float | None = None
    traits: Mapping[str, "Prediction"] = field(default_factory=dict)


_Rows = list[tuple[Essay, Prediction]]


class Pairing:
    """`others` and `groups` name kept columns. With any of the `doubts`, the figures do not mean what they seem to."""

    def __init__(self, marking: Marking, others: Sequence[str], groups: Sequence[str]) -> None:
        self._marking, self._others, self._groups = marking, others, groups
        self._spellings: dict[str, str] = {}
        self._later_marks: defaultdict[int, list[float]] = defaultdict(list)  # by an essay's first row
        self.notes: list[str] = []
        self.doubts: list[str] = []

    def pair(self, essays: Sequence[Essay], predictions: Sequence[Prediction]) -> list[Judged]:
        by_prompt, lacking = dict[str, _Rows](), Counter(human=0, machine=0)
        first_rows: dict[Hashable, int] = {}
        for essay, prediction in zip(essays, predictions, strict=True):
            prompt = prompt_key(essay.prompt or "")
            if (mark := self._marking.score(essay)) is None:
                lacking["human"] += not is_footer(essay)
            elif prediction.raw is None:
                lacking["machine"] += 1
            elif (first := first_rows.setdefault((prompt, identity(essay, prediction.raw)), essay.row)) == essay.row:
                by_prompt.setdefault(prompt, []).append((essay, prediction))
            else:
                self._later_marks[first].append(mark.value)
        if not by_prompt:
            raise InputError("No row has both a human and a machine score. Check the columns that were named.")
        self.notes += [f"{count:,} rows with no {who} score were left out." for who, count in lacking.items() if count]
        if self._later_marks:
            self.notes.append(
                f"{len(self._later_marks):,} essays have several rows, the first in row {min(self._later_marks)}. "
                "Each counts once, with the mark of its first row."
            )
        return list(map(self._prompt, by_prompt.values()))

    def _prompt(self, rows: _Rows) -> Judged:
        name, traits = rows[0][0].prompt or "all essays", []
        for trait in self._marking.traits:
            marked = [
                (e, own.traits[trait]) for e, own in rows if trait in own.traits and self._marking.score(e, trait)
            ]
            traits += [replace(self._judged(marked, f"{name} ({trait})", trait), name=trait)] if marked else []
        judged = self._judged(rows, name, None)
        scale = judged.as_a_rater()[0]
        columns = [self._ratings(rows, rater, scale, judged) for rater in self._others]
        if self._others and np.isnan(columns).all() and not judged.rule:
            self.notes.append(
                f"Prompt {name!r} has no usable second rating, so the comparison with people is left out."
            )
        columns += [] if judged.rule else self._later_ratings(rows, judged)
        essays = [
            replace(own, ratings=(*own.ratings, *(column[at] for column in columns)), groups=self._groups_of(essay))
            for at, (own, (essay, _)) in enumerate(zip(judged.essays, rows, strict=True))
        ]
        return replace(judged, essays=essays, traits=traits)

    def _judged(self, rows: _Rows, name: str, trait: str | None) -> Judged:
        marks = {essay.row: mark for essay, _ in rows if (mark := self._marking.score(essay, trait))}
        scores, scale, rule = (
            {row: own.value for row, own in marks.items()},
            rows[0][1].scale,
            self._marking.rule(trait),
        )
        if scale is None and len(set(scores.values())) < 2:
            raise InputError(f"Prompt {name!r} has one human score throughout, so its scale is unknown. Pass --scale.")
        far = far_group(scores)
        if len(far) >= len(scores) / 10 and len({scores[row] for row in far}) > 2:
            scale = scale or Scale.infer(list(scores.values()))
            self.doubts.append(
                f"The scores of {name!r} fall into two far-apart groups, so the file looks like several prompts. "
                "Pooled, they flatter any scorer. Name the column that tells them apart with --prompt-column."
            )
        scale, raw = scale_of(marks, scale), [float(own.raw or 0) for _, own in rows]
        if ratio := other_scale(list(scores.values()), raw):
            self.doubts.append(
                f"On {name!r} people's marks average about {ratio} the machine's, so the scales may differ. "
                "If the model learnt two raters' sum, name both in --rater-columns, with --resolve sum."
            )
        essays = [
            Judgement(
                mark.value,
                machine,
                word_count(e.text) or None,
                mark.ratings,
                {},
                own.flagged,
                own.interval,
                own.priority,
            )
            for mark, machine, (e, own) in zip(marks.values(), raw, rows, strict=True)
        ]
        return Judged(name, scale, essays, rule)

    def _later_ratings(self, rows: _Rows, judged: Judged) -> list[list[float]]:
        """An essay's later rows are other raters' marks, unless all are mere copies of the first."""
        later = [self._later_marks.get(essay.row, []) for essay, _ in rows]
        if all(mark == own.human for own, marks in zip(judged.essays, later, strict=True) for mark in marks):
            return []
        return [list(column) for column in zip_longest(*later, fillvalue=math.nan)]

    def _ratings(self, rows: _Rows, rater: str, scale: Scale, judged: Judged) -> list[float]:
        cells = ["" if self._marking.code_of(essay.kept[rater]) else essay.kept[rater].strip() for essay, _ in rows]
        numbers = [read_number(cell) if out_of(cell) in (None, scale.high) else None for cell in cells]
        first = np.nanmean(judged.ratings, axis=1).tolist()
        pairs = [(own, other) for own, other in zip(numbers, first, strict=True) if own is not None]
        if ratio := other_scale([own for own, _ in pairs], [other for _, other in pairs]):
            self.notes.append(
                f"Prompt {judged.name!r}: {rater!r} averages about {ratio} the score, so it is on another scale, "
                "and was ignored. If the score is two raters' sum, name both in --rater-columns, with --resolve sum."
            )
            return [math.nan] * len(rows)
        usable = [own if own is not None and scale.holds(own) else math.nan for own in numbers]
        if unusable := sum(bool(cell) and math.isnan(own) for cell, own in zip(cells, usable, strict=True)):
            self.notes.append(
                f"Prompt {judged.name!r}: {unusable:,} values of {rater!r} are not on the scale {scale}, "
                "and were ignored."
            )
        return usable

    def _groups_of(self, essay: Essay) -> dict[str, str]:
        cells = {group: essay.kept[group] for group in self._groups}
        return {
            group: self._spellings.setdefault(prompt_key(own), own.strip() or NOT_GIVEN) for group, own in cells.items()
        }
