from typing import Any

import click

from raysys.cli.shared import Command, batch_options, output_options, source_options
from raysys.essays.readers import Source


@click.command(cls=Command)
@output_options("The file to write: .jsonl, .parquet, .csv or .tsv.")
@source_options("id", "text")
@batch_options
def mine(source: Source, **options: Any) -> None:
    """Find the argument graph of every essay in a file or folder."""
    from raysys.batch.tasks import MineTask
    from raysys.cli.batch import run_batch

    run_batch(MineTask(), source, **options)
