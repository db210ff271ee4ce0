"""Stream rows to CSV, TSV, JSONL, Parquet or XLSX. The file appears whole or not at all."""

import codecs
import csv
import io
import json
import re
import shutil
import traceback
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa

from raysys.essays.columns import cell_text
from raysys.essays.record import XLSX_CELL
from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing

Row = dict[str, Any]
XLSX_ROWS = 1_048_575
SUCCESS = "_SUCCESS"
_ROWS_A_GROUP = 5000  # of a Parquet file
_COLUMN_WIDTH = 14  # characters
_PART = re.compile(r"part-\d{6}\.parquet|_SUCCESS")
_FORMULA = re.compile(r"(?![-+]?[\d.]*\Z)\s*[=+\-@]")


def check_format(path: Path, schema: pa.Schema) -> None:
    """Raise `InputError` unless the path names a format that can hold these columns."""
    suffix = path.suffix.lower()
    if suffix not in _WRITERS or path.is_dir():
        raise InputError(f"Cannot write {path}. Name a file that ends in {', '.join(_WRITERS)}.")
    if suffix == ".xlsx" and any(pa.types.is_struct(kind) for kind in schema.types):
        raise InputError(
            "A graph or an explanation may not fit in a spreadsheet's cell. Write .jsonl, .parquet or .csv instead."
        )


def check_fits(path: Path, row: int, cells: Iterable[str]) -> None:
    """Raise `InputError` if the path names a workbook, and this row is past its limits."""
    if path.suffix.lower() == ".xlsx" and (row > XLSX_ROWS or any(len(cell) > XLSX_CELL for cell in cells)):
        raise InputError(
            f"Row {row} does not fit XLSX, which holds {XLSX_ROWS:,} rows and {XLSX_CELL:,} characters a cell. "
            "Write .csv or .parquet instead."
        )


def write_rows(
    path: Path, schema: pa.Schema, rows: Iterable[Row], overwrite: bool = False, for_people: bool = False
) -> None:
    """Write the rows in the format that the path's suffix names.

    Excel takes a CSV file for UTF-8 only if it has a byte-order mark. So it gets the mark if it is not all ASCII,
    or if it is `for_people` to type in.
    """
    check_format(path, schema)
    writer = _WRITERS[path.suffix.lower()]
    with whole_or_nothing(path, overwrite) as draft:
        writer(draft, schema, iter(rows))
        if writer is _write_delimited and (for_people or not _is_ascii(draft)):
            _add_byte_order_mark(draft)


def _is_ascii(path: Path) -> bool:
    with path.open("rb") as file:
        return all(line.isascii() for line in file)


def _add_byte_order_mark(path: Path) -> None:
    unmarked = path.rename(path.with_name("unmarked"))
    with unmarked.open("rb") as content, path.open("wb") as file:
        file.write(codecs.BOM_UTF8)
        shutil.copyfileobj(content, file)


def check_parts(path: Path) -> None:
    """Raise `InputError` unless a folder of Parquet parts may be written at this path."""
    if path.suffix.lower() != ".parquet":
        raise InputError("--rows-per-file writes a folder of Parquet files. Give it a name that ends in .parquet.")
    if path.is_dir() and not all(_PART.fullmatch(file.name) for file in path.iterdir()):
        raise InputError(f"{path} holds more than our parts, so it will not be replaced. Choose another name.")


def part_name(number: int) -> str:
    """The file name of a Parquet part. Parts sort by their numbers."""
    return f"part-{number:06}.parquet"


def _write_delimited(path: Path, schema: pa.Schema, rows: Iterator[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerow(map(_inert, schema.names))
        writer.writerows([_inert(_flat(row[name])) for name in schema.names] for row in rows)


def _flat(value: Any) -> Any:
    """A list of flags or of notes, or a graph, as one cell."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ";".join(value)
    return json.dumps(value) if isinstance(value, list | dict) else value


def _inert(value: Any) -> str:
    """The cell's text, after an apostrophe if a spreadsheet would otherwise run it as a formula."""
    if isinstance(value, str):
        return f"'{value}" if _FORMULA.match(value) else value
    return cell_text(value)


def _write_json_lines(path: Path, schema: pa.Schema, rows: Iterator[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps({name: row[name] for name in schema.names}) + "\n" for row in rows)


def _write_parquet(path: Path, schema: pa.Schema, rows: Iterator[Row]) -> None:
    from pyarrow import parquet

    with parquet.ParquetWriter(path, schema) as writer:
        while group := list(islice(rows, _ROWS_A_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, schema))


def _write_workbook(path: Path, schema: pa.Schema, rows: Iterator[Row]) -> None:
    from xlsxwriter.exceptions import FileCreateError

    try:
        path.write_bytes(_packed_workbook(schema, rows, path.parent))
    except FileCreateError as error:
        cause: OSError = error.args[0]  # such as a full disk
        traceback.clear_frames(cause.__traceback__)  # closes the half-made ZIP, which would complain at exit
        raise cause from None


def _packed_workbook(schema: pa.Schema, rows: Iterator[Row], scratch: Path) -> bytes:
    """The bytes of an XLSX file. It is made in memory, since XlsxWriter leaves a file open when it fails to write."""
    import xlsxwriter

    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch}) as workbook:
        sheet = workbook.add_worksheet("scores")
        sheet.freeze_panes(1, 0)
        sheet.set_column(0, len(schema) - 1, _COLUMN_WIDTH)
        bold = workbook.add_format({"bold": True})
        for column, name in enumerate(schema.names):
            sheet.write_string(0, column, name, bold)
        for number, row in enumerate(rows, 1):
            for column, name in enumerate(schema.names):
                value = _flat(row[name])
                if value in (None, ""):
                    continue
                if isinstance(value, str):
                    sheet.write_string(number, column, value)
                else:
                    sheet.write_number(number, column, value)
    return packed.getvalue()


_WRITERS: dict[str, Callable[[Path, pa.Schema, Iterator[Row]], None]] = {
    ".csv": _write_delimited,
    ".tsv": _write_delimited,
    ".jsonl": _write_json_lines,
    ".parquet": _write_parquet,
    ".xlsx": _write_workbook,
}
