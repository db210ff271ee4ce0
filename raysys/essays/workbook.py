"""Read the sheet of an XLSX workbook that holds the essays."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils.escape import unescape

from raysys.essays.columns import Columns, cell_text, is_blank
from raysys.essays.header import HEADER_SEARCH_ROWS, Header, find_header, note_top_rows, without_headers
from raysys.essays.package import DAMAGE, MAX_PACKING
from raysys.essays.skipped import Skipped
from raysys.support.errors import InputError

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which we do not read

_FREE_BYTES = 5_000_000  # a workbook that unpacks to less may be packed however tightly
_FREE_CELLS = 1_200_000  # empty cells take no bytes, but take time
_DIGIT_MASK = re.compile(r'(?:0|[- ()]|\\.|"[^"]*")+')
_FIRST_SECTION = re.compile(r'^(?:"[^"]*"|\\.|[^;])*')
_NOT_SHAPING = re.compile(r'(?:\[[^\]]*\]|[_*].)(?=(?:[^"]*"[^"]*")*[^"]*$)')
_MASK_PART = re.compile(r'(0)|\\(.)|"([^"]*)"|(.)')


@dataclass
class _Sheet:
    path: Path
    cells: Any
    max_cells: int

    @property
    def title(self) -> str:
        return repr(self.cells.title) + ("" if self.is_visible else " (hidden)")

    @property
    def is_visible(self) -> bool:
        return bool(self.cells.sheet_state == "visible")

    def rows(self, id_column: int | None = None) -> Iterator[tuple[str, list[Any]]]:
        """Each with its place in the file."""
        self.cells.reset_dimensions()  # some programs record too small a size, which would lose rows
        count, where = 0, f"{self.path}, sheet {self.cells.title!r}"
        for number, row in enumerate(self.cells.iter_rows(), 1):
            if (count := count + max(len(row), 1)) > self.max_cells:
                raise InputError(f"{where} reaches over millions of empty cells. Copy the table to a new workbook.")
            yield f"{where}, row {number}", [(_id if at == id_column else _value)(cell) for at, cell in enumerate(row)]

    def is_empty(self) -> bool:
        return all(is_blank(cell) for _, row in self.rows() for cell in row)


def read_workbook(path: Path, columns: Columns, sheet_name: str | None, skipped: Skipped) -> Iterator[list[Any]]:
    """The header, then each row."""
    try:
        with path.open("rb") as file:
            max_cells = _FREE_CELLS + _unpacked_size(path, file)
            with closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as workbook:
                sheets = [_Sheet(path, cells, max_cells) for cells in workbook.worksheets]
                sheet, header = _find_sheet(path, sheets, columns, sheet_name)
                for other in sheets:
                    if other is not sheet and not other.is_empty():
                        skipped.add("other sheets", f"{path}, sheet {other.title}")
                yield from _table(sheet, header, columns, skipped)
    except (*DAMAGE, TypeError, AttributeError) as error:  # openpyxl meets a wrong attribute with the last two
        raise InputError(f"{path} is not a whole XLSX workbook. Save it again, without a password.") from error


def _unpacked_size(path: Path, file: IO[bytes]) -> int:
    with ZipFile(file) as package:
        parts = [part for part in package.infolist() if "/media/" not in part.filename]
    size = sum(part.file_size for part in parts)
    if size > max(_FREE_BYTES, MAX_PACKING * sum(part.compress_size for part in parts)):
        raise InputError(
            f"{path} unpacks to {size:,} bytes, over {MAX_PACKING} times its size. Save the essays' sheet as CSV."
        )
    return size


def _find_sheet(path: Path, sheets: list[_Sheet], columns: Columns, name: str | None) -> tuple[_Sheet, Header]:
    """A hidden sheet is read only if it is named."""
    if not sheets:
        raise InputError(f"{path} is Strict Open XML, or has no sheet. Save it as an ordinary Excel workbook (.xlsx).")
    chosen = [s for s in sheets if (s.is_visible if name is None else s.cells.title.casefold() == name.casefold())]
    headed = [(s, find_header((row for _, row in islice(s.rows(), HEADER_SEARCH_ROWS)), columns)) for s in chosen]
    with_essays = [sheet for sheet, header in headed if header.rank.usable == 1]
    if not chosen or len(with_essays) > 1:
        titles = ", ".join(sheet.title for sheet in with_essays or sheets)
        raise InputError(f"{path} has the sheets {titles}. Choose one of them with --sheet.")
    return max(headed, key=lambda pair: pair[1].rank)


def _table(sheet: _Sheet, found: Header, columns: Columns, skipped: Skipped) -> Iterator[list[Any]]:
    top = list(islice(sheet.rows(), found.last + 1))
    note_top_rows(top, found, skipped)
    header = [cell_text(name).strip() for name in top[found.at][1]] if top else []
    yield header
    rows = islice(sheet.rows(next(iter(columns.candidates("id", header)), None)), len(top), None)
    yield from (row for _, row in without_headers(rows, header, columns, skipped))


def _value(cell: Any) -> Any:
    if isinstance(cell.value, str):
        # An emoji may be escaped as two halves.
        return unescape(cell.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if type(cell.value) is int and cell.value >= 0 and re.fullmatch("00+", mask := _mask(cell)):
        return str(cell.value).zfill(len(mask))  # 007, stored as 7
    return cell.value


def _mask(cell: Any) -> str:
    """The part of a cell's format for a positive number, without its colour, locale or padding."""
    return _NOT_SHAPING.sub("", _FIRST_SECTION.findall(cell.number_format or "")[0])


def _id(cell: Any) -> Any:
    """As the spreadsheet shows it, but never rounded, which could make two ids one."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date()
    if not isinstance(value, int | float):
        return _value(cell)
    if isinstance(value, float):
        value = float(f"{value:.15g}")
    mask = _mask(cell)
    if re.fullmatch(r"0\.0+", mask) and float(padded := f"{value:.{len(mask) - 2}f}") == value:
        return padded
    digits = cell_text(value)
    return _masked(digits, mask) if digits.isdecimal() and _DIGIT_MASK.fullmatch(mask) else digits


def _masked(digits: str, mask: str) -> str:
    """1234 in the format "S"000-000 is S001-234. The first place takes any digits that are left over."""
    parts = _MASK_PART.findall(mask)
    places = sum(bool(zero) for zero, *_ in parts)
    padded = digits.zfill(places)
    first = len(padded) - places + 1
    fills = iter([padded[:first], *padded[first:]])
    return "".join(next(fills) if zero else "".join(literal) for zero, *literal in parts) if places else digits
