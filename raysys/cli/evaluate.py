from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from raysys.cli.shared import (
    PATH,
    Command,
    Workers,
    codes_option,
    model_option,
    output_options,
    prompt_option,
    source_options,
    worker_options,
)
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.support.errors import RaysysError

if TYPE_CHECKING:
    from raysys.batch.job import Job
    from raysys.evaluation.judged import Prediction


@click.command(cls=Command)
@output_options("The HTML report to write. The same figures go beside it, as .json.")
@model_option
@click.option("--prediction-column", metavar="NAME", help="Judge the scores in this column, and run no model.")
@click.option("--scale", metavar="LOW:HIGH[:STEP]", help="Their scale.  [default: that of the human scores]")
@source_options("id", "text", "prompt", "score")
@prompt_option
@codes_option
@click.option("--second-rater-column", "raters", multiple=True, metavar="NAME", help="Another rater. Repeatable.")
@click.option("--group", "groups", multiple=True, metavar="COLUMN", help="Compare these subgroups. Repeatable.")
@click.option("--thresholds", "thresholds_file", type=PATH, help="A YAML file of thresholds.")
@worker_options
def evaluate(
    source: Source,
    workers: Workers,
    output: Path,
    overwrite: bool,
    model: str | None,
    prediction_column: str | None,
    scale: str | None,
    prompt: str | None,
    codes: tuple[str, ...],
    raters: tuple[str, ...],
    groups: tuple[str, ...],
    thresholds_file: Path | None,
) -> None:
    """Report how well a model, or any scorer's predictions, agree with human raters."""
    from raysys.evaluation.checks import Thresholds
    from raysys.evaluation.judged import Prediction, pair_up
    from raysys.evaluation.report import check_report, write_report
    from raysys.evaluation.validation import validate
    from raysys.model.card import figure_text
    from raysys.scoring.marks import Marking
    from raysys.scoring.scale import Scale, parse_score
    from raysys.tracking import tracked

    if (prediction_column and model) or (scale and not prediction_column):
        raise RaysysError("--prediction-column and --scale are for other scorers' scores, and do not go with a model.")
    thresholds = Thresholds.from_yaml(thresholds_file)
    check_report(output, overwrite, source.path)
    extra = [*raters, *groups, *filter(None, [prediction_column])]
    columns = replace(source.columns, keep=extra, needs_text=not prediction_column)
    skipped = Skipped()
    essays = list(replace(source, columns=columns).read(prompt is None, scores=True, skipped=skipped))
    has_score = Marking(codes=codes).score
    essays = [replace(e, prompt=prompt or e.prompt, score=e.score if has_score(e) else None) for e in essays]

    job, seen = None, 0
    if prediction_column:
        subject, declared = (
            f"The column {prediction_column} of {source.path.name}",
            Scale.parse(scale) if scale else None,
        )
        cells = [(essay.kept[prediction_column].strip(), essay.row) for essay in essays]
        predictions = [Prediction(parse_score(cell, row) if cell else None, declared) for cell, row in cells]
    else:
        job = _checked_job(source, essays, model, prompt)
        subject, seen = (f"The model {job.bundle.manifest.hash} on {source.path.name}", _count_seen(job, essays))

    with tracked("evaluate") as run, ExitStack() as stack:
        if job:
            from raysys.cli.batch import running

            predictions = _predictions(
                job, stack.enter_context(running(job, workers, output.with_suffix(".html"), run))
            )
        judged, notes = pair_up(essays, predictions, raters, groups)
        figures = validate(judged, thresholds, notes, seen)
        write_report(output, figures, subject, overwrite)
        for name, measured in figures["prompts"].items():
            run.measure(f"qwk.{name}", measured["qwk"])
            click.echo(
                f"Prompt {name!r}: QWK {figure_text(measured['qwk'])} on {measured['essays']:,} essays; "
                f"{measured['verdict']}."
            )
        click.echo("\n".join([*figures["warnings"], figures["summary"]]))
        if not job:
            run.in_background = True
            click.echo("\n".join([*skipped.lines(), f"Wrote {output.with_suffix('.html')}"]))


def _checked_job(source: Source, essays: list[Essay], model: str | None, prompt: str | None) -> "Job":
    """A human score that is off the model's scale is named before any essay is scored."""
    from raysys.batch.job import Job
    from raysys.batch.tasks import ScoreTask
    from raysys.model.store import load_bundle

    bundle = load_bundle(model)
    scales = {known.name: known.scale for known in bundle.scorer.prompts}

    def check(essay: Essay) -> None:
        if (cell := essays[essay.row - 1].score) and essay.prompt and not essay.problem:
            scales[essay.prompt].read(cell, essay.row)

    return Job(ScoreTask(prompt), bundle, source, check)


def _count_seen(job: "Job", essays: list[Essay]) -> int:
    from raysys.text.hashing import fingerprint

    seen = set(job.bundle.scorer.weights["seen"].tolist())
    return sum(fingerprint(essay.text) in seen for essay in essays if essay.score and not essay.problem)


def _predictions(job: "Job", rows: Iterable[dict[str, Any]]) -> list["Prediction"]:
    from raysys.evaluation.judged import Prediction

    scales = {known.name: known.scale for known in job.bundle.scorer.prompts}
    return [Prediction(row["raw_score"], scales.get(row["prompt"]), bool(row["flags"])) for row in rows]
