"""A spreadsheet's first rows, from which the teacher picks its columns on the page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from pydantic import BaseModel

from raysys.essays.columns import Columns, cell_text, name_key
from raysys.essays.names import NAME_HEADINGS, NameColumns
from raysys.essays.package import DAMAGE, Package, Refused
from raysys.essays.readers import Source
from raysys.support.errors import InputError

_ROWS = 3
_MOST_COLUMNS = 200
_CELL_CHARACTERS = 100
_WORKBOOKS = (".xlsx", ".xlsm")


class Column(BaseModel):
    heading: str
    value: str  # by which a choice names it


class Preview(BaseModel):
    columns: list[Column] = []
    rows: list[list[str]] = []
    used: dict[str, list[int]] = {}  # for each choice that is offered, the columns that it now stands at
    sheets: list[str] = []
    has_encoding: bool = True


def preview_of(source: Source, has_prompts: bool) -> Preview:
    """Return as much as can be read of a table, even of one whose essays cannot be."""
    header, *rows = _first_rows(source) or [[]]
    shown = range(min(len(header), _MOST_COLUMNS))
    is_workbook = source.path.suffix.lower() in _WORKBOOKS
    return Preview(
        columns=[
            Column(heading=_short(header[index]) or f"({index + 1})", value=_value(header, index)) for index in shown
        ],
        rows=[[_short(cell) for cell in row[: len(shown)]] for row in rows],
        used=_used(source.columns, header, has_prompts),
        sheets=_sheet_names(source.path) if is_workbook else [],
        has_encoding=not is_workbook,
    )


def _first_rows(source: Source) -> list[Sequence[Any]]:
    """Return the header and the rows under it, up to the first that is faulty."""
    # With no essay column to go by, a column of names tells the header from a title above it.
    lenient = replace(source, columns=Columns(keep=NAME_HEADINGS, needs_text=False))
    for reader in (source, lenient):
        rows: list[Sequence[Any]] = []
        with suppress(InputError):
            for row in islice(reader.table(), 1 + _ROWS):
                rows.append(row)
        if len(rows) > 1 and source.columns.candidates("text", rows[0]):
            break
    return rows


def _used(columns: Columns, header: Sequence[str], has_prompts: bool) -> dict[str, list[int]]:
    """For each choice on the page, such as `text_column`, the indices of the columns now taken: none if in doubt."""
    used = {}
    for role in ("text", "id", "prompt") if has_prompts else ("text", "id"):
        candidates = columns.candidates(role, header)
        used[f"{role}_column"] = candidates if len(candidates) == 1 else []
    used["name_column"] = []
    with suppress(InputError):
        names = NameColumns.find(header, columns, next(iter(used["text_column"]), None)).names
        used["name_column"] = list(names[0]) if names else []
    return used


def _value(header: Sequence[str], index: int) -> str:
    """Name a column by its heading, which also helps to find the header; or by its number, if that is in doubt."""
    keys = list(map(name_key, header))
    is_distinct = bool(keys[index]) and keys.count(keys[index]) == 1
    return header[index] if is_distinct else str(index + 1)


def _short(cell: object) -> str:
    text = " ".join(cell_text(cell).split())
    return text if len(text) <= _CELL_CHARACTERS else text[:_CELL_CHARACTERS] + "…"


def _sheet_names(path: Path) -> list[str]:
    """Return the names of a workbook's sheets, or none if it is damaged."""
    try:
        with ZipFile(path) as archive:
            return [sheet.attrib["name"] for sheet in Package(archive).xml("xl/workbook.xml").iter("sheet")]
    except (*DAMAGE, Refused):
        return []
