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
    for start, end in _repeated_runs(layout, places, _runs_that_may_repeat(hashes)):
        repeated[start:end] = True
    if _may_repeat_a_sentence(hashes, places.searchsorted(layout.sentences)):
        for start, end in _repeated_sentences(layout):
            repeated[start:end] = True
    return repeated


def _runs_that_may_repeat(hashes: Ints) -> list[int]:
    """Where each long run starts that has the same first word, and the same sum of hashes, as another. Only those need
    to be compared word by word, and nearly all essays have none."""
    count = len(hashes) - REPEATED_RUN + 1
    if count < 2:
        return []
    running = hashes.cumsum(dtype=np.int64)
    sums_after_first = running[-count:] - running[:count]
    samples = sums_after_first * REPEATED_RUN + hashes[:count]
    ordered = np.sort(samples)
    recurring = ordered[1:][ordered[1:] == ordered[:-1]]
    return np.flatnonzero(np.isin(samples, recurring)).tolist() if len(recurring) else []


def _may_repeat_a_sentence(hashes: Ints, bounds: Ints) -> bool:
    """Whether two sentences have the same hashes. `bounds` are those of the sentences, among the `hashes`."""
    packed = hashes.tobytes()
    sentences = [packed[start:end] for start, end in pairwise((bounds * hashes.itemsize).tolist())]
    return len(set(sentences)) < len(sentences)


def _repeated_runs(layout: Layout, places: Ints, starts: list[int]) -> Iterator[tuple[int, int]]:
    """The range of words of each long run that came before, with the punctuation that follows it.
    `places` are those of the words that count, and `starts` says where among them the runs to compare begin."""
    seen = set()
    for first in starts:
        last = first + REPEATED_RUN
        run = tuple(layout.words[place].lower() for place in places[first:last].tolist())
        if run in seen:
            yield int(places[first]), int(places[last]) if last < len(places) else len(layout.words)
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
