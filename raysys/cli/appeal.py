from typing import Any

import click

import raysys
from raysys.cli.shared import Command, output_options, prompt_text_option, source_options

_NOT_REPRODUCED = 3  # an exit status; 1 and 2 mean that the command itself failed


@click.command(cls=Command)
@click.argument("scores", metavar="SCORES")
@output_options("The student's sheet to write: .html.")
@click.option("--id", metavar="ID", help="The essay's id in SCORES.")
@click.option("--row", type=click.IntRange(1), help="Its row there, if the id is blank or repeated.")
@click.option("--model", metavar="BUNDLE", help="The model that scored it.  [default: as the run's record says]")
@source_options("id", "text")
@prompt_text_option
@click.option("--wording", metavar="FILE", help="Give feedback in your own words, with your rubric.")
@click.option("--backend", type=click.Choice(["onnx", "torch", "cuda"]), help="[default: as the run's record says]")
def appeal(**arguments: Any) -> None:
    """Score one stored essay again, and write that student's sheet.

    SCORES is a table from `raysys score` or `raysys merge`. ESSAYS is the batch's input, or that student's file.
    It says whether the score was reproduced, and exits with 3 if it was not.
    """
    if click.get_current_context().get_parameter_source("encoding") is click.core.ParameterSource.DEFAULT:
        del arguments["encoding"]  # so that the run's record has its say
    outcome = raysys.appeal(**arguments)
    click.echo(outcome)
    if not outcome.reproduced:
        raise SystemExit(_NOT_REPRODUCED)
