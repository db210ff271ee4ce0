"""From the marks that people gave an essay to its final one."""

import math
from dataclasses import dataclass

from raysys.essays.writers import Row
from raysys.review.returned import HumanMarks
from raysys.scoring.marks import resolved, times
from raysys.scoring.scale import Scale

_USUAL_GAP = 1 / 5  # of the scale
_ROUNDING_SLACK = 1e-6


@dataclass(frozen=True)
class Settled:
    """A final score or trait, and the `score_source` that it has."""

    source: str
    score: float | None = None
    code: str | None = None
    disputed: bool = False


PENDING = Settled("pending")
DISPUTED = Settled("pending", disputed=True)


def is_sound(scored: Row) -> bool:
    """Whether the machine's score in this row may be relied on: it has one, and no flag."""
    return scored["status"] == "scored" and not scored["flags"]


@dataclass(frozen=True)
class Rules:
    max_gap: float | None = None  # for the score; each trait has the usual one
    machine_as_second: bool = False

    def settle(self, marks: HumanMarks, machine: float | None = None) -> Settled | None:
        """The final mark, or None if nobody gave one. `machine` is the raw score, where it may be relied on."""
        numbers = marks.numbers
        has_a_code = len(numbers) < len(marks.standing)
        if has_a_code:
            return Settled("code", code=str(marks.standing[0])) if len(set(marks.standing)) == 1 else DISPUTED
        if marks.ruling is not None:
            return Settled("adjudicated", resolved(numbers, marks.rule))
        if not numbers:
            return None
        if not marks.rule and len(set(numbers)) > 1:
            return DISPUTED
        compared = list(numbers)
        if self.machine_as_second and len(numbers) == 1 and machine is not None and marks.scale:
            compared.append(marks.scale.nearest(machine / times(marks.rule)))
        max_gap = _usual_gap(marks.scale) if self.max_gap is None else self.max_gap
        if max(compared) - min(compared) > max_gap + _ROUNDING_SLACK:
            return DISPUTED
        # With no rule to join two marks by, the machine only checks the person's.
        if len(compared) > len(numbers) and marks.rule:
            return Settled("human_and_machine", resolved(compared, marks.rule))
        return Settled("human", resolved(numbers, marks.rule))


def _usual_gap(scale: Scale | None) -> float:
    """How far two marks may lie apart: a fifth of the scale, in whole steps, and at least one step."""
    if scale is None:
        return 0
    steps = (scale.high - scale.low) / scale.step
    return scale.step * max(math.floor(steps * _USUAL_GAP + _ROUNDING_SLACK), 1)
