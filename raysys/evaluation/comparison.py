"""Compare variants of a scorer over the folds of a cross-validation."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import stats

from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.support.arrays import Floats

Folds = Sequence[Sequence[Floats]]  # by fold and prompt: [(human, machine), essays]
_DRAWS = 1000
_INTERVAL_ENDS = (0.025, 0.975)
_AS_GOOD_AS_ZERO = 1e-12


def compare(variants: Mapping[str, Folds], prompts: Sequence[str]) -> dict[str, dict[str, Any]]:
    """Each variant's QWK, where a prompt's is its mean over the folds. Each later variant is tested against the first
    by a paired t-test over the prompts, as Yamaura, Fukuda and Uto do, or over the folds if there is one prompt."""
    figures: dict[str, dict[str, Any]] = {}
    tested = {}
    draws = {}
    first = next(iter(variants), "")
    for name, folds in variants.items():
        table = np.nan_to_num([[quadratic_weighted_kappa(*pair) for pair in fold] for fold in folds])
        tested[name] = table.mean(axis=0) if len(prompts) > 1 else table[:, 0]
        draws[name] = _resampled_means(folds)
        figures[name] = {
            "qwk": dict(zip(prompts, table.mean(axis=0).tolist(), strict=True)),
            "mean": float(table.mean()),
            "mean_by_fold": table.mean(axis=1).tolist(),
            "interval": np.quantile(draws[name], _INTERVAL_ENDS).tolist(),
        }
        if name != first:
            varies = np.ptp(tested[name] - tested[first]) > _AS_GOOD_AS_ZERO
            figures[name]["p"] = float(stats.ttest_rel(tested[name], tested[first]).pvalue) if varies else None
            figures[name]["difference_interval"] = np.quantile(draws[name] - draws[first], _INTERVAL_ENDS).tolist()
    return figures


def _resampled_means(folds: Folds) -> Floats:
    """The mean QWK of each bootstrap sample. Essays are drawn within each fold and prompt. The seed is fixed, so all
    variants meet the same draws."""
    random = np.random.default_rng(0)
    pairs = [pair for fold in folds for pair in fold]
    samples = (pair[:, random.integers(pair.shape[1], size=(_DRAWS, pair.shape[1]))] for pair in pairs)
    return np.nan_to_num([quadratic_weighted_kappa(*sample) for sample in samples]).mean(axis=0)
