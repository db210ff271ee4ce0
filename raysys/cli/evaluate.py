from typing import Any

import click

import raysys
from raysys.cli.scored import mark_options
from raysys.cli.shared import (
    PATH,
    Command,
    call,
    output_options,
    prompt_option,
    source_options,
    split_at_commas,
    worker_options,
)


@click.command(cls=Command)
@output_options("The HTML report to write. The same figures go beside it, as .json.")
@click.option(
    "--model",
    multiple=True,
    metavar="BUNDLE",
    help="A folder, URI or starter-fast. Repeat it to compare models.  [default: the starter]",
)
@click.option(
    "--prediction-column",
    multiple=True,
    metavar="NAME",
    help="Another scorer's scores, to judge alone or beside a --model. Repeatable.",
)
@click.option(
    "--scale",
    multiple=True,
    metavar="[NAME=]LOW:HIGH[:STEP]",
    help="The marks' scale, or that of one prompt or trait. Repeatable.  [default: the model's, or inferred]",
)
@source_options("id", "text", "prompt")
@prompt_option
@mark_options
@click.option("--second-rater-column", multiple=True, metavar="NAME", help="Another rater. Repeatable.")
@click.option(
    "--marked-by",
    metavar="COLUMN[,COLUMN]",
    callback=split_at_commas,
    help="The name of the rater, for each column of marks in turn.",
)
@click.option("--period-column", metavar="NAME", help="A date or a batch, to follow the machine and the raters by.")
@click.option("--group", multiple=True, metavar="COLUMN", help="Compare these subgroups. Repeatable.")
@click.option("--thresholds", type=PATH, help="A YAML file of thresholds.")
@worker_options
def evaluate(**arguments: Any) -> None:
    """Report how well a model, or any scorer's predictions, agree with human raters.

    Given several scorers, it compares them on the same essays and says which to use.
    """
    click.echo(call(raysys.evaluate, **arguments))
