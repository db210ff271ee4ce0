"""Who does a batch's steps. `Runner` does them in this process, and `raysys.distributed` has two that use Ray."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from raysys.batch.journal import Journal, Receipt
from raysys.batch.shards import Shard
from raysys.batch.tasks import Task
from raysys.batch.work import DRIVER, Part, work
from raysys.encoder.exports import Backend
from raysys.model.pipeline import Model
from raysys.model.store import Bundle

Handle = Any  # stands for a value that may lie on another machine


@dataclass(frozen=True)
class Backlog:
    """What is left to do. The job takes a part out of `rows_left` when its receipt comes."""

    task: Task
    bundle: Bundle
    journal: Journal
    shards: Sequence[Shard]
    rows_left: dict[range, Sequence[int]]  # by part

    def by_shard(self) -> Iterator[tuple[Shard, dict[range, Sequence[int]]]]:
        """Each shard that is unfinished, with its share of `rows_left`."""
        for shard in self.shards:
            share = {part: self.rows_left[part] for part in shard.parts if part in self.rows_left}
            if share:
                yield shard, share

    def parts(self) -> Iterator[Part]:
        """Read the unfinished parts, in order."""
        for shard, rows_left in self.by_shard():
            yield from read_parts(self.task, self.bundle, shard, rows_left)


def read_parts(task: Task, bundle: Bundle, shard: Shard, rows_left: dict[range, Sequence[int]]) -> Iterator[Part]:
    """Read one shard's unfinished parts, each with the essays that are left of it."""
    essays = shard.essays(task, bundle, lambda row: row in rows_left.get(shard.part_of(row), ()))
    for rows, essays_of_part in groupby(essays, lambda essay: shard.part_of(essay.row)):
        yield Part(rows, list(essays_of_part))


class Runner:
    """Does a batch's steps in this process, so a `Handle` is the value itself. Those that use Ray extend it."""

    uses_ray = False
    reader = DRIVER  # who reads the input and writes the journal

    def __init__(self, backend: Backend = "onnx") -> None:
        self._backend = backend
        self._model: Model | None = None

    def model_of(self, bundle: Bundle) -> Model:
        """Open the job's model in this process, once."""
        self._model = self._model or Model(bundle, self._backend)
        return self._model

    def work_off(self, backlog: Backlog) -> Generator[Receipt, None, None]:
        """Do and save every unfinished part. Receipts may come in any order, and more than once."""
        model = self.model_of(backlog.bundle)
        for part in backlog.parts():
            yield backlog.journal.save(work(backlog.task, model, part))

    def handles(self, step: Callable[..., Any], calls: Iterable[Sequence[Any]]) -> Iterator[Handle]:
        """Call `step` with each list of arguments, and give a handle to each result, in order, once it is ready.
        An argument that is a handle reaches the step as its value."""
        return (step(*arguments) for arguments in calls)

    def values(self, step: Callable[..., Any], calls: Iterable[Sequence[Any]]) -> Iterator[Any]:
        """Do as `handles` does, but bring the results to this process."""
        return map(self.value, self.handles(step, calls))

    def value(self, handle: Handle) -> Any:
        """Bring a handle's value to this process, or raise the error that its step met."""
        return handle

    def share(self, value: Any) -> Handle:
        """A handle to a large value, so that it is sent once and not with each call."""
        return value

    @staticmethod
    def fetch(handle: Handle) -> Any:
        """Get a handle's value from within a step. A step that needs many values takes this as an argument."""
        return handle
