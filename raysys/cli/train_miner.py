from typing import Any

import click

from raysys.cli.shared import PATH, Command, call, cluster_options, output_options, settings_option


@click.command("train-miner", cls=Command)
@click.argument("corpus", type=PATH)
@output_options("The folder to write the miner to.")
@settings_option
@click.option("--links", type=PATH, help="With a table of spans, a brat or CoNLL corpus to learn links from.")
@click.option("--tune-encoder", is_flag=True, help="Let the reader's transformer learn too.")
@click.option("--marks", metavar="ESSAYS", help="Scored essays from which that transformer also learns.")
@click.option("--score-column", multiple=True, metavar="NAME", help="Their score column. Repeat it to add traits.")
@click.option("--gpu", is_flag=True, help="Train the reader, and tune its transformer, on a GPU.")
@click.option("--workers", type=click.IntRange(1), help="Tune the transformer on Ray, with this many CPUs or GPUs.")
@click.option("--storage", metavar="PATH|URI", help="Where their checkpoints go.  [default: beside the output]")
@cluster_options
def train_miner(**arguments: Any) -> None:
    """Fit an argument miner on a table of labelled spans, or on a brat or CoNLL corpus.

    Essays that a split column, or a train-test-split.csv, marks as test are held out to measure the miner.
    """
    from raysys.workflows.train_miner import train_miner as workflow

    manifest = call(workflow, **arguments)
    click.echo(f"Trained on {manifest.miner.train_essays:,} essays, with {manifest.miner.test_essays:,} held out.")
    for name, value in manifest.miner.figures.items():
        click.echo(f"  {name:<16} {value:.3f}")
    click.echo(f"Wrote the miner {manifest.hash} to {arguments['output']}")
