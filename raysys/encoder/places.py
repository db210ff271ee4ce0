"""Features of each clause that say where it stands in its essay. Models store a weight for each, in this order."""

from collections.abc import Sequence

import numpy as np

from raysys.encoder.batch import ClauseBatch
from raysys.encoder.clauses import Clauses
from raysys.encoder.cohesion import cohesion
from raysys.support.arrays import Floats, columns

PLACE_FEATURES = 37
LENGTH_PLACES = [1, 2, 3, 4, 5, 9, 10, 11]  # those that tell how long the essay or the paragraph is
# These bring the logarithm of a count to about -1 to 1.
_LOG_SPREAD = 2
_LOG_SHIFT = 1.5


def places_of(essays: Sequence[Clauses]) -> list[Floats]:
    """Each essay's features, [clauses, PLACE_FEATURES]. They are worked out once, and kept with the essay."""
    new = [essay for essay in essays if essay.places is None]
    if new:
        batch = ClauseBatch(new)
        features = np.hstack([_positions(batch), cohesion(batch)[batch.sentence]])
        for essay, rows in zip(new, batch.by_essay(features), strict=True):
            essay.places = rows
    return [essay.places for essay in essays if essay.places is not None]


def _positions(batch: ClauseBatch) -> Floats:
    """For each clause: counts of the words and paragraphs around it, and whether it opens or closes something."""
    first_clause = batch.clause_bounds[batch.essay_of_clause]
    last_clause = batch.clause_bounds[batch.essay_of_clause + 1] - 1
    # All offsets are in words, from the start of the clause's essay.
    essay_start = batch.word_bounds[first_clause]
    start = batch.word_bounds[:-1] - essay_start
    end = start + batch.sizes
    total = end[last_clause]
    paragraphs_before = batch.paragraph - batch.paragraph[first_clause]
    paragraphs_after = batch.paragraph[last_clause] - batch.paragraph

    counts = [batch.sizes, start, total - end, total, paragraphs_before, paragraphs_after]
    edges = [start / total, paragraphs_before + paragraphs_after == 0]
    for bounds, number in ((batch.sentence_bounds, batch.sentence), (batch.paragraph_bounds, batch.paragraph)):
        unit_start = batch.word_bounds[bounds[number]] - essay_start
        unit_end = batch.word_bounds[bounds[number + 1]] - essay_start
        counts += [start - unit_start, unit_end - end, unit_end - unit_start]
        edges += [start == unit_start, end == unit_end, unit_start == 0, unit_end == total]
    edges.append((start - unit_start) / (unit_end - unit_start))  # how far into its paragraph
    log_counts = np.log1p(columns(counts, len(start))) / _LOG_SPREAD - _LOG_SHIFT
    return np.hstack([log_counts, columns(edges, len(start))])
