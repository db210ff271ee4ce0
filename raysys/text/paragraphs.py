"""Tell the line breaks that end a paragraph from those that only wrap a line. docs/text.md gives the rules."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\u2028\u2029]")
# These are in characters.
_WIDEST_WRAP = 130
_WIDEST_HEADING = 40
_LEAST_INDENT = 4
_SLACK = 3  # by which a full line may fall short, since editors do not all wrap alike

_NEARLY_FULL = 0.75  # of the widest line
_LEAST_WRAPS = 3


@dataclass(frozen=True)
class _LineEnd:
    next_word: int  # the place of the first word on the next line
    line_width: int
    is_single: bool  # one line break, with no blank line after it
    ends_a_sentence: bool


def paragraph_bounds(words: Sequence[str], gaps: Sequence[str], sentence_starts: Set[int]) -> list[int]:
    """Where each paragraph starts, in words, and where the last ends. `gaps` holds the space before each word."""
    odd_gaps = [place for place, gap in enumerate(gaps) if gap != " " and gap]
    breaks = {place: len(_LINE_BREAK.findall(gaps[place])) for place in odd_gaps}
    line_starts = [place for place in odd_gaps if breaks[place]]
    if not line_starts:  # some exports keep only a paragraph's indent
        indented = [place for place in odd_gaps if place in sentence_starts and len(gaps[place]) >= _LEAST_INDENT]
        return [0, *indented, len(words)]

    lines = pairwise([0, *line_starts, len(words)])
    widths = [_width(words[first:last], gaps[first:last]) for first, last in lines]
    line_ends = [
        _LineEnd(place, width, breaks[place] == 1, place in sentence_starts)
        for place, width in zip(line_starts, widths, strict=False)
    ]
    return [0, *_paragraph_starts(words, line_ends, max(widths)), len(words)]


def _width(words: Sequence[str], gaps: Sequence[str]) -> int:
    """The width of a line in characters, with every gap counted as one."""
    return len("".join(words)) + len(gaps) - gaps.count("")


def _paragraph_starts(words: Sequence[str], line_ends: list[_LineEnd], widest: int) -> list[int]:
    """The place of the first word after each line end that ends a paragraph, and does not merely wrap a line."""
    within_a_sentence = sum(not end.ends_a_sentence for end in line_ends)
    line_count = len(line_ends) + 1
    is_wrapped = widest <= _WIDEST_WRAP and within_a_sentence > line_count / 2
    single_ends = [end for end in line_ends if end.is_single]
    # Where blank lines part the paragraphs, a single line break seldom does.
    has_blank_lines = len(single_ends) < len(line_ends) and _are_wraps(single_ends, widest)

    starts = []
    for end in line_ends:
        next_word = words[end.next_word]
        goes_on = not end.ends_a_sentence and next_word[:1].islower()
        was_full = is_wrapped and end.line_width + len(next_word) + _SLACK > widest
        if has_blank_lines:
            was_full = was_full or end.line_width > widest / 2
        else:
            goes_on = goes_on and end.line_width > _WIDEST_HEADING
        if not (goes_on or (was_full and end.is_single)):
            starts.append(end.next_word)
    return starts


def _are_wraps(line_ends: list[_LineEnd], widest: int) -> bool:
    """Whether most of these lines are nearly full, and end within a sentence."""
    if len(line_ends) < _LEAST_WRAPS or widest > _WIDEST_WRAP:
        return False
    within_a_sentence = sum(not end.ends_a_sentence for end in line_ends)
    usual_width = median(end.line_width for end in line_ends)
    return within_a_sentence > len(line_ends) / 2 and usual_width > _NEARLY_FULL * widest
