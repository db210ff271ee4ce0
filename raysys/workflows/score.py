"""`raysys score`."""

from collections.abc import Iterator
from dataclasses import replace

from raysys.batch.alerts import ALERT, read_alerts
from raysys.batch.job import Job
from raysys.batch.output import Output
from raysys.batch.second_opinion import SECOND_OPINION, SecondColumn, SecondModel, SecondScorer
from raysys.batch.tasks import ScoreTask
from raysys.batch.topic import MOST_SAMPLED, topic_of
from raysys.encoder.exports import Backend
from raysys.mining.settings import Solver
from raysys.model.formats import has_parts
from raysys.model.manifest import language_of
from raysys.model.pipeline import Model, advice_for
from raysys.model.store import Bundle
from raysys.review.filled_in import refuse_if_filled_in
from raysys.review.plan import ReviewPlan
from raysys.review.sheet import check_sheet, usual_sheet, write_sheet
from raysys.scoring.prompts import GENERAL
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.text.languages import ENGLISH
from raysys.tracking import Run, tracked
from raysys.workflows import given
from raysys.workflows.running import Workers, Written, checked, pinned, record, running, written


def score_file(
    data: given.Data,
    output: given.Place,
    *,
    overwrite: bool = False,
    rows_per_file: int | None = None,
    model: Model | given.Place | None = None,
    solver: Solver | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    prompt_column: str | None = None,
    encoding: str = "utf-8",
    sheet: str | None = None,
    prompt: str | None = None,
    prompt_text: given.PromptText = None,
    keep: given.Names = (),
    graphs: bool = False,
    feedback: bool = False,
    wording: given.Place | None = None,
    narrative: bool = False,
    alerts: given.Place | None = None,
    second_column: str | None = None,
    second_model: Model | given.Place | None = None,
    review_fraction: float | None = None,
    audit_fraction: float = 0.01,
    mark_first: int | None = None,
    review_output: given.Place | None = None,
    backend: Backend = "onnx",
    workers: int | None = None,
    restart: bool = False,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
) -> Written:
    """Mine and score every essay, and write one row for each, in order. If cut short, the same call goes on.
    An `output` that ends in `.html` is a class report."""
    if not (0 <= (review_fraction or 0) <= 1 and 0 <= audit_fraction <= 1):
        raise InputError("review_fraction and audit_fraction must be from 0 to 1.")
    given.check_counts(rows_per_file=rows_per_file, mark_first=mark_first)
    where = Workers(backend, workers, address, verbose, restart)
    kept = list(dict.fromkeys([*given.listed(keep), *given.listed(second_column)]))
    source = given.source_of(data, encoding, sheet, kept, id=id_column, text=text_column, prompt=prompt_column)
    destination = Output(given.path_of(output), overwrite, rows_per_file)

    with tracked("score", destination.path.name) as run:
        model = pinned(model)
        bundle = given.bundle_of(model).solved_by(solver)
        task = ScoreTask.of(
            bundle,
            prompt=prompt,
            graphs=graphs or destination.is_page,
            prompt_texts=given.texts_by_prompt(prompt_text, bundle.scorer.names),
            advice=advice_for(bundle, feedback or destination.is_page, wording, narrative),
            readable=destination.is_spreadsheet,
            alerts=read_alerts(given.path_of(alerts)) if alerts else (),
            second=_second_scorer(second_column, second_model, bundle, backend),
        )
        if task.advice and not has_parts(bundle):
            progress.notice(
                "This model's scores have no parts to explain. One trained with the default preset and a miner has."
            )
        destination.check(task, source.path)
        refuse_if_filled_in(destination.path, "Choose another output.")

        if review_fraction is None and (task.second or (review_output and not mark_first)):
            review_fraction = 0  # which still sends every flagged essay
        review = None
        if review_fraction is not None or mark_first:
            sheet_path = given.path_of(review_output) if review_output else usual_sheet(destination.path)
            review = ReviewPlan(sheet_path, review_fraction, audit_fraction, mark_first)
            check_sheet(review.sheet, overwrite, destination.path, source.path)

        with checked(task, bundle, source, destination, where, progress) as job:
            if _knows_no_topic(bundle):
                job.task = replace(task, topic=topic_of(job.sample(MOST_SAMPLED)))
            with running(job, where, destination.path, run, progress):
                _write(job, destination, review)
                _report_drift(job, run, progress)
                record(job, destination, where, run, model, **(review.options() if review else {}))
    return written(job, destination.path, *_remarks(job, task, review))


def _second_scorer(
    column: str | None, model: Model | given.Place | None, first: Bundle, backend: Backend
) -> SecondScorer | None:
    """Whoever gives the second opinion, if anyone does."""
    if column and model:
        raise InputError("A second opinion comes from --second-column or from --second-model. Keep one.")
    if not model:
        return SecondColumn(column) if column else None
    second = given.bundle_of(model)
    if second.manifest.hash == first.manifest.hash:
        raise InputError("The second model is the same as the first, so it would always agree. Name another.")
    return SecondModel(second, backend)


def _knows_no_topic(bundle: Bundle) -> bool:
    """Whether the model is an English one for any prompt. The essays' topic is then taken from the batch itself."""
    return bundle.scorer.names == (GENERAL,) and language_of(bundle.manifest.miner.settings) == ENGLISH


def _write(job: Job, output: Output, review: ReviewPlan | None) -> None:
    """Write a finished job's scores, and the sheet for raters if there is to be one."""
    if review:
        job.send_for_review(review.choose(job))
        check_sheet(review.sheet, output.overwrite)  # again, since a rater may have typed in it during the run
    output.write(job)
    if review:
        write_sheet(job, review.sheet, output.overwrite)


def _report_drift(job: Job, run: Run, progress: Progress) -> None:
    """Log each prompt's mean and its drift from training in MLflow, and warn where the drift is large."""
    for means in job.tally.drift.means(job.bundle.scorer.prompts):
        name = means.prompt.name
        run.measure(f"mean_score.{name}", means.score)
        run.measure(f"score_shift.{name}", means.score_shift)
        run.measure(f"length_shift.{name}", means.length_shift)
        run.measure(f"flagged_share.{name}", means.flagged_share)
        for warning in means.warnings():
            progress.finding(warning)


def _remarks(job: Job, task: ScoreTask, review: ReviewPlan | None) -> Iterator[str]:
    """The summary's lines on alerts, second opinions, text that was left out, and the sheet for raters."""
    tally = job.tally
    if task.alerts:
        yield f"{tally.flags[ALERT]:,} essays have a phrase from the alert list."
    if task.second:
        without = tally.statuses["scored"] - tally.second_opinions
        differing = tally.flags[SECOND_OPINION]
        line = f"The second opinion clearly differs on {differing:,} of {tally.second_opinions:,} essays."
        yield line + (f" {without:,} more have none." if without else "")
    if tally.left_out:
        kinds = ", ".join(f"{kind} in {count:,}" for kind, count in sorted(tally.left_out.items()))
        yield f"Not scored as part of the essays: {kinds}. See the column left_out."
    if review:
        purpose = "to mark first" if review.fraction is None else "for review"
        yield f"Wrote {len(job.chosen):,} essays {purpose} to {review.sheet}"
