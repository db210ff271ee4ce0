"""One essay as it was read, and the rules for which essays can be scored at all."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from raysys.text.left_out import HIDDEN_TEXT
from raysys.text.tags import TooMuchMarkup
from raysys.text.visible import ESSAYS_REMEMBERED, see

MAX_WORDS = 20_000
MAX_CHARACTERS = 250_000
XLSX_CELL = 32_767

# The flags that reading can raise.
POSSIBLY_INCOMPLETE = "possibly_incomplete"
TRACKED_CHANGES = "tracked_changes"

TOO_LONG = f"too long: the limit is {MAX_WORDS:,} words and {MAX_CHARACTERS:,} characters"
ENCODING_CURE = "Name its encoding with --encoding, such as cp1252 or utf-16"
GARBLED = "not text: it is UTF-8, which this --encoding would garble. Read it without that option"
ALL_HIDDEN = "not text: all its text is hidden, white or tiny"
_NOT_TEXT = "not text: binary data or a wrong encoding"

_MOST_CONTROL_SHARE = 0.1  # of a text's characters
_PLAIN_BYTES = bytes(range(ord(" "), ord("~") + 1)) + b"\t\n\r"
_BINARY = re.compile(r"[\x00\ud800-\udfff]")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f\ufffd]")
_LETTER = re.compile(r"[^\W\d_]")
_MARK = re.compile(r"[^\w\s]")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|VALUE!|REF!|N/A|NULL!|NUM!|DIV/0!|ERROR!|SPILL!)")


@dataclass(frozen=True)
class Essay:
    row: int  # from 1; the header and empty rows do not count
    id: str
    text: str  # empty if there is a problem
    problem: str | None = None
    prompt: str | None = None
    score: str | None = None
    kept: dict[str, str] = field(default_factory=dict)  # the cells of the columns that the user asked to keep
    flags: Sequence[str] = ()  # raised in reading
    left_out: Sequence[str] = ()  # the kinds of text that its reader passed over
    name: str = ""  # the student's, if a table has a column for it
    email: str = ""
    is_file: bool = False  # then `id` is its path, which may hold the student's name


@dataclass(frozen=True)
class Document:
    """The text that was taken from a file or a cell, and what its reader noticed."""

    text: str
    flags: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unreadable:
    """Stands in for the text of a file that could not be read."""

    reason: str


def contents_of(cell: object, encoding: str) -> Document | Unreadable:
    """Return the essay in a table's cell, or why it cannot be scored."""
    problem = problem_with(cell.text if isinstance(cell, Document) else cell)
    if problem:
        return Unreadable(problem)
    if isinstance(cell, Document):
        return cell
    text = str(cell)
    if is_garbled(text, encoding):
        return Unreadable(GARBLED)
    fills_a_cell = XLSX_CELL in (len(text), len(text.encode("utf-16-le")) // 2)  # Excel counts an emoji as two
    return Document(text, (POSSIBLY_INCOMPLETE,) if fills_a_cell else ())


def is_garbled(text: str, encoding: str) -> bool:
    """Whether the text is really UTF-8 that was read in this `encoding`, as "donâ€™t" is.

    The sign is that its bytes also spell other text in UTF-8, which all but never happens by chance."""
    try:
        other = text.encode(encoding).decode("utf-8-sig")
    except UnicodeError:
        return False
    return other != text.removeprefix("\ufeff") and "\0" not in other


def is_missing(cell: object) -> bool:
    """Whether a cell has no value. A data frame has NaN or `pandas.NA` for an empty cell."""
    return cell is None or (isinstance(cell, float) and math.isnan(cell)) or type(cell).__name__ == "NAType"


def problem_with(text: object) -> str | None:
    """Return why this cannot be scored, or None if it can. The reason never quotes the essay."""
    if isinstance(text, Unreadable):
        return text.reason
    if is_missing(text):
        return "empty"
    if not isinstance(text, str):
        return f"not text: a value of type {type(text).__name__}"
    if len(text) > MAX_CHARACTERS:
        return TOO_LONG
    return _problem_with_text(text)


@lru_cache(maxsize=ESSAYS_REMEMBERED)  # its reader and the model both ask
def _problem_with_text(text: str) -> str | None:
    """Do as `problem_with` does, for a string that is within the limit on characters."""
    control_count = 0
    if not _is_plain(text):
        if _BINARY.search(text):
            return _NOT_TEXT
        control_count = len(_CONTROL.findall(text))
    try:
        visible = see(text)
    except TooMuchMarkup as error:
        return str(error)
    shown = visible.located.text
    if len(shown) > MAX_WORDS:  # a shorter text cannot pass any of these limits
        if len(shown) > MAX_CHARACTERS or len(shown.split()) > MAX_WORDS:
            return TOO_LONG
        if len(_MARK.findall(shown)) > MAX_WORDS:  # each costs the model as much as a word
            return f"too long: the limit is {MAX_WORDS:,} punctuation marks"
    if control_count > _MOST_CONTROL_SHARE * len(text):
        return _NOT_TEXT
    if not shown.strip() and any(stretch.kind == HIDDEN_TEXT for stretch in visible.left_out):
        return ALL_HIDDEN
    if shown.strip() in ("", "-"):  # Moodle exports a dash where there was no answer
        return "empty"
    if not _LETTER.search(shown):
        return "not text: it has no letters"
    if _SPREADSHEET_ERROR.fullmatch(text.strip()):
        return "not text: a spreadsheet error has replaced it"
    return None


def _is_plain(text: str) -> bool:
    """A quick test that spares most essays the searches for binary data and control characters."""
    return text.isascii() and not text.encode().translate(None, _PLAIN_BYTES)
