"""Agreement between two sets of scores."""

import numpy as np
from numpy.typing import ArrayLike


def quadratic_weighted_kappa(first: ArrayLike, second: ArrayLike) -> float:
    """QWK in its moment form. It equals the confusion-matrix form over the whole scale, so unused
    score points cannot distort it. It is NaN when both sides give one and the same score throughout."""
    a, b = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    chance = a.var() + b.var() + (a.mean() - b.mean()) ** 2
    return float(1 - np.mean((a - b) ** 2) / chance) if chance > 0 else float("nan")
