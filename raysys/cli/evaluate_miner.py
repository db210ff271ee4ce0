from pathlib import Path

import click

from raysys.cli.shared import PATH, Command, model_option

_HEADINGS = {
    "elements": "From raw text, elements that overlap by half",
    "effectiveness": "From the labelled elements, their effectiveness",
    "exact": "From raw text, exact spans",
    "half_overlap": "From raw text, spans that overlap by half",
    "given_spans": "From the labelled spans, by class",
}


@click.command("evaluate-miner", cls=Command)
@click.argument("corpus", type=PATH)
@model_option
def evaluate_miner(corpus: Path, model: str | None) -> None:
    """Measure a miner on a labelled corpus: on its test essays, or else its dev essays, or else all."""
    from raysys.cli.display import notice, show_progress
    from raysys.essays.corpus import corpus_hash, read_corpus
    from raysys.evaluation import miner
    from raysys.model.store import load_bundle
    from raysys.tracking import tracked

    bundle, labelled = load_bundle(model), read_corpus(corpus)
    essays = labelled.test or labelled.dev or labelled.train
    if corpus_hash(essays) == bundle.manifest.miner.data_hash:
        notice("The miner was trained on these essays, so the figures flatter it.")
    with tracked("evaluate-miner") as run:
        run.describe({"data_hash": corpus_hash(essays), "model_hash": bundle.manifest.hash})
        with show_progress(run) as progress:
            figures = miner.evaluate_miner(bundle.miner, essays, progress)
        click.echo(f"The model {bundle.manifest.hash} on {len(essays):,} essays.")
        for view, own in figures.items():
            click.echo(_HEADINGS[view])
            for name, value in own.items():
                run.measure(f"{view}.{name}", value)
                click.echo(f"  {name:<18} {value:.3f}")
