"""`raysys merge`."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from raysys.review.adjudication import send_to_adjudication
from raysys.review.filled_in import refuse_if_filled_in
from raysys.review.merge import MergeOptions, Merger
from raysys.review.settling import Rules
from raysys.scoring.marks import Resolve
from raysys.support.errors import InputError
from raysys.support.files import check_apart
from raysys.workflows import given
from raysys.workflows.running import Written

_SOURCES = {
    "human_and_machine": "by a person and the machine",
    "adjudicated": "by an adjudicator",
    "code": "closed with a code",
}


def merge(
    scores: given.Data,
    reviewed: given.Data | Sequence[given.Data],
    output: given.Place,
    *,
    overwrite: bool = False,
    encoding: str = "utf-8",
    sheet: str | None = None,
    resolve: Resolve | None = None,
    codes: given.Names = (),
    max_gap: float | None = None,
    machine_as_second: bool = False,
    same_scale: bool = False,
) -> Written:
    """Join the raters' marks in one or more returned sheets to the machine's, as `final_score` and `score_source`."""
    if resolve not in (None, *get_args(Resolve)) or (max_gap or 0) < 0:
        raise InputError("resolve must be mean, sum, higher or lower, and max_gap cannot be negative.")
    returned = reviewed if isinstance(reviewed, list | tuple) else [reviewed]
    machine = given.source_of(scores)
    sheets = [given.source_of(data, encoding, sheet) for data in returned]
    path = given.path_of(output)
    check_apart(path, machine.path, *(source.path for source in sheets))
    refuse_if_filled_in(path, "Choose another output.")
    options = MergeOptions(Rules(max_gap, machine_as_second), given.listed(codes), resolve, same_scale)
    merger = Merger(machine, sheets, options)
    merger.write(path, overwrite)
    lines = [_tally(merger.sources), *merger.findings()]
    if merger.disputes:
        third_round = send_to_adjudication(merger.disputes, path)
        count = len(merger.disputes)
        lines.append(f"{count:,} essays have marks too far apart, and await a third rater in {third_round}")
    return Written(path, merger.sources, "\n".join([*lines, f"Wrote {path}"]))


def _tally(counts: Counter[str]) -> str:
    """A line that says how many rows have each `score_source`."""
    others = "".join(f"{counts[source]:,} {words}, " for source, words in _SOURCES.items() if counts[source])
    return (
        f"{counts.total():,} rows: {counts['machine']:,} scored by the machine, {counts['human']:,} by a person, "
        f"{others}{counts['pending']:,} pending."
    )
