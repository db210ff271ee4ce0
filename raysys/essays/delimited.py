"""CSV and TSV as people save them. A file that could be read in two ways is refused, with its line."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from raysys.essays.columns import HEADER_SEARCH_ROWS, Columns, is_blank
from raysys.support.errors import RaysysError

csv.field_size_limit(2**31 - 1)  # an over-long essay is one unscorable row, not a broken file
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


def read_delimited(path: Path, columns: Columns, encoding: str) -> Iterator[list[str]]:
    """The header, then each row."""
    dialect, header, skipped = _find_header(path, columns, encoding)
    yield header
    text = columns.find("text", header, required=columns.needs_text)
    by_line = dialect["delimiter"] == "\t" and _one_row_a_line(_lines(path, encoding, skipped), len(header))
    if by_line:
        dialect["quoting"] = csv.QUOTE_NONE
    reader = csv.reader(_lines(path, encoding, skipped), strict=True, **dialect)
    line = skipped + 1
    try:
        for row in reader:
            # An essay with a bare line break leaves a short row that ends in its first part.
            cut_short = text is not None and len(row) < len(header) and len(row) <= text + 1
            if not all(map(is_blank, row)) and (cut_short or not all(map(is_blank, row[len(header) :]))):
                raise RaysysError(
                    f"{path}, line {line}: {len(row)} cells where the header has {len(header)}. "
                    "Put double quotes around any cell that holds a separator or a line break."
                )
            yield list(map(_unquoted, row)) if by_line else row
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise RaysysError(
            f'{path}, line {line}: a quoted cell does not end as it should. Close it, and write each " inside it as "".'
        ) from error


def _lines(path: Path, encoding: str, skipped: int = 0) -> Iterator[str]:
    with path.open(encoding=encoding, newline="") as file:
        yield from islice(file, skipped, None)


def _find_header(path: Path, columns: Columns, encoding: str) -> tuple[dict[str, Any], list[str], int]:
    """The dialect under which some early row looks most like a header; that row; the lines up to its end."""
    candidates = []
    for delimiter in ",\t;|" if path.suffix.lower() == ".csv" else "\t,;|":
        reader = csv.reader(_lines(path, encoding), delimiter=delimiter, skipinitialspace=True)
        rows = [(row, reader.line_num) for row in islice(reader, HEADER_SEARCH_ROWS)] or [([], 0)]
        rank, at = columns.header_row(row for row, _ in rows)
        candidates.append((rank, delimiter, *rows[at]))
    _, delimiter, header, lines = max(candidates, key=lambda candidate: (candidate[0], len(candidate[2]) > 1))
    # Spaces after separators are padding only if the header has them too; otherwise they are the essay's.
    spaced = f"{delimiter} " in next(_lines(path, encoding, max(lines - 1, 0)), "")
    return {"delimiter": delimiter, "skipinitialspace": spaced}, [name.strip() for name in header], lines


def _one_row_a_line(lines: Iterable[str], width: int) -> bool:
    """Many TSV files quote nothing, so an essay may open a quotation of its own and never close it.
    When every line is a whole row, such a mark must not swallow the lines after it."""
    open_quote = False
    for line in lines:
        if not line.strip():
            continue
        if width == 1 or line.count("\t") != width - 1 or (open_quote and line.startswith("\t")):
            return False  # a quoted cell goes on over several lines, perhaps with an indent
        open_quote = line.count('"') % 2 == 1
    return True


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell
