"""How far a human rater's score may lie from ours: a 90% interval, and a priority for review."""

import math

import numpy as np

from raysys.scoring.scale import Scale
from raysys.support.arrays import Floats
from raysys.support.settings import Settings

COVERAGE = 0.9
_MOST_LEVEL = 2.5  # standard deviations from the mean
_GAP_GAIN = 4


class Uncertainty(Settings):
    """Fitted on the dev essays, in the scale's own units."""

    mean: float  # of the raw scores
    deviation: float  # of the human scores
    # Raw scores are stretched to the human spread, so a rater is expected nearer the mean than they are.
    slope: float
    log_variance: tuple[float, float, float, float]  # the weights of `terms`
    half_width: float  # in standard deviations of a rater's score

    def terms(self, raw: Floats, gap: Floats) -> Floats:
        """The inputs of the model of a rater's variance: a constant, the standardized score, its square, and the gap.

        `gap` is how far the scorer's network and its lexical model disagree."""
        level = np.minimum(np.maximum((raw - self.mean) / self.deviation, -_MOST_LEVEL), _MOST_LEVEL)
        disagreement = _GAP_GAIN * np.minimum(gap / self.deviation, 1)
        return np.array([np.ones_like(level), level, level**2 / 2, disagreement]).T

    def rater(self, raw: Floats, gap: Floats) -> tuple[Floats, Floats]:
        """The mean and standard deviation of a human rater's score."""
        return self.mean + self.slope * (raw - self.mean), np.exp(self.terms(raw, gap) @ self.log_variance / 2)

    def assess(self, raw: float, gap: float, scale: Scale) -> tuple[float, float, float]:
        """Return the interval's two ends, on the scale's steps, and the priority for review. That is the score's
        expected squared error, as a share of the variance of human scores, so that prompts can share one queue."""
        centre, spread = map(float, self.rater(np.array(raw), np.array(gap)))
        score = scale.nearest(raw)
        step_count = round((scale.high - scale.low) / scale.step) + 1
        steps = [scale.low + number * scale.step for number in range(step_count)]
        distances = [abs(step - centre) / spread for step in steps]
        inside = [
            score,
            *(step for step, distance in zip(steps, distances, strict=True) if distance <= self.half_width),
        ]
        nearest = min(distances)
        chances = [math.exp((nearest**2 - distance**2) / 2) for distance in distances]
        errors = [chance * (step - score) ** 2 for chance, step in zip(chances, steps, strict=True)]
        expected_error = math.fsum(errors) / math.fsum(chances)
        return scale.nearest(min(inside)), scale.nearest(max(inside)), round(expected_error / self.deviation**2, 4)
