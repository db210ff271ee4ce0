from pathlib import Path
from typing import TYPE_CHECKING

import click

from raysys.cli.shared import (
    Command,
    Workers,
    keep_option,
    model_option,
    output_options,
    parts_option,
    solver_option,
    source_options,
    worker_options,
)
from raysys.essays.readers import Source

if TYPE_CHECKING:
    from raysys.mining.settings import Solver


@click.command(cls=Command)
@output_options("The file to write: .jsonl, .parquet, .csv, .tsv, .html for a picture, or .brat for a folder.")
@parts_option
@model_option
@solver_option
@source_options("id", "text")
@keep_option
@worker_options
def mine(
    source: Source,
    workers: Workers,
    output: Path,
    overwrite: bool,
    model: str | None,
    solver: "Solver | None",
    rows_per_file: int | None,
) -> None:
    """Find the argument graph of every essay in a file or folder."""
    from raysys.batch.job import Job
    from raysys.batch.output import Output
    from raysys.batch.tasks import MineTask
    from raysys.cli.batch import running
    from raysys.model.store import load_bundle
    from raysys.tracking import tracked

    task, destination = MineTask(), Output(output, overwrite, rows_per_file)
    destination.check(task, source.path)
    job = Job(task, load_bundle(model).solved_by(solver), source, destination.check_room_for)
    with tracked("mine") as run, running(job, workers, output, run) as rows:
        destination.write(job, rows)
