"""Cut an input into pieces that can be read apart: each table of a folder, or some of its documents.

Anything else, such as a spreadsheet, a ZIP or a data frame, is one piece.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, Self

from raysys.essays import documents, tables
from raysys.essays.readers import Roles, Source, document_ids, note_hidden, open_bytes, reading, tables_among
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.tables import Rows
from raysys.support.locations import files_in, is_local, is_pattern

_DOCUMENTS_A_PIECE = 256
_STREAMED_SUFFIXES = (".parquet", ".jsonl", ".ndjson")
# An input is large above either of these. Starting Ray is then worth its time, whatever the model.
_LARGE_TABLE_BYTES = 20_000_000
_MANY_DOCUMENTS = 8000


@dataclass(frozen=True)
class Piece:
    """A whole input. The subclasses are shares of one."""

    source: Source
    header: Sequence[str]
    roles: Roles
    files: Mapping[str, Path]

    @property
    def path(self) -> Path:
        """The path of its first file."""
        return next(iter(self.files.values()))

    @property
    def name(self) -> str:
        """What a message calls it."""
        return str(self.path)

    @property
    def has_ids(self) -> bool:
        return self.roles["id"] is not None

    def name_of_row(self, row: int) -> str:
        """What a message calls this row of the piece."""
        return f"Row {row}"

    def with_absolute_paths(self) -> Self:
        """The same piece, for a process that works in another folder."""
        return replace(self, files={name: absolute(path) for name, path in self.files.items()})

    def rows(self, skipped: Skipped) -> Rows:
        """Read the cells of each row, without the header."""
        with reading(self.path):
            yield from islice(self._table(skipped), 1, None)

    def essays_in(self, rows: Iterable[Sequence[Any]], skipped: Skipped) -> Iterator[Essay]:
        """Turn some of its rows into essays, which are numbered from 1."""
        return self.source.essays_in(iter(rows), self.header, self.roles, skipped)

    def _table(self, skipped: Skipped) -> Rows:
        return replace(self.source, path=self.path).table(skipped)


class TablePiece(Piece):
    """One of a folder's tables."""

    def name_of_row(self, row: int) -> str:
        return f"{self.name}, row {row}"

    def _table(self, skipped: Skipped) -> Rows:
        source = self.source
        return tables.read_shards(self.files, source.columns, source.codec(), source.sheet, skipped, self.header)


class DocumentsPiece(Piece):
    """Some of a folder's documents. `files` has them by their ids."""

    @property
    def name(self) -> str:
        return f"The documents from {self.path} on"

    def _table(self, skipped: Skipped) -> Rows:
        yield self.header
        encoding = self.source.codec()
        for essay_id, path in self.files.items():
            yield [essay_id, documents.read_document(partial(open_bytes, path), path.suffix.lower(), encoding)]


def pieces_of(source: Source, needs_prompts: bool, skipped: Skipped) -> list[Piece]:
    """Cut the input into one piece or more. Files that belong to no piece are noted in `skipped`."""
    header, *first_rows = islice(source.table(), 2)
    roles = source.find_roles(header, first_rows, needs_prompts, scores=False)
    files = files_in(source.path, partial(note_hidden, skipped)) if _has_several_files(source) else {}
    if not files:
        return [Piece(source, header, roles, {source.path.name: source.path})]
    if table_files := tables_among(files, skipped):
        return [TablePiece(source, header, roles, {name: path}) for name, path in table_files.items()]
    named_files = list(zip(document_ids(list(files), source.path), files.values(), strict=True))
    return [
        DocumentsPiece(source, header, roles, dict(named_files[start : start + _DOCUMENTS_A_PIECE]))
        for start in range(0, len(named_files), _DOCUMENTS_A_PIECE)
    ]


def files_for_workers(source: Source) -> list[Path]:
    """The files that workers may read for themselves: those of a folder or a pattern, or one Parquet or JSONL file."""
    if _has_several_files(source):
        return list(files_in(source.path).values())
    is_streamed = source.frame is None and source.path.suffix.lower() in _STREAMED_SUFFIXES
    return [source.path] if is_streamed and source.path.exists() else []


def is_large(source: Source) -> bool:
    """Whether the input is so large that even checking it is better left to workers."""
    files = files_for_workers(source)
    table_sizes = (path.stat().st_size for path in files if path.suffix.lower() in tables.SUFFIXES)
    return len(files) > _MANY_DOCUMENTS or any(total > _LARGE_TABLE_BYTES for total in accumulate(table_sizes))


def absolute(path: Path) -> Path:
    """A path that means the same in any working folder. A URI already does."""
    return path.absolute() if is_local(path) else path


def _has_several_files(source: Source) -> bool:
    return source.frame is None and (source.path.is_dir() or is_pattern(source.path))
