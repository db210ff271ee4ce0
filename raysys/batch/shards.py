"""A batch that workers read, score and write themselves: each step, for one piece of the input or part of the rows."""

import hashlib
import json
from array import array
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice
from pathlib import Path
from zlib import crc32

import pyarrow as pa

from raysys.batch.copies import CopyFinder, with_copy
from raysys.batch.job import Block, kept_cells
from raysys.batch.journal import LEAST_PART_ROWS, lost_rows
from raysys.batch.tally import Tally
from raysys.batch.tasks import Task
from raysys.essays.pieces import Piece
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import Row, write_rows
from raysys.model.store import Bundle
from raysys.support.errors import InputError, RaysysError
from raysys.support.files import file_hash, remove, whole_or_nothing
from raysys.support.locations import forget_listings


@dataclass(frozen=True)
class Survey:
    """Of one piece."""

    count: int
    hash: str
    checksums: Sequence[int]  # of each LEAST_PART_ROWS rows
    kept: list[str]  # the columns that the essays bring
    skipped: Skipped


def survey(task: Task, bundle: Bundle, piece: Piece, check: Callable[[Essay], None]) -> tuple[Survey, CopyFinder]:
    """It raises for anything that would spoil the run later."""
    skipped, copies, kept, count = Skipped(), CopyFinder(), list[str](), 0
    digest, checksums, wants_copies = hashlib.sha256(), array("I"), "near_copy_of" in task.columns()
    for essays in _runs(_admitted(task, bundle, piece, skipped), LEAST_PART_ROWS):
        for essay in essays:
            check(essay)
            if wants_copies:
                copies.add(essay)
        digest.update(content := _content(essays))
        checksums.append(crc32(content))
        kept, count = list(kept_cells(task, essays[0])), count + len(essays)
    return Survey(count, digest.hexdigest(), checksums, kept, skipped), copies


def _admitted(task: Task, bundle: Bundle, piece: Piece, skipped: Skipped) -> Iterator[Essay]:
    for essay in piece.read(skipped):
        try:
            yield task.admit(bundle, essay)
        except RaysysError as error:
            raise InputError(f"{piece.name}, row {essay.row}: {error} See --prompt and --prompt-column.") from error


def _runs(essays: Iterator[Essay], size: int) -> Iterator[list[Essay]]:
    return iter(lambda: list(islice(essays, size)), [])


def _content(essays: list[Essay]) -> bytes:
    return json.dumps(list(map(vars, essays))).encode()


@dataclass(frozen=True)
class Shard:
    """A piece with its place in the batch. Its rows are cut into parts of `size`, each of which is saved whole."""

    piece: Piece
    survey: Survey
    before: int  # rows
    size: int

    @property
    def parts(self) -> list[range]:
        rows = range(self.before + 1, self.before + self.survey.count + 1)
        return [rows[at : at + self.size] for at in range(0, len(rows), self.size)]

    def read(self, task: Task, bundle: Bundle) -> Iterator[list[Essay]]:
        """The input once more, part by part, held to what it was at first."""
        found, runs = _runs(_admitted(task, bundle, self.piece, Skipped()), LEAST_PART_ROWS), list[list[Essay]]()
        for at, checksum in enumerate([*self.survey.checksums, crc32(_content([]))]):
            if crc32(_content(essays := next(found, []))) != checksum:
                row = min(at * LEAST_PART_ROWS, self.survey.count) + 1
                raise InputError(
                    f"{self.piece.name} changed during the run, from row {row}. Restore it, and run again."
                )
            runs.append(essays)
            if len(runs) * LEAST_PART_ROWS == self.size or not essays:
                if part := [self._placed(essay) for essay in chain.from_iterable(runs)]:
                    yield part
                runs = []

    def _placed(self, essay: Essay) -> Essay:
        return replace(essay, row=self.before + essay.row, id=self.id_of(essay.row, essay.id))

    def id_of(self, row: int, own: str) -> str:
        """For an essay as its piece gave it. With no column of ids, the rows of the whole batch are numbered."""
        return own if self.piece.has_ids else str(self.before + row)


@dataclass(frozen=True)
class Receipt:
    """All that the driver hears of a part."""

    first: int
    rows: int  # these are of this run alone
    essays: int
    errors: int
    errors_in_a_row: int
    reason: str | None
    seconds: float
    node: str


@dataclass(frozen=True)
class Parts:
    """The finished rows in a journal's folder. A part with `error` rows has another name, so that a listing tells what
    is left to do."""

    folder: Path

    def path(self, first: int, whole: bool = True) -> Path:
        return self.folder / f"rows-{first:09}{'' if whole else '-with-errors'}.json"

    def read(self, rows: range) -> list[Row]:
        for path in (self.path(rows[0]), self.path(rows[0], whole=False)):
            try:
                if len(found := json.loads(path.read_bytes())) == len(rows):
                    return found
            except FileNotFoundError:
                continue
            except ValueError:
                pass
            remove(path)  # damaged, so the next run does it again
        return []

    def finish(self, essays: list[Essay], again: bool, work: Callable[[list[Essay]], Block]) -> Receipt:
        """A part that is done `again` keeps the rows that were sound."""
        numbers = range(essays[0].row, essays[-1].row + 1)
        forget_listings(self.folder)
        earlier = dict(zip(numbers, self.read(numbers), strict=False)) if again else {}
        block = work([own for own in essays if own.row not in earlier or earlier[own.row]["status"] == "error"])
        rows = earlier | dict(zip(block.numbers, block.rows, strict=True))
        errors = [row for row in block.rows if row["status"] == "error"]
        with whole_or_nothing(self.path(numbers[0], whole=not errors), overwrite=True) as draft:
            draft.write_text(json.dumps([rows[at] for at in numbers]))
        tried = [row["status"] == "error" for row in block.rows if row["status"] != "unscorable"]
        # Rows that are tried again come one after another, however far apart they lie.
        run = 0 if earlier else max((len(list(own)) for failed, own in groupby(tried) if failed), default=0)
        reason = errors[0]["reason"] if errors else None
        return Receipt(
            numbers[0], len(block.rows), len(tried), len(errors) * (not earlier), run, reason, block.seconds, block.node
        )

    def rows(
        self, parts: Sequence[range], wanted: range, copies: Callable[[range], Mapping[int, str]]
    ) -> Iterator[Row]:
        """The `wanted` rows of the output, in order."""
        forget_listings(self.folder)  # others have written the parts
        for part in parts:
            if not (found := self.read(part)):
                raise lost_rows(part[0])
            others = copies(part)
            yield from (with_copy(row, others.get(at)) for at, row in zip(part, found, strict=True) if at in wanted)


def write_part(path: Path, schema: pa.Schema, rows: Iterator[Row]) -> tuple[Tally, str]:
    """One file of the output, with its tally and its hash."""
    tally = Tally()
    write_rows(path, schema, tally.observed(rows), overwrite=True)
    return tally, file_hash(path)
