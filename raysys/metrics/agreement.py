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
_SAMPLES_AT_ONCE = 20  # bounds the memory that a large file takes
_TAIL = 0.025  # of a 95% interval
_AS_GOOD_AS_ZERO = 1e-12


def _ratio(top: Any, bottom: Any) -> Any:
    """`top / bottom`, or NaN where there is nothing to divide by."""
    return top / np.where(bottom > _AS_GOOD_AS_ZERO, bottom, np.nan)


def quadratic_weighted_kappa(first: ArrayLike, second: ArrayLike) -> Any:
    """QWK in its moment form. It equals the confusion-matrix form over the whole scale, so unused
    score points cannot distort it, and it also takes unrounded scores."""
    a = np.asarray(first, dtype=float)
    b = np.asarray(second, dtype=float)
    disagreement = ((a - b) ** 2).mean(-1)
    by_chance = a.var(-1) + b.var(-1) + (a.mean(-1) - b.mean(-1)) ** 2
    return 1 - _ratio(disagreement, by_chance)


def kappas_without_each(first: Floats, second: Floats) -> Floats:
    """For each essay, the QWK of all the others. Their spread gives the jackknife's standard error."""

    def mean_of_others(values: Floats) -> Floats:
        return (values.sum() - values) / (len(values) - 1)

    disagreement = mean_of_others((first - second) ** 2)
    by_chance = mean_of_others(first**2 + second**2) - 2 * mean_of_others(first) * mean_of_others(second)
    return 1 - _ratio(disagreement, by_chance)


def correlation(a: Floats, b: Floats) -> Any:
    """Pearson's correlation."""
    return _ratio((a * b).mean(-1) - a.mean(-1) * b.mean(-1), a.std(-1) * b.std(-1))


def sample_deviation(scores: Floats) -> Any:
    """The standard deviation with n - 1 below the line. That of one score is 0."""
    count = scores.shape[-1]
    return scores.std(-1) * np.sqrt(count / max(count - 1, 1))


def standardized_mean_difference(human: Floats, machine: Floats) -> Any:
    """How much higher the machine scores on average, in the human scores' standard deviations."""
    return _ratio(machine.mean(-1) - human.mean(-1), sample_deviation(human))


def share_within(a: Floats, b: Floats, distance: float) -> float:
    """The share of the essays whose two scores lie at most `distance` apart."""
    return float(np.mean(np.abs(a - b) <= distance))


def prmse(ratings: Floats, machine: Floats) -> float:
    """The share of true-score variance that the machine explains (Haberman, 2008; Loukina et al., 2020).

    `ratings` is [essays, raters], with NaN where a rater did not score. Some essay must have two.
    """
    counts = np.isfinite(ratings).sum(axis=1)
    means = np.nanmean(ratings, axis=1)
    total = counts.sum()
    essays = len(counts)
    rater_error = np.nansum((ratings - means[:, None]) ** 2) / (total - essays)
    between = counts @ (means - counts @ means / total) ** 2
    true_variance = _ratio(between - (essays - 1) * rater_error, total - counts @ counts / total)
    true_error = (counts @ (means - machine) ** 2 - essays * rater_error) / total
    return float(1 - _ratio(true_error, true_variance))


def review_gain(squared_errors: Floats, priorities: Floats) -> float:
    """The mean squared error in the tenth of the essays with the highest priority, divided by that of all."""
    first_tenth = np.argsort(-priorities, kind="stable")[: round(len(squared_errors) / 10)]
    return float(squared_errors[first_tenth].mean() / squared_errors.mean())


def bootstrap_interval(statistic: Callable[..., Any], *columns: Floats) -> tuple[float, float]:
    """The seeded 95% percentile interval of `statistic(*columns)`, resampling essays."""
    random = np.random.default_rng(0)
    count = len(columns[0])
    rounds = []
    for _ in range(_BOOTSTRAP_SAMPLES // _SAMPLES_AT_ONCE):
        drawn = random.integers(count, size=(_SAMPLES_AT_ONCE, count))
        rounds.append(statistic(*(column[drawn] for column in columns)))
    values = np.concatenate(rounds)
    if np.isnan(values).mean() > _TAIL:
        return np.nan, np.nan
    low, high = np.nanquantile(values, [_TAIL, 1 - _TAIL])
    return float(low), float(high)
