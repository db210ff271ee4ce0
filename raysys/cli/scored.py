"""What the commands that learn from scored essays share: their options, and what they print."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from raysys.cli.shared import Function, codes_option, listed, options, source_options
from raysys.essays.readers import Source
from raysys.essays.skipped import Skipped
from raysys.support.errors import RaysysError

if TYPE_CHECKING:
    from raysys.model.manifest import Manifest
    from raysys.scoring.marks import Marking
    from raysys.scoring.settings import ScorerSettings
    from raysys.tracking import Run
    from raysys.training.dataset import Dataset

miner_option = click.option("--miner", metavar="BUNDLE", help="The bundle to start from.  [default: a starter]")
gpu_option = click.option("--gpu", is_flag=True, help="Encode and train on GPUs.")
split_option = click.option("--split-column", metavar="NAME", help="Your own split: train, dev or test in each row.")


@dataclass(frozen=True)
class Scored:
    source: Source
    marking: "Marking"
    scales: tuple[str, ...]

    def with_scales(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        from raysys.scoring.scale import Scale

        values = dict(settings)
        for name, _, text in (argument.rpartition("=") for argument in self.scales):
            scale = Scale.parse(text).model_dump()
            values |= {"scales": (values.get("scales") or {}) | {name: scale}} if name else {"scale": scale}
        return values

    def settings(self, given: Mapping[str, Any]) -> "ScorerSettings":
        from raysys.cli.display import notice
        from raysys.scoring.settings import ScorerSettings

        settings = ScorerSettings.checked(self.with_scales(given))
        if settings.idle:
            notice(f"These settings do not apply to this model, and are ignored: {', '.join(settings.idle)}.")
        return settings

    def gather(self, settings: "ScorerSettings", split: str | None = None, **rules: Any) -> "Dataset":
        from raysys.cli.display import notice
        from raysys.training.dataset import gather

        marking = replace(self.marking, split=split)
        source = replace(self.source, columns=replace(self.source.columns, keep=marking.columns))
        skipped = Skipped()
        data = gather(source.read(not settings.pool_prompts, not marking.raters, skipped), settings, marking, **rules)
        for line in skipped.lines():
            notice(line)
        left_out = ", ".join(f"{count:,} {reason}" for reason, count in data.left_out.items())
        notice(f"{len(data.texts):,} essays. Left out: {left_out or 'none'}.")
        for name, (scale, *others) in data.scales.items():
            traits = "".join(f"; {trait}, {own}" for trait, own in zip(data.traits, others, strict=True) if own)
            notice(f"Prompt {name!r} is scored {scale}{traits}.")
        return data


def scored_options(function: Function) -> Function:
    """The ESSAYS argument and the options for reading its marks, which the command receives as one `scored`."""

    @wraps(function)
    def with_scored(source: Source, **rest: Any) -> Any:
        from raysys.scoring.marks import Marking

        main, *traits = rest.pop("score_columns") or [None]
        raters, resolve = listed(rest.pop("rater_columns")), rest.pop("resolve")
        if (raters or resolve) and not (len(set(raters)) == len(raters) == 2 and resolve):
            raise RaysysError("Give --rater-columns two names, as FIRST,SECOND, and a rule in --resolve.")
        if raters and main:
            main, traits = None, [main, *traits]
        marking = Marking(raters, resolve or "mean", list(dict.fromkeys(traits)), rest.pop("codes"))
        source = replace(source, columns=replace(source.columns, named={**source.columns.named, "score": main}))
        return function(Scored(source, marking, rest.pop("scales")), **rest)

    return options(
        source_options("id", "text", "prompt"),
        click.option(
            "--score-column",
            "score_columns",
            multiple=True,
            metavar="NAME",
            help="The score column, if not found. Repeat it to add traits.",
        ),
        click.option("--rater-columns", metavar="FIRST,SECOND", help="Two raters, in place of the score column."),
        click.option("--resolve", type=click.Choice(["mean", "sum", "higher", "lower"]), help="How they make a score."),
        codes_option,
        click.option(
            "--scale",
            "scales",
            multiple=True,
            metavar="[NAME=]LOW:HIGH[:STEP]",
            help="The scale, or that of one prompt or trait. Repeatable.  [default: inferred]",
        ),
    )(with_scored)


def sum_up(manifest: "Manifest", output: Path, essays: str, run: "Run") -> None:
    from raysys.model.card import figure_text

    run.describe({"model_hash": manifest.hash})
    run.model = output
    assert manifest.scorer is not None
    for prompt in manifest.scorer.prompts:
        figures = manifest.scorer.figures[prompt.name]
        for name, value in figures.items():
            run.measure(f"{name}.{prompt.name}", value)
        click.echo(
            f"Prompt {prompt.name!r}: QWK {figure_text(figures['qwk'])}, exact agreement "
            f"{figure_text(figures['exact'])}, on {figures['test_essays']:.0f} {essays}."
        )
        for trait in prompt.traits:
            click.echo(f"  {trait.name}: QWK {figure_text(figures[f'trait_qwk.{trait.name}'])}")
    click.echo(f"Wrote the model {manifest.hash} to {output}, with its validation report in {output / 'report.html'}")
