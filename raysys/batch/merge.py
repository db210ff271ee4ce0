"""Bring the raters' scores from a review sheet back to the batch's."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from raysys.batch.columns import FINAL, read_results
from raysys.batch.review import review_key
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.writers import Row, check_fits, write_rows
from raysys.scoring.scale import Scale, parse_score
from raysys.support.errors import InputError

_NEEDED = ("essay_id", "score", "status", "flags", "model")


def merge_marks(scores: Source, reviewed: Source, output: Path, overwrite: bool) -> Counter[str]:
    """How many final scores came from each source."""
    marks = _marks(reviewed)
    types, stored = read_results(scores, _NEEDED)
    if missing := [name for name in _NEEDED if name not in types]:
        raise InputError(f"{scores.path} has no column {missing[0]!r}. Give the output of `raysys score` first.")
    if clash := [name for name in FINAL if name in types]:
        raise InputError(f"{scores.path} has a column {clash[0]!r} already. Give the output of `raysys score` itself.")
    sources: Counter[str] = Counter()

    def rows() -> Iterator[Row]:
        for number, row in enumerate(stored, 1):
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
            raise InputError(
                f"The key {next(iter(marks))[:20]!r} of {reviewed.path} matches no row of {scores.path}. "
                "Give the scores that were written with that sheet, unsorted and unedited."
            )

    write_rows(output, pa.schema(types | FINAL), rows(), overwrite)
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
            raise InputError(f"Row {row.row} of {reviewed.path} gives {key!r} a second, different score. Keep one.")
        if marks.get(key) is None:
            marks[key] = mark
    return marks
