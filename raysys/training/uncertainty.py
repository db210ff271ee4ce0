"""Fit a prompt's intervals: a model of the error's variance, then a split-conformal width."""

import math

import numpy as np
from scipy import stats
from sklearn.linear_model import GammaRegressor

from raysys.scoring.scale import Scale
from raysys.scoring.uncertainty import COVERAGE, Uncertainty
from raysys.support.arrays import Floats

_PRIOR_ESSAYS = 30  # how strongly the variance is pulled toward a constant
_ENOUGH_FOR_A_QUANTILE = 30


def fit_uncertainty(raw: Floats, gap: Floats, human: Floats, deviation: float, scale: Scale) -> Uncertainty:
    """`deviation` is that of all the prompt's human scores; the arrays are its dev essays."""
    count, centered = len(raw), raw - raw.mean()
    prior = 5 * deviation**2
    slope = np.clip((centered @ (human - raw.mean()) + 0.8 * prior) / (centered @ centered + prior), 0, 1)
    fitted = Uncertainty(mean=raw.mean(), deviation=deviation, slope=slope, log_variance=(0, 0, 0, 0), half_width=0)

    errors = np.abs(human - fitted.rater(raw, gap)[0])
    floor = (scale.step / 10) ** 2
    variance = GammaRegressor(alpha=_PRIOR_ESSAYS / count).fit(fitted.terms(raw, gap)[:, 1:], errors**2 + floor)
    fitted = fitted.model_copy(update={"log_variance": (float(variance.intercept_), *variance.coef_.tolist())})

    if count >= _ENOUGH_FOR_A_QUANTILE:
        half_width = np.sort(errors / fitted.rater(raw, gap)[1])[math.ceil(COVERAGE * (count + 1)) - 1]
    else:  # the mean and slope were fitted on these few essays too
        freedom = max(count - 2, 1)
        half_width = stats.t.ppf((1 + COVERAGE) / 2, freedom) * math.sqrt((count + 1) / freedom)
    return fitted.model_copy(update={"half_width": float(half_width)})
