from typing import Any

import click

from raysys.cli.shared import Command, backend_option, keep_option, model_option, prompt_option, source_options


@click.command(cls=Command)
@model_option
@source_options("id", "text", "prompt")
@prompt_option
@keep_option
@backend_option
@click.option("--workers", type=click.IntRange(1), help="Estimate for this many workers.  [default: one a CPU]")
def check(**arguments: Any) -> None:
    """Say what `raysys score` would do, and score nothing.

    It fails, with the same message, for any input that `raysys score` would refuse.
    """
    from raysys.workflows.check import check as workflow

    for line in workflow(**arguments):
        click.echo(line)
