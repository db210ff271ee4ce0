from pathlib import Path

import click

from raysys.cli.shared import (
    Command,
    Workers,
    keep_option,
    model_option,
    output_options,
    source_options,
    worker_options,
)
from raysys.essays.readers import Source


@click.command(cls=Command)
@output_options("The file to write: .jsonl, .parquet, .csv, .tsv, or .html for a picture.")
@model_option
@source_options("id", "text")
@keep_option
@worker_options
def mine(source: Source, workers: Workers, output: Path, overwrite: bool, model: str | None) -> None:
    """Find the argument graph of every essay in a file or folder."""
    from raysys.batch.job import Job
    from raysys.batch.output import Output
    from raysys.batch.tasks import MineTask
    from raysys.bundle.store import load_bundle
    from raysys.cli.batch import fail_on_errors, running
    from raysys.tracking import tracked

    task, destination = MineTask(), Output(output, overwrite)
    destination.check(task, source.path)
    job = Job(task, load_bundle(model), source, destination.check_room_for)
    with tracked("mine") as run:
        with running(job, workers, run) as rows:
            destination.write(job, rows)
        click.echo(f"Wrote {output}")
        fail_on_errors(job.summary)
