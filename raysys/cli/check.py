from collections.abc import Iterator, Sequence

import click

from raysys.cli.shared import Command, backend_option, keep_option, model_option, prompt_option, source_options
from raysys.essays.readers import Source
from raysys.essays.skipped import Skipped

_ROWS_SHOWN = 8


@click.command(cls=Command)
@model_option
@source_options("id", "text", "prompt")
@prompt_option
@keep_option
@backend_option
@click.option("--workers", type=click.IntRange(1), help="Estimate for this many workers.  [default: one a CPU]")
def check(source: Source, model: str | None, prompt: str | None, backend: str, workers: int | None) -> None:
    """Say what `raysys score` would do, and score nothing.

    It fails, with the same message, for any input that `raysys score` would refuse.
    """
    from raysys.batch.forecast import look_over, seconds_a_word
    from raysys.batch.job import admitted
    from raysys.batch.tasks import ScoreTask
    from raysys.cli.batch import MAX_ROWS_WITHOUT_RAY, RAY_START_SECONDS
    from raysys.model.pipeline import load
    from raysys.model.store import load_bundle
    from raysys.support.machine import cores

    bundle, task, skipped = load_bundle(model), ScoreTask(prompt), Skipped()
    contents = look_over(admitted(task, bundle, source, skipped))
    essays = contents.prompts.total()
    click.echo(f"Model: {bundle.manifest.hash}")
    click.echo(f"Columns: {', '.join(_columns(source, task.needs_prompts(bundle)))}")
    click.echo(f"Rows: {contents.rows:,}, of which {essays:,} can be scored, with {contents.words:,} words in all")
    for known in bundle.scorer.prompts:
        if count := contents.prompts[known.name]:
            click.echo(f"Prompt {known.name!r}: {count:,} essays, scored {known.scale}")
    if contents.html:
        click.echo(f"Essays in HTML, which are read without their markup: {contents.html:,}")
    problems = {f"Unscorable, {reason}": rows for reason, rows in contents.problems.items()}
    problems |= {f"Flagged {flag}": rows for flag, rows in contents.flags.items()}
    for name, rows in (problems | {"Repeated id": contents.repeated_ids, "No id": contents.blank_ids}).items():
        if rows:
            click.echo(f"{name}: {_rows(rows)}")
    for line in skipped.lines():
        click.echo(line)

    on_ray = bool(workers) or contents.rows > MAX_ROWS_WITHOUT_RAY
    workers = (workers or cores()) if on_ray else 1
    pace = seconds_a_word(load(model, backend=backend))  # type: ignore[arg-type]
    seconds = contents.words * pace / workers + (RAY_START_SECONDS if on_ray else 2)
    click.echo(f"Expected time: about {_duration(seconds)} on {workers} of this machine's cores")


def _columns(source: Source, prompts: bool) -> Iterator[str]:
    names = source.column_names(prompts)
    for role, otherwise in {"text": "", "id": "row numbers", "prompt": "none"}.items():
        yield f"{role} = {otherwise if names[role] is None else repr(names[role])}"


def _rows(rows: Sequence[int]) -> str:
    shown = ", ".join(map(str, rows[:_ROWS_SHOWN])) + (", …" if len(rows) > _ROWS_SHOWN else "")
    return f"row {shown}" if len(rows) == 1 else f"{len(rows):,} rows ({shown})"


def _duration(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} seconds"
    return f"{seconds / 60:.0f} minutes" if seconds < 6000 else f"{seconds / 3600:.1f} hours"
