"""The stretches of an essay that the scorer is sure say nothing."""

from collections.abc import Iterable

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.support.arrays import Floats, run_bounds

# Added to the network's logit. It is surer of the filler that it was trained on than it can be of what it will meet.
SUSPICION = 1.8
_SURE = 0.8


def padded_stretches(essay: Clauses, padding: Floats) -> tuple[tuple[int, int], ...]:
    """Whole sentences, as ranges of words. `padding` is each clause's probability."""
    sure = np.bincount(essay.sentence, (padding - _SURE) * essay.sizes)[essay.sentence] > 0
    bounds = run_bounds(sure)
    words = essay.bounds[bounds].tolist()
    return tuple((words[at], words[at + 1]) for at in np.flatnonzero(sure[bounds[:-1]]).tolist())


def padded_words(stretches: Iterable[tuple[int, int]]) -> int:
    return sum(last - first for first, last in stretches)
