"""`raysys score`."""

from dataclasses import replace

from raysys.batch.alerts import ALERT, read_alerts
from raysys.batch.output import Output
from raysys.batch.tasks import ScoreTask
from raysys.batch.topic import MOST_SAMPLED, topic_of
from raysys.encoder.exports import Backend
from raysys.mining.settings import Solver
from raysys.model.formats import has_parts
from raysys.model.manifest import language_of
from raysys.model.pipeline import Model, advice_for
from raysys.model.store import Bundle
from raysys.review.filled_in import refuse_if_filled_in
from raysys.review.sheet import check_sheet, usual_sheet, write_sheet
from raysys.scoring.prompts import GENERAL
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.text.languages import ENGLISH
from raysys.tracking import tracked
from raysys.workflows import given
from raysys.workflows.running import Workers, Written, checked, running, written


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
    review_fraction: float | None = None,
    audit_fraction: float = 0.01,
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
    given.check_counts(rows_per_file=rows_per_file)
    where = Workers(backend, workers, address, verbose, restart)
    source = given.source_of(data, encoding, sheet, keep, id=id_column, text=text_column, prompt=prompt_column)
    bundle, path = given.bundle_of(model).solved_by(solver), given.path_of(output)
    destination, texts = Output(path, overwrite, rows_per_file), given.texts_by_prompt(prompt_text, bundle.scorer.names)
    advice = advice_for(bundle, feedback or destination.is_page, wording, narrative)
    task = ScoreTask.of(
        bundle,
        prompt=prompt,
        graphs=graphs or destination.is_page,
        prompt_texts=texts,
        advice=advice,
        readable=destination.is_spreadsheet,
        alerts=read_alerts(given.path_of(alerts)) if alerts else (),
    )
    if advice and not has_parts(bundle):
        progress.notice(
            "This model's scores have no parts to explain. One trained with the default preset and a miner has."
        )
    destination.check(task, source.path)
    refuse_if_filled_in(path, "Choose another output.")
    for_raters = given.path_of(review_output) if review_output else usual_sheet(path)
    if reviewed := review_fraction is not None or bool(review_output):
        check_sheet(for_raters, overwrite, path, source.path)
    remarks = []
    with checked(task, bundle, source, destination, where, progress) as job, tracked("score") as run:
        run.describe({"prompt": prompt, "graphs": graphs, "feedback": bool(advice), "review_fraction": review_fraction})
        if _knows_no_topic(bundle):
            job.task = replace(task, topic=topic_of(job.sample(MOST_SAMPLED)))
        with running(job, where, path, run, progress):
            if reviewed:
                job.choose_for_review(review_fraction or 0, audit_fraction)
                check_sheet(for_raters, overwrite)  # again, since a rater may have typed in it during the run
            destination.write(job)
            if alerts:
                remarks.append(f"{job.tally.flags[ALERT]:,} essays have a phrase from the alert list.")
            if left_out := ", ".join(f"{kind} in {count:,}" for kind, count in sorted(job.tally.left_out.items())):
                remarks.append(f"Not scored as part of the essays: {left_out}. See the column left_out.")
            if reviewed:
                write_sheet(job, for_raters, overwrite)
                remarks.append(f"Wrote {len(job.chosen):,} essays for review to {for_raters}")
            for warning in job.tally.drift.warnings(bundle.scorer.prompts):
                progress.finding(warning)
    return written(job, path, *remarks)


def _knows_no_topic(bundle: Bundle) -> bool:
    """Then the batch must tell it, which takes English word lists."""
    return bundle.scorer.names == (GENERAL,) and language_of(bundle.manifest.miner.settings) == ENGLISH
