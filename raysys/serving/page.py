"""The page at `/`, and what it gets for an upload."""

import base64
import hashlib
from collections.abc import Sequence

from fastapi.responses import HTMLResponse

from raysys.batch.copies import CopyFinder, with_copy
from raysys.essays.record import Essay
from raysys.feedback.adviser import Advice
from raysys.feedback.sheets import Student, class_counts, class_report
from raysys.reports import render
from raysys.serving.engine import Answer
from raysys.serving.settings import ServeSettings


def front_page(needs_key: bool, settings: ServeSettings) -> HTMLResponse:
    script = render("page.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; connect-src 'self'; "
        "img-src data:"
    )
    html = render("page.html", needs_key=needs_key, settings=settings, script=script)
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


def class_result(
    name: str, essays: Sequence[Essay], answers: Sequence[Answer], advice: Advice, notices: Sequence[str]
) -> dict[str, str]:
    finder = CopyFinder()
    for essay in essays:
        finder.add(essay)
    copies = finder.near_copies()
    students = [
        Student(with_copy(answer.row, copies.get(essay.row)), essay.text, answer.scale, advice, essay.row)
        for essay, answer in zip(essays, answers, strict=True)
    ]
    kept = list(students[0].row)[len(students[0].row) - len(essays[0].kept) :]
    summary = advice.wording.say("class_counts", **class_counts(students))
    return {"summary": f"{name}. {summary}", "report": "".join(class_report(students, name, kept, notices))}
