"""Find a PDF's footnotes and endnotes among its lines."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from statistics import median_low

from raysys.essays.pdf_layout import Line

_RAISED_NUMBER = re.compile(r"(?<=\S)[⁰¹²³⁴-⁹]+")
_OPENING_NUMBER = re.compile(r"[⁰¹²³⁴-⁹]+|[0-9]+")
_SMALLER = 0.95


def note_lines(lines: Sequence[Line]) -> set[Line]:
    """Those from a line that opens with the number of a mark in the text, to the foot of its page."""
    if not lines:
        return set()
    body_size = median_low([line.size for line in lines for _ in line.text.split()])
    marks: set[str] = set()
    notes: set[Line] = set()
    for _, on_page in groupby(lines, attrgetter("page")):
        downward = sorted(on_page, key=lambda line: -line.baseline)
        is_small = [line.size < _SMALLER * body_size for line in downward]
        for at, line in enumerate(downward):
            number = _OPENING_NUMBER.match(line.text)
            is_set_apart = number and (all(is_small[at:]) or not number[0].isascii())
            if number and is_set_apart and _plain(number[0]) in marks:
                first = at
                while notes and first and is_small[first - 1]:  # the rest of a note from the page before
                    first -= 1
                notes.update(downward[first:])
                break
            marks.update(map(_plain, _RAISED_NUMBER.findall(line.text)))
    return notes


def _plain(number: str) -> str:
    return unicodedata.normalize("NFKC", number)
