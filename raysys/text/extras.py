"""What was handed in with an essay and is not the essay. In doubt, it stays in. docs/text.md gives the rules."""

import re
from itertools import takewhile

import numpy as np

from raysys.support.arrays import Bools, Ints
from raysys.text.citations import is_reference
from raysys.text.hashing import copied_words
from raysys.text.layout import Layout
from raysys.text.left_out import NAME_BLOCK, PROMPT_TEXT, REFERENCES

_Lines = list[re.Match[str]]
_LINE = re.compile(r"\S[^\n\r\v\f]*")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(st|nd|rd|th)?"
_DATE = rf"\d{{1,4}}([/.-])\d\d?[/.-]\d{{1,4}}|({_MONTH} {_DAY}|{_DAY} {_MONTH}),? \d{{4}}"
_LABEL = r"((student|candidate|full)('s)? )?(name|id|number)|student|date|class|period|teacher|instructor|course|grade"
_PERSONAL = re.compile(rf"({_LABEL}) ?[:#].*|(period|block|grade) \d\w*|({_DATE})", re.IGNORECASE)
_HEADING = re.compile(r"\W*(works? cited|references?|bibliography|sources( cited| used)?|citations)\W*", re.IGNORECASE)
# Sentences are full of these, and titles have few.
_OF_PROSE = re.compile(
    r"\b(is|are|was|were|has|have|had|do|does|did|can|could|will|would|should|that|because|it|we|they|you|not|but)\b"
)
_MOST_PROSE_SHARE = 0.05
_MOST_NAME_LINES, _NAME_LINE_WORDS, _MOST_ENTRY_WORDS = 8, 10, 60
_LINES_AN_ENTRY = 3  # a wrapped entry may show what it is on only one of them
_LEAST_ESSAY, _LEAST_DIRECTIONS, _COPIED = 30, 20, 0.9  # words, words and a share


def extras(layout: Layout, source: Ints) -> dict[str, Bools]:
    """For each kind that was found, its words. `source` holds the `source_runs` of the prompt's text."""
    lines = list(_LINE.finditer(layout.text)) if layout.english else []
    found = {}
    for kind, own in ((NAME_BLOCK, _name_block(lines)), (REFERENCES, _references(lines, layout))):
        if own:
            found[kind] = (layout.starts >= own[0].start()) & (layout.starts < own[-1].end())
    taken = np.any([np.zeros(len(layout.words), bool), *found.values()], axis=0)
    if len(source) and (given := _prompt_text(layout, source, taken)).any():
        found[PROMPT_TEXT], taken = given, taken | given
    return found if found and any(layout.words[at][:1].isalpha() for at in np.flatnonzero(~taken)) else {}


def _name_block(lines: _Lines) -> _Lines:
    """The short lines at the top, down to the last that is a label or a date. A title below those stays."""
    short = list(takewhile(lambda line: len(line[0].split()) <= _NAME_LINE_WORDS, lines[:_MOST_NAME_LINES]))
    sure = [at for at, line in enumerate(short) if _PERSONAL.fullmatch(" ".join(line[0].split()))]
    block = short[: sure[-1] + 1] if sure else []
    return [] if any(_is_part_of_a_sentence(line[0]) for line in block) else block


def _is_part_of_a_sentence(line: str) -> bool:
    """Of an essay in narrow lines, one may by chance hold a date, or begin with `class:`."""
    words = line.split()
    ends_one = len(words) > 4 and line.rstrip()[-1] in ".!?"
    return ends_one or (sum(map(str.islower, words)) > 4 and bool(_OF_PROSE.search(line)))


def _references(lines: _Lines, layout: Layout) -> _Lines:
    """A heading that stands alone, and the entries under it."""
    for at, line in enumerate(lines):
        if len(line[0]) > 40 or not _HEADING.fullmatch(line[0]):
            continue
        first_word = layout.words_in(*line.span())[0]
        # The last word of a wrapped sentence may be "sources."
        ends_a_sentence = line[0].islower() and first_word not in layout.sentences
        if first_word >= _LEAST_ESSAY and not ends_a_sentence and (entries := _entries(lines[at + 1 :])):
            return [line, *entries]
    return []


def _entries(below: _Lines) -> _Lines:
    """The lines up to the first that reads as prose, if together they read as a list of sources."""
    listed = list(takewhile(lambda line: _may_be_an_entry(line[0]), below))
    sure = [at for at, line in enumerate(listed) if is_reference(line[0])]
    if not sure:
        return []
    # What follows the last sure entry may be the essay again.
    if len(listed) < len(below) or len(listed) - sure[-1] > _LINES_AN_ENTRY:
        listed = listed[: sure[-1] + 1]
    text = " ".join(line[0] for line in listed)
    is_prose = len(_OF_PROSE.findall(text)) > max(_MOST_PROSE_SHARE * len(text.split()), 1)
    return [] if is_prose or len(listed) > _LINES_AN_ENTRY * len(sure) else listed


def _may_be_an_entry(line: str) -> bool:
    allowed = 2 if is_reference(line) else 0  # an article may have a sentence for its title
    return len(line.split()) <= _MOST_ENTRY_WORDS and len(_OF_PROSE.findall(line)) <= allowed


def _prompt_text(layout: Layout, source: Ints, taken: Bools) -> Bools:
    """Whole paragraphs, and a run of sentences at the very start. A quotation within a paragraph is evidence, and
    one sentence of the prompt may be the thesis."""
    pieces = [re.findall(r"\w+", word.casefold()) for word in layout.words]
    word_of_piece = np.repeat(np.arange(len(pieces)), list(map(len, pieces)))
    copied = copied_words([piece for own in pieces for piece in own], source)

    def wholly(owner: Ints) -> Bools:
        count, of_piece = owner[-1] + 1, owner[word_of_piece]
        return (np.bincount(of_piece, copied, count) > _COPIED * np.bincount(of_piece, minlength=count))[owner]

    opening = np.logical_and.accumulate(wholly(layout.sentence_of_word) | taken) & ~taken
    is_long = opening.sum() >= _LEAST_DIRECTIONS and len(set(layout.sentence_of_word[opening])) > 1
    return (wholly(layout.paragraph_of_word) | opening & is_long) & ~taken
