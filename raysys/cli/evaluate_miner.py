from typing import Any

import click

from raysys.cli.shared import PATH, Command, call, model_option


@click.command("evaluate-miner", cls=Command)
@click.argument("corpus", type=PATH)
@model_option
def evaluate_miner(**arguments: Any) -> None:
    """Measure a miner on a labelled corpus: on its test essays, or else its dev essays, or else all."""
    from raysys.workflows.evaluate_miner import evaluate_miner as workflow

    click.echo(call(workflow, **arguments))
