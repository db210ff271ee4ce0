"""One essay as it was read, and the rules for which essays can be scored at all."""

import re
from dataclasses import dataclass, field

from raysys.text.markup import plain_text

MAX_WORDS = 20_000
MAX_CHARACTERS = 250_000

_BINARY = re.compile(r"[\x00\ud800-\udfff]")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f\ufffd]")
_LETTER = re.compile(r"[^\W\d_]")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|N/A|NULL!|NUM!|DIV/0!|ERROR!|SPILL!)")


@dataclass(frozen=True)
class Essay:
    row: int  # from 1; the header and empty rows do not count
    id: str
    text: str  # empty if there is a problem
    problem: str | None = None
    prompt: str | None = None
    score: str | None = None
    kept: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Unreadable:
    """Stands in for the text of a file that could not be read."""

    reason: str


def problem_with(text: object) -> str | None:
    """Why this cannot be scored, if so. The reason never quotes the essay."""
    if isinstance(text, Unreadable):
        return text.reason
    if text is None:
        return "empty"
    if not isinstance(text, str):
        return f"not text: a value of type {type(text).__name__}"
    if len(text) > MAX_CHARACTERS or len((shown := plain_text(text)).split()) > MAX_WORDS:
        return f"too long: the limit is {MAX_WORDS:,} words and {MAX_CHARACTERS:,} characters"
    if shown.strip() in ("", "-"):  # Moodle exports a dash where there was no answer
        return "empty"
    if _BINARY.search(text) or len(_CONTROL.findall(text)) > len(text) / 10:
        return "not text: binary data or a wrong encoding"
    if not _LETTER.search(shown):
        return "not text: it has no letters"
    if _SPREADSHEET_ERROR.fullmatch(text.strip()):
        return "not text: a spreadsheet error has replaced it"
    return None
