"""Hold a figure against its threshold, and say so only when its interval allows."""

import math
from collections.abc import Iterable
from typing import Any

from pydantic import Field

from raysys.support.settings import Settings

Figures = dict[str, Any]
PASS, FAIL, TOO_FEW = "pass", "fail", "too few to say"
_FEWEST_TO_FAIL = 10
_OUT_OF_REACH = 50_000


class Thresholds(Settings):
    """The defaults are those of Williamson, Xi and Breyer (2012)."""

    min_qwk: float = 0.70
    max_loss: float = 0.10
    max_smd: float = Field(0.15, gt=0)
    max_subgroup_smd: float = Field(0.10, gt=0)
    min_essays: int = Field(30, ge=2)


def check(
    value: float, interval: tuple[float, float], allowed: tuple[float, float], essays: int, thresholds: Thresholds
) -> dict[str, Any]:
    (low, high), (least, most) = interval, allowed
    if essays < thresholds.min_essays:
        # So few essays give too narrow an interval, so a failure must hold at three times its width.
        width = high - low
        is_far_out = high + width < least or low - width > most
        verdict = FAIL if essays >= _FEWEST_TO_FAIL and is_far_out else TOO_FEW
    elif least <= low and high <= most:
        verdict = PASS
    else:
        verdict = FAIL if high < least or low > most else TOO_FEW
    rule = (
        f"at least {least:g}"
        if most == math.inf
        else f"at most {most:g}"
        if least == -math.inf
        else f"within ±{most:g}"
    )
    needed = _essays_needed(value, interval, allowed, essays, thresholds) if verdict == TOO_FEW else None
    figures = {"value": float(value), "low": low, "high": high, "threshold": rule}
    return figures | {"essays": essays, "verdict": verdict, "needed": needed}


def _essays_needed(
    value: float, interval: tuple[float, float], allowed: tuple[float, float], essays: int, thresholds: Thresholds
) -> int | None:
    """For the interval to clear the nearer threshold, if the figure stays as it is. None if that is out of reach."""
    limit = min(allowed, key=lambda limit: abs(limit - value))
    reach, room = abs(interval[int(limit > value)] - value), abs(limit - value)
    needed = max(essays * (reach / max(room, 1e-9)) ** 2, 1.1 * essays, thresholds.min_essays)
    if essays < thresholds.min_essays and math.isnan(needed):
        return thresholds.min_essays
    if not needed < _OUT_OF_REACH:
        return None
    unit = 10 ** max(int(math.log10(needed)) - 1, 1)
    return int(math.ceil(needed / unit) * unit)


def worst(verdicts: Iterable[str]) -> str:
    return max(verdicts, key=(PASS, TOO_FEW, FAIL).index, default=TOO_FEW)
