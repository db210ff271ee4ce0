from typing import Any

import click

import raysys
from raysys.cli.shared import (
    Command,
    call,
    keep_option,
    model_option,
    output_options,
    parts_option,
    solver_option,
    source_options,
    worker_options,
)


@click.command(cls=Command)
@output_options("The file to write: .jsonl, .parquet, .csv, .tsv, .html for a picture, or .brat for a folder.")
@parts_option
@model_option
@solver_option
@source_options("id", "text")
@keep_option
@worker_options
def mine(**arguments: Any) -> None:
    """Find the argument graph of every essay in a file or folder."""
    click.echo(call(raysys.mine_file, **arguments))
