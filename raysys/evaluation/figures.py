"""Figures as the JSON report holds them, and the small pieces that its sentences are made of."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

Figures = dict[str, Any]
USUAL_RISK = 0.05  # that an interval misses the true value
_DECIMALS = 6
_MOST_LISTED = 8


@dataclass(frozen=True)
class Estimate:
    """A value with its standard error, and the degrees of freedom behind that."""

    value: float
    error: float
    freedom: int

    @classmethod
    def of_mean(cls, values: Any) -> "Estimate":
        """The mean of two or more independent values."""
        return cls(values.mean(), values.std(ddof=1) / math.sqrt(len(values)), len(values) - 1)

    def reach(self, risk: float = USUAL_RISK) -> float:
        """Half the width of Student's interval, which misses the true value with this `risk`."""
        from scipy.special import stdtrit

        return float(stdtrit(self.freedom, 1 - risk / 2) * self.error)

    def figures(self, risk: float = USUAL_RISK) -> Figures:
        """The value, with the ends of its interval."""
        reach = self.reach(risk)
        return {"value": self.value, "low": self.value - reach, "high": self.value + reach}


def for_json(value: Any) -> Any:
    """`value` with its numbers rounded. JSON has no NaN, so an undefined figure is null."""
    if isinstance(value, dict):
        return {key: for_json(item) for key, item in value.items()}
    if isinstance(value, list):
        return [for_json(item) for item in value]
    if isinstance(value, float | np.floating | np.ndarray):
        return round(float(value), _DECIMALS) if np.isfinite(value) else None
    return value


def in_words(names: Iterable[str]) -> str:
    """The names as a list in a sentence: `a, b and c`. A long list is cut short."""
    listed = list(names)
    if len(listed) > _MOST_LISTED + 1:
        listed = [*listed[:_MOST_LISTED], f"{len(listed) - _MOST_LISTED:,} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def size_in_words(deviations: float, points_a_deviation: float | None) -> str:
    """The size of a gap in standard deviations, and in points too where the essays share one scale."""
    size = f"{abs(deviations):.2f} standard deviations"
    return f"{abs(deviations) * points_a_deviation:.2f} points ({size})" if points_a_deviation else size
