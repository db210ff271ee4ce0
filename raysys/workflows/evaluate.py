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
from raysys.essays.columns import name_key
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import Row
from raysys.evaluation.checks import Figures, Thresholds
from raysys.evaluation.pairing import Pairing, Prediction
from raysys.evaluation.report import check_report, report_files, write_report
from raysys.evaluation.rows import is_footer
from raysys.evaluation.validation import validate
from raysys.model.card import figure_text
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.scoring.marks import Marking, Resolve
from raysys.scoring.prompts import TRAIT, TRAIT_HIGH, TRAIT_LOW
from raysys.scoring.scale import Scale, parse_score
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.text.hashing import fingerprint
from raysys.tracking import tracked
from raysys.workflows import given
from raysys.workflows.marking import MarkOptions, read_marking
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
    score_column: given.Names = None,
    rater_columns: given.Names = None,
    resolve: Resolve | None = None,
    trait: given.Names = None,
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
    source = given.source_of(data, encoding, sheet, (), id=id_column, text=text_column, prompt=prompt_column)
    bundle, limits = (
        None if prediction_column else given.bundle_of(model),
        Thresholds.checked(given.values_of(thresholds)),
    )
    options = MarkOptions(
        score_column=score_column, rater_columns=rater_columns, resolve=resolve, trait=trait, codes=codes
    )
    marking, marked = read_marking(source, options, bundle.scorer.prompts if bundle else (), progress)
    if unknown := [name for name in marking.traits if not bundle or name not in bundle.scorer.traits]:
        known = ", ".join(map(repr, bundle.scorer.traits if bundle else ())) or "none"
        raise InputError(f"There is no machine score for the trait {unknown[0]!r}. The scorer's traits are: {known}.")
    raters, groups, skipped = given.listed(second_rater_column), given.listed(group), Skipped()
    with ExitStack() as stack:
        path = given.path_of(output or Path(stack.enter_context(tempfile.TemporaryDirectory()), "report"))
        check_report(path, overwrite, source.path)
        extra = [*marking.columns, *raters, *groups, *filter(None, [prediction_column])]
        marked = replace(marked, columns=replace(marked.columns, keep=extra, needs_text=not prediction_column))
        essays = [
            replace(e, prompt=prompt or e.prompt) for e in marked.read(prompt is None, not marking.raters, skipped)
        ]
        footers = [essay for essay in essays if is_footer(essay)]
        for footer in footers:
            essays[footer.row - 1] = replace(footer, score=None, kept=dict.fromkeys(footer.kept, ""))
        if not marking.raters:
            _refuse_own_scores(marked)

        job, pairing = None, Pairing(marking, raters, groups)
        pairing.notes += [f"Row {own.row}, {own.id.strip()!r}, sums up the others and was left out." for own in footers]
        if bundle:
            job, name = _checked_job(source, essays, marking, bundle, prompt), _name_of(model)
            subject = f"The model {name}{bundle.manifest.hash}, on {source.path.name}"
            if seen := _count_seen(bundle, [essay for essay in essays if marking.score(essay)]):
                pairing.doubts.append(
                    f"{seen:,} of these essays were in the model's training data, so the figures flatter it."
                )
        else:
            subject = f"The column {prediction_column} of {source.path.name}"
            predictions = _from_column(essays, str(prediction_column), scale)
            for line in skipped.lines():
                progress.finding(line)

        run = stack.enter_context(tracked("evaluate"))
        run.in_background = True
        if job:
            stack.enter_context(running(job, where, path.with_suffix(".html"), run, progress))
            predictions = _from_rows(job, job.rows())
        judged = pairing.pair(essays, predictions)
        figures, lines = validate(judged, limits, pairing.notes, pairing.doubts), []
        write_report(path, figures, subject, overwrite)
        for name, own in figures["prompts"].items():
            run.measure(f"qwk.{name}", own["qwk"])
            lines.append(
                f"Prompt {name!r}: QWK {figure_text(own['qwk'])} on {own['essays']:,} essays; {own['verdict']}."
            )
            lines += [
                f"  {trait}: QWK {figure_text(one['qwk'])}; {one['verdict']}." for trait, one in own["traits"].items()
            ]
    lines += dict.fromkeys(filter(None, [*figures["warnings"], figures["summary"], figures["cause"]]))
    lines += [tally(job)] if job else []
    lines += [f"Wrote {path.with_suffix('.html')}"] if output else []
    return Report(subject, figures, "\n".join(lines))


def _from_column(essays: list[Essay], column: str, scale: str | None) -> list[Prediction]:
    declared = Scale.parse(scale) if scale else None
    cells = [(essay.kept[column].strip(), essay.row) for essay in essays]
    return [Prediction(parse_score(cell, row) if cell else None, declared) for cell, row in cells]


def _name_of(model: Model | given.Place | None) -> str:
    return "" if isinstance(model, Model) else f"{Path(model or 'starter').name!r}, hash "


def _from_rows(job: Job, rows: Iterable[Row]) -> list[Prediction]:
    prompts, predictions = {known.name: known for known in job.bundle.scorer.prompts}, []
    for row in rows:
        if row["status"] != "scored":
            predictions.append(Prediction(None))
            continue
        prompt, traits = prompts[row["prompt"]], {}
        for own in prompt.traits:
            ends = (row[TRAIT_LOW + own.name], row[TRAIT_HIGH + own.name]) if own.uncertainty else None
            traits[own.name] = Prediction(row[TRAIT + own.name], own.scale, interval=ends)
        interval, priority = (row["score_low"], row["score_high"]), row["review_priority"]
        predictions.append(Prediction(row["raw_score"], prompt.scale, bool(row["flags"]), interval, priority, traits))
    return predictions


def _checked_job(source: Source, essays: list[Essay], marking: Marking, bundle: Bundle, prompt: str | None) -> Job:
    """A human score that is off the model's scale is named before any essay is scored."""
    prompts = {known.name: known for known in bundle.scorer.prompts}

    def check(essay: Essay) -> None:
        for target in prompts[essay.prompt].targets if essay.prompt and not essay.problem else ():
            name = target.name if target.column else None
            if name in (None, *marking.traits) and (mark := marking.score(essays[essay.row - 1], name)):
                target.scale.check(mark.value, essay.row, mark.out_of)

    return Job(ScoreTask.of(bundle, prompt=prompt), bundle, source, check)


def _count_seen(bundle: Bundle, essays: list[Essay]) -> int:
    seen = set(bundle.scorer.weights["seen"].tolist())
    return sum(fingerprint(essay.text) in seen for essay in essays if not essay.problem)


def _refuse_own_scores(source: Source) -> None:
    """In the output of `raysys score` or `raysys merge`, what is named as the human score may be the machine's."""
    rows = source.table()
    header = next(rows)
    names, column = list(map(name_key, header)), source.columns.find("score", header, required=True) or 0
    is_own = names[column] == "score" and {"rawscore", "scorelow", "model"} <= set(names)
    if names[column] == "finalscore" and "scoresource" in names:
        at = names.index("scoresource")
        is_own = any("machine" in str(cell).casefold() for row in rows for cell in row[at : at + 1])
    if is_own:
        raise InputError(
            f"The column {header[column]!r} holds the machine's own scores, so it would be judged against itself. "
            "Name a column of people's marks, or see the audit sample's agreement, which `raysys merge` prints."
        )
