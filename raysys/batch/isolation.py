"""Work on essays in a process of their own, so that one which ends its process costs only its own row."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from raysys.batch.tasks import Outcome, Task, failed_row, outcomes_of
from raysys.batch.work import Part, WorkedPart
from raysys.essays.record import Essay
from raysys.model.pipeline import Model


def work_apart(task: Task, model: Model, part: Part, node: str) -> WorkedPart:
    """Do as `work` does, but one essay at a time in a child process, which is started again whenever it dies."""
    started = time.monotonic()
    outcomes: list[Outcome] = []
    while len(outcomes) < len(part.essays):
        outcomes += _outcomes_from_one_process(task, model, part.essays[len(outcomes) :])
    by_row = {essay.row: outcome for essay, outcome in zip(part.essays, outcomes, strict=True)}
    return WorkedPart(part.rows, by_row, time.monotonic() - started, node)


def _outcomes_from_one_process(task: Task, model: Model, essays: list[Essay]) -> Iterator[Outcome]:
    """Yield each essay's outcome from one child process. If the child dies, yield an `error` row, and stop."""
    context = multiprocessing.get_context("spawn")
    our_end, childs_end = context.Pipe()
    child = context.Process(target=_answer_essays, args=(childs_end, task, model))
    child.start()
    childs_end.close()
    with closing(our_end):
        for essay in essays:
            try:
                our_end.send(essay)
                yield our_end.recv()
            except (EOFError, OSError):
                yield Outcome(failed_row(task, model, essay, "internal fault: it ends its worker"))
                break
    child.join()


def _answer_essays(pipe: Connection, task: Task, model: Model) -> None:
    """In the child: send back the outcome of each essay that comes."""
    with suppress(EOFError, OSError):  # so it ends with its parent, however that ends
        while True:
            (outcome,) = outcomes_of(task, model, [pipe.recv()])
            pipe.send(outcome)
