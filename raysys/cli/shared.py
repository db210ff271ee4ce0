"""Options and error handling that the commands share."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from raysys.support.errors import RaysysError

Outcome = TypeVar("Outcome")
Function = Callable[..., Any]
Decorator = Callable[[Function], Function]
PATH = click.Path(path_type=Path, readable=False)
LOCATION = "PATH|URI"
HELP: dict[str, Any] = {"help_option_names": ["-h", "--help"]}


class Command(click.Command):
    """A command that reports a problem which the user can cure in one line, with no traceback."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        """Parse the arguments, and refuse an option that is given twice, of which Click would keep the last."""
        _, _, given = self.make_parser(context).parse_args(list(arguments))
        for option in given:
            takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
            if takes_one and given.count(option) > 1:
                raise click.UsageError(f"{option.opts[-1]} is given more than once, and takes one value.", context)
        return super().parse_args(context, arguments)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except RaysysError as error:
            raise click.ClickException(str(error)) from error


def options(*decorators: Decorator) -> Decorator:
    """One decorator that adds all of these options, in this order."""

    def apply(function: Function) -> Function:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def output_options(what: str) -> Decorator:
    """`--output`, with `what` as its help, and `--overwrite`."""
    return options(
        click.option("-o", "--output", metavar=LOCATION, required=True, help=what),
        click.option("--overwrite", is_flag=True, help="Replace the output if it exists."),
    )


def source_options(*roles: str) -> Decorator:
    """The argument that names the essays, and the options for reading them."""
    return options(click.argument("data", metavar="ESSAYS"), reading_options(*roles))


def reading_options(*roles: str) -> Decorator:
    """The options for reading essays, with one for each role's column."""
    return options(
        *(click.option(f"--{role}-column", metavar="NAME", help=f"The {role} column, if not found.") for role in roles),
        click.option("--encoding", default="utf-8", show_default=True, help="The encoding of text files."),
        click.option("--sheet", metavar="NAME", help="The sheet of a workbook, if several hold essays."),
    )


def split_at_commas(context: click.Context, option: click.Parameter, text: str | None) -> tuple[str, ...]:
    """A Click callback that turns `a, b` into a tuple of its items, without the empty ones."""
    return tuple(filter(None, map(str.strip, (text or "").split(","))))


def _read_prompt_texts(context: click.Context, option: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    """The text of the files given as `[PROMPT=]FILE`, by prompt. One without a prompt's name serves them all."""
    texts = defaultdict(list)
    for argument in given:
        name, _, file = argument.rpartition("=")
        if Path(argument).exists():  # a file's name may have an equals sign
            name = ""
            file = argument
        try:
            texts[name].append(Path(file).read_text("utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise click.ClickException(f"Cannot read {file}. Give --prompt-text a text file in UTF-8.") from error
    return {name: "\n".join(contents) for name, contents in texts.items()}


def call(workflow: Callable[..., Outcome], **arguments: Any) -> Outcome:
    """Run a workflow with its progress shown, and return its outcome."""
    from raysys.cli.display import show_progress

    with show_progress() as progress:
        return workflow(**arguments, progress=progress)


model_option = click.option("--model", metavar="BUNDLE", help="A folder, URI or starter-fast.  [default: the starter]")
settings_option = click.option("--settings", type=PATH, help="A YAML file of settings.")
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
    help="int8 on the CPU, fp32 on the CPU, or the encoder in bf16 on a GPU.",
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
    callback=_read_prompt_texts,
    help="The prompt and its source text, to flag copying. Repeatable.",
)
codes_option = click.option(
    "--codes",
    metavar="CODE,…",
    callback=split_at_commas,
    help="Marks that are no scores, such as B,OT,99. Their rows are left out.",
)
cluster_options = options(
    click.option("--address", envvar="RAY_ADDRESS", help="A Ray cluster to join.  [default: a private one]"),
    click.option("--verbose", is_flag=True, help="Show Ray's own logs."),
)
worker_options = options(
    backend_option,
    click.option("--workers", type=click.IntRange(1), help="How many workers.  [default: one a CPU]"),
    click.option("--restart", is_flag=True, help="Discard an unfinished run, rather than go on from it."),
    cluster_options,
)
