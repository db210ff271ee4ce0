from pathlib import Path

import click

from raysys.cli.shared import LOCATION, Command, output_options


@click.command(cls=Command)
@click.argument("scores", type=LOCATION)
@click.argument("reviewed", type=LOCATION)
@output_options("The file to write: .csv, .tsv, .jsonl, .parquet or .xlsx.")
@click.option("--encoding", default="utf-8", show_default=True, help="The encoding of REVIEWED.")
@click.option("--sheet", metavar="NAME", help="The sheet of REVIEWED, if it has several.")
def merge(scores: Path, reviewed: Path, output: Path, overwrite: bool, encoding: str, sheet: str | None) -> None:
    """Join the raters' scores in a review sheet to the output of `raysys score`.

    Adds final_score and score_source. An essay that is held for a person and has no human score yet
    is `pending`, with no final score.
    """
    from raysys.batch.merge import merge as merge_files
    from raysys.essays.readers import Source
    from raysys.support.files import check_apart

    check_apart(output, scores, reviewed)
    sources = merge_files(Source(scores), Source(reviewed, encoding=encoding, sheet=sheet), output, overwrite)
    click.echo(
        f"{sources.total():,} rows: {sources['machine']:,} scored by the machine, {sources['human']:,} by a person, "
        f"{sources['pending']:,} pending.\nWrote {output}"
    )
