"""Fit a score's intervals: a model of the error's variance, then a cross-conformal width."""

import math

import numpy as np
from scipy import stats
from sklearn.linear_model import GammaRegressor

from raysys.scoring.scale import Scale
from raysys.scoring.uncertainty import COVERAGE, Uncertainty
from raysys.support.arrays import Floats

_PRIOR_ESSAYS = 30  # how strongly the variance is pulled toward a constant
USUAL_SLOPE = 0.8  # of the human score on ours
_PRIOR_ESSAYS_FOR_SLOPE = 5
_ENOUGH_FOR_A_QUANTILE = 20
_FOLDS = 10


def fit_uncertainty(raw: Floats, gap: Floats, human: Floats, deviation: float, scale: Scale) -> Uncertainty:
    """Fit it on essays whose `raw` scores were not fitted to their marks. `deviation` is that of all the prompt's
    human scores."""
    count = len(raw)
    fitted = _fit_rater(raw, gap, human, deviation, scale)
    if count < _ENOUGH_FOR_A_QUANTILE:  # the mean and slope were fitted on these few essays too
        freedom = max(count - 2, 1)
        half_width = stats.t.ppf((1 + COVERAGE) / 2, freedom) * math.sqrt((count + 1) / freedom)
        return fitted.model_copy(update={"half_width": float(half_width)})

    # Each error is measured by a model that has not seen it. That goes for the blend too, which took its mean from
    # these essays.
    errors = np.zeros(count)
    for fold in range(_FOLDS):
        held = np.arange(count) % _FOLDS == fold
        shifted = raw + (human - raw)[~held].mean() - (human - raw).mean()
        others = _fit_rater(shifted[~held], gap[~held], human[~held], deviation, scale)
        center, spread = others.rater(shifted[held], gap[held])
        errors[held] = np.abs(human[held] - center) / spread
    rank = math.ceil(COVERAGE * (count + 1))
    return fitted.model_copy(update={"half_width": float(np.sort(errors)[rank - 1])})


def _fit_rater(raw: Floats, gap: Floats, human: Floats, deviation: float, scale: Scale) -> Uncertainty:
    """The mean and variance of a rater's score, given ours. The width is left at 0."""
    centered = raw - raw.mean()
    prior = _PRIOR_ESSAYS_FOR_SLOPE * deviation**2
    slope = np.clip((centered @ (human - raw.mean()) + USUAL_SLOPE * prior) / (centered @ centered + prior), 0, 1)
    fitted = Uncertainty(mean=raw.mean(), deviation=deviation, slope=slope, log_variance=(0, 0, 0, 0), half_width=0)
    expected, _ = fitted.rater(raw, gap)
    squares = (human - expected) ** 2 + (scale.step / 10) ** 2  # a gamma regression takes no zeros
    variance = GammaRegressor(alpha=_PRIOR_ESSAYS / len(raw)).fit(fitted.terms(raw, gap)[:, 1:], squares)
    return fitted.model_copy(update={"log_variance": (float(variance.intercept_), *variance.coef_.tolist())})
