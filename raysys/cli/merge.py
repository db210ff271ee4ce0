from typing import Any

import click

import raysys
from raysys.cli.shared import Command, output_options


@click.command(cls=Command)
@click.argument("scores")
@click.argument("reviewed")
@output_options("The file to write: .csv, .tsv, .jsonl, .parquet or .xlsx.")
@click.option("--encoding", default="utf-8", show_default=True, help="The encoding of REVIEWED.")
@click.option("--sheet", metavar="NAME", help="The sheet of REVIEWED, if it has several.")
def merge(**arguments: Any) -> None:
    """Join the raters' scores in a review sheet to the output of `raysys score`.

    Adds final_score and score_source. An essay that is held for a person and has no human score yet
    is `pending`, with no final score.
    """
    click.echo(raysys.merge(**arguments))
