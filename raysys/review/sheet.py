"""The sheet of essays that a person should score."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from raysys.batch.job import Batch
from raysys.essays.record import Essay
from raysys.essays.writers import XLSX_CELL, Row, check_format, write_rows
from raysys.review.filled_in import refuse_if_filled_in
from raysys.review.keys import review_key
from raysys.review.sheet_columns import CODES, LEADING, RATERS, MarkColumns, describe_scale
from raysys.scoring.marks import Marking
from raysys.scoring.prompts import Prompt
from raysys.support.files import check_apart, check_output
from raysys.text.hashing import essay_hash
from raysys.text.visible import plain_text

CUT_NOTICE = " [Cut to fit this cell: read the original.]"


def usual_sheet(scores: Path) -> Path:
    """The name of the sheet for these scores, unless the user chose another."""
    return scores.with_suffix(".review.xlsx" if scores.suffix.lower() == ".html" else f".review{scores.suffix}")


def check_sheet(path: Path, overwrite: bool, *others: Path) -> None:
    check_format(path, pa.schema({}))
    check_apart(path, *others)
    refuse_if_filled_in(path, "Move it, or name a new sheet with --review-output.", is_a_sheet=True)
    check_output(path, overwrite)


def write_sheet(job: Batch, path: Path, overwrite: bool) -> None:
    """A row for each essay that the batch has chosen."""
    chosen = job.chosen
    essays = {essay.row - 1: essay for essay in job.essays_at({at + 1 for at in chosen})}
    blanks = {prompt.name: _blank(prompt) for prompt in job.bundle.scorer.prompts}
    names = dict.fromkeys([*LEADING, *(name for blank in blanks.values() for name in blank)])
    usual = _without_a_prompt(job.bundle.scorer.prompts)
    rows = (
        names | blanks.get(essays[at].prompt or "", usual) | _cells(job, essays[at], why, path)
        for at, why in chosen.items()
    )
    write_rows(path, pa.schema(dict.fromkeys(names, pa.string())), rows, overwrite, for_people=True)


def _blank(prompt: Prompt) -> Row:
    """The cells for the raters to fill, and those that say how. Merging reads the scales, rules and codes from them."""
    cells, marking = Row(), prompt.marking or Marking()
    for target in prompt.targets:
        trait = target.name if target.column else None
        rule, own = marking.rule(trait), MarkColumns.of(trait)
        cells[own.scale] = describe_scale(target.rater_scale or target.scale, rule)
        cells |= dict.fromkeys(own.marks[: 2 if rule else 1])
    cells |= dict.fromkeys(RATERS[: 2 if any(target.rater_scale for target in prompt.targets) else 1])
    return cells | ({CODES: ", ".join(marking.codes)} if marking.codes else {})


def _without_a_prompt(prompts: Sequence[Prompt]) -> Row:
    """An absent candidate's row may have none, and so no scale."""
    markings = [prompt.marking or Marking() for prompt in prompts]
    rules, codes = {own.rule() for own in markings}, dict.fromkeys(code for own in markings for code in own.codes)
    return {
        "scale": describe_scale(None, rules.pop() if len(rules) == 1 else None) or None,
        CODES: ", ".join(codes) or None,
    }


def _cells(job: Batch, essay: Essay, why: str, path: Path) -> Row:
    """The machine's score is not shown, so that it cannot sway the rater."""
    key = review_key(essay.row, essay.id, job.bundle.manifest.hash, essay_hash(essay.text))
    return {
        "key": key,
        "essay_id": essay.id,
        "prompt": essay.prompt,
        "why": why,
        "essay": fitted(plain_text(essay.text), path),
    }


def fitted(text: str, path: Path) -> str:
    too_long = path.suffix.lower() == ".xlsx" and len(text) > XLSX_CELL
    return text[: XLSX_CELL - len(CUT_NOTICE)] + CUT_NOTICE if too_long else text
