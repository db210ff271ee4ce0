"""An input cut into pieces, which workers can read apart."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from raysys.essays import documents, tables
from raysys.essays.readers import Roles, Source, document_ids, note_hidden, open_bytes, reading, tables_among
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.tables import Rows
from raysys.support.locations import files_in, is_pattern

_DOCUMENTS_A_PIECE = 256


@dataclass(frozen=True)
class Piece:
    """Its essays count from 1."""

    source: Source
    header: Sequence[str]
    roles: Roles
    path: Path  # of its first file
    is_table: bool
    table: Callable[..., Rows]

    @property
    def name(self) -> str:
        return str(self.path) if self.is_table else f"The documents from {self.path} on"

    @property
    def has_ids(self) -> bool:
        return self.roles["id"] is not None

    def read(self, skipped: Skipped) -> Iterator[Essay]:
        with reading(self.path):
            yield from self.source.essays_in(
                islice(self.table(skipped=skipped), 1, None), self.header, self.roles, skipped
            )


def pieces_of(source: Source, prompts: bool, skipped: Skipped) -> list[Piece]:
    """Each table, or some documents. None if it must be read as a whole."""
    if not (files := shardable_files(source, skipped)):
        return []
    header, *first = islice(source.table(), 2)
    piece, encoding = (
        partial(Piece, source, header, source.find_roles(header, first, prompts, scores=False)),
        source.codec(),
    )
    if shards := tables_among(files, skipped):
        read = partial(tables.read_shards, columns=source.columns, encoding=encoding, sheet=source.sheet, first=header)
        return [piece(path, True, partial(read, {name: path})) for name, path in shards.items()]
    named = list(zip(document_ids(list(files), source.path), files.values(), strict=True))
    runs = (named[at : at + _DOCUMENTS_A_PIECE] for at in range(0, len(named), _DOCUMENTS_A_PIECE))
    return [piece(own[0][1], False, partial(_some_documents, own, encoding)) for own in runs]


def shardable_files(source: Source, skipped: Skipped) -> dict[str, Path]:
    """Those of a folder or a pattern, or the one Parquet or JSONL file."""
    if source.frame is None and (source.path.is_dir() or is_pattern(source.path)):
        return files_in(source.path, partial(note_hidden, skipped))
    streams = source.frame is None and source.path.suffix.lower() in (".parquet", ".jsonl", ".ndjson")
    return {source.path.name: source.path} if streams and source.path.exists() else {}


def _some_documents(files: Sequence[tuple[str, Path]], encoding: str, skipped: Skipped) -> Rows:
    yield ["id", "text"]
    yield from (
        [name, documents.read_document(partial(open_bytes, path), path.suffix.lower(), encoding)]
        for name, path in files
    )
