from typing import Any

import click

import raysys
from raysys.cli.shared import (
    LOCATION,
    Command,
    call,
    keep_option,
    model_option,
    output_options,
    parts_option,
    prompt_option,
    prompt_text_option,
    solver_option,
    source_options,
    worker_options,
)

_FRACTION = click.FloatRange(0, 1)


@click.command(cls=Command)
@output_options("The file to write: .csv, .tsv, .jsonl, .parquet or .xlsx; or .html for a class report.")
@parts_option
@model_option
@solver_option
@source_options("id", "text", "prompt")
@prompt_option
@prompt_text_option
@keep_option
@click.option("--graphs", is_flag=True, help="Add each essay's argument graph.")
@click.option("--feedback", is_flag=True, help="Add where each score comes from, a strength, and next steps.")
@click.option("--wording", metavar="FILE", help="Give feedback in your own words, with your rubric.")
@click.option("--narrative", is_flag=True, help="Give feedback, but none on argument.")
@click.option(
    "--alerts", metavar="FILE", help="Flag essays with any of these phrases, one a line. No safeguarding screen."
)
@click.option("--second-column", metavar="NAME", help="Another scorer's scores. Clear disagreements go to review.")
@click.option("--second-model", metavar="BUNDLE", help="A model to give that second opinion.")
@click.option("--review-fraction", type=_FRACTION, help="Write this share of essays to a sheet for raters.")
@click.option("--audit-fraction", type=_FRACTION, default=0.01, show_default=True, help="Add a random share.")
@click.option(
    "--mark-first", type=click.IntRange(1), metavar="COUNT", help="With no marks yet, choose essays to calibrate on."
)
@click.option("--review-output", metavar=LOCATION, help="The raters' sheet.  [default: OUTPUT with .review]")
@worker_options
def score(**arguments: Any) -> None:
    """Mine and score every essay in a file, folder, ZIP or glob.

    The output has one row for each input row, in order. An essay that is empty, not text, or over
    20,000 words gets a row that says so. If a run is cut short, the same command goes on from where it was.
    """
    click.echo(call(raysys.score_file, **arguments))
