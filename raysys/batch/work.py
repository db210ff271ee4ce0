"""The unit of a batch's work: the essays of one part go in, and their rows come out."""

import time
from dataclasses import dataclass

from raysys.batch.shards import in_groups
from raysys.batch.tasks import Outcome, Task, outcomes_of
from raysys.essays.record import Essay
from raysys.model.pipeline import BATCH_SIZE, Model

DRIVER = "driver"  # the node of work that is done without Ray


@dataclass(frozen=True)
class Part:
    """Rows that are saved together, and those of their essays that are still to do."""

    rows: range
    essays: list[Essay]


@dataclass(frozen=True)
class WorkedPart:
    """What came of a part's essays, by row, with the time that it took and the node that did it."""

    rows: range
    outcomes: dict[int, Outcome]
    seconds: float
    node: str


def work(task: Task, model: Model, part: Part, node: str = DRIVER) -> WorkedPart:
    """Run the model over a part's essays."""
    started = time.monotonic()
    outcomes = {}
    for essays in in_groups(part.essays, BATCH_SIZE):
        for essay, outcome in zip(essays, outcomes_of(task, model, essays), strict=True):
            outcomes[essay.row] = outcome
    return WorkedPart(part.rows, outcomes, time.monotonic() - started, node)
