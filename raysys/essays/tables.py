"""Tables of essays, alone or as shards. Each format yields its header and then its rows."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from raysys.essays.columns import Columns, is_blank, name_key
from raysys.essays.delimited import read_delimited
from raysys.essays.encodings import as_text, marked_encoding
from raysys.essays.package import MAX_BYTES, MAX_PACKING
from raysys.essays.record import ENCODING_CURE
from raysys.essays.skipped import Skipped
from raysys.support.errors import InputError

Rows = Iterator[Sequence[Any]]
SUFFIXES = (".csv", ".tsv", ".tab", ".jsonl", ".ndjson", ".parquet", ".xlsx", ".xlsm")
_MAX_JSON_KEYS = 2000  # each is a cell of every row


def read_table(path: Path, columns: Columns, encoding: str, sheet: str | None, skipped: Skipped) -> Rows:
    """Rows that are mere spacing are left out; but in a table of one column, a blank cell is a blank essay."""
    try:
        if path.suffix.lower() not in (".parquet", ".xlsx", ".xlsm"):
            with path.open("rb") as file:
                encoding = marked_encoding(file.read(4)) or encoding
        rows = _all_rows(path, columns, encoding, sheet, skipped)
        yield (header := next(rows))
        yield from (row for row in rows if not all(map(is_blank, row)) or len(row) == len(header) == 1)
    except UnicodeError as error:
        raise InputError(f"{path} is not {encoding.removesuffix('-sig')} text. {ENCODING_CURE}.") from error


def _all_rows(path: Path, columns: Columns, encoding: str, sheet: str | None, skipped: Skipped) -> Rows:
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        return _read_json_lines(path, encoding)
    if suffix == ".parquet":
        return _read_parquet(path, encoding)
    if suffix in (".xlsx", ".xlsm"):
        from raysys.essays.workbook import read_workbook

        return read_workbook(path, columns, sheet, skipped)
    return read_delimited(path, columns, encoding, skipped)


def read_shards(
    files: Mapping[str, Path],
    columns: Columns,
    encoding: str,
    sheet: str | None,
    skipped: Skipped,
    first: Sequence[str] = (),
) -> Rows:
    """As one table, in the first one's order of columns. A folder named `key=value` adds a column.
    `first` is the header of the shards before these, if there are any."""
    if first:
        yield first
    for name, path in files.items():
        rows = read_table(path, columns, encoding, sheet, skipped)
        own = list(next(rows))
        if not any(own):
            if any(not all(map(is_blank, row)) for row in rows):
                raise InputError(f"{path} has no header in its first rows. Move its table to the top.")
            continue
        folders = dict(unquote(part).split("=", 1) for part in name.split("/")[:-1] if "=" in part)
        added = {key: value for key, value in folders.items() if key not in own}
        header = [*added, *own]
        if not first:
            yield (first := header)
        if differing := set(_keys(header)) ^ set(_keys(first)):
            raise InputError(
                f"{path} and the files before it do not share the column {min(differing)[0][:40]!r}. "
                "Give them all the same columns, or leave it out with a pattern such as 'part-*.csv'."
            )
        places = {key: at for at, key in enumerate(_keys(header))}
        order = [places[key] for key in _keys(first)]
        for row in rows:
            cells = [*added.values(), *row, *[None] * len(own)]
            yield [*(cells[at] for at in order), *row[len(own) :]]
    if not first:
        yield first


def _keys(header: Sequence[str]) -> list[tuple[str, int]]:
    """Numbered, since a name may occur twice."""
    counters: defaultdict[str, Iterator[int]] = defaultdict(count)
    return [(name, next(counters[name])) for name in map(name_key, header)]


def _read_json_lines(path: Path, encoding: str) -> Rows:
    def objects() -> Iterator[dict[str, Any]]:
        with path.open(encoding=encoding) as file:
            for number, line in enumerate(file, 1):
                try:
                    value = json.loads(line.strip() or "{}")
                except (ValueError, RecursionError):
                    value = None
                if not isinstance(value, dict):
                    raise InputError(f"{path}, line {number}: not a JSON object. Write one object on each line.")
                if value:
                    yield value

    header = list({key: None for record in objects() for key in record})
    if len(header) > _MAX_JSON_KEYS:
        raise InputError(f"{path} has over {_MAX_JSON_KEYS:,} different keys. Give every line the same ones.")
    yield header
    yield from ([record.get(key) for key in header] for record in objects())


def _read_parquet(path: Path, encoding: str) -> Rows:
    import pyarrow as pa
    from pyarrow import parquet

    try:
        # Without a buffer, a whole row group is read at once, which may be the whole file.
        with path.open("rb") as stream, parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False) as file:
            size = sum(file.metadata.row_group(at).total_byte_size for at in range(file.num_row_groups))
            if size > max(MAX_BYTES, MAX_PACKING * path.stat().st_size):
                raise InputError(
                    f"{path} unpacks to {size:,} bytes, over {MAX_PACKING} times its size. Export it uncompressed."
                )
            yield file.schema_arrow.names
            for batch in file.iter_batches(256, use_threads=False):
                for row in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                    yield [as_text(cell, encoding) for cell in row]
    except (pa.ArrowException, ValueError, OverflowError) as error:
        raise InputError(f"{path} is not a whole Parquet file. Export it again.") from error
