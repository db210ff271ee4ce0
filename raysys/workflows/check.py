"""`raysys check`."""

from collections.abc import Iterator, Sequence

from raysys.batch.forecast import look_over, ray_pays, seconds_a_word, seconds_on_ray
from raysys.batch.job import Job
from raysys.batch.tasks import ScoreTask
from raysys.encoder.exports import Backend
from raysys.essays.readers import Source
from raysys.model.pipeline import Model
from raysys.support.machine import cores
from raysys.workflows import given

_ROWS_SHOWN = 8
_START_SECONDS = 2
_MOST_OF_A_UNIT = 100  # more seconds than this are said in minutes, and more minutes in hours


def check(
    data: given.Data,
    *,
    model: Model | given.Place | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    prompt_column: str | None = None,
    encoding: str = "utf-8",
    sheet: str | None = None,
    prompt: str | None = None,
    keep: given.Names = (),
    backend: Backend = "onnx",
    workers: int | None = None,
) -> Iterator[str]:
    """Say what `score_file` would do, line by line. It raises for any input that `score_file` would refuse."""
    source = given.source_of(data, encoding, sheet, keep, id=id_column, text=text_column, prompt=prompt_column)
    bundle = given.bundle_of(model)
    job = Job(ScoreTask(prompt), bundle, source)
    contents = look_over(job.essays())
    essays = contents.prompts.total()
    yield f"Model: {bundle.manifest.hash}"
    yield f"Columns: {', '.join(_columns_used(source, job.task.needs_prompts(bundle)))}"
    yield f"Rows: {contents.rows:,}, of which {essays:,} can be scored, with {contents.words:,} words in all"
    for known in bundle.scorer.prompts:
        if count := contents.prompts[known.name]:
            yield f"Prompt {known.name!r}: {count:,} essays, scored {known.scale}"
    if contents.html:
        yield f"Essays in HTML, which are read without their markup: {contents.html:,}"
    findings = {f"Unscorable, {reason}": rows for reason, rows in contents.problems.items()}
    findings |= {f"Flagged {flag}": rows for flag, rows in contents.flags.items()}
    findings |= {"Repeated id": contents.repeated_ids, "No id": contents.blank_ids}
    for finding, rows in findings.items():
        if rows:
            yield f"{finding}: {_list_rows(rows)}"
    yield from job.skipped.lines()

    seconds = contents.words * seconds_a_word(Model(bundle, backend))
    if not workers and ray_pays(seconds, cores()):
        workers = cores()
    if workers:
        seconds = seconds_on_ray(seconds, workers)
    yield f"Expected time: about {_duration(_START_SECONDS + seconds)} on {workers or 1} of this machine's cores"


def _columns_used(source: Source, needs_prompts: bool) -> Iterator[str]:
    """Name the column that plays each role, or what stands in for it."""
    names = source.column_names(needs_prompts)
    for role, stand_in in {"text": "", "id": "row numbers", "prompt": "none"}.items():
        yield f"{role} = {stand_in if names[role] is None else repr(names[role])}"


def _list_rows(rows: Sequence[int]) -> str:
    shown = ", ".join(map(str, rows[:_ROWS_SHOWN])) + (", …" if len(rows) > _ROWS_SHOWN else "")
    return f"row {shown}" if len(rows) == 1 else f"{len(rows):,} rows ({shown})"


def _duration(seconds: float) -> str:
    minutes = seconds / 60
    if seconds < _MOST_OF_A_UNIT:
        return f"{seconds:.0f} seconds"
    return f"{minutes:.0f} minutes" if minutes < _MOST_OF_A_UNIT else f"{minutes / 60:.1f} hours"
