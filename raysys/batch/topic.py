"""Tell an essay that is off topic by the other essays of its batch, for a model that knows no prompt."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from raysys.text.hashing import plain_words
from raysys.text.lexicon import topic_stems

OFF_TOPIC = "off_topic"
MOST_SAMPLED = 300  # essays, from which a larger batch's topic is taken
_LEAST_ESSAYS, _LEAST_WORDS = 15, 50
# These were chosen on essays that the published figures do not use.
_STRANGE = 1 / 3  # of the median likeness to the other essays
_MOST_STRANGERS = 0.1
_LEAST_COHERENCE = 0.4  # the median likeness of two essays, over that of the likest twentieth
_COMPANION = 0.75  # of the median likeness of two essays
Vector = dict[str, float]  # a weight for each stem


@dataclass(frozen=True)
class Topic:
    """What a batch is about. Rows count from 1."""

    total: Vector  # of the sampled essays' vectors
    total_length: float
    sampled: tuple[int, ...]
    least_likeness: float
    # A few essays that are like each other may answer another prompt, and so are not held against this one.
    strangers: dict[int, Vector]
    companions_likeness: float

    def misses(self, row: int, text: str) -> bool:
        """Whether this essay is on another topic than the batch, and alone in that."""
        vector = _vector(text)
        if not vector or _likeness(vector, self.total, self.total_length, row in self.sampled) >= self.least_likeness:
            return False
        others = (other for other_row, other in self.strangers.items() if other_row != row)
        return all(_dot(vector, other) < self.companions_likeness for other in others)


def topic_of(texts: Mapping[int, str]) -> Topic | None:
    """From a sample of a batch's essays, by row. None if they are too few, or answer several prompts."""
    vectors = {row: vector for row, text in texts.items() if (vector := _vector(text))}
    if len(vectors) < _LEAST_ESSAYS:
        return None
    stems = sorted({stem for vector in vectors.values() for stem in vector})
    table = np.zeros((len(vectors), len(stems)), np.float32)
    column_of = {stem: column for column, stem in enumerate(stems)}
    for at, vector in enumerate(vectors.values()):
        table[at, [column_of[stem] for stem in vector]] = list(vector.values())
    pairs = (table @ table.T)[np.triu_indices(len(vectors), 1)]
    usual_pair, likest_pairs = np.quantile(pairs, [0.5, 0.95]).tolist()
    if usual_pair <= _LEAST_COHERENCE * likest_pairs:
        return None

    total = dict(zip(stems, table.sum(axis=0).tolist(), strict=True))
    length = math.sqrt(_dot(total, total))
    likeness = {row: _likeness(vector, total, length, is_in_total=True) for row, vector in vectors.items()}
    least = _STRANGE * float(np.median(list(likeness.values())))
    strangers = {row: vectors[row] for row, own in likeness.items() if own < least}
    if len(strangers) > _MOST_STRANGERS * len(vectors):
        return None
    return Topic(total, length, tuple(vectors), least, strangers, _COMPANION * usual_pair)


def _vector(text: str) -> Vector:
    """Of length 1, or empty for an essay that is too short to have a topic."""
    words = plain_words(text)
    counts = Counter(topic_stems(words) if len(words) >= _LEAST_WORDS else ())
    weights = {stem: 1 + math.log(count) for stem, count in counts.items()}
    length = math.sqrt(_dot(weights, weights))
    return {stem: weight / length for stem, weight in weights.items()}


def _likeness(vector: Vector, total: Vector, total_length: float, is_in_total: bool) -> float:
    """The cosine of an essay with all the others."""
    shared = _dot(vector, total)
    if not is_in_total:
        return shared / total_length
    return (shared - 1) / math.sqrt(total_length**2 - 2 * shared + 1)


def _dot(vector: Vector, other: Vector) -> float:
    return sum(weight * other.get(stem, 0) for stem, weight in vector.items())
