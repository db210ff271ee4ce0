"""What the scorer takes for padding: the stretches that it is sure of, and how much counts towards the flag."""

from itertools import pairwise

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.support.arrays import Floats, run_bounds

# Added to the network's logit. It is surer of the filler that it was trained on than it can be of what it will meet.
SUSPICION = 1.8
_SURE = 0.8
_MUCH_DISCOUNTED = 1 / 3  # of an essay's words; real essays lose about a fifteenth
BY_SENTENCE = "gates_sentences"  # a stored network that has this weight judges whole sentences


def padded_stretches(essay: Clauses, padding: Floats) -> tuple[tuple[int, int], ...]:
    """The runs of whole sentences that say nothing, as ranges of words. `padding` is each clause's probability."""
    if padding.max() <= _SURE:
        return ()
    sentence_is_padding = np.bincount(essay.sentence, (padding - _SURE) * essay.sizes) > 0
    is_padding = sentence_is_padding[essay.sentence]
    runs = pairwise(run_bounds(is_padding).tolist())
    return tuple((int(essay.bounds[first]), int(essay.bounds[last])) for first, last in runs if is_padding[first])


def padded_words(essay: Clauses, padding: Floats) -> int:
    """How many words count towards the flag: those of the `padded_stretches`.

    Doubt about many sentences costs the score as much as being sure of a few. So where the gate discounts much of an
    essay, all that it discounts counts."""
    sure = sum(last - first for first, last in padded_stretches(essay, padding))
    discounted = round(float(padding @ essay.sizes))
    if discounted > _MUCH_DISCOUNTED * essay.sizes.sum():
        return max(sure, discounted)
    return sure
