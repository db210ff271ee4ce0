"""From the marks that people gave an essay to its final one."""

import math
from dataclasses import dataclass

from raysys.review.returned import HumanMarks
from raysys.scoring.marks import resolved, times
from raysys.scoring.scale import Scale


@dataclass(frozen=True)
class Settled:
    source: str
    score: float | None = None
    code: str | None = None
    disputed: bool = False


PENDING, DISPUTED = Settled("pending"), Settled("pending", disputed=True)


@dataclass(frozen=True)
class Rules:
    max_gap: float | None = None  # for the score; each trait has the usual one
    machine_as_second: bool = False

    def settle(self, marks: HumanMarks, machine: float | None = None) -> Settled | None:
        """None if nobody marked it. `machine` is the raw score, where the machine may be relied on."""
        given, numbers = marks.standing, marks.numbers
        if len(numbers) < len(given):
            return Settled("code", code=str(given[0])) if len(set(given)) == 1 else DISPUTED
        if marks.ruling is not None:
            return Settled("adjudicated", resolved(numbers, marks.rule))
        if not numbers:
            return None
        if not marks.rule and len(set(numbers)) > 1:
            return DISPUTED
        source, compared = "human", numbers
        if self.machine_as_second and len(numbers) == 1 and machine is not None and marks.scale:
            compared = [*numbers, marks.scale.nearest(machine / times(marks.rule))]
            source, numbers = ("human_and_machine", compared) if marks.rule else (source, numbers)
        gap = _usual_gap(marks.scale) if self.max_gap is None else self.max_gap
        return (
            DISPUTED if max(compared) - min(compared) > gap + 1e-6 else Settled(source, resolved(numbers, marks.rule))
        )


def _usual_gap(scale: Scale | None) -> float:
    """A fifth of the scale, in whole steps, and at least one step."""
    return scale.step * max(math.floor((scale.high - scale.low) / scale.step / 5 + 1e-6), 1) if scale else 0
