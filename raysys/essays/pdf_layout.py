"""Restore paragraphs from where a PDF's lines stand, and leave out page headers, footers and numbers."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from statistics import median_low

from raysys.text.hyphens import mend_hyphens
from raysys.text.located import Located

_PAGE_NUMBER = re.compile(r"\W*(page|p\.)?\s*\d{1,3}(\s*(of|/)\s*\d{1,3})?\W*", re.I)
_SENTENCE_END = re.compile(r"[.!?:…][\"'”’)⁰¹²³⁴-⁹]*$")
_HYPHEN_AND_BREAK = re.compile(r"-\n(?!\n)")
# In points. Word processors leave a margin of 57 to 72, and put headers in it or just inside it.
_MARGIN = 54
_NEAR_EDGE = 100
_COLUMN_SLACK = 72  # points by which the lines of one column may start apart
_MAX_HEADER_WORDS = 12
_LEAST_COLUMN_LINES = 3
_LINES_AN_OVERRUN = 10  # one line in this many may run over the right margin
_PARAGRAPH_STEP = 1.15  # times the usual step from one line to the next
_LABEL_STEP = 1.5  # times the font's size


@dataclass(frozen=True)
class Line:
    """One line of a page. Lengths are in points, from the page's lower left corner."""

    text: str
    page: int
    left: float
    right: float
    baseline: float
    from_edge: float  # to the top or the bottom, whichever is nearer
    size: float
    first_word_width: float


def page_text(body: Sequence[Line]) -> str:
    """The text of these lines, joined into paragraphs, and with the typesetter's hyphens mended."""
    if not body:
        return ""
    paragraphs = []
    for lines in _paragraphs(body):
        joined = "".join(_with_its_end(line.text) for line in lines if line.text)
        paragraphs.append(joined.strip())
    text = "\n\n".join(filter(None, paragraphs))
    mended = Located.of(text).edited(mend_hyphens(text)).text
    return _HYPHEN_AND_BREAK.sub("-", mended)


def _paragraphs(body: Sequence[Line]) -> list[list[Line]]:
    """The lines of each paragraph. One ends at a line that is not full, before an indent, or before extra space.
    A line whose words were all struck out has no text, but still shows how the lines around it belong together."""
    margins = _right_margins(body)

    def may_be_wrapped(line: Line, below: Line) -> bool:
        """Whether the next line's first word would not have fitted on this one."""
        space_width = line.size / 2
        return line.right + below.first_word_width + space_width > margins[round(line.left)]

    steps = [_step(line, below) for line, below in pairwise(body) if may_be_wrapped(line, below)]
    usual_step = median_low([step for step in steps if step > 0] or [0])
    paragraphs = [[body[0]]]
    for line, below in pairwise(body):
        is_indented = below.left > line.left + line.size and _SENTENCE_END.search(line.text)
        is_set_apart = _step(line, below) > _PARAGRAPH_STEP * usual_step
        if is_indented or is_set_apart or not may_be_wrapped(line, below):
            paragraphs.append([])
        paragraphs[-1].append(below)
    return paragraphs


def _with_its_end(line: str) -> str:
    """The line and what joins it to the next. A hyphen keeps its line break, since it may be the typesetter's."""
    if line.endswith("\xad"):
        return line[:-1]
    ends_in_a_clinging_dash = line[-1] in "-–—" and bool(line[-2:-1].strip())
    if not ends_in_a_clinging_dash:
        return line + " "
    return line + "\n" if line.endswith("-") else line


def _step(line: Line, below: Line) -> float:
    """How far down the next line is. It is 0 if that is on another page."""
    return line.baseline - below.baseline if line.page == below.page else 0


def _right_margins(lines: Sequence[Line]) -> dict[int, float]:
    """The right margin for each place where lines start, since a page may have columns. A few lines may run over it.
    A line that starts far from any column is centred or set to the right, and is never full."""
    ends: defaultdict[int, list[float]] = defaultdict(list)
    for line in lines:
        ends[round(line.left)].append(line.right)
    columns = {min(ends), *(left for left in ends if len(ends[left]) >= _LEAST_COLUMN_LINES)}
    margins = {}
    for left in ends:
        around = range(left - _COLUMN_SLACK, left + _COLUMN_SLACK)
        longest_first = sorted((end for near in around for end in ends.get(near, ())), reverse=True)
        overruns = len(longest_first) // _LINES_AN_OVERRUN
        margins[left] = math.inf if columns.isdisjoint(around) else longest_first[overruns]
    return margins


def without_furniture(lines: Sequence[Line]) -> list[Line]:
    """The lines without headers, footers and page numbers: those near an edge that recur or stand alone."""
    pages: defaultdict[int, list[Line]] = defaultdict(list)
    for line in lines:
        pages[line.page].append(line)
    recurring = Counter(key for page in pages.values() for key in set(map(_likeness, page)))
    furniture = set()
    for page in pages.values():
        downward = sorted(page, key=lambda line: -line.baseline)
        for inward in (downward, downward[::-1]):
            for line, inner in zip_longest(inward, inward[1:]):
                repeats = recurring[_likeness(line)] >= max(2, len(pages) / 2)
                if line.from_edge > _NEAR_EDGE or not (repeats or _is_label(line, inner)):
                    break
                furniture.add(line)
    return [line for line in lines if line not in furniture]


def _likeness(line: Line) -> tuple[str, int]:
    """What a header has in common from page to page: its text but for its numbers, and its height."""
    return re.sub(r"\d+", "0", line.text), round(line.baseline)


def _is_label(line: Line, inner: Line | None) -> bool:
    """Whether the line is a page number or a few words in the margin, set apart from the next line inwards."""
    if inner is not None and abs(line.baseline - inner.baseline) < _LABEL_STEP * line.size:
        return False
    brief = len(line.text.split()) <= _MAX_HEADER_WORDS and not _SENTENCE_END.search(line.text)
    return bool(_PAGE_NUMBER.fullmatch(line.text)) or (brief and line.from_edge < _MARGIN)
