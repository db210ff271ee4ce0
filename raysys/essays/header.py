"""Tell a table's header from the titles above it and the essays below it, and notice when one comes again."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from raysys.essays.columns import Columns, Rank, cell_text, is_blank, is_recognised, name_key
from raysys.essays.skipped import Skipped
from raysys.support.errors import InputError

HEADER_SEARCH_ROWS = 30
_PROSE_CHARACTERS = 80  # a longer cell is likely an essay
_QUALTRICS_JSON = '{"ImportId"'
_Texts = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Header:
    rank: Rank
    index: int  # of its row of names, among the rows searched
    last: int  # the index of its last row, since a header may take up several


def find_header(rows: Iterable[Sequence[object]], columns: Columns) -> Header:
    """Return the row that looks most like a header, searching up to where the essays begin."""
    texts = [[cell_text(cell).strip() for cell in row] for row in rows]
    best = Header(Rank(-1, 0, 0), 0, 0)
    for index, row in enumerate(texts):
        if not any(row) or _is_title(texts, index, columns):
            continue
        qualtrics = _qualtrics_header(texts, index, columns)
        if qualtrics:
            return qualtrics if qualtrics.rank > best.rank else best
        rank = columns.header_rank(row)
        if rank > best.rank and not _is_data(texts, index, columns):
            best = Header(rank, index, index)
        elif best.rank.usable and len(_filled(texts[best.index])) > 1:
            text_columns = set(columns.matches("text", texts[best.index]))
            if best.rank.known_columns > 1 or text_columns & _prose(row):
                break  # the essays have begun
    return best


def note_top_rows(rows: Sequence[tuple[str, Sequence[object]]], header: Header, skipped: Skipped) -> None:
    """Add the titles and further header rows to `skipped`. `rows` holds pairs of a place in the file and a row."""
    for index, (place, row) in enumerate(rows[: header.last + 1]):
        if index != header.index and not all(map(is_blank, row)):
            skipped.add("rows above the header" if index < header.index else "further header rows", place)


def without_headers(
    rows: Iterable[tuple[str, list[Any]]], header: Sequence[str], columns: Columns, skipped: Skipped
) -> Iterator[tuple[str, list[Any]]]:
    """Yield the rows that do not repeat the header, and refuse a header that is unlike it.
    So tables that were pasted together are read as one only if their headers are alike."""
    names = [_folded(name) for name in header]
    known = set(names) - {""}
    id_names = {names[column] for column in columns.matches("id", header)}
    for place, row in rows:
        if not row:
            continue
        cells = [_folded(cell if isinstance(cell, str) else cell_text(cell)) for cell in row]
        repeated = known.intersection(cells)
        if repeated and _keys(cells) == _keys(names):
            skipped.add("repeated headers", place)
        elif all(cell.startswith(_QUALTRICS_JSON.casefold()) for cell in cells):
            skipped.add("further header rows", place)
        elif not _prose(cells) and (repeated & id_names or _is_header(cells, names, columns)):
            raise InputError(f"{place}: a second header, unlike the first. Give each table its own file or sheet.")
        else:
            yield place, row


def _is_header(row: Sequence[str], header: Sequence[str], columns: Columns) -> bool:
    """Whether a row among the essays heads another table. A cell that says "Essay" is not enough: it may be an
    answer."""
    if _has_number(row):
        return False
    if len(header) == 1 and len(row) == 1:
        cells_by_another_separator = re.split(r"[,;\t|]", row[0])
        if len(cells_by_another_separator) > 1:
            return bool(columns.matches("id", cells_by_another_separator))
    text_columns = set(columns.matches("text", row))
    if not text_columns:
        return len(_filled(row)) > 1 and bool(columns.matches("id", row))
    others = [row[column] for column in _filled(row) - text_columns]
    if not others:
        return len(header) > 1
    return is_recognised(others) or any(cell in header for cell in others) or max(_filled(row)) >= len(header)


def _qualtrics_header(rows: _Texts, first: int, columns: Columns) -> Header | None:
    """Return the header that Qualtrics wrote from this row on, if it did.
    It heads its columns with short names, then with the questions, and in CSV with a row of JSON."""
    names, *below = rows[first:]
    if len(below) > 1 and any(cell.startswith(_QUALTRICS_JSON) for cell in below[1]):
        last = first + 2
    elif below and ("ResponseId", "Response ID") in zip(names, below[0], strict=False):
        last = first + 1
    else:
        return None
    headers = [Header(columns.header_rank(rows[index]), index, last) for index in (first, first + 1)]
    return max(headers, key=lambda header: (header.rank.usable, header.rank.known_columns))


def _is_title(rows: _Texts, index: int, columns: Columns) -> bool:
    """Whether this row is a title that only looks like a header.
    A lone "Essays" heads no column if the essays lie in another, or if another header comes before any."""
    filled = _filled(rows[index])
    if len(filled) > 1 or not columns.matches("text", rows[index]):
        return False
    for below in rows[index + 1 :]:
        if filled & _prose(below):
            return False
        is_header = is_recognised(below) if len(_filled(below)) > 1 else columns.matches("text", below)
        if is_header and _keys(below) != _keys(rows[index]):
            return True
    return bool(_prose_below(rows, index))


def _is_data(rows: _Texts, index: int, columns: Columns) -> bool:
    """Whether this row is a student's, though it looks like a header.
    A cell such as "Essay" or "Mark" may be an answer, if an earlier row could be the header over it."""
    row = rows[index]
    text_columns = set(columns.matches("text", row))
    if text_columns and columns.matches("id", row):
        return False
    wide_rows_above = [above for above in rows[:index] if len(_filled(above)) > 1]
    # A data frame's first column has no name.
    possible_headers = [above for above in wide_rows_above if _filled(above) | {0} >= _filled(row)]
    if not possible_headers:
        return False
    if _prose(row) or _has_number(row) or any(columns.matches("text", above) for above in possible_headers):
        return True
    essays_above = sum(bool(text_columns & _prose(above)) for above in wide_rows_above)
    prose_below = _prose_below(rows, index)
    essays_elsewhere = (prose_below or _prose(rows[index - 1])) and not text_columns & prose_below
    return bool(text_columns and (essays_above > 1 or essays_elsewhere))


def _filled(row: Sequence[str]) -> set[int]:
    """Return the columns that are not empty."""
    return {column for column, cell in enumerate(row) if cell}


def _prose(row: Sequence[str]) -> set[int]:
    """Return the columns that hold a long text."""
    return {column for column, cell in enumerate(row) if len(cell) > _PROSE_CHARACTERS}


def _prose_below(rows: _Texts, index: int) -> set[int]:
    """Return the columns that hold a long text in any later row."""
    return {column for below in rows[index + 1 :] for column in _prose(below)}


def _has_number(row: Sequence[str]) -> bool:
    """Whether a cell starts with a digit and has no letters, as a score or a date does."""
    return any(cell[:1].isdigit() and not any(map(str.isalpha, cell)) for cell in row)


def _folded(cell: str) -> str:
    """Return a cell without case, quotes and padding.
    A file that was appended to another keeps its byte-order mark, which spoils the first cell's quotes."""
    return cell.strip('\ufeff" \t').casefold()


def _keys(row: Sequence[str]) -> dict[int, str]:
    """Return the key of each filled cell by its column, so that two headers can be compared."""
    return {column: name_key(cell) for column, cell in enumerate(row) if cell}
