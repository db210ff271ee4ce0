from typing import Any

import click

from raysys.cli.scored import gpu_option, miner_option, scored_options, split_option
from raysys.cli.shared import PATH, Command, call, cluster_options, output_options


@click.group()
def tune() -> None:
    """Search for the best settings, on Ray Tune."""


@tune.command(cls=Command)
@click.argument("corpus", type=PATH)
@output_options("The YAML file to write the best settings to, for `train-miner --settings`.")
@click.option("--space", type=PATH, help="A YAML file of what to search.  [default: a grid of LSTMs]")
@cluster_options
def miner(**arguments: Any) -> None:
    """Try settings of the miner on validation folds of the training essays.

    The corpus's test essays take no part. If a sweep is cut short, the same command goes on from where it was.
    """
    from raysys.workflows.tune import tune_miner

    click.echo(call(tune_miner, **arguments))


@tune.command(cls=Command)
@output_options("The YAML file to write the best settings to, for `train --settings`.")
@scored_options
@split_option
@click.option("--space", type=PATH, help="A YAML file of what to search.  [default: a small search]")
@miner_option
@gpu_option
@cluster_options
def scorer(**arguments: Any) -> None:
    """Try settings of the scorer on folds of scored essays.

    The essays that `raysys train` holds out take no part. If a sweep is cut short, the same command goes on.
    """
    from raysys.workflows.tune import tune_scorer

    click.echo(call(tune_scorer, **arguments))
