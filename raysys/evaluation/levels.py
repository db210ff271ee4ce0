"""Estimate each rater's level from marks on different essays, some of which were marked twice.

The model is: value = the rater's level + the sitting's level + the essay's own effect + noise. A sitting is one prompt
in one period, so whatever the machine does to all of its essays is not laid at any rater's door. An essay's own effect
is the machine's error on it, which cancels between two raters who marked that same essay.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from raysys.evaluation.figures import Estimate
from raysys.support.arrays import Bools, Floats, Ints

_FEWEST_DOUBLE_MARKS = 40  # to tell the essays' own effects from the raters' noise: 20 essays marked twice
_MOST_SHARED = 0.95  # of the variance; at 1, an essay with one mark would count for nothing


def _indicators(keys: Sequence[Hashable]) -> sparse.csr_array:
    """A matrix [marks, different keys] with a 1 in each row. Keys are numbered in the order in which they come."""
    numbers: dict[Hashable, int] = {}
    columns = [numbers.setdefault(key, len(numbers)) for key in keys]
    return sparse.csr_array((np.ones(len(keys)), (np.arange(len(keys)), columns)))


@dataclass(frozen=True)
class Levels:
    """The raters' fitted levels. Only their differences mean anything."""

    levels: Floats
    covariance: Floats
    counts: Ints  # of each rater's marks
    residuals: Floats  # of each mark

    def against(self, rater: int, others: Bools) -> Estimate:
        """This rater's level less the mean of the `others`, who count by their number of marks."""
        contrast = -(self.counts * others) / self.counts[others].sum()
        contrast[rater] = 1
        error = np.sqrt(max(contrast @ self.covariance @ contrast, 0))
        freedom = min(self.counts[rater], self.counts[others].sum()) - 1
        return Estimate(float(contrast @ self.levels), float(error), int(freedom))


class Design:
    """Who marked which essay in which sitting. Each argument has one entry for each mark."""

    def __init__(self, raters: Sequence[str], sittings: Sequence[Hashable], essays: Sequence[Hashable]) -> None:
        self.names = list(dict.fromkeys(raters))
        by_rater = _indicators(raters)
        by_sitting = _indicators(sittings)
        self.rater_of_mark: Ints = by_rater.indices
        self._effects = sparse.hstack([by_rater, by_sitting], format="csr")
        self._essays = _indicators(essays)
        self._marks_of_essay = self._essay_totals(np.ones(len(raters)))
        shared_sittings = by_rater.T @ by_sitting
        self._panels = connected_components(shared_sittings @ shared_sittings.T)[1]

    def peers(self, rater: int) -> Bools:
        """The other raters with whom this one can be compared, through sittings that they share."""
        return (self._panels == self._panels[rater]) & (np.arange(len(self.names)) != rater)

    def shared_variance(self, residuals: Floats) -> Floats | None:
        """For each mark, an estimate of the variance that is its essay's and not its rater's: the product of its
        residual with the other marks' on that essay, or the mean of those products. None with few double marks."""
        is_double = self._marks_of_essay > 1
        if is_double.sum() < _FEWEST_DOUBLE_MARKS:
            return None
        others = (self._essay_totals(residuals) - residuals) / np.maximum(self._marks_of_essay - 1, 1)
        products = residuals * others
        return np.where(is_double, products, products[is_double].mean())

    def fit(self, values: Floats) -> Levels:
        """Fit by generalised least squares. A first, ordinary fit shows how much the marks of one essay share."""
        ordinary = self._fit(values, shared=0)
        shared_variance = self.shared_variance(ordinary.residuals)
        total_variance = np.mean(ordinary.residuals**2)
        if shared_variance is None or total_variance == 0:
            return ordinary
        return self._fit(values, float(np.clip(shared_variance.mean() / total_variance, 0, _MOST_SHARED)))

    def _essay_totals(self, values: Floats) -> Floats:
        """For each mark, the sum of `values` over all the marks of its essay."""
        return self._essays @ (self._essays.T @ values)

    def _fit(self, values: Floats, shared: float) -> Levels:
        """Fit the levels, given the share of the variance that is the essay's own."""
        # Taking this part of each essay's mean off its marks leaves them independent.
        part = 1 - np.sqrt((1 - shared) / (1 - shared + self._marks_of_essay * shared))
        essay_means = sparse.diags_array(part / self._marks_of_essay) @ self._essays @ self._essays.T
        whiten = sparse.eye_array(len(values)) - essay_means
        effects = whiten @ self._effects
        inverse = np.linalg.pinv((effects.T @ effects).toarray(), rcond=1e-10, hermitian=True)
        fitted = inverse @ (effects.T @ (whiten @ values))

        # Fitting shrinks the residuals, most of all those of a rater with few marks.
        counts = np.bincount(self.rater_of_mark)
        marks, unknowns = effects.shape
        shrinkage = np.minimum(1 - 1 / counts[self.rater_of_mark], max(marks - unknowns + 1, 1) / marks)
        residuals = (values - self._effects @ fitted) / np.sqrt(shrinkage)

        # The sandwich estimate, by essay, which holds though some raters are noisier than others.
        by_essay = self._essays.T @ sparse.diags_array(whiten @ residuals) @ effects
        covariance = inverse @ (by_essay.T @ by_essay).toarray() @ inverse
        raters = len(self.names)
        return Levels(fitted[:raters], covariance[:raters, :raters], counts, residuals)
