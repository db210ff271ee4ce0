"""Check a whole batch before any work starts, hand out what is left to do, and take in the results."""

import json
import random
import time
from abc import ABC, abstractmethod
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from zlib import crc32

import pyarrow as pa

from raysys.batch.copies import CopyFinder, with_copy
from raysys.batch.journal import WAY, Journal
from raysys.batch.priorities import SENT_FOR_REVIEW, Priorities, with_reasons
from raysys.batch.tally import Tally
from raysys.batch.tasks import Task, empty_row, rows_of
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import Row, write_parts
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.scoring.prompts import TRAIT
from raysys.support.errors import InputError, ModelError, RaysysError
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.support.versions import scoring_versions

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
    resumed: int = 0
    # The rest is of this run alone.
    nodes: Counter[str] = field(default_factory=Counter)
    essays: int = 0
    seconds: float = 0.0  # from the start of the first block, so without start-up

    @property
    def essays_a_second(self) -> float:
        return self.essays / max(self.seconds, 1e-6)


def work(task: Task, model: Model, essays: list[Essay], node: str = "driver") -> Block:
    started = time.monotonic()
    rows = [completed(row, task, essay) for row, essay in zip(rows_of(task, model, essays), essays, strict=True)]
    return Block([essay.row for essay in essays], rows, time.monotonic() - started, node)


def completed(row: Row, task: Task, essay: Essay) -> Row:
    """With the kept columns, and with what was flagged or left out in reading, if the task has those columns."""
    noticed = {"flags": essay.flags, "left_out": essay.left_out}
    joined = {name: list(dict.fromkeys([*row[name], *kinds])) for name, kinds in noticed.items() if name in row}
    return row | joined | kept_cells(task, essay)


def failed_row(task: Task, model: str, essay: Essay, reason: str) -> Row:
    """The `error` row of an essay for which no worker could answer."""
    known = {"essay_id": essay.id, "prompt": essay.prompt, "model": model, "status": "error", "reason": reason}
    return {name: known.get(name, empty) for name, empty in empty_row(task).items()} | kept_cells(task, essay)


def kept_cells(task: Task, essay: Essay) -> dict[str, str]:
    """The user's own `score` column becomes `input_score`, and hides nothing of ours."""
    ours, kept = task.columns() if essay.kept else {}, {}
    for name, value in essay.kept.items():
        column = f"input_{name}" if name.casefold().startswith(TRAIT) else name
        while column.casefold() in (*ours, SENT_FOR_REVIEW) or (column != name and column in essay.kept):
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
        raise no_essays(source, skipped)


def no_essays(source: Source, skipped: Skipped) -> InputError:
    passed_over = "".join(f" {line}." for line in skipped.lines())
    return InputError(f"{source.path} holds no essays.{passed_over} Check that it is the right file or folder.")


def check_errors(errors: int, in_a_row: int, essays: int, row: int, reason: str | None) -> None:
    if in_a_row >= _MAX_ERRORS_IN_A_ROW or errors > _MAX_ERRORS + _MAX_ERROR_SHARE * essays:
        raise ModelError(
            f"Stopped at row {row}, after {errors} errors ({reason}). "
            "Nothing was written, and finished rows are kept for the next run. Please report this."
        )


class Batch(ABC):
    """An input that has been checked, and once the work is done, its rows."""

    way: str
    count: int
    data_hash: str
    schema: pa.Schema

    def __init__(self, task: Task, bundle: Bundle, source: Source) -> None:
        self.task, self.bundle, self.source = task, bundle, source
        self.summary, self.tally, self.skipped = Summary(), Tally(), Skipped()
        self.output_hashes: dict[str, str] = {}  # of the files that others wrote
        self.chosen: Mapping[int, str] = {}  # why each row, from 0, goes to a rater

    @property
    def kept(self) -> list[str]:
        return [name for name in self.schema.names[len(self.task.columns()) :] if name != SENT_FOR_REVIEW]

    def sample(self, most: int) -> dict[int, str]:
        """Some essays' texts by row, from all parts of the input, and the same ones each time."""
        rows = random.Random(0).sample(range(1, self.count + 1), min(most, self.count))
        return {essay.row: essay.text for essay in self.essays_at(set(rows))}

    def choose_for_review(self, fraction: float, audit_fraction: float) -> None:
        """The output then says which rows are awaited, so that no merge takes the machine's score for theirs."""
        self.chosen = self.priorities().choose(fraction, audit_fraction)
        self.schema = self.schema.append(pa.field(SENT_FOR_REVIEW, pa.string()))

    def priorities(self) -> Priorities:
        return Priorities(self.finished_rows())

    def identity(self, backend: str) -> dict[str, str]:
        """Rows of two runs may be mixed only if these are equal."""
        options = {name: value for name, value in asdict(self.task).items() if name != "topic"}  # it follows the input
        return {
            "input": self.data_hash,
            "model": self.bundle.manifest.hash,
            "choice of options": text_hash(
                [self.task.name, json.dumps(options, sort_keys=True, default=repr), backend]
            ),
            WAY: self.way,
            **{f"{name} version": number for name, number in scoring_versions().items()},
        }

    @abstractmethod
    def essays(self) -> Iterator[Essay]:
        """The input once more, held to what it was at first."""

    @abstractmethod
    def finished_rows(self) -> Iterator[Row]:
        """In input order, with their near copies."""

    def rows(self) -> Iterator[Row]:
        """The output. Fills in `tally` on the way."""
        return self.tally.observed(with_reasons(self.finished_rows(), self.chosen))

    def essays_at(self, rows: Collection[int]) -> Iterator[Essay]:
        return (essay for essay in self.essays() if essay.row in rows)

    def write_parts(self, path: Path, size: int, overwrite: bool) -> None:
        write_parts(path, self.schema, self.rows(), size, overwrite)


class Job(Batch):
    """Making one reads the whole input, and raises for anything that would spoil the run later."""

    way = "driver"

    def __init__(
        self, task: Task, bundle: Bundle, source: Source, check: Callable[[Essay], None] | None = None
    ) -> None:
        super().__init__(task, bundle, source)
        self._checksums, self.characters = array("I"), 0
        columns, copies = task.columns(), CopyFinder()

        def survey() -> Iterator[object]:
            for essay in admitted(task, bundle, source, self.skipped):
                if check:
                    check(essay)
                if "near_copy_of" in columns:
                    copies.add(essay)
                if essay.row == 1:
                    columns.update(dict.fromkeys(kept_cells(task, essay), pa.string()))
                self._checksums.append(_checksum(essay))
                self.characters += len(essay.text)
                yield essay
                yield from essay.flags

        self.data_hash = text_hash(survey())
        self.count, self.schema = len(self._checksums), pa.schema(columns)
        self._copies = copies.near_copies()

    def essays(self) -> Iterator[Essay]:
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

    def gather(self, blocks: Iterable[Block], journal: Journal, progress: Progress) -> None:
        """Workers finish out of turn; the journal puts their rows back in order."""
        summary, started, errors, errors_in_a_row = self.summary, None, 0, 0
        summary.resumed, self._journal = journal.resumed, journal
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
                check_errors(errors, errors_in_a_row, summary.essays, number, row["reason"])
            summary.seconds = time.monotonic() - started
            progress.advance("Essays", summary.resumed + summary.nodes.total(), self.count)

    def finished_rows(self) -> Iterator[Row]:
        numbered = enumerate(self._journal.rows(), 1)
        return (with_copy(row, self._copies.get(number)) for number, row in numbered)


def _checksum(essay: Essay) -> int:
    return crc32(ascii((essay, essay.flags)).encode())
