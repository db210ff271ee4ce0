"""`raysys merge`."""

from raysys.batch.merge import merge_marks
from raysys.support.files import check_apart
from raysys.workflows import given
from raysys.workflows.running import Written


def merge(
    scores: given.Data,
    reviewed: given.Data,
    output: given.Place,
    *,
    overwrite: bool = False,
    encoding: str = "utf-8",
    sheet: str | None = None,
) -> Written:
    """Join the raters' scores in a review sheet to the machine's, as `final_score` and `score_source`."""
    machine, people, path = given.source_of(scores), given.source_of(reviewed, encoding, sheet), given.path_of(output)
    check_apart(path, machine.path, people.path)
    counts = merge_marks(machine, people, path, overwrite)
    summary = (
        f"{counts.total():,} rows: {counts['machine']:,} scored by the machine, {counts['human']:,} by a person, "
        f"{counts['pending']:,} pending.\nWrote {path}"
    )
    return Written(path, counts, summary)
