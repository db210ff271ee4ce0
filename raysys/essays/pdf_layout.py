"""Restore paragraphs from where a PDF's lines stand, and leave out page headers, footers and numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from statistics import median_low

_PAGE_NUMBER = re.compile(r"\W*(page|p\.)?\s*\d{1,3}(\s*(of|/)\s*\d{1,3})?\W*", re.I)
_SENTENCE_END = re.compile(r"[.!?:…][\"'”’)]*$")
_LETTERS = re.compile(r"[^\W\d_]+")
# In points. Word processors leave a margin of 57 to 72, and put headers in it or just inside it.
_MARGIN, _NEAR_EDGE, _COLUMN_SLACK = 54, 100, 72
_MAX_HEADER_WORDS = 12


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


def page_text(lines: Sequence[Line]) -> str:
    body = _without_furniture(lines)
    if not body:
        return ""
    words = {word.casefold() for line in body for word in _LETTERS.findall(line.text)}
    margins = _right_margins(body)
    # Where the next line's first word would not have fitted, this one may have been wrapped.
    full = [a.right + b.first_word + a.size / 2 > margins[round(a.left)] for a, b in pairwise(body)]
    steps = [_step(a, b) for (a, b), wrapped in zip(pairwise(body), full, strict=True) if wrapped]
    usual_step = median_low([step for step in steps if step > 0] or [0])
    pieces = []
    for (line, below), wrapped in zip(pairwise(body), full, strict=True):
        indented = below.left > line.left + line.size and _SENTENCE_END.search(line.text)
        if not wrapped or indented or _step(line, below) > 1.15 * usual_step:
            pieces.append(line.text + "\n\n")
        else:
            pieces.append(_joined(line.text, below.text, words))
    return "".join([*pieces, body[-1].text])


def _step(line: Line, below: Line) -> float:
    return line.baseline - below.baseline if line.page == below.page else 0


def _right_margins(lines: Sequence[Line]) -> dict[int, float]:
    """By where a line starts, since a page may have columns. A few lines, such as links, may run over."""
    ends: defaultdict[int, list[float]] = defaultdict(list)
    for line in lines:
        ends[round(line.left)].append(line.right)
    margins = {}
    for left in ends:
        nearby = sorted(end for near in range(left - _COLUMN_SLACK, left + _COLUMN_SLACK) for end in ends.get(near, ()))
        margins[left] = nearby[-1 - len(nearby) // 10]
    return margins


def _joined(text: str, following: str, words: set[str]) -> str:
    """Word processors break at the writer's own hyphens, so one goes only if the essay has the word without it."""
    if text.endswith("\xad"):
        return text[:-1]
    if text[-1] not in "-–—" or not text[-2:-1].strip():
        return text + " "
    halves = [*_LETTERS.findall(text)[-1:], *_LETTERS.findall(following)[:1]]
    return text[:-1] if text[-1] == "-" and len(halves) == 2 and "".join(halves).casefold() in words else text


def _without_furniture(lines: Sequence[Line]) -> list[Line]:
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
