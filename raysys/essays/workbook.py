"""Read the sheet of an XLSX workbook that holds the essays."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from raysys.essays.columns import HEADER_SEARCH_ROWS, Columns, cell_text
from raysys.essays.documents import DAMAGE
from raysys.support.errors import RaysysError

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which we do not read


def read_workbook(path: Path, columns: Columns, sheet_name: str | None) -> Iterator[list[Any]]:
    """The header, then each row."""
    try:
        with path.open("rb") as file, closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as workbook:
            sheet, at = _find_sheet(path, workbook.worksheets, columns, sheet_name)
            rows = islice(_rows(sheet), at, None)
            yield [cell_text(name).strip() for name in next(rows, [])]
            yield from rows
    except DAMAGE as error:
        raise RaysysError(f"{path} is not a whole XLSX workbook. Save it again, without a password.") from error


def _find_sheet(path: Path, sheets: list[Any], columns: Columns, name: str | None) -> tuple[Any, int]:
    chosen = [sheet for sheet in sheets if name is None or sheet.title.casefold() == name.casefold()]
    ranked = [(*columns.header_row(islice(_rows(sheet), HEADER_SEARCH_ROWS)), sheet) for sheet in chosen]
    with_essays = [sheet for rank, _, sheet in ranked if rank[0] == 1]
    if not chosen or len(with_essays) > 1:
        titles = ", ".join(repr(sheet.title) for sheet in with_essays or sheets)
        raise RaysysError(f"{path} has the sheets {titles}. Choose one of them with --sheet.")
    _, at, sheet = max(ranked, key=lambda entry: entry[0])
    return sheet, at


def _rows(sheet: Any) -> Iterator[list[Any]]:
    sheet.reset_dimensions()  # some programs record too small a size, which would lose rows
    return ([_value(cell) for cell in row] for row in sheet.iter_rows())


def _value(cell: Any) -> Any:
    if isinstance(cell.value, str):
        return unescape(cell.value)
    if type(cell.value) is int and re.fullmatch("00+", cell.number_format or ""):
        return str(cell.value).zfill(len(cell.number_format))  # the id 007, stored as 7
    return cell.value
