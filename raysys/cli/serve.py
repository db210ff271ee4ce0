"""`raysys serve`."""

import time
from contextlib import suppress
from typing import Any

import click

from raysys.cli.shared import Command, model_option, settings_option

_SLEEP_SECONDS = 3600  # any length will do, since a signal ends it


@click.command(cls=Command)
@model_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--watch", is_flag=True, help="Change to a new model when the one at --model is replaced.")
@click.option("--allow-unauthenticated", is_flag=True, help="Answer other machines without RAYSYS_API_KEY.")
@settings_option
@click.option("--verbose", is_flag=True, help="Show Ray's own logs.")
def serve(**arguments: Any) -> None:
    """Score essays over HTTP, with a page to drop a class on.

    With RAYSYS_API_KEY set, every route that takes essays needs it as a bearer token.
    """
    from raysys.cli.display import show_progress
    from raysys.workflows.serve import serving

    with suppress(KeyboardInterrupt), show_progress() as progress, serving(**arguments, progress=progress) as where:
        click.echo(where)
        while True:
            time.sleep(_SLEEP_SECONDS)
