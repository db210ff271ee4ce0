"""Read a piece of the input: once to survey it, and later to get its essays, checking that none has changed."""

import hashlib
import json
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest
from typing import Any, TypeVar
from zlib import crc32

from raysys.batch.tasks import Task, kept_cells
from raysys.essays.pieces import Piece
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.model.pipeline import BATCH_SIZE
from raysys.model.store import Bundle
from raysys.support.errors import InputError, RaysysError

_ROWS_A_CHECKSUM = BATCH_SIZE
_Item = TypeVar("_Item")


@dataclass
class Survey:
    """What a first reading found in one piece. Its rows count from 1."""

    count: int = 0
    characters: int = 0
    hash: str = ""  # of its essays, with all that is kept of them
    checksums: "array[int]" = field(default_factory=lambda: array("I"))  # of its cells, for each group of rows
    kept: list[str] = field(default_factory=list)  # the output's columns that come from the input
    longest_cell: str = ""  # among the ids and the kept cells, since a workbook limits their length
    row_of_longest_cell: int = 0
    skipped: Skipped = field(default_factory=Skipped)


def survey_piece(task: Task, bundle: Bundle, piece: Piece) -> Survey:
    """Read a whole piece, and raise for anything in it that would spoil the run later."""
    survey = Survey()
    digest = hashlib.sha256()

    def checksummed_rows() -> Iterator[Sequence[Any]]:
        for rows in in_groups(piece.rows(survey.skipped), _ROWS_A_CHECKSUM):
            survey.checksums.append(_checksum(rows))
            yield from rows

    for as_read in piece.essays_in(checksummed_rows(), survey.skipped):
        essay = _admitted(task, bundle, as_read, piece)
        digest.update(_content(essay))
        survey.count += 1
        survey.characters += len(essay.text)
        if essay.row == 1:
            survey.kept = list(kept_cells(task, essay))
        longest_cell = max([essay.id, *essay.kept.values()], key=len)
        if len(longest_cell) > len(survey.longest_cell):
            survey.longest_cell = longest_cell
            survey.row_of_longest_cell = essay.row
    survey.hash = digest.hexdigest()
    return survey


@dataclass(frozen=True)
class Shard:
    """A surveyed piece, with its place in the batch. Its rows are numbered as in the whole batch."""

    piece: Piece
    survey: Survey
    rows_before: int
    part_size: int

    @property
    def rows(self) -> range:
        return range(self.rows_before + 1, self.rows_before + self.survey.count + 1)

    @property
    def parts(self) -> list[range]:
        """Its rows, cut into the parts that the journal saves."""
        return [self.part_of(row) for row in self.rows[:: self.part_size]]

    def part_of(self, row: int) -> range:
        """The rows of the part that holds this row."""
        start = row - (row - self.rows.start) % self.part_size
        return range(start, min(start + self.part_size, self.rows.stop))

    def essays(self, task: Task, bundle: Bundle, is_wanted: Callable[[int], bool]) -> Iterator[Essay]:
        """Read the essays of the wanted rows. It raises before it gives any row that has changed since the survey."""
        groups = in_groups(self.piece.rows(Skipped()), _ROWS_A_CHECKSUM)
        first_row = self.rows.start
        for checksum, group in zip_longest(self.survey.checksums, groups):
            if group is None or _checksum(group) != checksum:
                raise InputError(
                    f"{self.piece.name} changed during the run, from row {first_row - self.rows_before} on. "
                    "Restore it, and run again."
                )
            wanted = {row: cells for row, cells in enumerate(group, first_row) if is_wanted(row)}
            for row, essay in zip(wanted, self.piece.essays_in(wanted.values(), Skipped()), strict=True):
                # With no column of ids, the rows of the whole batch are numbered.
                essay_id = essay.id if self.piece.has_ids else str(row)
                yield task.admit(bundle, replace(essay, row=row, id=essay_id))
            first_row += len(group)


def in_groups(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    """The items in lists of `size`, of which the last may be shorter."""
    rest = iter(items)
    while group := list(islice(rest, size)):
        yield group


def _admitted(task: Task, bundle: Bundle, essay: Essay, piece: Piece) -> Essay:
    """The essay as the task takes it, or an error that names its row."""
    place = piece.name_of_row(essay.row)
    try:
        admitted = task.admit(bundle, essay)
    except RaysysError as error:
        raise InputError(f"{place}: {error} See --prompt and --prompt-column.") from error
    try:
        task.check(bundle, admitted)
    except RaysysError as error:
        raise InputError(f"{place}: {error}") from error
    return admitted


def _content(essay: Essay) -> bytes:
    """All of an essay that shapes its row."""
    fields = [essay.id, essay.text, essay.problem, essay.prompt, essay.kept, essay.flags, essay.left_out]
    return json.dumps(fields).encode()


def _checksum(rows: list[Sequence[Any]]) -> int:
    return crc32(ascii(rows).encode())
