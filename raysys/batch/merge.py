"""Bring the raters' scores from a review sheet back to the batch's."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa

from raysys.batch.review import review_key
from raysys.batch.tasks import TRAIT, ScoreTask
from raysys.essays.columns import Columns, cell_text, is_blank
from raysys.essays.readers import Source
from raysys.essays.writers import Row, check_fits, write_rows
from raysys.scoring.scale import Scale, parse_score
from raysys.support.errors import RaysysError

_ADDED = {"final_score": pa.float64(), "score_source": pa.string()}


def merge(scores: Source, reviewed: Source, output: Path, overwrite: bool) -> Counter[str]:
    """How many final scores came from each source."""
    marks = _marks(reviewed)
    wanted = Columns(keep=("essay_id", "score", "status", "flags", "model"), needs_text=False)
    table = replace(scores, columns=wanted).table()
    header = list(next(table))
    if missing := [name for name in wanted.keep if name not in header]:
        raise RaysysError(f"{scores.path} has no column {missing[0]!r}. Give the output of `raysys score` first.")
    if clash := [name for name in _ADDED if name in header]:
        raise RaysysError(f"{scores.path} has a column {clash[0]!r} already. Give the output of `raysys score` itself.")
    known = ScoreTask(graphs=True).columns()
    types = {name: known.get(name, pa.float64() if name.startswith(TRAIT) else pa.string()) for name in header}
    sources: Counter[str] = Counter()

    def rows() -> Iterator[Row]:
        for number, cells in enumerate(table, 1):
            given = dict(zip(header, cells, strict=False))
            row = {name: _typed(given.get(name), kind, number) for name, kind in types.items()}
            check_fits(output, number, (cell for cell in row.values() if isinstance(cell, str)))
            key = review_key(number, row["essay_id"] or "", row["model"])
            on_sheet, mark = key in marks, marks.pop(key, None)
            if mark is not None:
                final, source = mark, "human"
            elif on_sheet or row["flags"] or row["status"] != "scored":
                final, source = None, "pending"
            else:
                final, source = row["score"], "machine"
            sources[source] += 1
            yield row | {"final_score": final, "score_source": source}
        if marks:
            raise RaysysError(
                f"The key {next(iter(marks))[:20]!r} of {reviewed.path} matches no row of {scores.path}. "
                "Give the scores that were written with that sheet, unsorted and unedited."
            )

    write_rows(output, pa.schema(types | _ADDED), rows(), overwrite)
    return sources


def _marks(reviewed: Source) -> dict[str, float | None]:
    """By key; None where the rater has given no score yet."""
    columns = Columns(keep=("key", "scale", "human_score"), needs_text=False)
    marks: dict[str, float | None] = {}
    for row in replace(reviewed, columns=columns).read():
        key, scale, cell = (row.kept[name].strip() for name in columns.keep)
        mark = parse_score(cell, row.row) if cell else None
        if mark is not None and scale:
            Scale.parse(scale).read(cell, row.row)
        if mark is not None and marks.get(key) not in (None, mark):
            raise RaysysError(f"Row {row.row} of {reviewed.path} gives {key!r} a second, different score. Keep one.")
        if marks.get(key) is None:
            marks[key] = mark
    return marks


def _typed(cell: Any, kind: pa.DataType, row: int) -> Any:
    """A cell of any format, as `raysys score` had it before it was written."""
    if kind == pa.string():
        return cell_text(cell) or None
    if pa.types.is_list(kind):
        return cell if isinstance(cell, list) else [flag for flag in cell_text(cell).split(";") if flag]
    if is_blank(cell):
        return None
    if pa.types.is_struct(kind):
        return json.loads(cell) if isinstance(cell, str) else cell
    number = parse_score(cell_text(cell), row)
    return int(number) if pa.types.is_integer(kind) else number
