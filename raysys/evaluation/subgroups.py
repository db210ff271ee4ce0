"""Whether the machine places a group of students higher or lower than people do."""

import numpy as np

from raysys.evaluation.checks import Allowed, Thresholds, check
from raysys.evaluation.figures import Figures
from raysys.evaluation.pooled import FEWEST_TO_SHOW, Pooled
from raysys.metrics.agreement import quadratic_weighted_kappa


def subgroup_figures(essays: Pooled, column: str, thresholds: Thresholds) -> Figures:
    """The figures of each group in this column.

    Its check is the DSM: the machine's mean standardised score for the group, less people's. That leaves out what the
    machine does to everyone.
    """
    allowed = Allowed(-thresholds.max_subgroup_smd, thresholds.max_subgroup_smd)
    figures = {}
    for name, group in essays.by_group(column).items():
        count = len(group.essays)
        is_shown = count >= FEWEST_TO_SHOW
        gaps = group.placement_gaps if is_shown else np.full(count, np.nan)
        flags = [essay.flagged for essay in group.essays if essay.flagged is not None]
        figures[name] = {
            "essays": count,
            "qwk": quadratic_weighted_kappa(group.human, group.rounded) if is_shown else None,
            "flagged": np.mean(flags) if is_shown and flags else None,
            "dsm": check(lambda values: values.mean(-1), (gaps,), allowed, thresholds.min_essays),
        }
    return figures
