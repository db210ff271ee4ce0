"""What the scorer takes for padding: the stretches that it is sure of, and how much it discounts in all."""

from itertools import pairwise

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.scoring.flags import Padded
from raysys.support.arrays import Floats, run_bounds

# Added to the network's logit. It is surer of the filler that it was trained on than it can be of what it will meet.
SUSPICION = 1.8
_SURE = 0.8
BY_SENTENCE = "gates_sentences"  # a stored network that has this weight judges whole sentences


def _sure_stretches(essay: Clauses, padding: Floats) -> tuple[tuple[int, int], ...]:
    """The runs of whole sentences that say nothing, as ranges of words. `padding` is each clause's probability."""
    if padding.max() <= _SURE:
        return ()
    sentence_is_padding = np.bincount(essay.sentence, (padding - _SURE) * essay.sizes) > 0
    is_padding = sentence_is_padding[essay.sentence]
    runs = pairwise(run_bounds(is_padding).tolist())
    return tuple((int(essay.bounds[first]), int(essay.bounds[last])) for first, last in runs if is_padding[first])


def how_padded(essay: Clauses, padding: Floats) -> Padded:
    """Find an essay's sure padding, and the share of it that is discounted. `padding` is each clause's probability."""
    discounted_share = float(np.average(padding, weights=essay.sizes))
    return Padded(_sure_stretches(essay, padding), discounted_share)
