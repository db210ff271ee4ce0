"""Find what an essay says twice."""

import re
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from raysys.support.arrays import Bools, Ints
from raysys.text.citations import citations
from raysys.text.layout import Layout
from raysys.text.words import HASH, MARK, SHAPE

# Students rightly repeat a prompt's phrases and quote a source twice, but not at this length.
REPEATED_RUN = 30
_LEAST_WORDS = 2  # with fewer, a sentence is a label, an abbreviation or a citation
# Such as "Okafor and Lee, p. 4."
_BARE_CITATION = re.compile(r"((?:[A-Z][\w'-]*+|and|&|et|al|pp?|para)[.,]*+ ){1,6}\d[\d ,:-]*+\.?")


def repeated_words(layout: Layout) -> Bools:
    """For each word, whether it lies in a sentence, or a long run, that came before.
    Case and punctuation do not count."""
    repeated = np.zeros(len(layout.words), bool)
    places = (layout.facts[:, SHAPE] != MARK).nonzero()[0]
    hashes = layout.facts[places, HASH]
    if _may_repeat_a_run(hashes):
        for start, end in _repeated_runs(layout):
            repeated[start:end] = True
    if _may_repeat_a_sentence(hashes, places.searchsorted(layout.sentences)):
        for start, end in _repeated_sentences(layout):
            repeated[start:end] = True
    return repeated


def _may_repeat_a_run(hashes: Ints) -> bool:
    """Whether the words with these hashes could hold the same long run twice.

    This quick test spares nearly all essays the full comparison: two runs can be the same only if they have the same
    first word, and the same sum of hashes."""
    count = len(hashes) - REPEATED_RUN + 1
    if count < 2:
        return False
    running = hashes.cumsum(dtype=np.int64)
    sums_after_first = running[-count:] - running[:count]
    samples = np.sort(sums_after_first * REPEATED_RUN + hashes[:count])
    return bool((samples[1:] == samples[:-1]).any())


def _may_repeat_a_sentence(hashes: Ints, bounds: Ints) -> bool:
    """Whether two sentences have the same hashes. `bounds` are those of the sentences, among the `hashes`."""
    packed = hashes.tobytes()
    sentences = [packed[start:end] for start, end in pairwise((bounds * hashes.itemsize).tolist())]
    return len(set(sentences)) < len(sentences)


def _repeated_runs(layout: Layout) -> Iterator[tuple[int, int]]:
    """The range of words of each long run that came before, with the punctuation that follows it."""
    places = [place for place, word in enumerate(layout.lower) if word[:1].isalnum()]
    words = tuple(layout.lower[place] for place in places)
    places.append(len(layout.words))
    seen = set()
    for first in range(len(words) - REPEATED_RUN + 1):
        run = words[first : first + REPEATED_RUN]
        if run in seen:
            yield places[first], places[first + REPEATED_RUN]
        seen.add(run)


def _repeated_sentences(layout: Layout) -> Iterator[tuple[int, int]]:
    """The range of words of each sentence that came before."""
    seen = set()
    for first, last in pairwise(layout.sentences.tolist()):
        words = tuple(word for word in layout.lower[first:last] if word[:1].isalnum())
        if words in seen and _says_something(layout.text[layout.starts[first] : layout.ends[last - 1]]):
            yield first, last
        seen.add(words)


def _says_something(sentence: str) -> bool:
    """Whether this is more than a label or a citation, which a student may rightly repeat."""
    for start, end in reversed(citations(sentence)):
        sentence = sentence[:start] + sentence[end:]
    words = [word for word in sentence.split() if word[:1].isalpha() or word[1:2].isalpha()]
    return len(words) >= _LEAST_WORDS and not _BARE_CITATION.fullmatch(sentence.strip())
