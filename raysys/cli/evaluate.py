from typing import Any

import click

import raysys
from raysys.cli.scored import mark_options
from raysys.cli.shared import (
    PATH,
    Command,
    call,
    model_option,
    output_options,
    prompt_option,
    source_options,
    worker_options,
)


@click.command(cls=Command)
@output_options("The HTML report to write. The same figures go beside it, as .json.")
@model_option
@click.option("--prediction-column", metavar="NAME", help="Judge the scores in this column, and run no model.")
@click.option("--scale", metavar="LOW:HIGH[:STEP]", help="Their scale.  [default: that of the human scores]")
@source_options("id", "text", "prompt")
@prompt_option
@mark_options
@click.option("--second-rater-column", multiple=True, metavar="NAME", help="Another rater. Repeatable.")
@click.option("--group", multiple=True, metavar="COLUMN", help="Compare these subgroups. Repeatable.")
@click.option("--thresholds", type=PATH, help="A YAML file of thresholds.")
@worker_options
def evaluate(**arguments: Any) -> None:
    """Report how well a model, or any scorer's predictions, agree with human raters."""
    click.echo(call(raysys.evaluate, **arguments))
