from typing import Any

import click

from raysys.cli.scored import gpu_option, miner_option, origin_options, scored_options
from raysys.cli.shared import LOCATION, Command, call, cluster_options


@click.command(cls=Command)
@click.option(
    "-o", "--output", metavar=LOCATION, default="crossval", show_default=True, help="The folder for the results."
)
@scored_options
@click.option(
    "--preset",
    multiple=True,
    default=["default"],
    metavar="NAME|FILE",
    help="A preset, or a YAML file of settings. Repeat it to compare others with the first.",
)
@click.option("--folds", default="5", show_default=True, metavar="N|FILE", help="Seeded folds, or a table of yours.")
@click.option("--keep-models", is_flag=True, help="Save each cell's model too.")
@origin_options
@miner_option
@gpu_option
@click.option("--workers", type=click.IntRange(1), help="The CPUs of a private cluster.  [default: all]")
@cluster_options
def crossval(**arguments: Any) -> None:
    """Cross-validate one or more kinds of model, on Ray.

    Finished cells are kept in the output folder, so the same command repeats none.
    """
    from raysys.workflows.crossval import crossval as workflow

    click.echo(call(workflow, **arguments))
