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
_OWN_HYPHEN = re.compile(r"-\n(?!\n)")
# In points. Word processors leave a margin of 57 to 72, and put headers in it or just inside it.
_MARGIN, _NEAR_EDGE, _COLUMN_SLACK = 54, 100, 72
_MAX_HEADER_WORDS = 12
_LEAST_COLUMN_LINES = 3


@dataclass(frozen=True)
class Line:
    """Lengths are in points, from the page's lower left corner."""

    text: str
    page: int
    left: float
    right: float
    baseline: float
    from_edge: float  # to the top or the bottom, whichever is nearer
    size: float
    first_word: float  # its width


def page_text(body: Sequence[Line]) -> str:
    """A line whose words were all struck out has no text, but still shows how the lines around it belong together."""
    if not body:
        return ""
    margins = _right_margins(body)
    # Where the next line's first word would not have fitted, this one may have been wrapped.
    full = [a.right + b.first_word + a.size / 2 > margins[round(a.left)] for a, b in pairwise(body)]
    steps = [_step(a, b) for (a, b), wrapped in zip(pairwise(body), full, strict=True) if wrapped]
    usual_step = median_low([step for step in steps if step > 0] or [0])
    paragraphs = [[body[0].text]]
    for (line, below), wrapped in zip(pairwise(body), full, strict=True):
        indented = below.left > line.left + line.size and _SENTENCE_END.search(line.text)
        if not wrapped or indented or _step(line, below) > 1.15 * usual_step:
            paragraphs.append([])
        paragraphs[-1].append(below.text)
    joined = ("".join(map(_with_its_end, filter(None, lines))).strip() for lines in paragraphs)
    text = "\n\n".join(filter(None, joined))
    mended = Located.of(text).edited(mend_hyphens(text)).text
    return _OWN_HYPHEN.sub("-", mended)


def _with_its_end(line: str) -> str:
    """A hyphen keeps its line break for now, since it may be the writer's or the typesetter's."""
    if line.endswith("\xad"):
        return line[:-1]
    if line[-1] not in "-–—" or not line[-2:-1].strip():
        return line + " "
    return line + "\n" if line.endswith("-") else line


def _step(line: Line, below: Line) -> float:
    return line.baseline - below.baseline if line.page == below.page else 0


def _right_margins(lines: Sequence[Line]) -> dict[int, float]:
    """By where a line starts, since a page may have columns. A few lines, such as links, may run over.
    A line that starts far from any column is centred or set to the right, and is never full."""
    ends: defaultdict[int, list[float]] = defaultdict(list)
    for line in lines:
        ends[round(line.left)].append(line.right)
    columns = {min(ends), *(left for left in ends if len(ends[left]) >= _LEAST_COLUMN_LINES)}
    margins = {}
    for left in ends:
        around = range(left - _COLUMN_SLACK, left + _COLUMN_SLACK)
        nearby = sorted(end for near in around for end in ends.get(near, ()))
        margins[left] = math.inf if columns.isdisjoint(around) else nearby[-1 - len(nearby) // 10]
    return margins


def without_furniture(lines: Sequence[Line]) -> list[Line]:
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
    return re.sub(r"\d+", "0", line.text), round(line.baseline)


def _is_label(line: Line, inner: Line | None) -> bool:
    """A page number, or a few words alone in the margin."""
    if inner is not None and abs(line.baseline - inner.baseline) < 1.5 * line.size:
        return False
    brief = len(line.text.split()) <= _MAX_HEADER_WORDS and not _SENTENCE_END.search(line.text)
    return bool(_PAGE_NUMBER.fullmatch(line.text)) or (brief and line.from_edge < _MARGIN)
