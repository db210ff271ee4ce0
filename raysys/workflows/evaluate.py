"""`raysys evaluate`."""

import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path

from raysys.batch.job import Job
from raysys.batch.tasks import ScoreTask
from raysys.encoder.exports import Backend
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import Row
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Prediction, pair_up
from raysys.evaluation.report import check_report, report_files, write_report
from raysys.evaluation.validation import Figures, validate
from raysys.model.card import figure_text
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.scoring.marks import Marking
from raysys.scoring.scale import Scale, parse_score
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.text.hashing import fingerprint
from raysys.tracking import tracked
from raysys.workflows import given
from raysys.workflows.running import Workers, running, tally


@dataclass(frozen=True)
class Report:
    """`figures` is what the JSON report holds. In a notebook, it draws itself."""

    subject: str
    figures: Figures = field(repr=False)
    summary: str

    def __str__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        page = escape(report_files(self.figures, self.subject)[".html"].decode())  # framed, to keep its styles in
        return f'<iframe title="Validation" sandbox srcdoc="{page}" style="width:100%;height:48rem;border:0"></iframe>'


def evaluate(
    data: given.Data,
    output: given.Place | None = None,
    *,
    overwrite: bool = False,
    model: Model | given.Place | None = None,
    prediction_column: str | None = None,
    scale: str | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    prompt_column: str | None = None,
    score_column: str | None = None,
    encoding: str = "utf-8",
    sheet: str | None = None,
    prompt: str | None = None,
    codes: given.Names = (),
    second_rater_column: given.Names = (),
    group: given.Names = (),
    thresholds: given.Values = None,
    backend: Backend = "onnx",
    workers: int | None = None,
    restart: bool = False,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
) -> Report:
    """How well a model, or a column of any scorer's predictions, agrees with human raters."""
    if (prediction_column and model) or (scale and not prediction_column):
        raise InputError("--prediction-column and --scale are for other scorers' scores, and do not go with a model.")
    where = Workers(backend, workers, address, verbose, restart)
    named = {"id": id_column, "text": text_column, "prompt": prompt_column, "score": score_column}
    source = given.source_of(data, encoding, sheet, (), **named)
    limits = Thresholds.checked(given.values_of(thresholds))
    raters, groups, skipped = given.listed(second_rater_column), given.listed(group), Skipped()
    with ExitStack() as stack:
        path = Path(output or Path(stack.enter_context(tempfile.TemporaryDirectory()), "report"))
        check_report(path, overwrite, source.path)
        extra = [*raters, *groups, *filter(None, [prediction_column])]
        columns = replace(source.columns, keep=extra, needs_text=not prediction_column)
        essays = list(replace(source, columns=columns).read(prompt is None, scores=True, skipped=skipped))
        has_score = Marking(codes=given.listed(codes)).score
        essays = [replace(e, prompt=prompt or e.prompt, score=e.score if has_score(e) else None) for e in essays]

        job, seen = None, 0
        if prediction_column:
            subject, predictions = f"The column {prediction_column}", _from_column(essays, prediction_column, scale)
            for line in skipped.lines():
                progress.finding(line)
        else:
            job = _checked_job(source, essays, given.bundle_of(model), prompt)
            subject, seen = f"The model {job.bundle.manifest.hash}", _count_seen(job, essays)
        subject += f" {'on' if job else 'of'} {source.path.name}"

        run = stack.enter_context(tracked("evaluate"))
        run.in_background = True
        if job:
            rows = stack.enter_context(running(job, where, path.with_suffix(".html"), run, progress))
            predictions = _from_rows(job, rows)
        judged, notes = pair_up(essays, predictions, raters, groups)
        figures, lines = validate(judged, limits, notes, seen), []
        write_report(path, figures, subject, overwrite)
        for name, own in figures["prompts"].items():
            run.measure(f"qwk.{name}", own["qwk"])
            lines.append(
                f"Prompt {name!r}: QWK {figure_text(own['qwk'])} on {own['essays']:,} essays; {own['verdict']}."
            )
    lines += [*figures["warnings"], figures["summary"]]
    lines += [tally(job)] if job else []
    lines += [f"Wrote {path.with_suffix('.html')}"] if output else []
    return Report(subject, figures, "\n".join(lines))


def _from_column(essays: list[Essay], column: str, scale: str | None) -> list[Prediction]:
    declared = Scale.parse(scale) if scale else None
    cells = [(essay.kept[column].strip(), essay.row) for essay in essays]
    return [Prediction(parse_score(cell, row) if cell else None, declared) for cell, row in cells]


def _from_rows(job: Job, rows: Iterable[Row]) -> list[Prediction]:
    scales = {known.name: known.scale for known in job.bundle.scorer.prompts}
    return [Prediction(row["raw_score"], scales.get(row["prompt"]), bool(row["flags"])) for row in rows]


def _checked_job(source: Source, essays: list[Essay], bundle: Bundle, prompt: str | None) -> Job:
    """A human score that is off the model's scale is named before any essay is scored."""
    scales = {known.name: known.scale for known in bundle.scorer.prompts}

    def check(essay: Essay) -> None:
        if (cell := essays[essay.row - 1].score) and essay.prompt and not essay.problem:
            scales[essay.prompt].read(cell, essay.row)

    return Job(ScoreTask(prompt), bundle, source, check)


def _count_seen(job: Job, essays: list[Essay]) -> int:
    seen = set(job.bundle.scorer.weights["seen"].tolist())
    return sum(fingerprint(essay.text) in seen for essay in essays if essay.score and not essay.problem)
