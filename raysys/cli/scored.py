"""The options of the commands that learn from scored essays."""

import click

from raysys.cli.shared import codes_option, options, prompt_option, reading_options, split_at_commas

miner_option = click.option("--miner", metavar="BUNDLE", help="The bundle to start from.  [default: a starter]")
origin_options = options(
    click.option("--language", metavar="CODE", help="That of the essays, such as de.  [default: en]"),
    click.option("--from-scratch", is_flag=True, help="Take nothing from a starter, and so none of its terms."),
)
gpu_option = click.option("--gpu", is_flag=True, help="Encode and train on GPUs.")
split_option = click.option("--split-column", metavar="NAME", help="Your own split: train, dev or test in each row.")
mark_options = options(
    click.option(
        "--score-column",
        multiple=True,
        metavar="NAME",
        help="The score column, if not found. Repeat it to add traits.",
    ),
    click.option(
        "--rater-columns",
        metavar="FIRST,SECOND",
        callback=split_at_commas,
        help="Two raters, in place of the score column.",
    ),
    click.option("--resolve", type=click.Choice(["mean", "sum", "higher", "lower"]), help="How they make a score."),
    click.option("--trait", multiple=True, metavar="NAME=FIRST,SECOND", help="A trait with two raters. Repeatable."),
    codes_option,
)
scored_options = options(
    click.argument("data", metavar="ESSAYS...", nargs=-1, required=True),
    reading_options("id", "text", "prompt"),
    prompt_option,
    mark_options,
    click.option(
        "--scale",
        multiple=True,
        metavar="[NAME=]LOW:HIGH[:STEP]",
        help="The scale, or that of one prompt or trait. Repeatable.  [default: inferred]",
    ),
)
