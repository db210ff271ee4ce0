"""Hold a figure against its threshold, and say so only when its interval allows."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import Field

from raysys.evaluation.figures import Figures
from raysys.metrics.agreement import bootstrap_interval, quadratic_weighted_kappa, standardized_mean_difference
from raysys.support.arrays import Floats
from raysys.support.settings import Settings

PASS = "pass"
FAIL = "fail"
TOO_FEW = "too few to say"
# Two kinds of undecided check, which readers are told apart.
ON_THE_THRESHOLD = "on the threshold"
RATERS_DIFFER = "raters differ"
CHECK_NAMES = {"qwk": "Agreement (QWK)", "loss": "Loss against human agreement", "smd": "Mean difference (SMD)"}
_FEWEST_TO_FAIL = 10
# Nobody is asked to mark more essays than the larger of these. A figure that would take more lies on its threshold.
_MOST_ESSAYS_TO_ASK = 2000
_MOST_GROWTH_TO_ASK = 2
_LEAST_GROWTH_TO_ASK = 1.1


class Thresholds(Settings):
    """The defaults are those of Williamson, Xi and Breyer (2012)."""

    min_qwk: float = 0.70
    max_loss: float = 0.10
    max_smd: float = Field(0.15, gt=0)
    max_subgroup_smd: float = Field(0.10, gt=0)
    min_essays: int = Field(30, ge=2)


@dataclass(frozen=True)
class Allowed:
    """The values with which a figure passes."""

    least: float = -math.inf
    most: float = math.inf

    def nearer_limit(self, value: float) -> float:
        limits = filter(math.isfinite, (self.least, self.most))
        return min(limits, key=lambda limit: abs(limit - value))

    def __str__(self) -> str:
        if self.most == math.inf:
            return f"at least {self.least:g}"
        if self.least == -math.inf:
            return f"at most {self.most:g}"
        return f"within ±{self.most:g}"


def check(statistic: Callable[..., Any], columns: tuple[Floats, ...], allowed: Allowed, min_essays: int) -> Figures:
    """`statistic(*columns)` with its interval and verdict. An undecided check says how many essays would settle it,
    or else that it lies on its threshold."""
    value = float(statistic(*columns))
    low, high = bootstrap_interval(statistic, *columns)
    essays = len(columns[0])
    verdict = _verdict(low, high, allowed) if essays >= min_essays else _verdict_on_few(low, high, allowed, essays)
    limit = allowed.nearer_limit(value)
    figures: Figures = {"value": value, "low": low, "high": high, "threshold": str(allowed), "limit": limit}
    figures |= {"essays": essays, "verdict": verdict, "needed": None, "on_threshold": False}
    figures["out_of_bounds"] = value < allowed.least or value > allowed.most  # whatever its interval
    if verdict != TOO_FEW:
        return figures
    needed = _essays_to_clear(limit, value, high if limit > value else low, essays)
    if math.isnan(needed):
        return figures | {"needed": min_essays if essays < min_essays else None}
    if needed > max(_MOST_ESSAYS_TO_ASK, _MOST_GROWTH_TO_ASK * essays):
        return figures | {"on_threshold": essays >= min_essays}
    return figures | {"needed": _rounded_up(max(needed, _LEAST_GROWTH_TO_ASK * essays, min_essays))}


def agreement_checks(human: Floats, raw: Floats, rounded: Floats, thresholds: Thresholds) -> Figures:
    """The two checks that any scores can be put to: QWK and SMD."""
    level = Allowed(-thresholds.max_smd, thresholds.max_smd)
    return {
        "qwk": check(quadratic_weighted_kappa, (human, rounded), Allowed(thresholds.min_qwk), thresholds.min_essays),
        "smd": check(standardized_mean_difference, (human, raw), level, thresholds.min_essays),
    }


def worst(verdicts: Iterable[str]) -> str:
    """The worst of these verdicts."""
    return max(verdicts, key=(PASS, TOO_FEW, FAIL).index, default=TOO_FEW)


def standing(checks: Iterable[Figures]) -> str:
    """One verdict in words for all these checks: the worst, or for an undecided one, why it is undecided."""
    results = list(checks)
    verdict = worst(result["verdict"] for result in results)
    undecided = [result for result in results if result["verdict"] == TOO_FEW]
    if verdict != TOO_FEW:
        return verdict
    if any("without_raters" in result for result in undecided):
        return RATERS_DIFFER
    return ON_THE_THRESHOLD if all(result["on_threshold"] for result in undecided) else TOO_FEW


def _verdict(low: float, high: float, allowed: Allowed) -> str:
    """A pass or a failure if the whole interval lies on one side of the threshold."""
    if low >= allowed.least and high <= allowed.most:
        return PASS
    return FAIL if high < allowed.least or low > allowed.most else TOO_FEW


def _verdict_on_few(low: float, high: float, allowed: Allowed, essays: int) -> str:
    """The verdict on fewer essays than `min_essays`, which is never a pass.

    So few give too narrow an interval, so a failure must hold at three times its width.
    """
    width = high - low
    fails = essays >= _FEWEST_TO_FAIL and _verdict(low - width, high + width, allowed) == FAIL
    return FAIL if fails else TOO_FEW


def _essays_to_clear(limit: float, value: float, interval_end: float, essays: int) -> float:
    """How many essays would draw the interval's end back to the `limit`, if the `value` stayed as it is."""
    room = abs(limit - value)
    return essays * ((interval_end - value) / room) ** 2 if room else math.inf


def _rounded_up(count: float) -> int:
    """The count rounded up to two significant digits, and to tens at least."""
    unit = 10 ** max(int(math.log10(count)) - 1, 1)
    return int(math.ceil(count / unit) * unit)
