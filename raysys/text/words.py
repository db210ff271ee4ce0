"""What the models need to know of each word, as numbers. Models store weights by these, so none may change."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

import numpy as np

from raysys.support.arrays import Ints
from raysys.text.lexicon import content_stems, topic_stems

HASH, PREFIX, SUFFIX, SHAPE, LETTERS, STEM, IS_TOPIC = range(7)
AFFIXES, SHAPES = 2048, 5
LOWER, TITLE, UPPER, NUMBER, MARK = range(SHAPES)


def word_facts(words: Iterable[str]) -> Ints:
    """[words, facts]. `STEM` is 0 for a word with no content of its own, and `LETTERS` for what is no word."""
    return np.frombuffer(b"".join(map(_facts, words)), np.uint32).reshape(-1, IS_TOPIC + 1)


@lru_cache(maxsize=1 << 16)
def _facts(word: str) -> bytes:
    lower, is_word = word.lower(), word[:1].isalpha()
    if is_word:
        shape = LOWER if word == lower else UPPER if len(word) > 1 and word.isupper() else TITLE
    else:
        shape = NUMBER if word[:1].isdigit() else MARK
    whole, prefix, suffix, stem = (
        crc32(part.encode()) for part in (lower, lower[:4], f"{lower[-3:]} ", "".join(content_stems([lower])))
    )
    facts = whole, prefix % AFFIXES, suffix % AFFIXES, shape, len(word) * is_word, stem, len(topic_stems([lower]))
    return np.array(facts, np.uint32).tobytes()
