"""Which essays of a batch go to raters, and on which sheet."""

from dataclasses import dataclass
from pathlib import Path

from raysys.batch.alerts import ALERT
from raysys.batch.first_marks import choose_first_marks
from raysys.batch.job import Job
from raysys.batch.priorities import FIRST_MARKS


@dataclass(frozen=True)
class ReviewPlan:
    sheet: Path
    fraction: float | None  # of the essays, to be read a second time; with None, not even the flagged ones are
    audit_fraction: float
    mark_first: int | None = None  # essays of each prompt, to be marked before the model has seen any marks

    def options(self) -> dict[str, float | None]:
        """What the user chose, by keyword."""
        return {"review_fraction": self.fraction, "audit_fraction": self.audit_fraction, "mark_first": self.mark_first}

    def choose(self, job: Job) -> dict[int, str]:
        """Choose among a finished job's rows, and say why for each, by its index from 0."""
        chosen = {}
        if self.fraction is not None:
            chosen = job.finished.priorities().choose(self.fraction, self.audit_fraction)
        if self.mark_first:
            for index in choose_first_marks(job.finished, self.mark_first):
                # The sample must stay whole, whatever else an essay was chosen for; but a rater must see an alert.
                if ALERT not in chosen.get(index, "").split(", "):
                    chosen[index] = FIRST_MARKS
        return chosen
