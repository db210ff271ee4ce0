"""Parse a command's arguments for a script, such as a Ray job, that calls the workflow itself."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from raysys.cli.display import show_progress
from raysys.cli.shared import HELP
from raysys.support.errors import RaysysError


@contextmanager
def arguments_of(command: click.Command, join_cluster: bool = False) -> Iterator[dict[str, Any]]:
    """Parse the script's arguments as the command would, into keywords.
    A problem that the user can cure ends it with one line."""
    if join_cluster:
        os.environ.setdefault("RAY_ADDRESS", "auto")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as after Ctrl-C
    try:
        with command.make_context(Path(sys.argv[0]).name, sys.argv[1:], **HELP) as context, show_progress() as progress:
            yield context.params | {"progress": progress}
    except click.exceptions.Exit as shown:  # --help
        sys.exit(shown.exit_code)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except RaysysError as error:
        sys.exit(f"Error: {error}")
