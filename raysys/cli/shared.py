"""Options and error handling that the commands share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.support.errors import RaysysError
from raysys.support.locations import location

if TYPE_CHECKING:
    from raysys.encoder.exports import Backend

Function = Callable[..., Any]
Decorator = Callable[[Function], Function]
PATH = click.Path(path_type=Path, readable=False)


class _Location(click.ParamType):
    name = "path|uri"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        try:
            return location(str(value))
        except RaysysError as error:
            raise click.ClickException(str(error)) from error


LOCATION = _Location()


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


def output_options(what: str, kind: click.ParamType = LOCATION) -> Decorator:
    return options(
        click.option("-o", "--output", type=kind, required=True, help=what),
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
            click.argument("essays", type=LOCATION),
            *(click.option(f"--{r}-column", metavar="NAME", help=f"The {r} column, if not found.") for r in roles),
            click.option("--encoding", default="utf-8", show_default=True, help="The encoding of text files."),
            click.option("--sheet", metavar="NAME", help="The sheet of a workbook, if several hold essays."),
        )(with_source)

    return apply


def listed(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, (text or "").split(","))))


model_option = click.option("--model", metavar="BUNDLE", help="A folder, URI or starter-fast.  [default: the starter]")
settings_option = click.option("--settings", "settings_file", type=PATH, help="A YAML file of settings.")
solver_option = click.option(
    "--solver",
    type=click.Choice(["branching", "ilp"]),
    help="Decode links by the exact shortcut, or by the integer program in PuLP.  [default: the model's]",
)
backend_option = click.option(
    "--backend",
    type=click.Choice(["onnx", "torch", "cuda"]),
    default="onnx",
    show_default=True,
    help="int8 on the CPU, fp32 on the CPU, or fp32 on a GPU.",
)
keep_option = click.option(
    "--keep", multiple=True, metavar="COLUMN", help="Copy this column to the output. Repeatable."
)
parts_option = click.option(
    "--rows-per-file", type=click.IntRange(1), help="Make a .parquet output a folder of files of this size."
)
prompt_option = click.option("--prompt", metavar="NAME", help="The prompt that every essay answers.")
prompt_text_option = click.option(
    "--prompt-text",
    multiple=True,
    metavar="[PROMPT=]FILE",
    help="The prompt and its source text, to flag copying. Repeatable.",
)
codes_option = click.option(
    "--codes",
    metavar="CODE,…",
    callback=lambda context, option, text: listed(text),
    help="Marks that are no scores, such as B,OT,99. Their rows are left out.",
)
cluster_options = options(
    click.option("--address", envvar="RAY_ADDRESS", help="A Ray cluster to join.  [default: a private one]"),
    click.option("--verbose", is_flag=True, help="Show Ray's own logs."),
)


@dataclass(frozen=True)
class Workers:
    backend: "Backend"
    count: int | None
    address: str | None
    verbose: bool
    restart: bool


def worker_options(function: Function) -> Function:
    """How a batch runs, which the command receives as one `workers`."""

    @wraps(function)
    def with_workers(*first: Any, **rest: Any) -> Any:
        given = [rest.pop(name) for name in ("backend", "workers", "address", "verbose", "restart")]
        return function(*first, Workers(*given), **rest)

    return options(
        backend_option,
        click.option("--workers", type=click.IntRange(1), help="How many workers.  [default: one a CPU]"),
        click.option("--restart", is_flag=True, help="Discard an unfinished run, rather than go on from it."),
        cluster_options,
    )(with_workers)


def read_prompt_texts(given: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """By prompt. A file without a prompt's name serves them all."""
    from raysys.scoring.prompts import find_prompt

    texts: dict[str, str] = {}
    for argument in given:
        name, _, file = ("", "", argument) if Path(argument).exists() else argument.rpartition("=")
        try:
            text = Path(file).read_text("utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise RaysysError(f"Cannot read {file}. Give --prompt-text a text file in UTF-8.") from error
        for prompt in [names[find_prompt(names, name)]] if name else names:
            texts[prompt] = f"{texts.get(prompt, '')}\n{text}"
    return texts
