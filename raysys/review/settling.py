"""From the marks that people gave an essay to its final one."""

from dataclasses import dataclass

from raysys.batch.second_opinion import usual_gap
from raysys.essays.writers import Row
from raysys.review.returned import HumanMarks
from raysys.scoring.marks import resolved, times
from raysys.scoring.scale import Scale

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
    """How people's marks become a final one, and when they go to an adjudicator."""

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
        if max(compared) - min(compared) > self._widest_gap(marks.scale) + _ROUNDING_SLACK:
            return DISPUTED
        # With no rule to join two marks by, the machine only checks the person's.
        if len(compared) > len(numbers) and marks.rule:
            return Settled("human_and_machine", resolved(compared, marks.rule))
        return Settled("human", resolved(numbers, marks.rule))

    def _widest_gap(self, scale: Scale | None) -> float:
        """How far apart two marks may lie undisputed. With no scale to go by, they must be equal."""
        if self.max_gap is not None:
            return self.max_gap
        return usual_gap(scale) if scale else 0
