from typing import Any

import click

import raysys
from raysys.cli.shared import Command, output_options


@click.command(cls=Command)
@click.argument("results")
@output_options("The folder to write.")
@click.option("--by", required=True, metavar="COLUMN", help="A column that was kept, such as the school.")
@click.option("--min-group", type=click.IntRange(1), default=10, show_default=True, help="Suppress smaller groups.")
@click.option("--encoding", default="utf-8", show_default=True, help="The encoding of RESULTS.")
@click.option("--sheet", metavar="NAME", help="The sheet of RESULTS, if it has several.")
def summary(**arguments: Any) -> None:
    """Sum up the output of `raysys merge` or `raysys score` by school, or by any other column.

    It writes a spreadsheet and a page to print, and the same for each group.
    """
    click.echo(raysys.summary(**arguments))
