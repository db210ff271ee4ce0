"""The sheet on which a third rater settles marks that lie too far apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from raysys.essays.columns import cell_text
from raysys.essays.writers import Row, write_rows
from raysys.review.keys import split_key
from raysys.review.returned import Reviewed
from raysys.review.sent import keys_in
from raysys.review.sheet import fitted
from raysys.review.sheet_columns import CODES, EARLIER_MARKS, LEADING, RATERS, MarkColumns, describe_scale


@dataclass(frozen=True)
class Dispute:
    essay: Reviewed
    traits: Sequence[str | None]  # those in dispute, where None is the score


def send_to_adjudication(disputes: Sequence[Dispute], output: Path) -> Path:
    """The sheet beside the merged `output` that holds all these disputes. It is written unless there is one already.
    A sheet that exists may hold someone's work, so it is never replaced."""
    keys = {split_key(dispute.essay.cells["key"])[0] for dispute in disputes}
    path = output.with_suffix(f".adjudication{output.suffix}")
    number = 1
    while path.exists():
        if keys <= keys_in(path):
            return path
        number += 1
        path = output.with_suffix(f".adjudication-{number}{output.suffix}")
    rows = [_sheet_row(dispute, path) for dispute in disputes]
    blank = dict.fromkeys(name for row in rows for name in row)
    write_rows(path, pa.schema(dict.fromkeys(blank, pa.string())), (blank | row for row in rows), for_people=True)
    return path


def _sheet_row(dispute: Dispute, path: Path) -> Row:
    """The essay's row for the third rater. It shows people's marks, and not the machine's."""
    essay = dispute.essay
    row: Row = {name: essay.cells[name] for name in LEADING}
    row["essay"] = fitted(essay.cells["essay"], path)
    row["why"] = f"Give one mark for: {', '.join(trait or 'the score' for trait in dispute.traits)}"
    row[EARLIER_MARKS] = "; ".join(
        f"{trait or 'score'}: {', '.join(map(cell_text, essay.marks[trait].reads.values()))}"
        for trait in dispute.traits
    )
    for trait in dict.fromkeys([None, *dispute.traits]):
        columns = MarkColumns.of(trait)
        marks = essay.marks[trait]
        row[columns.scale] = describe_scale(marks.scale, marks.rule)
        row[columns.ruling] = None
    row[RATERS[0]] = None
    if essay.cells[CODES]:
        row[CODES] = essay.cells[CODES]
    return row
