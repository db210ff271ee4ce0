"""Options and error handling that the commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from raysys.errors import RaysysError
from raysys.essays.columns import Columns
from raysys.essays.readers import Source

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]
PATH = click.Path(path_type=Path, readable=False)


class Command(click.Command):
    """A problem that the user can cure is one line, with no traceback."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except RaysysError as error:
            raise click.ClickException(str(error)) from error


def options(*decorators: Decorator) -> Decorator:
    def apply(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def output_options(what: str) -> Decorator:
    return options(
        click.option("-o", "--output", type=PATH, required=True, help=what),
        click.option("--overwrite", is_flag=True, help="Replace the output if it exists."),
    )


def source_options(*roles: str) -> Decorator:
    """The ESSAYS argument and the options for reading it, which the command receives as one `source`."""

    def apply(function: Function) -> Function:
        @wraps(function)
        def with_source(essays: Path, encoding: str, sheet: str | None, **rest: Any) -> Any:
            named = {role: rest.pop(f"{role}_column") for role in roles}
            return function(Source(essays, Columns(named, rest.pop("keep", ())), encoding, sheet), **rest)

        return options(
            click.argument("essays", type=PATH),
            *(
                click.option(f"--{r}-column", metavar="NAME", help=f"The {r} column, if not found.")
                for r in roles
            ),
            click.option(
                "--encoding", default="utf-8", show_default=True, help="The encoding of text files."
            ),
            click.option("--sheet", metavar="NAME", help="The sheet of a workbook, if several hold essays."),
        )(with_source)

    return apply


model_option = click.option(
    "--model", metavar="BUNDLE", help="A bundle's folder or URI.  [default: the starter]"
)
settings_option = click.option("--settings", "settings_file", type=PATH, help="A YAML file of settings.")
backend_option = click.option(
    "--backend",
    type=click.Choice(["onnx", "torch", "cuda"]),
    default="onnx",
    show_default=True,
    help="int8 on the CPU, fp32 on the CPU, or fp32 on a GPU.",
)
batch_options = options(
    model_option,
    click.option(
        "--keep", multiple=True, metavar="COLUMN", help="Copy this column to the output. Repeatable."
    ),
    backend_option,
    click.option("--workers", type=click.IntRange(1), help="How many workers.  [default: one a CPU, or GPU]"),
    click.option("--address", envvar="RAY_ADDRESS", help="A Ray cluster to join.  [default: a private one]"),
    click.option("--verbose", is_flag=True, help="Show Ray's own logs."),
)
