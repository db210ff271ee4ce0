"""What the models need to know of each word, as numbers. Models store weights by these, so none may change.

A word is looked up once, and all that follows works on the table of facts.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from struct import Struct
from zlib import crc32

import numpy as np

from raysys.support.arrays import Ints
from raysys.text.lexicon import content_stems, topic_stems

# The columns of the table, which `_facts` fills. The networks read the first NETWORK_FACTS.
HASH, PREFIX, SUFFIX, SHAPE, LETTERS, STEM, IS_TOPIC, ENDING, IS_LONG, IS_STOP, IS_PAUSE, JOINT_ROOM = range(12)
FACTS = JOINT_ROOM + 1
NETWORK_FACTS = IS_TOPIC + 1

AFFIXES = 2048  # buckets for prefixes, and as many for suffixes
SHAPES = 5
LOWER, TITLE, UPPER, NUMBER, MARK = range(SHAPES)
ENDINGS = ("ing", "ed", "ly", "s")

_ROW = Struct(f"={FACTS}I")
_LONG_WORD = 9  # letters
_WORDS_REMEMBERED = 1 << 16
_STOPS = set(".!?")
_OTHER_STOPS = _STOPS | set("।॥؟۔։።")  # of the Indic, Arabic, Armenian and Ethiopic scripts
_PAUSES = set(",;:")
_OTHER_PAUSES = _PAUSES | {"،", "؛"}  # stored English models were trained without these
# Words at which a clause may start, each with the number of words that it needs on either side (its JOINT_ROOM).
# Students list their claims inside the thesis, joined by these.
_JOINTS = {"because": 3, "but": 3, "and": 4}


def word_facts(words: Iterable[str], english: bool = True) -> Ints:
    """The table of facts, [words, FACTS]."""
    rows = map(_remembered_facts[english], words)
    return np.frombuffer(b"".join(rows), np.uint32).reshape(-1, FACTS)


def plain_stems(word: str) -> list[str]:
    """The word's stem, or none, in a language that has no word list: a long word is taken to have content, and its
    start to be its stem."""
    return [word[:6]] if len(word) > 4 and word[0].isalpha() else []


def _facts(word: str, english: bool) -> bytes:
    """One row of the table."""
    lower = word.lower()
    stems = content_stems([lower]) if english else plain_stems(lower)
    topics = topic_stems([lower]) if english and stems else stems
    row = {
        HASH: _hash(lower),
        PREFIX: _hash(lower[:4]) % AFFIXES,
        SUFFIX: _hash(f"{lower[-3:]} ") % AFFIXES,
        SHAPE: _shape(word),
        LETTERS: len(word) if word[:1].isalpha() else 0,
        STEM: _hash("".join(stems)),  # 0 for a word with no content of its own
        IS_TOPIC: bool(topics),
        ENDING: _ending(lower, english),
        IS_LONG: len(lower) >= _LONG_WORD and lower.isalpha(),
        IS_STOP: word in (_STOPS if english else _OTHER_STOPS),
        IS_PAUSE: word in (_PAUSES if english else _OTHER_PAUSES),
        JOINT_ROOM: _JOINTS.get(lower, 0) if english else 0,
    }
    return _ROW.pack(*row.values())


_remembered_facts = {
    english: lru_cache(_WORDS_REMEMBERED)(partial(_facts, english=english)) for english in (True, False)
}


def _hash(text: str) -> int:
    return crc32(text.encode())


def _shape(word: str) -> int:
    """Which of LOWER, TITLE, UPPER, NUMBER and MARK (punctuation) the word is."""
    if not word[:1].isalpha():
        return NUMBER if word[:1].isdigit() else MARK
    if word == word.lower():
        return LOWER
    return UPPER if len(word) > 1 and word.isupper() else TITLE


def _ending(lower: str, english: bool) -> int:
    """The word's place among ENDINGS, from 1, or else 0. In other languages, its last letter picks one of as many."""
    if not english:
        return _hash(lower[-1:]) % (len(ENDINGS) + 1)
    for number, ending in enumerate(ENDINGS, 1):
        if lower.endswith(ending):
            return number
    return 0
