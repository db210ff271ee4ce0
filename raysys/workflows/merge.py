"""`raysys merge`."""

from collections.abc import Sequence
from typing import get_args

from raysys.review.filled_in import refuse_if_filled_in
from raysys.review.merge import Merger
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
    machine, path = given.source_of(scores), given.path_of(output)
    people = [given.source_of(own, encoding, sheet) for own in returned]
    check_apart(path, machine.path, *(own.path for own in people))
    refuse_if_filled_in(path, "Choose another output.")
    merger = Merger(machine, people, given.listed(codes), resolve, Rules(max_gap, machine_as_second))
    merger.write(path, overwrite, same_scale)
    counts = merger.sources
    others = "".join(f"{counts[source]:,} {words}, " for source, words in _SOURCES.items() if counts[source])
    tally = (
        f"{counts.total():,} rows: {counts['machine']:,} scored by the machine, {counts['human']:,} by a person, "
        f"{others}{counts['pending']:,} pending."
    )
    return Written(
        path, counts, "\n".join([tally, *merger.findings(), *merger.send_to_adjudication(path), f"Wrote {path}"])
    )
