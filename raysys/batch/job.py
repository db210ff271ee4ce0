"""Check a whole batch before any work starts, then turn finished blocks into the output file."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import pyarrow as pa

from raysys.api import Model
from raysys.batch.tasks import Task
from raysys.bundle.store import Bundle
from raysys.errors import RaysysError
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.writers import Row, check_fits, check_format, write_rows
from raysys.files import check_output, text_hash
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
    blank = dict.fromkeys(task.columns())
    rows = [
        {"essay_id": essay.id} | blank | {"model": model.hash} | task.run(model, essay) | _kept(task, essay)
        for essay in essays
    ]
    return Block(essays[0].row, rows, time.monotonic() - started)


def _kept(task: Task, essay: Essay) -> dict[str, str]:
    """The user's own `score` column becomes `input_score`, and hides nothing of ours."""
    ours = {"essay_id", *task.columns()}
    kept = {}
    for name, value in essay.kept.items():
        column = name
        while column.casefold() in ours or (column != name and column in essay.kept):
            column = f"input_{column}"
        kept[column] = value
    return kept


class Job:
    """Making one reads the whole input, and raises for anything that would spoil the run later."""

    def __init__(self, task: Task, bundle: Bundle, source: Source, output: Path, overwrite: bool) -> None:
        self.task, self.bundle = task, bundle
        self._source, self._output, self._overwrite = source, output, overwrite
        columns = {"essay_id": pa.string()} | task.columns()
        check_format(output, pa.schema(columns))
        if (first := next(self._essays(), None)) is None:
            raise RaysysError(f"{source.path} holds no essays. Check that it is the right file or folder.")
        if source.path.resolve() in (output.resolve(), *output.resolve().parents):
            raise RaysysError(f"{output} would overwrite or join the essays. Write it somewhere else.")
        check_output(output, overwrite)
        self._schema = pa.schema(columns | dict.fromkeys(_kept(task, first), pa.string()))
        self.count = 0
        self.data_hash = text_hash(self._survey())

    def _essays(self) -> Iterator[Essay]:
        essays = self._source.read(prompts=self.task.needs_prompts(self.bundle))
        return (self.task.admit(self.bundle, essay) for essay in essays)

    def _survey(self) -> Iterator[Essay]:
        for essay in self._essays():
            check_fits(self._output, essay.row, [essay.id, *essay.kept.values()])
            self.count = essay.row
            yield essay

    def blocks(self, size: int) -> Iterator[list[Essay]]:
        essays = self._essays()
        while block := list(islice(essays, size)):
            yield block

    def write(self, blocks: Iterable[Block], progress: Progress) -> Summary:
        summary = Summary()
        write_rows(self._output, self._schema, self._rows(blocks, summary, progress), self._overwrite)
        return summary

    def _rows(self, blocks: Iterable[Block], summary: Summary, progress: Progress) -> Iterator[Row]:
        errors_in_a_row = 0
        for block in _in_order(self._timed(blocks, summary, progress)):
            for row in block.rows:
                summary.statuses[row["status"]] += 1
                summary.flagged += bool(row.get("flags"))
                if row["status"] != "unscorable":
                    errors_in_a_row = errors_in_a_row + 1 if row["status"] == "error" else 0
                if errors_in_a_row == _MAX_ERRORS_IN_A_ROW:
                    raise RaysysError(
                        f"Stopped at row {summary.rows}, after {errors_in_a_row} errors in a row ({row['reason']}). "
                        "Nothing was written. Please report this."
                    )
                yield row
        if summary.rows != self.count:
            raise RaysysError(
                f"{self.count:,} rows went in but {summary.rows:,} came out, so nothing was written. "
                "If the input changed meanwhile, run again."
            )

    def _timed(self, blocks: Iterable[Block], summary: Summary, progress: Progress) -> Iterator[Block]:
        started, done = None, 0
        progress.advance("Essays", done, self.count)
        for block in blocks:
            started = started or time.monotonic() - block.seconds
            summary.seconds = time.monotonic() - started
            done += len(block.rows)
            progress.advance("Essays", done, self.count)
            yield block


def _in_order(blocks: Iterable[Block]) -> Iterator[Block]:
    """Workers finish out of turn; an early block waits here, so that no worker has to."""
    early: dict[int, Block] = {}
    next_row = 1
    for block in blocks:
        early[block.first_row] = block
        while next_row in early:
            ready = early.pop(next_row)
            next_row += len(ready.rows)
            yield ready
