"""What was handed in with an essay and is not the essay. In doubt, it stays in. docs/text.md gives the rules."""

import re
from itertools import takewhile

import numpy as np

from raysys.support.arrays import Bools, Ints
from raysys.text.citations import is_reference
from raysys.text.hashing import copied_words
from raysys.text.layout import Layout
from raysys.text.left_out import NAME_BLOCK, PROMPT_TEXT, REFERENCES
from raysys.text.words import LETTERS

_Lines = list[re.Match[str]]
_LINE = re.compile(r"\S[^\n\r\v\f]*")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(st|nd|rd|th)?"
_DATE = rf"\d{{1,4}}([/.-])\d\d?[/.-]\d{{1,4}}|({_MONTH} {_DAY}|{_DAY} {_MONTH}),? \d{{4}}"
_LABEL = r"((student|candidate|full)('s)? )?(name|id|number)|student|date|class|period|teacher|instructor|course|grade"
_PERSONAL = re.compile(rf"({_LABEL}) ?[:#].*|(period|block|grade) \d\w*|({_DATE})", re.IGNORECASE)
_HEADING = re.compile(r"\W*(works? cited|references?|bibliography|sources( cited| used)?|citations)\W*", re.IGNORECASE)
# Words that mark prose: sentences are full of them, and titles have few.
_OF_PROSE = re.compile(
    r"\b(is|are|was|were|has|have|had|do|does|did|can|could|will|would|should|that|because|it|we|they|you|not|but)\b"
)
_MOST_PROSE_SHARE = 0.05
_MOST_NAME_LINES = 8
_NAME_LINE_WORDS = 10
_MOST_ENTRY_WORDS = 60
_LONGEST_HEADING = 40  # characters
_FEW_WORDS = 4
_LINES_AN_ENTRY = 3  # a wrapped entry may show what it is on only one of them
_LEAST_ESSAY_WORDS = 30
_LEAST_DIRECTION_WORDS = 20
_COPIED_SHARE = 0.9


def extras(layout: Layout, source: Ints) -> dict[str, Bools]:
    """Find a name block, a list of references and the prompt's text, and return the words of each that there is.
    `source` holds the `source_runs` of the prompt's text. Nothing is returned if no essay would be left."""
    lines = list(_LINE.finditer(layout.text)) if layout.english else []
    lines_by_kind = {NAME_BLOCK: _name_block(lines), REFERENCES: _references(lines, layout)}
    words_by_kind = {}
    taken = np.zeros(len(layout.words), bool)
    for kind, block in lines_by_kind.items():
        if block:
            words_by_kind[kind] = (layout.starts >= block[0].start()) & (layout.starts < block[-1].end())
            taken |= words_by_kind[kind]
    if len(source):
        from_prompt = _prompt_text(layout, source, taken)
        if from_prompt.any():
            words_by_kind[PROMPT_TEXT] = from_prompt
            taken |= from_prompt
    if words_by_kind and not layout.facts[~taken, LETTERS].any():
        return {}
    return words_by_kind


def _name_block(lines: _Lines) -> _Lines:
    """The short lines at the top, down to the last that is a label or a date. A title below those stays."""
    short = list(takewhile(lambda line: len(line[0].split()) <= _NAME_LINE_WORDS, lines[:_MOST_NAME_LINES]))
    sure = [number for number, line in enumerate(short) if _PERSONAL.fullmatch(" ".join(line[0].split()))]
    block = short[: sure[-1] + 1] if sure else []
    return [] if any(_is_part_of_a_sentence(line[0]) for line in block) else block


def _is_part_of_a_sentence(line: str) -> bool:
    """Whether this line reads as prose. In an essay of narrow lines, one may by chance hold a date."""
    words = line.split()
    ends_one = len(words) > _FEW_WORDS and line.rstrip()[-1] in ".!?"
    return ends_one or (sum(map(str.islower, words)) > _FEW_WORDS and bool(_OF_PROSE.search(line)))


def _references(lines: _Lines, layout: Layout) -> _Lines:
    """The lines of a list of references: a heading that stands alone, and the entries under it."""
    for number, line in enumerate(lines):
        if len(line[0]) > _LONGEST_HEADING or not _HEADING.fullmatch(line[0]):
            continue
        first_word = layout.words_in(*line.span())[0]
        # The last word of a wrapped sentence may be "sources."
        ends_a_sentence = line[0].islower() and first_word not in layout.sentences
        if first_word < _LEAST_ESSAY_WORDS or ends_a_sentence:
            continue
        if entries := _entries(lines[number + 1 :]):
            return [line, *entries]
    return []


def _entries(below: _Lines) -> _Lines:
    """The lines up to the first that reads as prose, if together they read as a list of sources."""
    listed = list(takewhile(lambda line: _may_be_an_entry(line[0]), below))
    sure = [number for number, line in enumerate(listed) if is_reference(line[0])]
    if not sure:
        return []
    # What follows the last sure entry may be the essay again.
    if len(listed) < len(below) or len(listed) - sure[-1] > _LINES_AN_ENTRY:
        listed = listed[: sure[-1] + 1]
    text = " ".join(line[0] for line in listed)
    is_prose = len(_OF_PROSE.findall(text)) > max(_MOST_PROSE_SHARE * len(text.split()), 1)
    return [] if is_prose or len(listed) > _LINES_AN_ENTRY * len(sure) else listed


def _may_be_an_entry(line: str) -> bool:
    """Whether the line is short enough, and has few enough words of prose, to be in a list of references."""
    allowed = 2 if is_reference(line) else 0  # an article may have a sentence for its title
    return len(line.split()) <= _MOST_ENTRY_WORDS and len(_OF_PROSE.findall(line)) <= allowed


def _prompt_text(layout: Layout, source: Ints, taken: Bools) -> Bools:
    """The words that are the prompt's text, and not yet `taken`: whole paragraphs, and a run of sentences at the very
    start. A quotation within a paragraph is evidence, and one sentence of the prompt may be the thesis."""
    pieces_by_word = [re.findall(r"\w+", word.casefold()) for word in layout.words]
    word_of_piece = np.repeat(np.arange(len(pieces_by_word)), list(map(len, pieces_by_word)))
    copied = copied_words([piece for pieces in pieces_by_word for piece in pieces], source)

    def wholly_copied(stretch_of_word: Ints) -> Bools:
        """For each word, whether nearly all of its stretch was copied."""
        stretch_count = stretch_of_word[-1] + 1
        stretch_of_piece = stretch_of_word[word_of_piece]
        copied_pieces = np.bincount(stretch_of_piece, copied, stretch_count)
        all_pieces = np.bincount(stretch_of_piece, minlength=stretch_count)
        return (copied_pieces > _COPIED_SHARE * all_pieces)[stretch_of_word]

    opening = np.logical_and.accumulate(wholly_copied(layout.sentence_of_word) | taken) & ~taken
    is_long = opening.sum() >= _LEAST_DIRECTION_WORDS and len(set(layout.sentence_of_word[opening])) > 1
    return (wholly_copied(layout.paragraph_of_word) | (opening & is_long)) & ~taken
