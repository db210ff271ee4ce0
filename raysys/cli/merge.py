from typing import Any

import click

import raysys
from raysys.cli.shared import Command, output_options, split_at_commas


@click.command(cls=Command)
@click.argument("scores")
@click.argument("reviewed", nargs=-1, required=True)
@output_options("The file to write: .csv, .tsv, .jsonl, .parquet or .xlsx.")
@click.option("--encoding", default="utf-8", show_default=True, help="The encoding of REVIEWED.")
@click.option("--sheet", metavar="NAME", help="The sheet of REVIEWED, if it has several.")
@click.option(
    "--resolve",
    type=click.Choice(["mean", "sum", "higher", "lower"]),
    help="How two marks make a score, if the sheet does not say.",
)
@click.option(
    "--codes", metavar="CODE,…", callback=split_at_commas, help="More marks that close an essay with no score."
)
@click.option(
    "--max-gap", type=click.FloatRange(0), help="Marks further apart are adjudicated.  [default: a fifth of the scale]"
)
@click.option("--machine-as-second", is_flag=True, help="Where one person marked, the machine is the second rater.")
@click.option("--same-scale", is_flag=True, help="Take marks that average half or twice the model's as they stand.")
def merge(**arguments: Any) -> None:
    """Join the raters' marks in review and adjudication sheets to the output of `raysys score`.

    Adds final_score and score_source. An essay that is held for a person and has no human score yet
    is `pending`, with no final score. So is one whose marks lie too far apart, which goes on an adjudication sheet.
    """
    click.echo(raysys.merge(**arguments))
