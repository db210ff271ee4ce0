"""The sheet of essays that a person should score."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa

from raysys.batch.job import Job
from raysys.batch.priorities import FIRST_MARKS
from raysys.essays.record import XLSX_CELL, Essay
from raysys.essays.writers import Row, check_format, write_rows
from raysys.model.store import is_starter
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
    """Raise unless a sheet can be written here, without harm to the `others` or to marks that it already holds."""
    check_format(path, pa.schema({}))
    check_apart(path, *others)
    refuse_if_filled_in(path, "Move it, or name a new sheet with --review-output.", is_a_sheet=True)
    check_output(path, overwrite)


def write_sheet(job: Job, path: Path, overwrite: bool) -> None:
    """Write a row for each essay that the job has sent for review."""
    prompts = job.bundle.scorer.prompts
    essays = {essay.row - 1: essay for essay in job.essays_at([index + 1 for index in job.chosen])}
    blanks = {prompt.name: _cells_for_marks(prompt) for prompt in prompts}
    blank_with_no_prompt = _cells_with_no_prompt(prompts)
    empty_row = dict.fromkeys([*LEADING, *(name for blank in blanks.values() for name in blank)])
    # A teacher's first marks are on her own scale, which need not be the starter's.
    has_own_scale = is_starter(job.bundle) and set(job.chosen.values()) == {FIRST_MARKS}

    def row_for(essay: Essay, why: str) -> Row:
        blank = {} if has_own_scale else blanks.get(essay.prompt or "", blank_with_no_prompt)
        return empty_row | blank | _cells_of_essay(essay, job.bundle.manifest.hash, path) | {"why": why}

    rows = (row_for(essays[index], why) for index, why in job.chosen.items())
    write_rows(path, pa.schema(dict.fromkeys(empty_row, pa.string())), rows, overwrite, for_people=True)


def _cells_for_marks(prompt: Prompt) -> Row:
    """The cells for the raters to fill, and those that say how. Merging reads the scales, rules and codes from them."""
    marking = prompt.marking or Marking()
    cells = Row()
    for target in prompt.targets:
        trait = target.name if target.column else None
        rule = marking.rule(trait)
        columns = MarkColumns.of(trait)
        cells[columns.scale] = describe_scale(target.rater_scale or target.scale, rule)
        cells |= dict.fromkeys(columns.marks if rule else columns.marks[:1])
    has_two_raters = any(target.rater_scale for target in prompt.targets)
    cells |= dict.fromkeys(RATERS if has_two_raters else RATERS[:1])
    if marking.codes:
        cells[CODES] = ", ".join(marking.codes)
    return cells


def _cells_with_no_prompt(prompts: Sequence[Prompt]) -> Row:
    """The scale and codes cells for a row with no prompt, such as an absent candidate's.

    They hold the rule for two marks if all the prompts share it, and the codes of every prompt.
    """
    markings = [prompt.marking or Marking() for prompt in prompts]
    rules = {marking.rule() for marking in markings}
    shared_rule = rules.pop() if len(rules) == 1 else None
    codes = dict.fromkeys(code for marking in markings for code in marking.codes)
    return {"scale": describe_scale(None, shared_rule) or None, CODES: ", ".join(codes) or None}


def _cells_of_essay(essay: Essay, model_hash: str, path: Path) -> Row:
    """The essay and its key. The machine's score is not shown, so that it cannot sway the rater."""
    return {
        "key": review_key(essay.row, essay.id, model_hash, essay_hash(essay.text)),
        "essay_id": essay.id,
        "prompt": essay.prompt,
        "essay": fitted(plain_text(essay.text), path),
    }


def fitted(text: str, path: Path) -> str:
    """The text, cut with a notice if it is too long for a cell of this file."""
    too_long = path.suffix.lower() == ".xlsx" and len(text) > XLSX_CELL
    return text[: XLSX_CELL - len(CUT_NOTICE)] + CUT_NOTICE if too_long else text
