"""Teach one of a model's prompts from new marks, without the essays that it first learnt from.

The networks stay as they are. A ridge regression on the model's errors corrects its ranking, weighted by the new
essays' share of all the evidence. Then the level and the spread are adjusted. Each essay is measured by a
cross-validation of those same steps, so every mark both teaches and tests.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from raysys.scoring.argument.opinions import Opinion
from raysys.scoring.argument.scorer import named_parts
from raysys.scoring.prompts import Prompt, Target, TrainingStatistics
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.uncertainty import COVERAGE, Uncertainty
from raysys.support.arrays import Bools, Floats, Ints, Weights, under
from raysys.support.errors import InputError
from raysys.training.scorer.adjustment import Adjustment, Expectation, NewMarks, fit_adjustment
from raysys.training.scorer.blend import matched, raw_scores, unclipped_scores
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.finish import describe_usual, mark_deviation
from raysys.training.scorer.lexical import LexicalDesign, Ridge
from raysys.training.scorer.splits import TEST, UNUSED, seeded_folds
from raysys.training.scorer.uncertainty import USUAL_SLOPE, fit_uncertainty
from raysys.training.scorer.views import View

MIN_NEW_ESSAYS = 20  # for a prompt to be retrained
_FOLDS = 5
_PENALTY = 4.0  # of the ridge regression
_LEVEL_SHARE = 0.25  # a model's level and spread count as this share of its essays, since only some set them
_LEAST_LEXICAL_WEIGHT = 0.1  # below this share of the blend, the lexical member carries only part of a correction


@dataclass(frozen=True)
class Experience:
    """How many essays stand behind a score's ranking, and behind its level. A score on a new scale has no level yet,
    and a new trait has neither."""

    ranking: float
    level: float


@dataclass(frozen=True)
class Retrained:
    """The arrays are [essays, scores] in the order of the dataset's marks. No score in them saw its essay's mark."""

    prompt: Prompt
    corrections: dict[int, Ridge]  # to be added to the lexical weights, by the column of the prompt's head
    raw: Floats
    gaps: Floats
    has_taught: Bools  # [essays]


@dataclass(frozen=True)
class _Taught:
    target: Target
    correction: Ridge | None
    adjustment: Adjustment | None  # None where the level was set afresh
    raw: Floats
    gaps: Floats


def retrain_prompt(
    scorer: TrainedScorer, prompt: Prompt, experience: dict[int, Experience], data: Dataset, views: Sequence[View]
) -> Retrained:
    """Teach the `prompt` from `data`, which holds its new essays alone, as the `scorer` views them. Test essays are
    only measured. `experience` is by the column of the marks, for each score that is to learn."""
    teacher = _Teacher(scorer, data, views)
    by_name = {trait.name: trait for trait in prompt.traits}
    raw = np.full(data.marks.shape, np.nan)
    gaps = np.full(data.marks.shape, np.nan)
    taught = {}
    for column, known in experience.items():
        target = by_name[data.traits[column - 1]] if column else prompt.targets[0]
        taught[target.column] = teacher.teach(target, column, known)
        raw[:, column] = taught[target.column].raw
        gaps[:, column] = taught[target.column].gaps

    score = taught[0]
    changes = {
        "blend": score.target.blend,
        "uncertainty": score.target.uncertainty,
        "usual": teacher.usual(prompt, score, experience[0]),
        "traits": tuple(taught[trait.column].target if trait.column in taught else trait for trait in prompt.traits),
    }
    corrections = {column: result.correction for column, result in taught.items() if result.correction}
    return Retrained(prompt.model_copy(update=changes), corrections, raw, gaps, teacher.teaches)


def corrected_weights(weights: Weights, corrections: dict[tuple[int, int], Ridge]) -> Weights:
    """A scorer's weights with the `corrections` added, which are by head and column."""
    if not corrections:
        return weights
    ngrams, kernel, bias = (weights[f"lexical.{name}"].copy() for name in ("ngrams", "kernel", "bias"))
    for place, correction in corrections.items():
        ngrams[place] += correction.ngrams
        kernel[place] += correction.kernel
        bias[place] += correction.bias
    return weights | {"lexical.ngrams": ngrams, "lexical.kernel": kernel, "lexical.bias": bias}


class _Teacher:
    """One prompt's new essays, from which its score and each of its traits learn in turn."""

    def __init__(self, scorer: TrainedScorer, data: Dataset, views: Sequence[View]) -> None:
        self._data = data
        self._views = views
        self._folds = seeded_folds(data.ordered_groups(scorer.settings.seed), _FOLDS)
        self.teaches = ~np.isin(data.split, [TEST, UNUSED]) & ~_set_aside(data, views)
        self._lexical = under("lexical", scorer.weights)
        profiles = [view.profile for view in views if view.profile]
        self._design = None
        if profiles:
            self._design = LexicalDesign(profiles, data.prompts, self.teaches, scorer.settings, self._lexical)
        # Which members a lexical correction moves. In a model with no network, the first repeats the second.
        self._reach = np.array([0.0 if scorer.settings.tower_names else 1.0, 1.0])

    def teach(self, target: Target, column: int, experience: Experience) -> _Taught:
        """Correct the target's ranking from this column of the marks, and then its level, spread and intervals."""
        marks = self._data.marks[:, column]
        teaches = self.teaches & ~np.isnan(marks)
        members = np.array([view.members[target.column] for view in self._views])
        if not experience.level:
            return self._teach_afresh(target, marks, members, experience)
        expected = _expectation(target, marks, experience)
        correction, corrected = self._correct_ranking(target, marks, members, experience, expected.safe_slope)
        new = NewMarks(
            marks, unclipped_scores(target, members), unclipped_scores(target, corrected), self._data.is_picked
        )
        raw = np.zeros(len(marks))
        gaps = np.zeros(len(marks))
        for measured, learnt in self._trials(teaches):
            blend = fit_adjustment(expected, new.only(learnt)).blend_of(target)
            raw[measured], gaps[measured] = raw_scores(blend, corrected[measured], target.scale)
        adjustment = fit_adjustment(expected, new.only(teaches))
        uncertainty = target.uncertainty
        if uncertainty:
            uncertainty = uncertainty.model_copy(update={"mean": adjustment(expected.mean), "slope": adjustment.slope})
            uncertainty = _rewidened(uncertainty, raw[teaches], gaps[teaches], marks[teaches], expected.essays)
        changes = {"blend": adjustment.blend_of(target), "uncertainty": uncertainty}
        return _Taught(target.model_copy(update=changes), correction, adjustment, raw, gaps)

    def _teach_afresh(self, target: Target, marks: Floats, members: Floats, experience: Experience) -> _Taught:
        """For a score with no level yet: it takes the mean and spread of the marks, as in a calibration."""
        teaches = self.teaches & ~np.isnan(marks)
        is_fair = teaches & ~self._data.is_picked
        sets_level = is_fair if is_fair.sum() >= MIN_NEW_ESSAYS else teaches
        if len(set(self._folds[sets_level])) < _FOLDS:
            raise InputError(f"{target.name[:60]!r} has too few distinct, unflagged essays to learn from. Mark more.")
        units = (marks - target.scale.low) / target.scale.span
        target = target.model_copy(update={"blend": matched(target.blend, members[sets_level], units[sets_level])})
        correction, corrected = self._correct_ranking(target, marks, members, experience, USUAL_SLOPE)
        raw = np.zeros(len(marks))
        gaps = np.zeros(len(marks))
        for measured, learnt in self._trials(sets_level):
            blend = matched(target.blend, corrected[learnt], units[learnt])
            raw[measured], gaps[measured] = raw_scores(blend, corrected[measured], target.scale)
        deviation = mark_deviation(marks[sets_level], target.scale)
        changes = {
            "blend": matched(target.blend, corrected[sets_level], units[sets_level]),
            "uncertainty": fit_uncertainty(
                raw[sets_level], gaps[sets_level], marks[sets_level], deviation, target.scale
            ),
        }
        return _Taught(target.model_copy(update=changes), correction, None, raw, gaps)

    def _trials(self, teaches: Bools) -> list[tuple[Bools, Bools]]:
        """Pairs of the essays to measure, and those to learn from for that. Each essay is measured once."""
        trials = [(teaches & (self._folds == fold), teaches & (self._folds != fold)) for fold in range(_FOLDS)]
        return [*trials, (~teaches, teaches)]

    def _correct_ranking(
        self, target: Target, marks: Floats, members: Floats, experience: Experience, slope: float
    ) -> tuple[Ridge | None, Floats]:
        """The correction of the lexical weights, and each essay's members under one that has not seen it.
        `slope` is that of a rater's mark on the raw score."""
        teaches = self.teaches & ~np.isnan(marks)
        design = self._design
        if design is None or teaches.sum() < _FOLDS:
            return None, members
        before = unclipped_scores(target, members)
        weights = np.array([target.blend.network, target.blend.lexical])
        lexical_weight = max(weights @ self._reach, _LEAST_LEXICAL_WEIGHT * weights.sum(), 1e-6)
        points_a_unit = slope * lexical_weight * target.scale.span  # what a unit of the member adds to a rater's mark

        def fit(rows: Ints) -> Ridge:
            errors = marks[rows] - slope * before[rows]
            errors = _off_the_line(errors, before[rows]) if experience.level else errors - errors.mean()
            share = len(rows) / (len(rows) + experience.ranking)
            return design.ridge(rows, share * errors / points_a_unit, _PENALTY)

        correction = fit(np.flatnonzero(teaches))
        changes = design.predict(correction, np.arange(len(marks)))
        for measured, learnt in self._trials(teaches)[:_FOLDS]:
            if measured.any():
                rows = np.flatnonzero(measured)
                changes[rows] = design.predict(fit(np.flatnonzero(learnt)), rows) if learnt.any() else 0
        return correction, members + np.outer(changes, self._reach)

    def usual(self, prompt: Prompt, score: _Taught, experience: Experience) -> TrainingStatistics:
        """The outline of the prompt's essays, moved as its scores have moved. Drift is judged against it."""
        data = self._data
        among = self.teaches if self.teaches.any() else np.ones(len(self._views), bool)
        parts_before = np.mean([view.parts for view in compress(self._views, among)], axis=0)
        parts_after = parts_before + self._mean_parts_of(score.correction, among) if parts_before.size else parts_before
        points = score.target.blend.points(parts_after, prompt.scale)
        if score.adjustment is None:
            is_fair = among & data.is_fair
            return describe_usual(
                data, is_fair if is_fair.any() else among, prompt.scale, [view.flags for view in self._views], points
            )
        old = score.adjustment.statistics(prompt.usual)
        changes: dict[str, object] = {}
        if old.parts and points.size:
            # These essays' own mean parts may be unusual, so only what the correction adds to them is taken.
            added = points - score.target.blend.points(parts_before, prompt.scale)
            changes["parts"] = tuple(np.round(old.parts + added, 4).tolist())
        is_fair = among & ~data.is_picked
        if is_fair.any():
            new = describe_usual(data, is_fair, prompt.scale, [()], ())
            share = is_fair.sum() / (is_fair.sum() + experience.level)
            for name in ("log_words", "log_words_deviation", "score_deviation"):
                changes[name] = float(share * getattr(new, name) + (1 - share) * getattr(old, name))
        return old.model_copy(update=changes)

    def _mean_parts_of(self, correction: Ridge | None, among: Bools) -> Floats | float:
        """What a correction adds to these essays' `named_parts`, on average."""
        if correction is None:
            return 0.0
        weights = self._lexical | {
            "ngrams": correction.ngrams[None, None],
            "kernel": correction.kernel[None, None],
            "bias": np.array([[correction.bias]]),
        }
        no_network = Opinion(None, np.zeros(0))
        parts = [named_parts(no_network, weights, 0, view.profile) for view in compress(self._views, among)]
        return np.mean(parts, axis=0) * self._reach[:, None]


def _set_aside(data: Dataset, views: Sequence[View]) -> Bools:
    """The flagged essays. People score those anyway, and their marks, such as a 0 for being off topic, say little of
    other essays. But if most of a fair sample is flagged, it is the essays that have changed, and those are learnt."""
    is_flagged = np.array([bool(view.flags) for view in views])
    if data.contested is not None:  # chosen by the model's very errors, these would overstate them
        is_flagged |= data.contested
    is_fair = ~data.is_picked
    have_changed = is_fair.any() and is_flagged[is_fair].mean() > 0.5
    return is_flagged & data.is_picked if have_changed else is_flagged


def _expectation(target: Target, marks: Floats, experience: Experience) -> Expectation:
    """What the model expects of raters. A trait with no intervals has not stored that, so the marks stand in."""
    essays = _LEVEL_SHARE * experience.level
    known = target.uncertainty
    if known:
        return Expectation(known.mean, known.slope, known.deviation, essays)
    given = marks[~np.isnan(marks)]
    return Expectation(float(given.mean()), USUAL_SLOPE, mark_deviation(given, target.scale), essays)


def _off_the_line(errors: Floats, scores: Floats) -> Floats:
    """The errors without the straight line through them, which is for the level and the spread to follow."""
    centred = scores - scores.mean()
    return errors - errors.mean() - centred * (centred @ errors) / max(centred @ centred, 1e-12)


def _rewidened(uncertainty: Uncertainty, raw: Floats, gaps: Floats, marks: Floats, parent_essays: float) -> Uncertainty:
    """With the expected errors scaled toward those of the new essays, by their share of the evidence."""
    count = len(marks)
    if not count:
        return uncertainty
    expected, spread = uncertainty.rater(raw, gaps)
    needed = np.quantile(np.abs(marks - expected) / spread, min(COVERAGE * (count + 1) / count, 1))
    share = count / (count + parent_essays)
    factor = share * needed / max(uncertainty.half_width, 1e-6) + 1 - share
    constant, *others = uncertainty.log_variance
    return uncertainty.model_copy(update={"log_variance": (constant + 2 * math.log(factor), *others)})
