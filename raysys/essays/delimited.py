"""CSV and TSV as people save them. A file that could be read in two ways is refused, with its line."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from raysys.essays.columns import Columns, is_blank
from raysys.essays.header import HEADER_SEARCH_ROWS, Header, find_header, note_top_rows, without_headers
from raysys.essays.skipped import Skipped
from raysys.support.errors import InputError

csv.field_size_limit(2**31 - 1)  # an over-long essay is one unscorable row, not a broken file
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


@dataclass(frozen=True)
class _Top:
    """A file's first rows, if it has this delimiter."""

    delimiter: str
    rows: list[list[str]]
    starts: list[int]  # how many lines come before each row, and before the rest
    header_place: Header

    @property
    def header(self) -> list[str]:
        return self.rows[self.header_place.index]

    @property
    def line(self) -> int:
        """How many lines come before the header."""
        return self.starts[self.header_place.index]

    @property
    def is_tidy(self) -> bool:
        """Whether there are several columns, and each row below the header has them all."""
        widths = {len(row) for row in self.rows[self.header_place.index + 1 :] if any(row)}
        return len(self.header) > 1 and widths == {len(self.header)}


def read_delimited(path: Path, columns: Columns, encoding: str, skipped: Skipped) -> Iterator[list[str]]:
    """The header, then each row."""
    dialect, header, top_lines = _read_top(path, columns, encoding, skipped)
    if path.suffix.lower() == ".txt" and len(header) < 2 and columns.needs_text and not columns.named.get("text"):
        raise InputError(
            f"{path} could be one essay, or a table with an essay on each line. "
            "Put one essay in a folder and give that; for a table, name its --text-column."
        )
    yield header
    text_column = columns.find("text", header)
    if dialect["delimiter"] == "\t" and _one_row_a_line(_lines(path, encoding, top_lines), len(header)):
        dialect["quoting"] = csv.QUOTE_NONE
    for place, row in without_headers(_rows(path, encoding, top_lines, dialect), header, columns, skipped):
        if _is_misshapen(row, len(header), text_column):
            raise InputError(
                f"{place}: {len(row)} cells where the header has {len(header)}. "
                "Put double quotes around any cell that holds a separator or a line break."
            )
        yield row


def _is_misshapen(row: list[str], width: int, text_column: int | None) -> bool:
    """Whether the row has text beyond the header's last column, or was cut short by a bare line break in its essay."""
    if all(map(is_blank, row)):
        return False
    is_cut_short = text_column is not None and len(row) < width and len(row) <= text_column + 1
    return is_cut_short or not all(map(is_blank, row[width:]))


def _rows(path: Path, encoding: str, top_lines: int, dialect: dict[str, Any]) -> Iterator[tuple[str, list[str]]]:
    """Yield (place, row) for each row below the top lines. The place names the file and the line, for messages."""
    reader = csv.reader(_lines(path, encoding, top_lines), strict=True, **dialect)
    keeps_quotes = dialect.get("quoting") == csv.QUOTE_NONE
    line = top_lines + 1
    try:
        for row in reader:
            yield f"{path}, line {line}", list(map(_unquoted, row)) if keeps_quotes else row
            line = top_lines + reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f'{path}, line {line}: a quoted cell does not end as it should. Close it, and write each " inside it as "".'
        ) from error


def _lines(path: Path, encoding: str, start: int = 0) -> Iterator[str]:
    """The file's lines with their ends, without the first `start` of them."""
    with path.open(encoding=encoding, newline="") as file:
        yield from islice(file, start, None)


def _read_top(path: Path, columns: Columns, encoding: str, skipped: Skipped) -> tuple[dict[str, Any], list[str], int]:
    """The file's dialect, its header, and how many lines there are up to the header's end."""
    top = _likeliest_top(path, columns, encoding)
    placed_rows = [(f"{path}, line {start + 1}", row) for start, row in zip(top.starts, top.rows, strict=False)]
    note_top_rows(placed_rows, top.header_place, skipped)
    # Spaces after separators are padding only if the header has them too; otherwise they are the essay's.
    written_header = "".join(islice(_lines(path, encoding), top.line, top.starts[top.header_place.index + 1]))
    is_padded = f"{top.delimiter} " in _QUOTED.sub("x", written_header)
    dialect = {"delimiter": top.delimiter, "skipinitialspace": is_padded}
    return dialect, [name.strip() for name in top.header], top.starts[top.header_place.last + 1]


def _likeliest_top(path: Path, columns: Columns, encoding: str) -> _Top:
    """The first rows, cut by the delimiter under which one of them looks most like a header."""
    delimiters = ",\t;|" if path.suffix.lower() == ".csv" else "\t,;|"
    usual, *others = (_top_under(delimiter, path, columns, encoding) for delimiter in delimiters)
    tops = [usual, *(top for top in others if len(top.header) > 1)]
    # Under the wrong delimiter a piece of an essay, such as "mind, body, soul", can look like a header.
    tidy_lines = [top.line for top in tops if top.is_tidy]
    if tidy_lines:
        tops = [top for top in tops if top.is_tidy or (len(top.header) > 1 and top.line <= min(tidy_lines))]
    best = max(tops, key=lambda top: (top.header_place.rank, len(top.header) > 1, -top.line))
    rivals = [top for top in others if top.header_place.rank.known_columns and top.line > best.line]
    if len(best.header) == 1 and rivals:
        raise InputError(
            f"{path}: both line {best.line + 1} and line {rivals[0].line + 1} could be the header. Remove any title."
        )
    return best


def _top_under(delimiter: str, path: Path, columns: Columns, encoding: str) -> _Top:
    """The first rows, as they are if the file has this delimiter."""
    reader = csv.reader(_lines(path, encoding), delimiter=delimiter, skipinitialspace=True)
    rows_and_ends = [(row, reader.line_num) for row in islice(reader, HEADER_SEARCH_ROWS)] or [([], 0)]
    rows = [row for row, _ in rows_and_ends]
    starts = [0, *(end for _, end in rows_and_ends)]
    return _Top(delimiter, rows, starts, find_header(rows, columns))


def _one_row_a_line(lines: Iterable[str], width: int) -> bool:
    """Whether every line of a TSV file is a whole row. Many such files quote nothing, so an essay may open a
    quotation of its own and never close it. That mark must not swallow the lines after it."""
    open_quote = False
    for line in lines:
        if not line.strip():
            continue
        if width == 1 or line.count("\t") != width - 1 or (open_quote and line.startswith("\t")):
            return False  # a quoted cell goes on over several lines, perhaps with an indent
        open_quote = line.count('"') % 2 == 1
    return True


def _unquoted(cell: str) -> str:
    """The cell without its quotation marks, if it is wholly and rightly quoted."""
    return cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell
