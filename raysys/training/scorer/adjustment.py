"""Move a trained score's level and spread toward new marks, as far as they give reason to.

Each mark is set against what the model expects a rater to give that very essay, and never against the model's usual
mean. So it does not matter much which essays were marked: a sheet of weak ones does not lower the level.
"""

import math
from dataclasses import dataclass

import numpy as np

from raysys.scoring.prompts import Blend, Target, TrainingStatistics
from raysys.support.arrays import Bools, Floats

_ERRORS_OF_DOUBT = 2  # a difference beyond so many standard errors is taken for a real change, and followed
_PICKING_BIAS = 0.05  # how far essays picked for being hard may mislead however many they are, in deviations
_BEND = 0.25  # how far the slope may differ one deviation from the centre, since marks flatten toward a scale's ends
_PRIOR_ESSAYS_FOR_NOISE = 10
_SPREAD_LEEWAY = 1.25  # scores that spread so much more or less than usual are taken for a selection
_SLOPE_LIMITS = (0.3, 0.98)


@dataclass(frozen=True)
class Expectation:
    """For the raw score `raw`, a rater is expected to give `mean + slope * (raw - mean)`."""

    mean: float
    slope: float
    deviation: float  # of the raters' marks, and so also of the raw scores
    essays: float  # how many marks this is worth

    @property
    def safe_slope(self) -> float:
        """The slope, kept from 0 and 1 so that both it and the raters' noise can be divided by."""
        return float(np.clip(self.slope, *_SLOPE_LIMITS))


@dataclass(frozen=True)
class NewMarks:
    """One value for each essay. No score here was fitted to its own essay's mark."""

    marks: Floats
    before: Floats  # the parent's raw scores, unclipped
    after: Floats  # the same, with the ranking corrected
    is_picked: Bools

    def only(self, keep: Bools) -> "NewMarks":
        return NewMarks(self.marks[keep], self.before[keep], self.after[keep], self.is_picked[keep])


@dataclass(frozen=True)
class Adjustment:
    """A raw score becomes `centre + shift + stretch * (raw - centre)`."""

    centre: float
    shift: float
    stretch: float
    slope: float  # of a rater's mark on the adjusted score

    def __call__(self, raw: float) -> float:
        return self.centre + self.shift + self.stretch * (raw - self.centre)

    def blend_of(self, target: Target) -> Blend:
        """The blend that gives the target's raw scores so adjusted."""
        blend = target.blend
        intercept = target.scale.to_unit(self(target.scale.from_unit(blend.intercept)))
        return Blend(network=self.stretch * blend.network, lexical=self.stretch * blend.lexical, intercept=intercept)

    def statistics(self, usual: TrainingStatistics) -> TrainingStatistics:
        """The outline of a prompt's essays, with its mean score and its mean parts so adjusted."""
        parts = tuple(round(self.stretch * part, 4) for part in usual.parts)
        return usual.model_copy(update={"score": self(usual.score), "parts": parts})


def fit_adjustment(expected: Expectation, new: NewMarks) -> Adjustment:
    """The shift and stretch that the parent's evidence and the new marks support together."""
    count = len(new.marks)
    if not count:
        return Adjustment(expected.mean, 0.0, 1.0, expected.slope)
    distances = new.after - expected.mean
    errors = new.marks - expected.mean - expected.safe_slope * distances

    # A straight line through the errors. Its tilt says how far the slope is off, and its height how far the level is.
    centred = distances - distances.mean()
    leverage = max(float(centred @ centred), 1e-6 * expected.deviation**2)
    seen_tilt = float(centred @ errors) / leverage
    noise = _noise(expected, errors - errors.mean() - seen_tilt * centred)
    parent_leverage = expected.essays * expected.deviation**2
    # Essays from one end of the scale show the slope at that end, which must not be carried over to the rest.
    tilt_variance = noise / leverage + (_BEND * distances.mean() / expected.deviation) ** 2
    tilt = _believed(seen_tilt, tilt_variance, noise / parent_leverage)

    picking_variance = (_PICKING_BIAS * new.is_picked.mean()) ** 2
    shift_variance = noise / count + picking_variance * expected.deviation**2
    shift_variance += (
        distances.mean() ** 2 * noise / (leverage + parent_leverage)
    )  # far from the centre, tilt tells too
    shift = _believed(errors.mean() - tilt * distances.mean(), shift_variance, noise / expected.essays)

    # Over all the prompt's essays, the marks' variance is that of the scores times the slope squared, plus the noise.
    # The stretch gives the scores that variance too. The slope and the noise can be had from any selection of essays,
    # as in a correction for a restricted range.
    seen_slope = max(expected.safe_slope + seen_tilt, 0)
    noise_ratio = noise / _score_variance(expected, new)
    variance_ratio = seen_slope**2 + noise_ratio
    log_variance = (seen_slope**2 * tilt_variance + noise_ratio**2 / (2 * count)) / variance_ratio**2
    log_stretch = _believed(math.log(variance_ratio) / 2, log_variance + picking_variance, noise / parent_leverage)
    stretch = math.exp(log_stretch)
    slope = np.clip((expected.safe_slope + tilt) / stretch, 0, 1)
    return Adjustment(expected.mean, float(shift), stretch, float(slope))


def _believed(difference: float, variance: float, parent_variance: float) -> float:
    """How much to take of a `difference` from the parent, which was measured with this `variance`. One that chance
    explains is weighed against the parent's own uncertainty. A far larger one is a change, and is taken nearly whole.
    """
    real_variance = max(parent_variance, difference**2 - _ERRORS_OF_DOUBT**2 * variance)
    return difference * real_variance / (real_variance + variance)


def _noise(expected: Expectation, residuals: Floats) -> float:
    """The variance of a rater's mark about the line, pulled toward the parent's where the essays are few."""
    parents = expected.deviation**2 * (1 - expected.safe_slope**2)
    freedom = max(len(residuals) - 2, 0)
    return float(residuals @ residuals + _PRIOR_ESSAYS_FOR_NOISE * parents) / (freedom + _PRIOR_ESSAYS_FOR_NOISE)


def _score_variance(expected: Expectation, new: NewMarks) -> float:
    """That of the corrected scores over all the prompt's essays. Only a fair sample shows the parent's; for the picked
    essays, it is taken to be as the parent meant it to be."""
    meant = expected.deviation**2
    least = meant / _SPREAD_LEEWAY**2
    is_fair = ~new.is_picked
    shown = np.clip(new.before[is_fair].var(), least, meant * _SPREAD_LEEWAY**2) if is_fair.any() else meant
    parents = is_fair.mean() * shown + new.is_picked.mean() * meant
    return float(max(parents + new.after.var() - new.before.var(), least / 2))
