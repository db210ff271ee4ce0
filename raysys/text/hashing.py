"""Words and n-grams as numbers that are the same on every machine, and that a bundle may hold."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from raysys.support.arrays import Bools, Ints
from raysys.text.visible import ESSAYS_REMEMBERED, plain_text

_MIX = np.uint64(0x9E3779B97F4A7C15)
_COPIED_RUN = 6  # words in a row that an essay must share with a source to have copied them
_PLAIN_WORD = re.compile(r"\w+")
_MARKS_TO_SPACES = {code: chr(code) if _PLAIN_WORD.match(chr(code)) else " " for code in range(128)}


def word_hashes(words: Iterable[str]) -> Ints:
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint64)


def ngram_hashes(units: Ints, length: int) -> Ints:
    """A hash for each run of `length` units. The high bits are the well-mixed ones."""
    count = max(len(units) - length + 1, 0)
    hashes = np.zeros(count, np.uint64)
    for offset in range(length):
        hashes = (hashes + units[offset : offset + count]) * _MIX
    return hashes


def ngram_hashes_up_to(units: Ints, longest: int) -> Iterator[Ints]:
    """The `ngram_hashes` of each length from 1 to `longest`. Each length builds on the one before."""
    units = units.astype(np.uint64)
    hashes = units * _MIX
    yield hashes
    for offset in range(1, longest):
        hashes = (hashes[:-1] + units[offset:]) * _MIX
        yield hashes


@lru_cache(maxsize=ESSAYS_REMEMBERED)
def plain_words(text: str) -> tuple[str, ...]:
    """The words that a rater sees in the text, without case or punctuation."""
    seen = plain_text(text).casefold()
    if seen.isascii():  # the same words, several times sooner
        return tuple(seen.translate(_MARKS_TO_SPACES).split())
    return tuple(_PLAIN_WORD.findall(seen))


def source_runs(text: str) -> Ints:
    """Hash each run of `_COPIED_RUN` words in a source text. `copied_words` looks for these in an essay."""
    return np.unique(ngram_hashes(word_hashes(plain_words(text)), _COPIED_RUN))


def copied_words(words: Sequence[str], source: Ints) -> Bools:
    """Which of these `plain_words` lie in one of the `source_runs`."""
    if len(words) < _COPIED_RUN:
        return np.zeros(len(words), bool)
    return np.convolve(np.isin(ngram_hashes(word_hashes(words), _COPIED_RUN), source), np.ones(_COPIED_RUN)) > 0


def fingerprints(texts: Iterable[str]) -> Ints:
    """The different fingerprints of these texts, in order of size."""
    return np.unique(np.array(list(map(fingerprint, texts)), np.uint64))


@lru_cache(maxsize=ESSAYS_REMEMBERED)
def fingerprint(text: str) -> int:
    """A hash that is equal for copies of an essay that differ only in case, spacing and punctuation."""
    words = plain_words(text)
    return crc32(" ".join(words).encode()) << 32 | crc32(" ".join(reversed(words)).encode())


def essay_hash(text: str) -> str:
    """The `fingerprint` as a cell. The letter keeps a spreadsheet from taking it for a number."""
    return f"t{fingerprint(text):016x}"
