"""What is asked of the model for an uploaded class, and what the page is told once it has answered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from raysys.batch.copies import CopyFinder, with_copy
from raysys.batch.topic import MOST_SAMPLED, topic_of
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.feedback.adviser import Advice
from raysys.feedback.class_report import class_report, class_summary
from raysys.feedback.sheets import Sheet
from raysys.scoring.flags import OFF_TOPIC
from raysys.scoring.prompts import prompt_key
from raysys.serving.engine import Answer, Question, Verb
from raysys.serving.schemas import ModelFacts
from raysys.serving.upload import Choices, ReadClass
from raysys.text.languages import ENGLISH

_REASONS_SHOWN = 3
_ASSIGNMENT_WORDS_SHOWN = 10


def class_questions(essays: Sequence[Essay], choices: Choices) -> list[Question]:
    """Return a question for each essay. A file's own prompt comes before the one that was chosen on the page."""
    verb: Verb = "advise_narrative" if choices.narrative else "advise"
    prompts = [essay.prompt or choices.prompt for essay in essays]
    is_mixed = len(set(map(prompt_key, prompts))) > 1
    questions = []
    for essay, prompt in zip(essays, prompts, strict=True):
        # In a file of several prompts, the assignment is that of the chosen one.
        answers_it = not is_mixed or prompt_key(prompt) == prompt_key(choices.prompt)
        assignment = choices.prompt_text.strip() if answers_it else ""
        questions.append(Question(verb, replace(essay, prompt=prompt or None), assignment or None))
    return questions


def class_outcome(
    read: ReadClass, answers: Sequence[Answer], choices: Choices, advice: Advice, facts: ModelFacts
) -> dict[str, Any]:
    """Return the report with its summary; or, if no essay could be scored, why not."""
    rows = [answer.row for answer in answers]
    if not facts.has_prompts and facts.language == ENGLISH:  # the topic is found with English word lists
        rows = _with_strangers_flagged(read.essays, rows)
    rows = _with_copies_flagged(read.essays, rows)
    sheets = [
        Sheet(row, essay, answer.prompt, advice) for row, essay, answer in zip(rows, read.essays, answers, strict=True)
    ]
    if not any(sheet.is_scored for sheet in sheets):
        reasons = Counter(row["reason"] for row in rows).most_common(_REASONS_SHOWN)
        listed = "; ".join(f"{count} of {len(rows)}, {reason}" for reason, count in reasons)
        return {"detail": f"Nothing in {choices.title} could be scored: {listed.rstrip('.')}.", "preview": read.preview}
    report = class_report(sheets, choices.title, kept=[], skipped=read.skipped, is_starter=bool(facts.notice))
    return {
        "summary": " ".join([f"{choices.title}.", class_summary(sheets), *_choices_used(choices)]),
        "doubts": read.doubts,
        "preview": read.preview,
        "report": "".join(report),
    }


def _with_strangers_flagged(essays: Sequence[Essay], rows: Sequence[Row]) -> list[Row]:
    """Return the rows, with `off_topic` on any essay that is about something else than the rest of the class."""
    topic = topic_of({essay.row: essay.text for essay in essays[:MOST_SAMPLED]})
    flagged = []
    for essay, row in zip(essays, rows, strict=True):
        may_be_flagged = row["status"] == "scored" and OFF_TOPIC not in row["flags"]
        is_stranger = may_be_flagged and topic and topic.misses(essay.row, essay.text)
        flagged.append(row | {"flags": [*row["flags"], OFF_TOPIC]} if is_stranger else row)
    return flagged


def _with_copies_flagged(essays: Sequence[Essay], rows: Sequence[Row]) -> list[Row]:
    """Return the rows, with `near_copy` on any essay that is much like another of the class."""
    finder = CopyFinder()
    for essay in essays:
        finder.add(essay)
    copies = finder.near_copies()
    return [with_copy(row, copies.get(essay.row)) for essay, row in zip(essays, rows, strict=True)]


def _choices_used(choices: Choices) -> list[str]:
    """Name the choices that stay on the page from one file to the next, so that a stale one is noticed."""
    sentences = ["Read as stories."] if choices.narrative else []
    words = choices.prompt_text.split()
    if words:
        start = " ".join(words[:_ASSIGNMENT_WORDS_SHOWN]) + ("…" if len(words) > _ASSIGNMENT_WORDS_SHOWN else "")
        sentences.append(f"Checked against the assignment “{start}”")
    return sentences
