"""Cut an essay into words, sentences, paragraphs and passages, in time linear in its length."""

import math
import re
import unicodedata
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

import numpy as np

from raysys.support.arrays import Floats, Ints
from raysys.text.citations import citations
from raysys.text.clauses import clause_bounds
from raysys.text.lexicon import PARAGRAPH_OPENERS, group_marks
from raysys.text.paragraphs import paragraph_bounds
from raysys.text.sentences import sentence_starts
from raysys.text.words import IS_STOP, word_facts

MAX_SENTENCE_WORDS = 100
MAX_PASSAGE_WORDS = 280
MAX_PASSAGE_SENTENCES = 16
_LONGEST_TITLE = 30  # words
_OPENER_WORDS = 4  # in the longest of PARAGRAPH_OPENERS

# One character for one, so that offsets still point into the user's text.
_PLAIN_QUOTES = str.maketrans("‘’`´“”", "''''\"\"")
_WORD = re.compile(r"([\w\u0300-\u036f\xad]++(?:'\w++)*+|[^\w\s\x00-\x1f\x7f-\x9f])")
_ASCII_WORD = re.compile(r"([A-Za-z0-9_]++(?:'[A-Za-z0-9_]++)*+|[!-~])")  # the same for such a text, and quicker


@dataclass(frozen=True)
class Layout:
    """A text, cut up. Punctuation marks count as words here.

    Sentences and passages are given by their bounds:
    sentence `s` is words `sentences[s]` up to `sentences[s + 1]`, and passages count sentences alike.

    A passage is the unit within which links are sought: a paragraph, or part of a very long one.
    """

    text: str
    words: tuple[str, ...]
    facts: Ints  # a row of `word_facts` for each word
    starts: Ints  # each word's offsets in the text
    ends: Ints
    sentences: Ints
    passages: Ints
    paragraph_of_word: Ints
    english: bool = True  # whether the English word lists apply

    @cached_property
    def lower(self) -> tuple[str, ...]:
        return tuple(map(str.lower, self.words))

    @cached_property
    def clauses(self) -> Ints:
        """The bounds of the clauses, in words."""
        return clause_bounds(self.facts, self.sentences)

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
        """Whether the first of several passages is one short sentence."""
        return len(self.passages) > 2 and self.passages[1] == 1 and self.sentences[1] <= _LONGEST_TITLE

    @cached_property
    def _running_group_counts(self) -> Floats:
        return np.pad(group_marks(self.lower).cumsum(axis=0), ((1, 0), (0, 0)))

    def group_counts(self, first: Ints | int, last: Ints | int) -> Floats:
        """How often each of the word lists in `lexicon.GROUPS` occurs in words `first` up to `last`."""
        return self._running_group_counts[last] - self._running_group_counts[first]

    def words_in(self, start: int, end: int) -> tuple[int, int]:
        """The half-open range of words that a range of characters touches."""
        return int(np.searchsorted(self.ends, start, "right")), int(np.searchsorted(self.starts, end))


@cache
def _word_of_any_script() -> re.Pattern[str]:
    """The pattern of a word, widened for scripts that write vowels as marks, which to `re` are no letters."""
    marks = "".join(chr(code) for code in range(0x300, 0x10000) if unicodedata.category(chr(code)).startswith("M"))
    return re.compile(_WORD.pattern.replace(r"\u0300-\u036f", marks + r"\u200c\u200d"))


def lay_out(text: str, english: bool = True) -> Layout:
    """Cut a text that holds at least one word."""
    plain = text.translate(_PLAIN_QUOTES)
    pieces = _word_pattern(plain, english).split(plain)[:-1]  # each word, after the gap before it
    words = tuple(pieces[1::2])
    if "\xad" in plain or not unicodedata.is_normalized("NFC", plain):
        words = tuple(unicodedata.normalize("NFC", word).replace("\xad", "") for word in words)
    gaps = ["", *pieces[2::2]]
    piece_ends = np.fromiter(map(len, pieces), int, len(pieces)).cumsum()
    starts, ends = piece_ends.reshape(-1, 2).T
    facts = word_facts(words, english)

    stops = set(facts[:, IS_STOP].nonzero()[0].tolist())
    after_stops = sentence_starts(words, gaps, stops, _cited_words(plain, starts), english)
    paragraphs = paragraph_bounds(words, gaps, after_stops)
    sentences = _with_run_ons_cut(sorted({*paragraphs, *after_stops}))
    passages = _passage_bounds(words, sentences, [bisect_left(sentences, word) for word in paragraphs])
    return Layout(
        text=plain,
        words=words,
        facts=facts,
        starts=starts,
        ends=ends,
        sentences=np.array(sentences),
        passages=np.array(passages),
        paragraph_of_word=_owners(np.array(paragraphs)),
        english=english,
    )


def _word_pattern(text: str, english: bool) -> re.Pattern[str]:
    if text.isascii():
        return _ASCII_WORD
    return _WORD if english else _word_of_any_script()


def _owners(bounds: Ints) -> Ints:
    """For each item, the number of the stretch that it lies in: the bounds [0, 2, 3] give [0, 0, 1]."""
    return np.arange(len(bounds) - 1).repeat(bounds[1:] - bounds[:-1])


def _cited_words(text: str, starts: Ints) -> set[int]:
    """The places of the words that lie in a citation."""
    spans = np.searchsorted(starts, citations(text)).tolist() if "(" in text else []
    return {place for first, last in spans for place in range(first, last)}


def _with_run_ons_cut(sentences: list[int]) -> list[int]:
    """The bounds of the sentences, with each that is too long cut into equal parts."""
    bounds = []
    for first, last in pairwise(sentences):
        bounds.append(first)
        length = last - first
        if length > MAX_SENTENCE_WORDS:
            parts = math.ceil(length / MAX_SENTENCE_WORDS)
            bounds += [first + length * part // parts for part in range(1, parts)]
    return [*bounds, sentences[-1]]


def _passage_bounds(words: tuple[str, ...], sentences: list[int], paragraphs: list[int]) -> list[int]:
    """The bounds of the passages, in sentences, from those of the paragraphs. A very long paragraph is cut where its
    writer seems to start a new point, or else into parts of about half the limit."""
    bounds = []
    for first, last in pairwise(paragraphs):
        bounds.append(first)
        if last - first <= MAX_PASSAGE_SENTENCES and sentences[last] - sentences[first] <= MAX_PASSAGE_WORDS:
            continue
        for sentence in range(first + 1, last):
            start = sentences[sentence]
            sentences_held = sentence - bounds[-1]
            words_held = start - sentences[bounds[-1]]
            opening = " ".join(words[start : start + _OPENER_WORDS]).lower()
            starts_a_point = f"{opening} ".startswith(PARAGRAPH_OPENERS)
            is_full = sentences_held >= MAX_PASSAGE_SENTENCES // 2 or words_held > MAX_PASSAGE_WORDS // 2
            if (starts_a_point and sentences_held >= 2) or (is_full and last - sentence >= 2):
                bounds.append(sentence)
    return [*bounds, paragraphs[-1]]
