"""Tell an essay that is off topic by the other essays of its batch, for a model that knows no prompt."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from raysys.scoring.topic_words import stem_weight, topic_counts
from raysys.support.arrays import Floats
from raysys.text.hashing import plain_words

MOST_SAMPLED = 300  # essays, from which a larger batch's topic is taken
_LEAST_ESSAYS = 15
_LEAST_WORDS = 50
# These were chosen on essays that the published figures do not use.
_COUNT_POWER = 0.75
_WEIGHT_POWER = 0.6
_STRANGE = 1 / 3  # a stranger has less than this share of the median likeness to the other essays
_MOST_STRANGERS = 0.1  # as a share of the batch
_LEAST_COHERENCE = 0.12  # the median likeness of two essays, over that of the likest twentieth
_COMPANION = 0.75  # two strangers are companions from this share of the median likeness of two essays
Vector = dict[str, float]  # a value for each stem


@dataclass(frozen=True)
class Topic:
    """What a batch is about. The likeness of two vectors is their cosine. Rows count from 1."""

    total: Vector  # the sum of the sampled essays' vectors
    total_length: float
    sampled: frozenset[int]  # their rows
    least_likeness: float  # to the total, of an essay that is on topic
    # The sampled essays that are unlike the rest, by row. Two that are alike may answer another prompt, and pass.
    strangers: dict[int, Vector]
    companions_likeness: float

    def misses(self, row: int, text: str) -> bool:
        """Whether this essay is on another topic than the batch, and alone in that."""
        vector = _vector(text)
        if not vector:
            return False
        if _likeness_to_others(vector, self.total, self.total_length, row in self.sampled) >= self.least_likeness:
            return False
        other_strangers = (stranger for stranger_row, stranger in self.strangers.items() if stranger_row != row)
        return all(_dot(vector, stranger) < self.companions_likeness for stranger in other_strangers)


def topic_of(texts: Mapping[int, str]) -> Topic | None:
    """Find the topic of a sample of a batch's essays, by row. None if they are too few, or answer several prompts."""
    vectors = {row: _vector(text) for row, text in texts.items()}
    vectors = {row: vector for row, vector in vectors.items() if vector}
    if len(vectors) < _LEAST_ESSAYS:
        return None

    stems, table = _as_table(list(vectors.values()))
    pair_likenesses = (table @ table.T)[np.triu_indices(len(vectors), 1)]
    usual_pair, likest_pairs = np.quantile(pair_likenesses, [0.5, 0.95]).tolist()
    if usual_pair <= _LEAST_COHERENCE * likest_pairs:
        return None

    total = dict(zip(stems, table.sum(axis=0).tolist(), strict=True))
    total_length = math.hypot(*total.values())
    likenesses = {row: _likeness_to_others(vector, total, total_length, True) for row, vector in vectors.items()}
    least_likeness = _STRANGE * float(np.median(list(likenesses.values())))
    strangers = {row: vectors[row] for row, likeness in likenesses.items() if likeness < least_likeness}
    if len(strangers) > _MOST_STRANGERS * len(vectors):
        return None
    return Topic(total, total_length, frozenset(vectors), least_likeness, strangers, _COMPANION * usual_pair)


def _vector(text: str) -> Vector:
    """An essay's topic stems as a vector of length 1. It is empty for an essay that is too short to have a topic."""
    words = plain_words(text)
    if len(words) < _LEAST_WORDS:
        return {}
    values = {stem: _stem_value(stem, count) for stem, count in topic_counts(words).items()}
    length = math.hypot(*values.values())
    return {stem: value / length for stem, value in values.items()}


@lru_cache(maxsize=1 << 16)
def _stem_value(stem: str, count: int) -> float:
    """A stem's value in the vector of an essay that uses it `count` times."""
    return stem_weight(stem) ** _WEIGHT_POWER * count**_COUNT_POWER


def _as_table(vectors: Sequence[Vector]) -> tuple[list[str], Floats]:
    """All the stems of these vectors, and the vectors as a table, [vectors, stems]."""
    stems = sorted({stem for vector in vectors for stem in vector})
    column_of = {stem: column for column, stem in enumerate(stems)}
    table = np.zeros((len(vectors), len(stems)), np.float32)
    for table_row, vector in zip(table, vectors, strict=True):
        table_row[[column_of[stem] for stem in vector]] = list(vector.values())
    return stems, table


def _likeness_to_others(vector: Vector, total: Vector, total_length: float, is_in_total: bool) -> float:
    """The cosine of an essay's vector with the total, from which it is first taken out if it `is_in_total`."""
    shared = _dot(vector, total)
    if not is_in_total:
        return shared / total_length
    return (shared - 1) / math.sqrt(total_length**2 - 2 * shared + 1)


def _dot(vector: Vector, other: Vector) -> float:
    return sum([value * other.get(stem, 0.0) for stem, value in vector.items()])
