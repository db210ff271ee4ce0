"""The machine and the raters over time. A month's few marks seldom give a verdict, but the months together do."""

import math
from collections.abc import Sequence

from raysys.evaluation.checks import FAIL, PASS, Thresholds, agreement_checks, worst
from raysys.evaluation.figures import Estimate, Figures
from raysys.evaluation.pooled import FEWEST_TO_SHOW, Pooled
from raysys.evaluation.raters import Rating, rater_figures

_RISK_OF_CALLING_A_SHIFT = 0.01


def period_figures(essays: Pooled, ratings: Sequence[Rating], thresholds: Thresholds) -> Figures:
    """For each period in order: its own checks, those of all the essays up to its end, and its raters' figures."""
    dated = [(place, essay.period) for place, essay in enumerate(essays.essays) if essay.period]
    figures = {}
    for period in sorted({period for _, period in dated}):
        current = essays.only([place for place, other in dated if other == period])
        earlier = essays.only([place for place, other in dated if other < period])
        so_far = essays.only([place for place, other in dated if other <= period])
        figures[period.name] = _checked(current, thresholds) | {
            "so_far": _checked(so_far, thresholds),
            "shift": _shift(earlier, current, thresholds),
            "by_rater": rater_figures([rating for rating in ratings if rating.period == period], thresholds),
        }
    return figures


def telling_checks(period: Figures, is_latest: bool) -> Figures:
    """The checks of one period that count toward the overall verdict.

    They are any that fails, and the latest period's SMD if it has clearly moved and does not pass. A check that is
    merely undecided on one period's few essays does not count.
    """
    checks = period["checks"]
    telling = {key: result for key, result in checks.items() if result["verdict"] == FAIL}
    if is_latest and period["shift"] is not None and checks["smd"]["verdict"] != PASS:
        telling["smd"] = checks["smd"]
    return telling


def _checked(essays: Pooled, thresholds: Thresholds) -> Figures:
    """The checks of these essays and their verdict. Very few essays show none."""
    count = len(essays.essays)
    checks = agreement_checks(essays.human, essays.raw, essays.rounded, thresholds) if count >= FEWEST_TO_SHOW else {}
    return {"essays": count, "checks": checks, "verdict": worst(result["verdict"] for result in checks.values())}


def _shift(earlier: Pooled, current: Pooled, thresholds: Thresholds) -> float | None:
    """How far the machine's level against the raters has risen since the `earlier` essays, if it has clearly moved."""
    if min(len(earlier.essays), len(current.essays)) < thresholds.min_essays:
        return None
    before = Estimate.of_mean(earlier.raw - earlier.human)
    now = Estimate.of_mean(current.raw - current.human)
    shift = Estimate(now.value - before.value, math.hypot(before.error, now.error), min(before.freedom, now.freedom))
    is_clear = abs(shift.value) > max(shift.reach(_RISK_OF_CALLING_A_SHIFT), thresholds.max_smd)
    return shift.value if is_clear else None
