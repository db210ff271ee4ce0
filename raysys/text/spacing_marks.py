"""Marks that stand in for an essay's spaces, or before each of its paragraphs. A rater reads through both."""

import re
from collections.abc import Iterator

import regex

from raysys.text.located import Edit

# A word processor shows spaces as dots, and a web form saves them as `+` or `%20`.
_FOR_A_SPACE = ("·", "∙", "⋅", "•", "␣", "_", "+", "%20")
_FEWEST_SPACES = 20
_MOST_CHARACTERS_A_WORD = 15  # on average; a picture in base 64 has many a `+`, but further apart

_BULLET = re.compile(r"(?:^|(?<=\r))[ \t]*+(?:[•◦‣▪▫■□●○◆◇♦►▶➢➤→·]|[-–*+](?=[ \t]))[ \t]*+", re.MULTILINE)
_MOST_TITLE_WORDS = 15
_LEAST_PARAGRAPH_WORDS = 25  # on average; shorter items are a list
_LEAST_ESSAY_WORDS = 50


def restore_spaces(text: str) -> Iterator[Edit]:
    """Edits for a mark that parts more words than spaces do. Scripts without letter case may need no spaces."""
    spaces = text.count(" ")
    for mark in _FOR_A_SPACE:
        if mark not in text or text.count(mark) <= spaces:
            continue
        between_words = regex.findall(rf"\p{{Cased}}{re.escape(mark)}\p{{Cased}}", text)
        if len(between_words) >= max(spaces, _FEWEST_SPACES, len(text) / _MOST_CHARACTERS_A_WORD):
            yield from (Edit(*found.span(), " ") for found in re.finditer(re.escape(mark), text))
            return


def drop_paragraph_bullets(text: str) -> Iterator[Edit]:
    """Edits for the bullets of an essay that is set as a list from its start, with a paragraph for each item."""
    opening = text[: _end_of_title(text)]
    if not _BULLET.search(opening):
        return
    bullets = list(_BULLET.finditer(text))
    words = len(text.split())
    lines = sum(any(map(str.isalnum, line)) for line in text.splitlines())
    has_long_items = words >= _LEAST_PARAGRAPH_WORDS * len(bullets)
    is_all_items = len(bullets) >= lines - 1 and words >= _LEAST_ESSAY_WORDS  # but for a title
    if not has_long_items and not is_all_items:
        return
    for bullet in bullets:
        # Among wrapped lines, the bullet may be all that shows where a paragraph starts.
        yield Edit(*bullet.span(), "\n" if bullet.start() else "")


def _end_of_title(text: str) -> int:
    """Where the first few words end, which may be a title or a greeting, with the space after them."""
    *first_words, rest = text.split(maxsplit=_MOST_TITLE_WORDS) or [""]
    return len(text) - len(rest) if len(first_words) == _MOST_TITLE_WORDS else len(text)
