"""Measures of a whole essay for the lexical model, each filed under the part of the score that it speaks for.

Every count is weighted by a gate, so padding adds nothing. Models store a weight per feature, in this order.
"""

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.inputs import word_ids
from raysys.graph import ROLES
from raysys.mining.reader.elements import CLAIM, NO_ROLE
from raysys.mining.reading import Reading
from raysys.scoring.parts import CLAIMS, LENGTH, ORGANISATION, PART_OF_ROLE, WORDING
from raysys.support.arrays import Floats, Weights, run_bounds
from raysys.text.words import HASH, LETTERS, LOWER, SHAPE, SHAPES, STEM

SIZE_FEATURES = 9  # the first so many count the essay's words and vocabulary
PARAGRAPHS_FEATURE = 30
_ROLE_PARTS = [PART_OF_ROLE[role] for role in range(len(ROLES))]
PART_OF_FEATURE = np.array(
    [*[LENGTH] * SIZE_FEATURES, *[WORDING] * 20, *[ORGANISATION] * 6, *_ROLE_PARTS * 4, *[CLAIMS] * 3]
)
_RARE_RANK = 6000


def essay_features(essay: Clauses, reading: Reading, gate: Floats, vocabulary: Weights) -> Floats:
    """`gate` is how far each clause says something."""
    words = gate * essay.sizes
    values = [_vocabulary(essay, gate, vocabulary), _shape(essay, gate, words), _argument(reading, gate, words)]
    return np.concatenate(values, dtype=np.float32)


def _vocabulary(essay: Clauses, gate: Floats, vocabulary: Weights) -> Floats:
    """Only words of the dictionary count as long or rare: no rater can judge those that a cheat sprinkles in."""
    facts, weight = essay.facts, gate[essay.clause_of_word]
    shapes = np.bincount(facts[:, SHAPE], weight, SHAPES)[LOWER + 1 :]
    is_word = facts[:, LETTERS] > 0
    facts, weight = facts[is_word], weight[is_word]
    hashes, first, which, times = np.unique(facts[:, HASH], return_index=True, return_inverse=True, return_counts=True)
    uses, ids = np.bincount(which, weight), word_ids(vocabulary["hashes"], hashes)
    rank, letters, present = vocabulary["ranks"][ids], facts[first, LETTERS], np.minimum(uses, 1)
    known, known_uses, count = present * (rank > 0), uses * (rank > 0), uses.sum() + 1
    distinct, spelt = present @ (ids > 0) + 1, known_uses.sum() + 1
    sizes = [count, distinct, known.sum(), known_uses @ letters, known @ (facts[first, STEM] > 0)]
    sizes += [known @ (letters >= 7), known @ (letters >= 10), known @ (rank > _RARE_RANK)]
    return np.array(
        [
            *np.log1p(sizes),
            np.sqrt(count),
            distinct / np.sqrt(count),
            known_uses @ letters / spelt,
            known_uses @ (letters >= 7) / spelt,
            known @ (times == 1) / count,
            np.sort(uses)[-5:].sum() / count,
            known @ np.log(rank + 500) / (known.sum() + 1),
            1 - known.sum() / (present.sum() + 1),
            *np.sqrt([uses @ (rank == 0) / count, uses @ (ids == 0) / count]),
            *np.sqrt(shapes / count),
        ]
    )


def _shape(essay: Clauses, gate: Floats, words: Floats) -> Floats:
    """Of the sentences, and then of the paragraphs."""
    opens, paragraphs = run_bounds(essay.sentence)[:-1], np.bincount(essay.paragraph, words)
    sizes, weight = np.bincount(essay.sentence, essay.sizes), gate[opens] / (gate[opens].sum() + 1e-6)
    firsts, mean = essay.facts[essay.bounds[opens]], weight @ sizes
    return np.array(
        [
            *np.log1p([mean, np.sqrt(weight @ (sizes - mean) ** 2), (sizes * gate[opens]).max()]),
            weight @ (sizes > 45),
            weight @ (sizes < 8),
            weight @ (firsts[:, SHAPE] == LOWER),
            len(set(firsts[:, HASH].tolist())) / len(sizes),
            *np.log1p(
                [gate[opens].sum(), (paragraphs / 10).clip(max=1).sum(), (paragraphs / 20 - 1.5).clip(0, 1).sum()]
            ),
            *np.log1p([paragraphs @ paragraphs / (paragraphs.sum() + 1), paragraphs[0], paragraphs[-1]]),
        ]
    )


def _argument(reading: Reading, gate: Floats, words: Floats) -> Floats:
    by_role, owner = reading.clause_roles[:, :NO_ROLE] * words[:, None], reading.element_of_clause + 1
    mass, size = by_role.sum(axis=0), len(reading.roles) + 1
    said = (np.bincount(owner, gate, size) / np.bincount(owner, minlength=size).clip(min=1))[1:] * reading.chances
    weak, _, strong = reading.clause_ratings.T @ by_role / (mass + 5)
    support, element_words = np.zeros(size - 1), np.bincount(owner, words, size)[1:]
    for source, (target, _) in reading.links.items():
        support[target] += element_words[source]
    claims = said * (reading.roles == CLAIM) * bool(reading.links)
    backing = [claims @ (support == 0), claims @ (support / 30).clip(max=1), claims @ (support / 100).clip(max=1)]
    counts = np.bincount(reading.roles, said, len(ROLES))
    return np.concatenate([np.log1p(mass / 10), np.log1p(counts), weak, strong, np.log1p(backing)])
