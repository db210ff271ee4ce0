from pathlib import Path
from typing import TYPE_CHECKING

import click

from raysys.cli.shared import (
    PATH,
    Command,
    backend_option,
    output_options,
    prompt_text_option,
    read_prompt_texts,
    settings_option,
    source_options,
)
from raysys.essays.readers import Source

if TYPE_CHECKING:
    from raysys.encoder.runtime import Backend


@click.command(cls=Command)
@output_options("The folder to write the model to.", PATH)
@source_options("id", "text", "prompt", "score")
@click.option("--miner", metavar="BUNDLE", help="The bundle whose miner to use.  [default: the starter]")
@prompt_text_option
@settings_option
@backend_option
def train(
    source: Source,
    output: Path,
    overwrite: bool,
    miner: str | None,
    settings_file: Path | None,
    backend: "Backend",
    prompt_text: tuple[str, ...],
) -> None:
    """Fit a scorer on essays that people have scored.

    Each prompt needs 30 essays or more. If a run is cut short, the same command goes on from where it was.
    """
    from raysys.bundle.card import figure_text
    from raysys.bundle.store import check_destination, load_bundle
    from raysys.cli.display import notice, show_progress
    from raysys.scoring.dataset import build_dataset
    from raysys.scoring.settings import ScorerSettings
    from raysys.tracking import tracked

    settings = ScorerSettings.from_yaml(settings_file)
    data = build_dataset(source.read(prompts=not settings.pool_prompts, scores=True), settings)
    prompt_texts = read_prompt_texts(prompt_text, list(data.scales))
    base = load_bundle(miner)
    check_destination(output, overwrite)
    notice(
        f"{len(data.texts):,} essays. Left out: {data.without_score:,} with no score, {data.unscorable:,} unscorable."
    )
    for name, scale in data.scales.items():
        notice(f"Prompt {name!r} is scored {scale}.")

    from raysys.training import make_scorer

    with tracked("train") as run:
        run.describe(settings.model_dump() | {"backend": backend, "data_hash": data.hash, "miner": base.manifest.hash})
        with show_progress(run) as progress:
            manifest = make_scorer(data, base, settings, output, overwrite, progress, backend, prompt_texts).manifest
        run.describe({"model_hash": manifest.hash})
        assert manifest.scorer is not None
        for prompt, figures in manifest.scorer.figures.items():
            for name, value in figures.items():
                run.measure(f"{name}.{prompt}", value)
            click.echo(
                f"Prompt {prompt!r}: QWK {figure_text(figures['qwk'])}, exact agreement "
                f"{figure_text(figures['exact'])}, on {figures['test_essays']:.0f} held-out essays."
            )
        click.echo(
            f"Wrote the model {manifest.hash} to {output}, with its validation report in {output / 'report.html'}"
        )
