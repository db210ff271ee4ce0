"""CSV and TSV as people save them. A file that could be read in two ways is refused, with its line."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from raysys.errors import RaysysError
from raysys.essays.columns import HEADER_SEARCH_ROWS, Columns, is_blank

csv.field_size_limit(2**31 - 1)  # an over-long essay is one unscorable row, not a broken file


def read_delimited(path: Path, columns: Columns, encoding: str) -> Iterator[list[str]]:
    """The header, then each row."""
    dialect, header, first_line = _find_header(path, columns, encoding)
    yield header
    last_needed = columns.find("text", header, required=True) or 0
    if dialect["delimiter"] == "\t" and _quotes_are_text(
        islice(_lines(path, encoding), first_line, None), len(header)
    ):
        dialect["quoting"] = csv.QUOTE_NONE
    reader = csv.reader(islice(_lines(path, encoding), first_line, None), strict=True, **dialect)
    line = first_line + 1
    try:
        for row in reader:
            # An essay with a bare line break leaves a short row that ends in its first part.
            cut_short = len(row) < len(header) and len(row) <= last_needed + 1
            if not all(map(is_blank, row)) and (cut_short or not all(map(is_blank, row[len(header) :]))):
                raise RaysysError(
                    f"{path}, line {line}: {len(row)} cells where the header has {len(header)}. "
                    "Put double quotes around any cell that holds a separator or a line break."
                )
            yield row
            line = first_line + reader.line_num + 1
    except csv.Error as error:
        raise RaysysError(
            f'{path}, line {line}: a quoted cell does not end as it should. Close it, and write each " in it as "".'
        ) from error


def _lines(path: Path, encoding: str) -> Iterator[str]:
    with path.open(encoding=encoding, newline="") as file:
        yield from file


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
    spaced = f"{delimiter} " in next(islice(_lines(path, encoding), max(lines - 1, 0), None), "")
    return {"delimiter": delimiter, "skipinitialspace": spaced}, [name.strip() for name in header], lines


def _quotes_are_text(lines: Iterator[str], width: int) -> bool:
    """Many TSV files quote nothing, so an essay may begin with a quotation mark of its own. Such a file
    has one whole row on every line, and some line that makes no sense as quoted cells."""
    stray = after_stray = False
    for line in lines:
        if not line.strip():
            continue
        if width == 1 or line.count("\t") != width - 1 or (after_stray and line.startswith("\t")):
            return False  # a quoted cell goes on over several lines, perhaps with an indent
        after_stray = True
        with suppress(csv.Error):
            after_stray = len(next(csv.reader([line], delimiter="\t", strict=True))) != width
        stray |= after_stray
    return stray
