"""Cut an essay into words, sentences, paragraphs and passages, in time linear in its length."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from statistics import median

import numpy as np

from raysys.support.arrays import Floats, Ints
from raysys.text.citations import citations
from raysys.text.lexicon import PARAGRAPH_OPENERS, group_marks
from raysys.text.sentences import sentence_starts

MAX_SENTENCE_WORDS = 100
MAX_PASSAGE_WORDS = 280
MAX_PASSAGE_SENTENCES = 16
_WIDEST_WRAP = 130  # characters

# One character for one, so that offsets still point into the user's text.
_PLAIN = str.maketrans("‘’`´“”", "''''\"\"")
_WORD = re.compile(r"([\w\u0300-\u036f\xad]+(?:'\w+)*|[^\w\s\x00-\x1f\x7f-\x9f])")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\u2028\u2029]")


@dataclass(frozen=True)
class Layout:
    """Punctuation marks count as words here. Sentences and passages are given by their bounds:
    sentence `s` is words `sentences[s]` up to `sentences[s + 1]`, and passages count sentences alike.

    A passage is the unit within which links are sought: a paragraph, or part of a very long one.
    """

    text: str
    words: tuple[str, ...]
    starts: Ints
    ends: Ints
    sentences: Ints
    passages: Ints
    paragraph_of_word: Ints
    english: bool = True  # whether the English word lists apply

    @cached_property
    def lower(self) -> tuple[str, ...]:
        return tuple(map(str.lower, self.words))

    @cached_property
    def sentence_of_word(self) -> Ints:
        return _owners(self.sentences)

    @cached_property
    def passage_of_sentence(self) -> Ints:
        return _owners(self.passages)

    @cached_property
    def passage_of_word(self) -> Ints:
        return self.passage_of_sentence[self.sentence_of_word]

    @cached_property
    def has_title(self) -> bool:
        return len(self.passages) > 2 and self.passages[1] == 1 and self.sentences[1] <= 30

    @cached_property
    def _running_group_counts(self) -> Floats:
        return np.pad(group_marks(self.lower).cumsum(axis=0), ((1, 0), (0, 0)))

    def group_counts(self, first: Ints | int, last: Ints | int) -> Floats:
        """How often each group of the lexicon occurs in words `first` up to `last`."""
        return self._running_group_counts[last] - self._running_group_counts[first]

    def words_in(self, start: int, end: int) -> tuple[int, int]:
        """The half-open range of words that a range of characters touches."""
        return int(np.searchsorted(self.ends, start, "right")), int(np.searchsorted(self.starts, end))


@cache
def _word_of_any_script() -> re.Pattern[str]:
    """Many scripts write vowels as marks, which to `re` are no letters."""
    marks = "".join(chr(code) for code in range(0x300, 0x10000) if unicodedata.category(chr(code)).startswith("M"))
    return re.compile(_WORD.pattern.replace(r"\u0300-\u036f", marks + r"\u200c\u200d"))


def lay_out(text: str, english: bool = True) -> Layout:
    """`text` must hold at least one word."""
    plain = text.translate(_PLAIN)
    pieces = (_WORD if english else _word_of_any_script()).split(plain)[:-1]  # each word, after the gap before it
    words = tuple(unicodedata.normalize("NFC", word).replace("\xad", "") for word in pieces[1::2])
    gaps = ["", *pieces[2::2]]
    starts, ends = np.fromiter(map(len, pieces), int, len(pieces)).cumsum().reshape(-1, 2).T
    after_stop = sentence_starts(words, gaps, _cited_words(plain, starts), english)
    paragraphs = _paragraph_bounds(words, gaps, after_stop)
    sentences = _sentence_bounds(sorted({*paragraphs, *after_stop}))
    passages = _passage_bounds(words, sentences, np.searchsorted(sentences, paragraphs).tolist())
    bounds = np.array(sentences), np.array(passages), _owners(np.array(paragraphs))
    return Layout(plain, words, starts, ends, *bounds, english)


def _owners(bounds: Ints) -> Ints:
    return np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))


def _cited_words(text: str, starts: Ints) -> set[int]:
    spans = np.searchsorted(starts, citations(text)).tolist() if "(" in text else []
    return {at for first, last in spans for at in range(first, last)}


def _paragraph_bounds(words: tuple[str, ...], gaps: list[str], after_stop: set[int]) -> list[int]:
    breaks = {at: len(_LINE_BREAK.findall(gap)) for at, gap in enumerate(gaps) if gap not in ("", " ")}
    lines = [0, *(at for at, count in breaks.items() if count), len(words)]
    if len(lines) == 2:  # some exports keep only a paragraph's indent
        return [0, *(at for at in breaks if at in after_stop and len(gaps[at]) >= 4), len(words)]

    widths = [sum(len(words[at]) + bool(gaps[at]) for at in range(*line)) for line in pairwise(lines)]
    widest = max(widths)
    wrapped = widest <= _WIDEST_WRAP and sum(at not in after_stop for at in lines[1:-1]) > len(widths) / 2
    single_breaks = {at: width for at, width in zip(lines[1:-1], widths, strict=False) if breaks[at] == 1}
    is_spaced = max(breaks.values()) > 1 and _are_wraps(single_breaks, widest, after_stop)
    bounds = [0]
    for at, width in zip(lines[1:-1], widths, strict=False):
        mid_sentence = at not in after_stop and words[at][:1].islower() and width > 40
        line_was_full = wrapped and breaks[at] == 1 and width + len(words[at]) + 3 > widest
        if is_spaced:  # blank lines part its paragraphs, so a single line break seldom does
            mid_sentence = at not in after_stop and words[at][:1].islower()
            line_was_full |= breaks[at] == 1 and width > widest / 2
        if not (mid_sentence or line_was_full):
            bounds.append(at)
    return [*bounds, len(words)]


def _are_wraps(line_widths: dict[int, int], widest: int, after_stop: set[int]) -> bool:
    """Whether most of these lines are nearly full, and end within a sentence. Each is given by the word after it."""
    if len(line_widths) < 3 or widest > _WIDEST_WRAP:
        return False
    within_a_sentence = sum(at not in after_stop for at in line_widths)
    return within_a_sentence > len(line_widths) / 2 and median(line_widths.values()) > 0.75 * widest


def _sentence_bounds(marked: list[int]) -> list[int]:
    """A run-on with no stops at all is cut into equal parts."""
    bounds = []
    for first, last in pairwise(marked):
        parts = -(-(last - first) // MAX_SENTENCE_WORDS)
        bounds += [first + (last - first) * part // parts for part in range(parts)]
    return [*bounds, marked[-1]]


def _passage_bounds(words: tuple[str, ...], sentences: list[int], paragraphs: list[int]) -> list[int]:
    bounds = []
    for first, last in pairwise(paragraphs):
        bounds.append(first)
        if last - first <= MAX_PASSAGE_SENTENCES and sentences[last] - sentences[first] <= MAX_PASSAGE_WORDS:
            continue
        for sentence in range(first + 1, last):
            at = sentences[sentence]
            held = sentence - bounds[-1]
            opens = f"{' '.join(words[at : at + 4]).lower()} ".startswith(PARAGRAPH_OPENERS)
            full = held >= MAX_PASSAGE_SENTENCES // 2 or at - sentences[bounds[-1]] > MAX_PASSAGE_WORDS // 2
            if (opens and held >= 2) or (full and last - sentence >= 2):
                bounds.append(sentence)
    return [*bounds, paragraphs[-1]]
