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
ROWS_AT_A_TIME = 256  # taken from Arrow into Python
_MAX_JSON_KEYS = 2000  # each is a cell of every row
_LONGEST_BYTE_ORDER_MARK = 4  # bytes
_PARQUET_BUFFER_BYTES = 1 << 20
_SHOWN_NAME = 40  # characters


def read_table(path: Path, columns: Columns, encoding: str, sheet: str | None, skipped: Skipped) -> Rows:
    """The header, then each row that is not mere spacing. In a table of one column, a blank cell is a blank essay."""
    try:
        if path.suffix.lower() not in (".parquet", ".xlsx", ".xlsm"):
            with path.open("rb") as file:
                encoding = marked_encoding(file.read(_LONGEST_BYTE_ORDER_MARK)) or encoding
        rows = _all_rows(path, columns, encoding, sheet, skipped)
        header = next(rows)
        yield header
        for row in rows:
            is_only_cell = len(header) == 1 and len(row) == 1
            if is_only_cell or not all(map(is_blank, row)):
                yield row
    except UnicodeError as error:
        raise InputError(f"{path} is not {encoding.removesuffix('-sig')} text. {ENCODING_CURE}.") from error


def _all_rows(path: Path, columns: Columns, encoding: str, sheet: str | None, skipped: Skipped) -> Rows:
    """The header, then each row, from the reader for this file's format."""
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
    """Read several files as one table, in the first one's order of columns. A folder named `key=value` adds a column.
    `first` is the header of the shards before these, if there are any."""
    if first:
        yield first
    for name, path in files.items():
        rows = read_table(path, columns, encoding, sheet, skipped)
        file_header = list(next(rows))
        if not any(file_header):
            if any(not all(map(is_blank, row)) for row in rows):
                raise InputError(f"{path} has no header in its first rows. Move its table to the top.")
            continue
        added = {key: value for key, value in _folder_columns(name).items() if key not in file_header}
        header = [*added, *file_header]
        if not first:
            first = header
            yield first
        order = _column_order(path, header, first)
        padding = [None] * len(file_header)  # for a short row
        for row in rows:
            cells = [*added.values(), *row, *padding]
            beyond_the_header = row[len(file_header) :]
            yield [*(cells[column] for column in order), *beyond_the_header]
    if not first:
        yield []


def _folder_columns(name: str) -> dict[str, str]:
    """The keys and values of the folders named `key=value` in a shard's path."""
    folders = name.split("/")[:-1]
    return dict(unquote(folder).split("=", 1) for folder in folders if "=" in folder)


def _column_order(path: Path, header: Sequence[str], first_header: Sequence[str]) -> list[int]:
    """Where each column of the first shard is in this shard's header. Raises `InputError` if their columns differ."""
    column_of = {key: column for column, key in enumerate(_column_keys(header))}
    wanted = _column_keys(first_header)
    differing = set(column_of) ^ set(wanted)
    if differing:
        name, _ = min(differing)
        raise InputError(
            f"{path} and the files before it do not share the column {name[:_SHOWN_NAME]!r}. "
            "Give them all the same columns, or leave it out with a pattern such as 'part-*.csv'."
        )
    return [column_of[key] for key in wanted]


def _column_keys(header: Sequence[str]) -> list[tuple[str, int]]:
    """Each column's name in its plainest form, with how often that name came before."""
    counters: defaultdict[str, Iterator[int]] = defaultdict(count)
    return [(name, next(counters[name])) for name in map(name_key, header)]


def _read_json_lines(path: Path, encoding: str) -> Rows:
    """A header with every key of every line, and then each line's values. So the file is read twice."""
    header = list({key: None for record in _json_records(path, encoding) for key in record})
    if len(header) > _MAX_JSON_KEYS:
        raise InputError(f"{path} has over {_MAX_JSON_KEYS:,} different keys. Give every line the same ones.")
    yield header
    yield from ([record.get(key) for key in header] for record in _json_records(path, encoding))


def _json_records(path: Path, encoding: str) -> Iterator[dict[str, Any]]:
    """The object on each line, unless it is empty."""
    with path.open(encoding=encoding) as file:
        for number, line in enumerate(file, 1):
            try:
                record = json.loads(line.strip() or "{}")
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise InputError(f"{path}, line {number}: not a JSON object. Write one object on each line.")
            if record:
                yield record


def _read_parquet(path: Path, encoding: str) -> Rows:
    """The header, then each row. Raises `InputError` for a file that is damaged or packed too tightly."""
    import pyarrow as pa
    from pyarrow import parquet

    try:
        # Without a buffer, a whole row group is read at once, which may be the whole file.
        with (
            path.open("rb") as stream,
            parquet.ParquetFile(stream, buffer_size=_PARQUET_BUFFER_BYTES, pre_buffer=False) as file,
        ):
            size = sum(file.metadata.row_group(group).total_byte_size for group in range(file.num_row_groups))
            if size > max(MAX_BYTES, MAX_PACKING * path.stat().st_size):
                raise InputError(
                    f"{path} unpacks to {size:,} bytes, over {MAX_PACKING} times its size. Export it uncompressed."
                )
            yield file.schema_arrow.names
            for batch in file.iter_batches(ROWS_AT_A_TIME, use_threads=False):
                for row in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                    yield [as_text(cell, encoding) for cell in row]
    except (pa.ArrowException, ValueError, OverflowError) as error:
        raise InputError(f"{path} is not a whole Parquet file. Export it again.") from error
