from typing import Any

import click

from raysys.cli.shared import Command, batch_options, output_options, source_options
from raysys.essays.readers import Source


@click.command(cls=Command)
@output_options("The file to write: .csv, .tsv, .jsonl, .parquet or .xlsx.")
@source_options("id", "text", "prompt")
@click.option("--prompt", metavar="NAME", help="The prompt that every essay answers.")
@click.option("--graphs", is_flag=True, help="Add each essay's argument graph.")
@batch_options
def score(source: Source, prompt: str | None, graphs: bool, **options: Any) -> None:
    """Mine and score every essay in a file or folder.

    The output has one row for each input row, in order. An essay that is empty, not text, or over
    20,000 words gets a row that says so.
    """
    from raysys.batch.tasks import ScoreTask
    from raysys.cli.batch import run_batch

    run_batch(ScoreTask(prompt, graphs), source, **options)
