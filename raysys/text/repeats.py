"""Find what an essay says twice."""

import re
from itertools import compress, pairwise

import numpy as np

from raysys.support.arrays import Bools
from raysys.text.citations import citations
from raysys.text.layout import Layout

# Students rightly repeat a prompt's phrases and quote a source twice, but not at this length.
REPEATED_RUN = 30
_LEAST_WORDS = 2  # with fewer, a sentence is a label, an abbreviation or a citation
# Such as "Okafor and Lee, p. 4."
_BARE_CITATION = re.compile(r"((?:[A-Z][\w'-]*+|and|&|et|al|pp?|para)[.,]*+ ){1,6}\d[\d ,:-]*+\.?")


def repeated_words(layout: Layout) -> Bools:
    """The words of a sentence, or of a long run, that came before. Case and punctuation do not count."""
    counted = [word[:1].isalnum() for word in layout.lower]
    places, words = np.flatnonzero(counted), tuple(compress(layout.lower, counted))
    repeated = np.zeros(len(layout.words), bool)

    runs: set[tuple[str, ...]] = set()
    stops = np.append(places, len(repeated))
    # Runs that differ in these three words differ, which spares most essays the full comparison.
    count = len(words) - REPEATED_RUN + 1
    may_repeat = len(set(zip(words, words[REPEATED_RUN // 2 :], words[REPEATED_RUN - 1 :], strict=False))) < count
    for at in range(count * may_repeat):
        if (run := words[at : at + REPEATED_RUN]) in runs:
            repeated[stops[at] : stops[at + REPEATED_RUN]] = True
        runs.add(run)

    sentences: set[tuple[str, ...]] = set()
    bounds = np.searchsorted(places, layout.sentences).tolist()
    for index, (first, last) in enumerate(pairwise(layout.sentences.tolist())):
        sentence = words[bounds[index] : bounds[index + 1]]
        if sentence in sentences and _says_something(layout.text[layout.starts[first] : layout.ends[last - 1]]):
            repeated[first:last] = True
        sentences.add(sentence)
    return repeated


def _says_something(sentence: str) -> bool:
    for start, end in reversed(citations(sentence)):
        sentence = sentence[:start] + sentence[end:]
    words = [word for word in sentence.split() if word[:1].isalpha() or word[1:2].isalpha()]
    return len(words) >= _LEAST_WORDS and not _BARE_CITATION.fullmatch(sentence.strip())
