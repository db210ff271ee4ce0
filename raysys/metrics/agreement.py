"""Agreement between human and machine scores. docs/validation.md gives the formulas.

Scores lie along the last axis, so one call also serves a whole stack of bootstrap samples.
A figure that is undefined is NaN.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from raysys.support.arrays import Floats

_BOOTSTRAP_SAMPLES = 1000


def _ratio(top: Any, bottom: Any) -> Any:
    return top / np.where(bottom > 1e-12, bottom, np.nan)


def quadratic_weighted_kappa(first: ArrayLike, second: ArrayLike) -> Any:
    """QWK in its moment form. It equals the confusion-matrix form over the whole scale, so unused
    score points cannot distort it, and it also takes unrounded scores."""
    a, b = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    return 1 - _ratio(((a - b) ** 2).mean(-1), a.var(-1) + b.var(-1) + (a.mean(-1) - b.mean(-1)) ** 2)


def correlation(a: Floats, b: Floats) -> Any:
    return _ratio((a * b).mean(-1) - a.mean(-1) * b.mean(-1), a.std(-1) * b.std(-1))


def sample_deviation(scores: Floats) -> Any:
    count = scores.shape[-1]
    return scores.std(-1) * np.sqrt(count / max(count - 1, 1))


def standardized_mean_difference(human: Floats, machine: Floats) -> Any:
    return _ratio(machine.mean(-1) - human.mean(-1), sample_deviation(human))


def share_within(a: Floats, b: Floats, distance: float) -> float:
    return float(np.mean(np.abs(a - b) <= distance))


def prmse(ratings: Floats, machine: Floats) -> float:
    """The share of true-score variance that the machine explains (Haberman, 2008; Loukina et al., 2020).

    `ratings` is [essays, raters], with NaN where a rater did not score. Some essay must have two.
    """
    counts, means = np.isfinite(ratings).sum(axis=1), np.nanmean(ratings, axis=1)
    total, essays = counts.sum(), len(counts)
    rater_error = np.nansum((ratings - means[:, None]) ** 2) / (total - essays)
    between = counts @ (means - counts @ means / total) ** 2
    true_variance = _ratio(between - (essays - 1) * rater_error, total - counts @ counts / total)
    true_error = (counts @ (means - machine) ** 2 - essays * rater_error) / total
    return float(1 - _ratio(true_error, true_variance))


def review_gain(errors: Floats, priorities: Floats) -> float:
    """The mean of the squared `errors` in the tenth with the highest priority, over that of all."""
    return float(errors[np.argsort(-priorities, kind="stable")[: round(len(errors) / 10)]].mean() / errors.mean())


def bootstrap_interval(statistic: Callable[..., Any], *columns: Floats) -> tuple[float, float]:
    """The seeded 95% percentile interval, resampling essays."""
    random, count = np.random.default_rng(0), len(columns[0])
    draws = (random.integers(count, size=(20, count)) for _ in range(_BOOTSTRAP_SAMPLES // 20))
    values = np.concatenate([statistic(*(column[drawn] for column in columns)) for drawn in draws])
    if np.isnan(values).mean() > 0.025:
        return np.nan, np.nan
    low, high = np.nanquantile(values, [0.025, 0.975])
    return float(low), float(high)
