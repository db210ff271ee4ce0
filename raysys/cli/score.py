from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from raysys.cli.shared import (
    LOCATION,
    Command,
    Workers,
    keep_option,
    model_option,
    output_options,
    parts_option,
    prompt_option,
    prompt_text_option,
    read_prompt_texts,
    solver_option,
    source_options,
    worker_options,
)
from raysys.essays.readers import Source

if TYPE_CHECKING:
    from raysys.mining.settings import Solver

_FRACTION = click.FloatRange(0, 1)


@click.command(cls=Command)
@output_options("The file to write: .csv, .tsv, .jsonl, .parquet or .xlsx.")
@parts_option
@model_option
@solver_option
@source_options("id", "text", "prompt")
@prompt_option
@prompt_text_option
@keep_option
@click.option("--graphs", is_flag=True, help="Add each essay's argument graph.")
@click.option("--review-fraction", type=_FRACTION, help="Write this share of essays to a sheet for raters.")
@click.option("--audit-fraction", type=_FRACTION, default=0.01, show_default=True, help="Add a random share.")
@click.option("--review-output", type=LOCATION, help="That sheet's name.  [default: OUTPUT with .review]")
@worker_options
def score(
    source: Source,
    workers: Workers,
    output: Path,
    overwrite: bool,
    rows_per_file: int | None,
    model: str | None,
    solver: "Solver | None",
    prompt: str | None,
    prompt_text: tuple[str, ...],
    graphs: bool,
    review_fraction: float | None,
    audit_fraction: float,
    review_output: Path | None,
) -> None:
    """Mine and score every essay in a file, folder, ZIP or glob.

    The output has one row for each input row, in order. An essay that is empty, not text, or over
    20,000 words gets a row that says so. If a run is cut short, the same command goes on from where it was.
    """
    from raysys.batch import review
    from raysys.batch.drift import Drift
    from raysys.batch.job import Job
    from raysys.batch.output import Output
    from raysys.batch.tasks import ScoreTask
    from raysys.cli.batch import running
    from raysys.model.store import load_bundle
    from raysys.tracking import tracked

    bundle, destination = load_bundle(model).solved_by(solver), Output(output, overwrite, rows_per_file)
    task = ScoreTask(prompt, graphs, read_prompt_texts(prompt_text, bundle.scorer.names), bundle.scorer.traits)
    destination.check(task, source.path)
    sheet = review_output or output.with_suffix(f".review{output.suffix}")
    queue = None
    if review_fraction is not None or review_output:
        review.check_sheet(sheet, overwrite, output, source.path)
        queue = review.ReviewQueue(review_fraction or 0, audit_fraction)
    job, drift = Job(task, bundle, source, destination.check_room_for), Drift(bundle.scorer.prompts)

    def observed(rows: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        for row in rows:
            drift.observe(row)
            if queue:
                queue.observe(row)
            yield row

    with tracked("score") as run:
        run.describe({"prompt": prompt, "graphs": graphs, "review_fraction": review_fraction})
        with running(job, workers, output, run) as rows:
            destination.write(job, observed(rows))
            if queue:
                click.echo(f"Wrote {queue.write(job, sheet, overwrite):,} essays for review to {sheet}")
            for warning in drift.warnings():
                click.echo(warning)
