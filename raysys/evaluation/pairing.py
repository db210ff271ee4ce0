"""Pair the marks in a file with a scorer's scores, and say all that looks wrong."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from raysys.essays.record import Essay
from raysys.evaluation.judged import ALL_ESSAYS, Judged, Judgement, Period
from raysys.evaluation.labels import Labels
from raysys.evaluation.layout import FileLayout
from raysys.evaluation.rows import MarkedEssay, Prediction
from raysys.scoring.marks import Mark, far_group, other_scale, scale_of
from raysys.scoring.scale import Scale, out_of, read_number
from raysys.support.errors import InputError
from raysys.text.visible import word_count

_LEAST_SHARE_OF_A_PROMPT = 0.1  # fewer far-off scores are more likely codes or slips


class Pairing:
    """Pairs people's marks with one `scorer`'s predictions. `periods` are by row.

    On the way it gathers `notes` on what was ignored, and `doubts`: reasons why the figures may mislead.
    """

    def __init__(self, scorer: str, layout: FileLayout, periods: Mapping[int, Period | None]) -> None:
        self._scorer = scorer
        self._layout = layout
        self._marking = layout.marking
        self._periods = periods
        self._groups = {column: Labels() for column in layout.groups}
        self._raters = Labels(blank="")
        self.notes: list[str] = []
        self.doubts: list[str] = []

    def pair(self, prompts: Sequence[Sequence[MarkedEssay]]) -> list[Judged]:
        """One `Judged` for each prompt's essays."""
        learnt = sum(marked.predictions[self._scorer].was_learnt for essays in prompts for marked in essays)
        if learnt:
            self.doubts.append(
                f"{learnt:,} of these essays were in the model's training data, so the figures flatter it."
            )
        return [self._prompt(essays) for essays in prompts]

    def _prompt(self, essays: Sequence[MarkedEssay]) -> Judged:
        """Pair one prompt's scores and traits, and give each essay its further raters' marks, groups and period."""
        name = essays[0].essay.prompt or ALL_ESSAYS
        traits = [self._target(essays, name, trait) for trait in self._marking.traits]
        judged = self._target(essays, name, None)
        assert judged is not None
        further = self._second_ratings(essays, judged)
        later = self._later_rows(essays, judged)
        most_later = max(map(len, later))
        judgements = []
        for place, (marked, judgement) in enumerate(zip(essays, judged.essays, strict=True)):
            row = marked.essay
            later_marks = [mark for _, mark in later[place]]
            later_raters = [rater for rater, _ in later[place]]
            lacking = most_later - len(later_marks)
            judgements.append(
                replace(
                    judgement,
                    ratings=(*judgement.ratings, *further[place], *later_marks, *[math.nan] * lacking),
                    raters=(*self._raters_of(row), *later_raters, *[""] * lacking),
                    groups={column: labels.of(row.kept[column]) for column, labels in self._groups.items()},
                    period=self._periods.get(row.row),
                )
            )
        return replace(judged, essays=judgements, traits=list(filter(None, traits)))

    def _target(self, essays: Sequence[MarkedEssay], prompt: str, trait: str | None) -> Judged | None:
        """The essays that have both a mark and a prediction for this trait, or for the score. None if none has."""
        marks: dict[int, Mark] = {}
        judgements = []
        machine_scale = None
        for marked in essays:
            whole = marked.predictions[self._scorer]
            prediction = whole if trait is None else whole.traits.get(trait)
            mark = self._marking.score(marked.essay, trait)
            if prediction and mark:
                marks[marked.essay.row] = mark
                judgements.append(_judgement(marked.essay, mark, prediction))
                machine_scale = prediction.scale
        if not judgements:
            return None
        title = prompt if trait is None else f"{prompt} ({trait})"
        # A column of scores has no scale of its own, and takes that of a model beside it.
        known_scales = [self._layout.declared_scale(prompt, trait), machine_scale]
        known_scales += [prediction.scale for prediction in essays[0].predictions.values() if trait is None]
        scale = self._scale(title, marks, next(filter(None, known_scales), None))
        ratio = other_scale([essay.human for essay in judgements], [essay.machine for essay in judgements])
        if ratio:
            self.doubts.append(
                f"On {title!r} people's marks average about {ratio} the machine's, so the scales may differ. "
                "If the model learnt two raters' sum, name both in --rater-columns, with --resolve sum."
            )
        return Judged(trait or prompt, scale, judgements, self._marking.rule(trait), machine_scale=machine_scale)

    def _scale(self, title: str, marks: Mapping[int, Mark], known: Scale | None) -> Scale:
        """The scale of the human marks, which are by row: the `known` one, or else the one that they show."""
        scores = {row: mark.value for row, mark in marks.items()}
        if known is None and len(set(scores.values())) < 2:
            raise InputError(f"Prompt {title!r} has one human score throughout, so its scale is unknown. Pass --scale.")
        far = far_group(scores)
        if len(far) >= _LEAST_SHARE_OF_A_PROMPT * len(scores) and len({scores[row] for row in far}) > 2:
            known = known or Scale.infer(list(scores.values()))
            self.doubts.append(
                f"The scores of {title!r} fall into two far-apart groups, so the file looks like several prompts. "
                "Pooled, they flatter any scorer. Name the column that tells them apart with --prompt-column."
            )
        return scale_of(marks, known)

    def _raters_of(self, row: Essay) -> list[str]:
        """Who gave the mark in each of the row's columns of marks."""
        named = [self._raters.of(row.kept[column]) for column in self._layout.marked_by]
        return [*named, *self._layout.mark_columns[len(named) :]]

    def _later_rows(self, essays: Sequence[MarkedEssay], judged: Judged) -> list[list[tuple[str, float]]]:
        """For each essay, the rater and the mark of each further row that the file has for it.

        There are none where the score is itself made of two marks, or where all those rows merely repeat the first.
        """
        later: list[list[tuple[str, float]]] = []
        is_mere_repeat = True
        for marked, judgement in zip(essays, judged.essays, strict=True):
            later.append([])
            for row in marked.later_rows:
                mark = self._marking.score(row)
                assert mark is not None
                rater = self._raters_of(row)[0]
                later[-1].append((rater if self._layout.marked_by else "", mark.value))
                is_mere_repeat &= mark.value == judgement.human and rater == self._raters_of(marked.essay)[0]
        return [[] for _ in essays] if judged.rule or is_mere_repeat else later

    def _second_ratings(self, essays: Sequence[MarkedEssay], judged: Judged) -> list[list[float]]:
        """For each essay, its marks in the second raters' columns, with NaN where one is not usable."""
        columns = [self._column_of_ratings(essays, column, judged) for column in self._layout.second_raters]
        if columns and np.isnan(columns).all() and not judged.rule:
            self.notes.append(
                f"Prompt {judged.name!r} has no usable second rating, so the comparison with people is left out."
            )
        return [[column[place] for column in columns] for place in range(len(essays))]

    def _column_of_ratings(self, essays: Sequence[MarkedEssay], column: str, judged: Judged) -> list[float]:
        """One second rater's marks. A code, or a mark that is off the raters' scale, is NaN."""
        scale, _ = judged.as_a_rater()
        cells = [marked.essay.kept[column].strip() for marked in essays]
        cells = ["" if self._marking.code_of(cell) else cell for cell in cells]
        marks = [read_number(cell) if out_of(cell) in (None, scale.high) else None for cell in cells]
        first_marks = np.nanmean(judged.ratings, axis=1).tolist()
        pairs = [(mark, first) for mark, first in zip(marks, first_marks, strict=True) if mark is not None]
        ratio = other_scale([mark for mark, _ in pairs], [first for _, first in pairs])
        if ratio:
            self.notes.append(
                f"Prompt {judged.name!r}: {column!r} averages about {ratio} the score, so it is on another scale, "
                "and was ignored. If the score is two raters' sum, name both in --rater-columns, with --resolve sum."
            )
            return [math.nan] * len(essays)
        usable = [mark if mark is not None and scale.holds(mark) else math.nan for mark in marks]
        unusable = sum(bool(cell) and math.isnan(mark) for cell, mark in zip(cells, usable, strict=True))
        if unusable:
            self.notes.append(
                f"Prompt {judged.name!r}: {unusable:,} values of {column!r} are not on the scale {scale}, "
                "and were ignored."
            )
        return usable


def _judgement(essay: Essay, mark: Mark, prediction: Prediction) -> Judgement:
    assert prediction.raw is not None
    return Judgement(
        human=mark.value,
        machine=float(prediction.raw),
        words=word_count(essay.text) or None,
        ratings=mark.ratings,
        flagged=prediction.flagged,
        interval=prediction.interval,
        priority=prediction.priority,
    )
