"""How the machine did on the random sample that people also scored."""

from collections.abc import Sequence

import numpy as np

from raysys.evaluation.checks import Thresholds
from raysys.metrics.agreement import bootstrap_interval, quadratic_weighted_kappa


def audit_finding(pairs: Sequence[tuple[float, float]]) -> str:
    """A sentence on the sample's agreement. Each pair is a human score and the machine's."""
    from scipy import stats

    human, machine = np.transpose(pairs)
    same = stats.binomtest(int(np.isclose(human, machine).sum()), len(pairs))
    low, high = same.proportion_ci(method="wilson")
    line = f"Audit sample of {len(pairs):,} essays: the same score on {same.statistic:.0%}"
    line += f" (95% interval {low:.0%} to {high:.0%})"
    low, high = bootstrap_interval(quadratic_weighted_kappa, human, machine)
    if len(pairs) < Thresholds().min_essays or np.isnan(low):
        return f"{line}; too few for a QWK."
    return f"{line}; QWK {quadratic_weighted_kappa(human, machine):.2f} ({low:.2f} to {high:.2f})."
