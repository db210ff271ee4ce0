"""`raysys evaluate`."""

import json
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path

from raysys.encoder.exports import Backend
from raysys.essays.columns import name_key
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.evaluation.assessment import assess
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.dates import periods_of
from raysys.evaluation.figures import Figures, in_words
from raysys.evaluation.judged import Period
from raysys.evaluation.layout import FileLayout
from raysys.evaluation.lines import report_lines
from raysys.evaluation.report import check_report, report_files, write_report
from raysys.evaluation.rows import is_footer
from raysys.scoring.marks import Resolve
from raysys.scoring.prompts import prompt_key
from raysys.scoring.scale import Scale
from raysys.support.errors import InputError
from raysys.support.files import text_hash
from raysys.support.progress import QUIET, Progress
from raysys.tracking import Run, tracked
from raysys.workflows import given
from raysys.workflows.marking import MarkOptions, read_marking
from raysys.workflows.running import Workers, running, tally
from raysys.workflows.scorers import Models, Scorers, column_predictions, model_predictions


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
    model: Models = None,
    prediction_column: given.Names = None,
    scale: given.Names = None,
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
    marked_by: given.Names = (),
    period_column: str | None = None,
    group: given.Names = (),
    thresholds: given.Values = None,
    backend: Backend = "onnx",
    workers: int | None = None,
    restart: bool = False,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
) -> Report:
    """How well a model, or a column of any scorer's predictions, agrees with human raters.
    Given several, it compares them on the same essays and says which to use."""
    with tracked("evaluate") as run, ExitStack() as stack:
        run.in_background = True
        where = Workers(backend, workers, address, verbose, restart)
        limits = Thresholds.checked(given.values_of(thresholds))
        source = given.source_of(data, encoding, sheet, (), id=id_column, text=text_column, prompt=prompt_column)
        scorers = Scorers.of(model, given.listed(prediction_column))
        run.subject = " against ".join(scorers.names)
        path = given.path_of(output or Path(stack.enter_context(tempfile.TemporaryDirectory()), "report"))
        check_report(path, overwrite, source.path)

        # Read and check the whole file before any model runs.
        options = MarkOptions(
            score_column=score_column, rater_columns=rater_columns, resolve=resolve, trait=trait, codes=codes
        )
        marking, marked = read_marking(source, options, scorers.prompts, progress)
        scorers.check_traits(marking.traits)
        layout = FileLayout(
            marking=marking,
            second_raters=given.listed(second_rater_column),
            marked_by=given.listed(marked_by),
            groups=given.listed(group),
            period=period_column,
            scales=_declared_scales(given.listed(scale)),
        )
        rows = _read_rows(marked, layout, scorers, prompt, progress)
        periods = _periods(rows, layout)
        from_columns = {column: column_predictions(rows, column) for column in scorers.columns}
        jobs = scorers.checked_jobs(source, rows, layout, prompt)

        from_models = {}
        for name, job in jobs.items():
            if len(jobs) == 1:  # its journal stays until the report is written
                stack.enter_context(running(job, where, path.with_suffix(".html"), run, progress))
                from_models[name] = list(model_predictions(job, rows))
                continue
            # Each model gives up its workers before the next starts, and has a journal and a record of its own.
            journal_name = path.with_suffix(f".{job.bundle.manifest.hash}.html")
            with running(job, where, journal_name, run.child(name), progress):
                from_models[name] = list(model_predictions(job, rows))

        figures = assess(rows, from_models | from_columns, layout, periods, limits)
        described = in_words(scorers.described())
        subject = f"{described[0].upper()}{described[1:]}, on {source.path.name}"
        files = report_files(figures, subject)
        write_report(path, files, overwrite)
        _record(run, figures, files, rows)
    lines = [*report_lines(figures), *map(tally, jobs.values())]
    if output:
        lines.append(f"Wrote {path.with_suffix('.html')}")
    return Report(subject, figures, "\n".join(lines))


def _declared_scales(arguments: Sequence[str]) -> dict[str, Scale]:
    """From arguments such as `1:6` and `ideas=0:3`, the scales by the key of their name."""
    named = [argument.rpartition("=") for argument in arguments]
    given.check_once_each("--scale", [name for name, _, _ in named])
    return {prompt_key(name): Scale.parse(text) for name, _, text in named}


def _read_rows(
    source: Source, layout: FileLayout, scorers: Scorers, prompt: str | None, progress: Progress
) -> list[Essay]:
    """Every row, with the cells that the evaluation needs. A row of totals stays, with its marks emptied."""
    columns = replace(source.columns, keep=[*layout.columns, *scorers.columns], needs_text=bool(scorers.models))
    source = replace(source, columns=columns)
    has_score_column = not layout.marking.raters
    skipped = Skipped()
    rows = []
    for row in source.read(prompts=prompt is None, scores=has_score_column, skipped=skipped):
        if is_footer(row):
            row = replace(row, score=None, kept=dict.fromkeys(row.kept, ""))
        rows.append(replace(row, prompt=prompt or row.prompt))
    if has_score_column:
        _refuse_machine_scores(source)
    known = {"", *(prompt_key(name) for name in (*layout.marking.traits, *(row.prompt or "" for row in rows)))}
    for name in layout.scales.keys() - known:
        raise InputError(f"A scale is declared for {name!r}, which is no prompt and no trait. Check that name.")
    if not scorers.models:  # a model's job says this itself
        for line in skipped.lines():
            progress.finding(line)
    return rows


def _periods(rows: Sequence[Essay], layout: FileLayout) -> dict[int, Period | None]:
    """The period of each marked row, by the row's number."""
    if layout.period is None:
        return {}
    cells = {row.row: row.kept[layout.period] for row in rows if layout.marking.score(row)}
    return dict(zip(cells, periods_of(list(cells.values()), layout.period), strict=True))


def _refuse_machine_scores(source: Source) -> None:
    """Raise if the human score is really the machine's, as it may be in the output of `raysys score` or `merge`."""
    rows = source.table()
    header = next(rows)
    names = list(map(name_key, header))
    column = source.columns.find("score", header, required=True) or 0
    is_machines = names[column] == "score" and {"rawscore", "scorelow", "model"} <= set(names)
    if names[column] == "finalscore" and "scoresource" in names:
        sources = names.index("scoresource")
        is_machines = any("machine" in str(row[sources]).casefold() for row in rows if sources < len(row))
    if is_machines:
        raise InputError(
            f"The column {header[column]!r} holds the machine's own scores, so it would be judged against itself. "
            "Name a column of people's marks, or see the audit sample's agreement, which `raysys merge` prints."
        )


def _record(run: Run, figures: Figures, files: dict[str, bytes], rows: Sequence[Essay]) -> None:
    """Give MLflow the verdict, the figures and the report. The hash of the data covers the marks."""
    cells = (json.dumps([row.text, row.prompt, row.score, row.kept]) for row in rows)
    run.describe({"data_hash": text_hash(cells), "thresholds": figures["thresholds"]})
    for suffix, content in files.items():
        run.attach(f"report{suffix}", content)
    _record_validation(run, figures)
    if "comparison" not in figures:
        return
    comparison = figures["comparison"]
    run.tag("scorer", figures["scorer"])
    run.tag("choice", comparison["headline"])
    for scorer, difference in comparison["overall"]["differences"].items():
        for prefix, key in (("", "value"), ("low_", "low"), ("high_", "high")):
            run.measure(f"{prefix}qwk_difference.{scorer}", difference[key])
    children = dict(run.children)
    for scorer, validation in figures["scorers"].items():
        _record_validation(children.get(scorer) or run.child(scorer), validation)


def _record_validation(run: Run, figures: Figures) -> None:
    """One scorer's verdict and figures."""
    run.tag("verdict", figures["verdict"])
    run.tag("summary", figures["summary"])
    run.measure("essays", figures["essays"])
    for name, prompt in figures["prompts"].items():
        run.measure(f"exact.{name}", prompt["exact"])
        for key, result in prompt["checks"].items():
            run.measure(f"{key}.{name}", result["value"])
        for trait, measured in prompt["traits"].items():
            run.measure(f"trait_qwk.{trait}.{name}", measured["qwk"])
    for column, groups in figures["subgroups"].items():
        for name, group in groups.items():
            run.measure(f"dsm.{column}.{name}", group["dsm"]["value"])
    for step, period in enumerate(figures["by_period"].values()):
        for key, result in period["checks"].items():
            run.measure(f"{key}_by_period", result["value"], step)
