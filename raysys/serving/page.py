"""The page at `/`, and the result that it shows."""

import base64
import hashlib

from fastapi.responses import HTMLResponse

from raysys.graph import Graph
from raysys.reports import render
from raysys.reports.argument import picture
from raysys.serving.engine import Answer

_FLAG_WORDS = {
    "too_short": "It is shorter than the essays the model learnt from.",
    "unusually_long": "It is longer than the essays the model learnt from.",
    "off_topic": "Its words are unlike those of other answers to this prompt.",
    "repeated_text": "It repeats itself. Repeated sentences were read once.",
    "gibberish": "Its words are not in the order of ordinary writing.",
    "wrong_language": "It does not seem to be in the model's language.",
    "unusual_words": "It has many long words that the model has never met.",
    "copied_from_prompt": "Much of it is copied from the prompt or its source text.",
    "padding": "Some of its sentences seem to say nothing. They are struck out below, and were not counted.",
}


def front_page(needs_key: bool) -> HTMLResponse:
    script = render("page.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; connect-src 'self'; "
        "img-src data:"
    )
    html = render("page.html", needs_key=needs_key, script=script)
    return HTMLResponse(html, headers={"Content-Security-Policy": policy})


def result(text: str, answer: Answer) -> str:
    row = answer.row
    drawn = row["graph"] and picture(text, Graph.from_dict(row["graph"]), "essay")
    return render("result.html", row=row, scale=answer.scale, picture=drawn, flag_words=_FLAG_WORDS)
