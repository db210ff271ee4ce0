"""The class report: one offline file in which a teacher marks, corrects, prints and exports her class.

This module writes the sheets, and the facts that the file's scripts go by. Those are in `reports/scripts/desk/`.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from raysys.essays.columns import has_role
from raysys.essays.names import Student
from raysys.essays.skipped import Skipped
from raysys.feedback.roster import headings_of, students_of
from raysys.feedback.sheets import Sheet
from raysys.reports import render_in_parts
from raysys.reports.wording import Wording
from raysys.scoring.prompts import GENERAL, Prompt
from raysys.scoring.scale import Scale

_KEY_DIGITS = 16
_SCALE_WITHOUT_A_MODEL = Scale(low=0, high=100)  # for an essay whose prompt the model does not know


def class_report(
    sheets: Sequence[Sheet], title: str, kept: Sequence[str], skipped: Skipped, is_starter: bool
) -> Iterator[str]:
    """Yield the report in parts. `kept` names the user's columns in the rows."""
    wording = sheets[0].advice.wording
    headings = headings_of([sheet.essay for sheet in sheets], wording)
    notices = list(skipped.lines())
    if not any(sheet.essay.name or sheet.essay.is_file for sheet in sheets) and not kept:
        notices.append(wording.say("no_names"))
    if is_starter:
        notices.append(wording.say("starter"))
    # A kept column that is the name would only say it twice.
    shown_columns = [column for column in kept if any(sheet.row[column] != sheet.essay.name for sheet in sheets)]
    return render_in_parts(
        "class.html",
        title=title,
        sheets=list(zip(headings, sheets, strict=True)),
        kept=shown_columns,
        notices=notices,
        summary=class_summary(sheets),
        several_prompts=len({sheet.row["prompt"] for sheet in sheets} - {None}) > 1,
        report=_report_facts(sheets, title, headings, kept),
        wording=wording,
    )


def class_summary(sheets: Sequence[Sheet]) -> str:
    """Say how many essays were scored, how many are held for the teacher, and how many have no score."""
    settled = sum(sheet.is_settled for sheet in sheets)
    scored = sum(sheet.is_scored for sheet in sheets)
    return sheets[0].advice.wording.say(
        "class_counts", essays=len(sheets), scored=settled, held=scored - settled, unscored=len(sheets) - scored
    )


def _report_facts(sheets: Sequence[Sheet], title: str, headings: Sequence[str], kept: Sequence[str]) -> dict[str, Any]:
    """Return what the scripts know of the class, as `REPORT`."""
    wording = sheets[0].advice.wording
    prompts = {sheet.prompt.name: sheet.prompt for sheet in sheets if sheet.prompt}
    # An absent student's row may name no prompt. If the class has only one, that is the one.
    usual_prompt = next(iter(prompts)) if len(prompts) == 1 else ""
    students = students_of([sheet.essay for sheet in sheets])
    keys = _essay_keys(sheets, headings)

    essays: list[dict[str, Any]] = []
    for sheet, student, heading, key in zip(sheets, students, headings, keys, strict=True):
        prompt = sheet.prompt.name if sheet.prompt else usual_prompt
        kept_cells = [sheet.row[column] for column in kept]
        essays.append(
            _essay_facts(sheet, student) | {"key": key, "heading": heading, "prompt": prompt, "kept": kept_cells}
        )
    prompt_names = dict.fromkeys(essay["prompt"] for essay in essays)
    return {
        "key": _key(*sorted(keys)),
        "title": title,
        "model": sheets[0].row["model"],
        "essays": essays,
        "prompts": [_prompt_facts(name, prompts.get(name), wording) for name in prompt_names],
        "has_prompts": any(name != GENERAL for name in prompts),
        # Training must not take a kept column for the gradebook's essays or marks.
        "kept": [f"input_{column}" if has_role(column) else column for column in kept],
        "words": wording.labels | wording.desk,
        "flags": wording.flags,
        "needs": wording.needs,
    }


def _essay_facts(sheet: Sheet, student: Student) -> dict[str, Any]:
    """Return what the scripts know of one essay: its text, its student, and the model's scores and notes."""
    row = sheet.row
    return {
        "row": sheet.essay.row,
        "id": sheet.essay.id,
        "text": sheet.essay.text,
        "text_key": _key(sheet.essay.text) if sheet.essay.text.strip() else None,
        "name": student.name,
        "email": sheet.essay.email,
        "platform": student.platform,
        "platform_number": student.number,
        "is_scored": sheet.is_scored,
        **{column: row[column] for column in ("reason", "score", "raw_score", "score_low", "score_high", "flags")},
        "near_copy_of": row["near_copy_of"],
        "traits": sheet.traits,
        "why_no_step": sheet.why_no_step,
        "notes": [
            {name: getattr(remark, name) for name in ("number", "kind", "text", "is_strength", "quote")}
            for remark in sheet.remarks
        ],
    }


def _prompt_facts(name: str, prompt: Prompt | None, wording: Wording) -> dict[str, Any]:
    """Return what the scripts know of one prompt. `prompt` is None if the model does not know it."""
    rubric = wording.of(name).rubric or wording.rubric
    return {
        "name": name,
        "scale": (prompt.scale if prompt else _SCALE_WITHOUT_A_MODEL).model_dump(),
        "traits": [{"name": trait.name, "scale": trait.scale.model_dump()} for trait in prompt.traits]
        if prompt
        else [],
        "rubric": list(rubric.items()) if prompt else [],
    }


def _essay_keys(sheets: Sequence[Sheet], headings: Sequence[str]) -> list[str]:
    """Return the key under which the teacher's work on each essay is kept.

    It follows the text and the student, so that her marks find their essays in a later report with other rows."""
    seen: Counter[str] = Counter()
    keys = []
    for sheet, heading in zip(sheets, headings, strict=True):
        key = _key(sheet.essay.text, heading)
        seen[key] += 1
        keys.append(f"{key}-{seen[key]}")
    return keys


def _key(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()[:_KEY_DIGITS]
