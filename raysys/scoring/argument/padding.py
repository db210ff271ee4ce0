"""The stretches of an essay that the scorer is sure say nothing."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.support.arrays import Floats, run_bounds

# Added to the network's logit. It is surer of the filler that it was trained on than it can be of what it will meet.
SUSPICION = 1.8
_SURE = 0.8
BY_SENTENCE = "gates_sentences"  # a stored network that has this weight judges whole sentences


def padded_stretches(essay: Clauses, padding: Floats) -> tuple[tuple[int, int], ...]:
    """The runs of whole sentences that say nothing, as ranges of words. `padding` is each clause's probability."""
    if padding.max() <= _SURE:
        return ()
    sentence_is_padding = np.bincount(essay.sentence, (padding - _SURE) * essay.sizes) > 0
    is_padding = sentence_is_padding[essay.sentence]
    runs = pairwise(run_bounds(is_padding).tolist())
    return tuple((int(essay.bounds[first]), int(essay.bounds[last])) for first, last in runs if is_padding[first])


def padded_words(stretches: Iterable[tuple[int, int]]) -> int:
    """How many words these ranges hold."""
    return sum(last - first for first, last in stretches)
