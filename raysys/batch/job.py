"""Check a whole batch before any work starts, hand out what is left to do, and take in the results."""

import json
import time
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from importlib.metadata import version
from zlib import crc32

import pyarrow as pa

from raysys.batch.copies import CopyFinder, with_copy
from raysys.batch.journal import Journal
from raysys.batch.tasks import Task, empty_row, row_of
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import Row
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.scoring.prompts import TRAIT
from raysys.support.errors import InputError, ModelError, RaysysError
from raysys.support.files import text_hash
from raysys.support.progress import Progress

# A broken worker must not pass for a batch of bad essays.
_MAX_ERRORS_IN_A_ROW, _MAX_ERRORS, _MAX_ERROR_SHARE = 10, 100, 0.05


@dataclass(frozen=True)
class Block:
    """Rows with their numbers, the time that one worker spent on them, and the node that it ran on."""

    numbers: list[int]
    rows: list[Row]
    seconds: float
    node: str = "driver"


@dataclass
class Summary:
    statuses: Counter[str] = field(default_factory=Counter)  # of the whole output
    flagged: int = 0
    resumed: int = 0
    # The rest is of this run alone.
    nodes: Counter[str] = field(default_factory=Counter)
    essays: int = 0
    seconds: float = 0.0  # from the start of the first block, so without start-up

    @property
    def rows(self) -> int:
        return self.statuses.total()

    @property
    def essays_a_second(self) -> float:
        return self.essays / max(self.seconds, 1e-6)


def work(task: Task, model: Model, essays: list[Essay], node: str = "driver") -> Block:
    started = time.monotonic()
    rows = [completed(row_of(task, model, essay), task, essay) for essay in essays]
    return Block([essay.row for essay in essays], rows, time.monotonic() - started, node)


def completed(row: Row, task: Task, essay: Essay) -> Row:
    """With the kept columns, and with the flags that were raised in reading, if the task has a column for flags."""
    return row | ({"flags": [*row["flags"], *essay.flags]} if "flags" in row else {}) | _kept(task, essay)


def _kept(task: Task, essay: Essay) -> dict[str, str]:
    """The user's own `score` column becomes `input_score`, and hides nothing of ours."""
    ours, kept = task.columns(), {}
    for name, value in essay.kept.items():
        column = f"input_{name}" if name.casefold().startswith(TRAIT) else name
        while column.casefold() in ours or (column != name and column in essay.kept):
            column = f"input_{column}"
        kept[column] = value
    return kept


def admitted(task: Task, bundle: Bundle, source: Source, skipped: Skipped) -> Iterator[Essay]:
    """The essays as workers get them; at least one."""
    essay = None
    for essay in source.read(prompts=task.needs_prompts(bundle), skipped=skipped):
        try:
            yield task.admit(bundle, essay)
        except RaysysError as error:
            raise InputError(f"Row {essay.row}: {error} See --prompt and --prompt-column.") from error
    if essay is None:
        passed_over = "".join(f" {line}." for line in skipped.lines())
        raise InputError(f"{source.path} holds no essays.{passed_over} Check that it is the right file or folder.")


class Job:
    """Making one reads the whole input, and raises for anything that would spoil the run later."""

    def __init__(
        self, task: Task, bundle: Bundle, source: Source, check: Callable[[Essay], None] | None = None
    ) -> None:
        self.task, self.bundle, self.source = task, bundle, source
        self.summary, self.skipped = Summary(), Skipped()
        self._checksums = array("I")
        columns, copies = task.columns(), CopyFinder()

        def survey() -> Iterator[object]:
            for essay in admitted(task, bundle, source, self.skipped):
                if check:
                    check(essay)
                if "near_copy_of" in columns:
                    copies.add(essay)
                if essay.row == 1:
                    columns.update(dict.fromkeys(_kept(task, essay), pa.string()))
                self._checksums.append(_checksum(essay))
                yield essay
                yield from essay.flags

        self.data_hash = text_hash(survey())
        self.count, self.schema = len(self._checksums), pa.schema(columns)
        self._copies = copies.near_copies()

    @property
    def kept(self) -> list[str]:
        return self.schema.names[len(self.task.columns()) :]

    def identity(self, backend: str) -> dict[str, str]:
        """Rows of two runs may be mixed only if these are equal."""
        return {
            "input": self.data_hash,
            "model": self.bundle.manifest.hash,
            "choice of options": text_hash(
                [self.task.name, json.dumps(asdict(self.task), sort_keys=True, default=repr), backend]
            ),
            "raysys version": version("raysys"),
        }

    def essays(self) -> Iterator[Essay]:
        """The input once more, held to what it was at first."""
        read = 0
        for essay in admitted(self.task, self.bundle, self.source, Skipped()):
            if essay.row > self.count or _checksum(essay) != self._checksums[read]:
                break
            read += 1
            yield essay
        else:
            if read == self.count:
                return
        raise InputError(f"{self.source.path} changed during the run, at row {read + 1}. Restore it, and run again.")

    def left(self, journal: Journal) -> Iterator[Essay]:
        return (essay for essay in self.essays() if not journal.has(essay.row))

    def failed(self, essay: Essay, reason: str) -> Block:
        """The `error` row of an essay for which no worker could answer."""
        known = {"essay_id": essay.id, "prompt": essay.prompt, "model": self.bundle.manifest.hash, "status": "error"}
        row = {name: known.get(name, empty) for name, empty in empty_row(self.task).items()} | {"reason": reason}
        return Block([essay.row], [row | _kept(self.task, essay)], 0.0)

    def gather(self, blocks: Iterable[Block], journal: Journal, progress: Progress) -> None:
        """Workers finish out of turn; the journal puts their rows back in order."""
        summary, started, errors, errors_in_a_row = self.summary, None, 0, 0
        summary.resumed = journal.resumed
        progress.advance("Essays", summary.resumed, self.count)
        for block in blocks:
            started = started or time.monotonic() - block.seconds
            for number, row in zip(block.numbers, block.rows, strict=True):
                if journal.has(number):
                    continue
                journal.add(number, row)
                summary.nodes[block.node] += 1
                summary.essays += row["status"] != "unscorable"
                # Retried rows come one after another, however far apart they lie.
                if row["status"] != "unscorable" and number not in journal.failed_before:
                    errors += row["status"] == "error"
                    errors_in_a_row = errors_in_a_row + 1 if row["status"] == "error" else 0
                if errors_in_a_row == _MAX_ERRORS_IN_A_ROW or errors > _MAX_ERRORS + _MAX_ERROR_SHARE * summary.essays:
                    raise ModelError(
                        f"Stopped at row {number}, after {errors} errors ({row['reason']}). "
                        "Nothing was written, and finished rows are kept for the next run. Please report this."
                    )
            summary.seconds = time.monotonic() - started
            progress.advance("Essays", summary.resumed + summary.nodes.total(), self.count)

    def rows(self, journal: Journal) -> Iterator[Row]:
        """The output, in input order. Fills in `summary` on the way."""
        for number, row in enumerate(journal.rows(), 1):
            row = with_copy(row, self._copies.get(number))
            self.summary.statuses[row["status"]] += 1
            self.summary.flagged += bool("near_copy_of" in row and row["flags"])
            yield row


def _checksum(essay: Essay) -> int:
    return crc32(ascii((essay, essay.flags)).encode())
