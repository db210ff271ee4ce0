"""Cut an essay into clauses, the smallest stretches that can have a role of their own."""

from bisect import bisect_right

import numpy as np

from raysys.support.arrays import Ints
from raysys.text.words import IS_PAUSE, JOINT_ROOM

# An essay that would have more gets longer clauses, since attention's cost grows with the square of their number.
MAX_CLAUSES = 1500
_SHORTEST = 3  # words on either side of a cut at a comma


def clause_bounds(facts: Ints, sentences: Ints) -> Ints:
    """Where each clause starts, in words, and where the last ends. A sentence's cuts depend on that sentence alone."""
    # For each word, how many words a cut before it needs on either side. 0 means that no cut may fall there.
    room_needed = facts[:, JOINT_ROOM].copy()
    room_needed[1:][facts[:-1, IS_PAUSE] > 0] = _SHORTEST
    possible = room_needed.nonzero()[0]

    sentence_bounds = sentences.tolist()
    cuts = [0]
    for place, min_words in zip(possible.tolist(), room_needed[possible].tolist(), strict=True):
        next_sentence = bisect_right(sentence_bounds, place)
        words_before = place - max(cuts[-1], sentence_bounds[next_sentence - 1])
        words_after = sentence_bounds[next_sentence] - place
        if words_before >= min_words and words_after >= min_words:
            cuts.append(place)
    starts = sorted(sentence_bounds[:-1] + cuts[1:])
    step = -(-len(starts) // MAX_CLAUSES)
    return np.array([*starts[::step], len(facts)])
