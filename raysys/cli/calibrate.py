from typing import Any

import click

import raysys
from raysys.cli.scored import scored_options
from raysys.cli.shared import Command, call, model_option, output_options


@click.command(cls=Command)
@output_options("The folder to write the model to.")
@scored_options
@model_option
def calibrate(**arguments: Any) -> None:
    """Map a model to your own marks, from 20 or more essays a prompt.

    The model goes on ranking essays as it did. Only its scale, mean and spread become yours.
    """
    from raysys.workflows.scored import model_summary

    click.echo(model_summary(call(raysys.calibrate, **arguments), arguments["output"]))
