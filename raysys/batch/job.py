"""Check a whole batch before any work starts, then put the finished blocks back in order."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

import pyarrow as pa

from raysys.api import Model
from raysys.batch.copies import CopyFinder
from raysys.batch.tasks import Task, row_of
from raysys.bundle.store import Bundle
from raysys.errors import RaysysError
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.files import text_hash
from raysys.progress import Progress

# A broken worker must not pass for a batch of bad essays.
_MAX_ERRORS_IN_A_ROW = 10


@dataclass(frozen=True)
class Block:
    """Consecutive rows, and the time that one worker spent on them."""

    first_row: int
    rows: list[Row]
    seconds: float


@dataclass
class Summary:
    statuses: Counter[str] = field(default_factory=Counter)
    flagged: int = 0
    seconds: float = 0.0  # from the start of the first block, so without start-up

    @property
    def rows(self) -> int:
        return self.statuses.total()

    @property
    def essays_a_second(self) -> float:
        return (self.rows - self.statuses["unscorable"]) / max(self.seconds, 1e-6)


def work(task: Task, model: Model, essays: list[Essay]) -> Block:
    started = time.monotonic()
    rows = [row_of(task, model, essay) | _kept(task, essay) for essay in essays]
    return Block(essays[0].row, rows, time.monotonic() - started)


def _kept(task: Task, essay: Essay) -> dict[str, str]:
    """The user's own `score` column becomes `input_score`, and hides nothing of ours."""
    ours, kept = task.columns(), {}
    for name, value in essay.kept.items():
        column = name
        while column.casefold() in ours or (column != name and column in essay.kept):
            column = f"input_{column}"
        kept[column] = value
    return kept


class Job:
    """Making one reads the whole input, and raises for anything that would spoil the run later."""

    def __init__(
        self, task: Task, bundle: Bundle, source: Source, check: Callable[[Essay], None] | None = None
    ) -> None:
        self.task, self.bundle, self._source = task, bundle, source
        if (first := next(self.essays(), None)) is None:
            raise RaysysError(f"{source.path} holds no essays. Check that it is the right file or folder.")
        self.schema = pa.schema(task.columns() | dict.fromkeys(_kept(task, first), pa.string()))
        self.summary = Summary()
        self.count = 0
        copies = CopyFinder()

        def survey() -> Iterator[Essay]:
            for essay in self.essays():
                if check:
                    check(essay)
                if "near_copy_of" in self.schema.names:
                    copies.add(essay)
                self.count = essay.row
                yield essay

        self.data_hash = text_hash(survey())
        self._copies = copies.near_copies()

    def essays(self) -> Iterator[Essay]:
        for essay in self._source.read(prompts=self.task.needs_prompts(self.bundle)):
            try:
                yield self.task.admit(self.bundle, essay)
            except RaysysError as error:
                raise RaysysError(f"Row {essay.row}: {error} See --prompt and --prompt-column.") from error

    def blocks(self, size: int) -> Iterator[list[Essay]]:
        essays = self.essays()
        while block := list(islice(essays, size)):
            yield block

    def rows(self, blocks: Iterable[Block], progress: Progress) -> Iterator[Row]:
        """Exactly one for each input row, in order, or an exception. Fills in `summary` on the way."""
        summary, errors_in_a_row = self.summary, 0
        for number, row in enumerate(_in_order(self._timed(blocks, progress)), 1):
            if number in self._copies and row["status"] == "scored":
                row = row | {"flags": [*row["flags"], "near_copy"], "near_copy_of": self._copies[number]}
            summary.statuses[row["status"]] += 1
            summary.flagged += bool("near_copy_of" in row and row["flags"])
            if row["status"] != "unscorable":
                errors_in_a_row = errors_in_a_row + 1 if row["status"] == "error" else 0
            if errors_in_a_row == _MAX_ERRORS_IN_A_ROW:
                raise RaysysError(
                    f"Stopped at row {number}, after {errors_in_a_row} errors in a row ({row['reason']}). "
                    "Nothing was written. Please report this."
                )
            yield row
        if summary.rows != self.count:
            raise RaysysError(
                f"{self.count:,} rows went in but {summary.rows:,} came out, so nothing was written. "
                "If the input changed meanwhile, run again."
            )

    def _timed(self, blocks: Iterable[Block], progress: Progress) -> Iterator[Block]:
        started, done = None, 0
        progress.advance("Essays", done, self.count)
        for block in blocks:
            started = started or time.monotonic() - block.seconds
            self.summary.seconds = time.monotonic() - started
            done += len(block.rows)
            progress.advance("Essays", done, self.count)
            yield block


def _in_order(blocks: Iterable[Block]) -> Iterator[Row]:
    """Workers finish out of turn; an early block waits here, so that no worker has to."""
    early: dict[int, Block] = {}
    next_row = 1
    for block in blocks:
        early[block.first_row] = block
        while next_row in early:
            rows = early.pop(next_row).rows
            next_row += len(rows)
            yield from rows
