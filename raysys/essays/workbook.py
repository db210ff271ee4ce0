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
from raysys.text.characters import join_surrogates

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which we do not read

_FREE_BYTES = 5_000_000  # a workbook that unpacks to less may be packed however tightly
_FREE_CELLS = 1_200_000  # allowed beyond one cell a byte; empty cells take no bytes, but take time
_DIGIT_MASK = re.compile(r'(?:0|[- ()]|\\.|"[^"]*")+')
_FIRST_SECTION = re.compile(r'^(?:"[^"]*"|\\.|[^;])*')
_NOT_SHAPING = re.compile(r'(?:\[[^\]]*\]|[_*].)(?=(?:[^"]*"[^"]*")*[^"]*$)')
_MASK_PART = re.compile(r'(0)|\\(.)|"([^"]*)"|(.)')  # a place for a digit, or literal text in one of three forms
_EXCEL_DIGITS = 15  # how many significant ones it shows


@dataclass
class _Sheet:
    path: Path
    cells: Any
    max_cells: int

    @property
    def title(self) -> str:
        """Its name, for a message."""
        return repr(self.cells.title) + ("" if self.is_visible else " (hidden)")

    @property
    def is_visible(self) -> bool:
        return bool(self.cells.sheet_state == "visible")

    def rows(self, id_column: int | None = None) -> Iterator[tuple[str, list[Any]]]:
        """Yield (place in the file, values) for each row. The values of `id_column` are as the sheet shows them."""
        self.cells.reset_dimensions()  # some programs record too small a size, which would lose rows
        place = f"{self.path}, sheet {self.cells.title!r}"
        cell_count = 0
        for number, row in enumerate(self.cells.iter_rows(), 1):
            cell_count += max(len(row), 1)
            if cell_count > self.max_cells:
                raise InputError(f"{place} reaches over millions of empty cells. Copy the table to a new workbook.")
            values = [_shown_id(cell) if column == id_column else _value(cell) for column, cell in enumerate(row)]
            yield f"{place}, row {number}", values

    def find_header(self, columns: Columns) -> Header:
        return find_header((row for _, row in islice(self.rows(), HEADER_SEARCH_ROWS)), columns)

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
    """The bytes of the workbook's parts, without pictures. Raises `InputError` if they are packed too tightly."""
    with ZipFile(file) as package:
        parts = [part for part in package.infolist() if "/media/" not in part.filename]
    size = sum(part.file_size for part in parts)
    if size > max(_FREE_BYTES, MAX_PACKING * sum(part.compress_size for part in parts)):
        raise InputError(
            f"{path} unpacks to {size:,} bytes, over {MAX_PACKING} times its size. Save the essays' sheet as CSV."
        )
    return size


def _find_sheet(path: Path, sheets: list[_Sheet], columns: Columns, name: str | None) -> tuple[_Sheet, Header]:
    """The sheet with this name, or else the visible one that holds the essays; and its header."""
    if not sheets:
        raise InputError(f"{path} is Strict Open XML, or has no sheet. Save it as an ordinary Excel workbook (.xlsx).")
    if name is None:
        candidates = [sheet for sheet in sheets if sheet.is_visible]
    else:
        candidates = [sheet for sheet in sheets if sheet.cells.title.casefold() == name.casefold()]
    with_headers = [(sheet, sheet.find_header(columns)) for sheet in candidates]
    with_essays = [sheet for sheet, header in with_headers if header.rank.usable == 1]
    if not candidates or len(with_essays) > 1:
        titles = ", ".join(sheet.title for sheet in with_essays or sheets)
        raise InputError(f"{path} has the sheets {titles}. Choose one of them with --sheet.")
    return max(with_headers, key=lambda pair: pair[1].rank)


def _table(sheet: _Sheet, header_place: Header, columns: Columns, skipped: Skipped) -> Iterator[list[Any]]:
    """The sheet's header, then each row below it."""
    top = list(islice(sheet.rows(), header_place.last + 1))
    note_top_rows(top, header_place, skipped)
    header = []
    if top:
        _, names = top[header_place.index]
        header = [cell_text(name).strip() for name in names]
    yield header
    id_column = next(iter(columns.candidates("id", header)), None)
    rows = islice(sheet.rows(id_column), len(top), None)
    yield from (row for _, row in without_headers(rows, header, columns, skipped))


def _value(cell: Any) -> Any:
    """What a cell holds, with Excel's escapes undone, and with the leading zeros that its format shows."""
    if isinstance(cell.value, str):
        return join_surrogates(unescape(cell.value))
    if type(cell.value) is int and cell.value >= 0:
        mask = _mask(cell)
        if re.fullmatch("00+", mask):
            return str(cell.value).zfill(len(mask))  # 007, stored as 7
    return cell.value


def _mask(cell: Any) -> str:
    """The part of a cell's format for a positive number, without its colour, locale or padding."""
    return _NOT_SHAPING.sub("", _FIRST_SECTION.findall(cell.number_format or "")[0])


def _shown_id(cell: Any) -> Any:
    """An id as the spreadsheet shows it, but never rounded, which could make two ids one."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date()
    if not isinstance(value, int | float):
        return _value(cell)
    if isinstance(value, float):
        value = float(f"{value:.{_EXCEL_DIGITS}g}")
    mask = _mask(cell)
    if re.fullmatch(r"0\.0+", mask):
        decimals = len(mask.removeprefix("0."))
        padded = f"{value:.{decimals}f}"
        if float(padded) == value:
            return padded
    digits = cell_text(value)
    return _masked(digits, mask) if digits.isdecimal() and _DIGIT_MASK.fullmatch(mask) else digits


def _masked(digits: str, mask: str) -> str:
    """The digits set into a format: 1234 in "S"000-000 is S001-234. The first place takes any that are left over."""
    parts = _MASK_PART.findall(mask)
    places = sum(bool(zero) for zero, *_ in parts)
    if not places:
        return digits
    padded = digits.zfill(places)
    in_first_place = len(padded) - places + 1
    fills = iter([padded[:in_first_place], *padded[in_first_place:]])
    return "".join(next(fills) if zero else "".join(literal) for zero, *literal in parts)
