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
_SMALLER = 0.95  # a font below this share of the body's size is small print


def note_lines(lines: Sequence[Line]) -> set[Line]:
    """The lines of footnotes and endnotes.

    They run from a line that opens with a number seen raised in the text above (a mark) to the foot of its page."""
    if not lines:
        return set()
    body_size = median_low([line.size for line in lines for _ in line.text.split()])
    marks: set[str] = set()
    notes: set[Line] = set()
    for _, on_page in groupby(lines, attrgetter("page")):
        downward = sorted(on_page, key=lambda line: -line.baseline)
        is_small = [line.size < _SMALLER * body_size for line in downward]
        for index, line in enumerate(downward):
            if _opens_a_note(line, marks, is_small[index:]):
                first = index
                while notes and first > 0 and is_small[first - 1]:  # the rest of a note from the page before
                    first -= 1
                below = zip(downward[first:], is_small[first:], strict=True)
                notes.update(other for other, small in below if small or _share_a_column(line, other))
                break
            marks.update(map(_lowered, _RAISED_NUMBER.findall(line.text)))
    return notes


def _opens_a_note(line: Line, marks: set[str], is_small_from_here: list[bool]) -> bool:
    """Whether the line opens with one of the `marks`, either raised or with only small print from there on."""
    number = _OPENING_NUMBER.match(line.text)
    if not number or _lowered(number[0]) not in marks:
        return False
    is_raised = not number[0].isascii()
    return is_raised or all(is_small_from_here)


def _share_a_column(note: Line, other: Line) -> bool:
    """Whether one line lies above the other, and not beside it. On a page of two columns the essay goes on there."""
    return other.left < note.right and note.left < other.right


def _lowered(number: str) -> str:
    """The number in ordinary digits, if they were raised."""
    return unicodedata.normalize("NFKC", number)
