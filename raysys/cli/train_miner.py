from pathlib import Path

import click

from raysys.cli.shared import PATH, Command, output_options, settings_option


@click.command("train-miner", cls=Command)
@click.argument("corpus", type=PATH)
@output_options("The folder to write the miner to.", PATH)
@settings_option
@click.option("--links", type=PATH, help="With a table of spans, a brat or CoNLL corpus to learn links from.")
def train_miner(corpus: Path, output: Path, overwrite: bool, settings_file: Path | None, links: Path | None) -> None:
    """Fit an argument miner on a table of labelled spans, or on a brat or CoNLL corpus.

    Essays that a split column, or a train-test-split.csv, marks as test are held out to measure the miner.
    """
    from raysys.cli.display import show_progress
    from raysys.essays.corpus import read_corpus
    from raysys.model.store import check_destination
    from raysys.tracking import tracked

    essays = read_corpus(corpus)
    check_destination(output, overwrite)

    from raysys.workflows.train_miner import make_miner, miner_settings

    settings = miner_settings(essays, settings_file)
    with tracked("train-miner") as run:
        run.describe(settings.model_dump())
        with show_progress(run) as progress:
            manifest = make_miner(essays, settings, output, overwrite, progress, links).manifest
        run.describe({"data_hash": manifest.miner.data_hash, "model_hash": manifest.hash})
        click.echo(f"Trained on {len(essays.train):,} essays, with {len(essays.test):,} held out.")
        for name, value in manifest.miner.figures.items():
            run.measure(name, value)
            click.echo(f"  {name:<16} {value:.3f}")
        click.echo(f"Wrote the miner {manifest.hash} to {output}")
