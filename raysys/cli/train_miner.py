from pathlib import Path

import click

from raysys.cli.shared import PATH, Command, output_options, settings_option


@click.command("train-miner", cls=Command)
@click.argument("corpus", type=PATH)
@output_options("The folder to write the miner to.", PATH)
@settings_option
def train_miner(corpus: Path, output: Path, overwrite: bool, settings_file: Path | None) -> None:
    """Fit an argument miner on a brat or CoNLL corpus.

    Essays that a train-test-split.csv in CORPUS marks TEST are held out, and the miner is measured on them.
    """
    from raysys.cli.display import show_progress
    from raysys.essays.corpus import read_corpus
    from raysys.format1.mining.settings import MinerSettings
    from raysys.model.store import check_destination
    from raysys.tracking import tracked

    settings = MinerSettings.from_yaml(settings_file)
    essays = read_corpus(corpus)
    check_destination(output, overwrite)

    from raysys.workflows.train import make_miner

    with tracked("train-miner") as run:
        run.describe(settings.model_dump())
        with show_progress(run) as progress:
            manifest = make_miner(essays, settings, output, overwrite, progress).manifest
        run.describe({"data_hash": manifest.miner.data_hash, "model_hash": manifest.hash})
        click.echo(f"Trained on {len(essays.train):,} essays, with {len(essays.test):,} held out.")
        for name, value in manifest.miner.figures.items():
            run.measure(name, value)
            click.echo(f"  {name:<16} {value:.3f}")
        click.echo(f"Wrote the miner {manifest.hash} to {output}")
