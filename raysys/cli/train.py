from typing import Any

import click

import raysys
from raysys.cli.scored import gpu_option, miner_option, origin_options, scored_options, split_option
from raysys.cli.shared import (
    Command,
    call,
    cluster_options,
    output_options,
    prompt_text_option,
    settings_option,
)


@click.command(cls=Command)
@output_options("The folder to write the model to.")
@scored_options
@split_option
@click.option("--preset", type=click.Choice(["default", "fast", "large", "paper"]), help="The kind of model.")
@settings_option
@origin_options
@miner_option
@click.option("--from", "from_bundle", metavar="BUNDLE", help="Go on from this model, and compare the new one with it.")
@prompt_text_option
@click.option(
    "--tune-encoder/--no-tune-encoder",
    default=None,
    help="Let the transformer learn too.  [default: with --gpu and 1,000 training essays]",
)
@gpu_option
@click.option("--workers", type=click.IntRange(1), help="Train on Ray, with this many CPUs or GPUs.")
@click.option("--storage", metavar="PATH|URI", help="Where their checkpoints go.  [default: beside the output]")
@cluster_options
def train(**arguments: Any) -> None:
    """Fit a scorer on essays that people have scored.

    It takes several files, and review sheets that have come back. A new prompt needs 30 essays or more. With --from,
    a prompt that the model has keeps what it knows, and learns from 20 or more new marks.

    If a run is cut short, the same command goes on from where it was.
    """
    from raysys.workflows.scored import model_summary

    click.echo(model_summary(call(raysys.train, **arguments), arguments["output"]))
