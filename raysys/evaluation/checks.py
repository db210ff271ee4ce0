"""Hold a figure against its threshold, and say so only when its interval allows."""

import math
from collections.abc import Iterable
from typing import Any

from pydantic import Field

from raysys.support.settings import Settings

PASS, FAIL, TOO_FEW = "pass", "fail", "too few to say"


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
        verdict = TOO_FEW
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
    return {"value": float(value), "low": low, "high": high, "threshold": rule, "essays": essays, "verdict": verdict}


def worst(verdicts: Iterable[str]) -> str:
    return max(verdicts, key=(PASS, TOO_FEW, FAIL).index, default=TOO_FEW)
