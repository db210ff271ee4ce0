"""Measures of a whole essay for the lexical model, each filed under the part of the score that it speaks for.

Every count is weighted by a gate, from 0 to 1, which is how far a clause says something. So padding adds nothing.
Models store a weight per feature, in this order.
"""

from functools import partial
from itertools import pairwise

import numpy as np

from raysys.encoder.batch import ClauseBatch
from raysys.encoder.inputs import UNKNOWN, word_ids
from raysys.graph import ROLES
from raysys.mining.reader.elements import CLAIM
from raysys.mining.reading import Reading
from raysys.scoring.parts import CLAIMS, LENGTH, ORGANISATION, PART_OF_ROLE, WORDING
from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.words import HASH, LETTERS, LOWER, SHAPE, SHAPES, STEM

SIZE_FEATURES = 9  # the first features, which count the essay's words and vocabulary
PARAGRAPHS_FEATURE = 30
_ROLE_PARTS = [PART_OF_ROLE[role] for role in range(len(ROLES))]
PART_OF_FEATURE = np.array(
    [*[LENGTH] * SIZE_FEATURES, *[WORDING] * 20, *[ORGANISATION] * 6, *_ROLE_PARTS * 4, *[CLAIMS] * 3]
)

_HASH_BITS = 32
_RARE_RANK = 6000  # in the dictionary, by frequency
_RANK_DAMPING = 500
_COMMONEST = 5  # words
# These are in letters.
_LONG_WORD = 7
_VERY_LONG_WORD = 10
# These are in words.
_SHORT_SENTENCE = 8
_LONG_SENTENCE = 45
_SHORT_PARAGRAPH = 10  # a shorter one counts as only part of a paragraph
_DEVELOPED_PARAGRAPH = (30, 50)  # between these, a paragraph comes to count as developed
_SOME_SUPPORT = 30
_FULL_SUPPORT = 100
_ROLE_UNIT = 10
_RATING_DAMPING = 5


def essay_features(batch: ClauseBatch, readings: list[Reading], gate: Floats, vocabulary: Weights) -> Floats:
    """The features of each essay: [essays, features]. `gate` is how far each clause says something, from 0 to 1."""
    features = [
        *_vocabulary_features(batch, gate, vocabulary),
        *_sentence_features(batch, gate),
        *_paragraph_features(batch, gate),
        *_argument_features(batch, readings, gate),
    ]
    return np.array(features, np.float32).T.copy()


def _vocabulary_features(batch: ClauseBatch, gate: Floats, vocabulary: Weights) -> list[Floats]:
    """How many, how varied, how long and how well spelt the words are. Only words of the dictionary count as long or
    rare: no rater can judge those that a cheat sprinkles in."""
    weight = gate[batch.clause_of_word]
    essay_of_word = batch.essay_of_clause[batch.clause_of_word]
    by_shape = _totals_by_kind(batch, essay_of_word, batch.facts[:, SHAPE], SHAPES, weight)

    # From here on, the arrays have one entry for each different word in each essay.
    words = batch.facts[:, LETTERS].nonzero()[0]
    keys = essay_of_word[words] << _HASH_BITS | batch.facts[words, HASH]
    _, first, entry_of_word, times = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
    facts = batch.facts[words[first]]
    essay = essay_of_word[words[first]]
    total = partial(batch.totals, essay)
    ids = word_ids(vocabulary["hashes"], facts[:, HASH])
    rank = vocabulary["ranks"][ids]  # 0 for a word that the dictionary lacks
    letters = facts[:, LETTERS]
    uses = np.bincount(entry_of_word, weight[words])
    present = np.minimum(uses, 1)
    spelt = present * (rank > 0)
    spelt_uses = uses * (rank > 0)

    word_count = total(uses) + 1
    distinct = total(present * (ids != UNKNOWN)) + 1
    distinct_spelt = total(spelt)
    spelt_count = total(spelt_uses) + 1
    letter_count = total(spelt_uses * letters)
    sizes = [
        word_count,
        distinct,
        distinct_spelt,
        letter_count,
        total(spelt * (facts[:, STEM] > 0)),
        total(spelt * (letters >= _LONG_WORD)),
        total(spelt * (letters >= _VERY_LONG_WORD)),
        total(spelt * (rank > _RARE_RANK)),
    ]
    essay_bounds = essay.searchsorted(np.arange(len(batch.essays) + 1)).tolist()
    commonest_uses = [np.sort(uses[start:end])[-_COMMONEST:].sum() for start, end in pairwise(essay_bounds)]
    return [
        *np.log1p(sizes),
        np.sqrt(word_count),
        distinct / np.sqrt(word_count),
        letter_count / spelt_count,
        total(spelt_uses * (letters >= _LONG_WORD)) / spelt_count,
        total(spelt * (times == 1)) / word_count,
        np.array(commonest_uses) / word_count,
        total(spelt * np.log(rank + _RANK_DAMPING)) / (distinct_spelt + 1),
        1 - distinct_spelt / (total(present) + 1),
        np.sqrt(total(uses * (rank == 0)) / word_count),
        np.sqrt(total(uses * (ids == UNKNOWN)) / word_count),
        *np.sqrt(by_shape[LOWER + 1 :] / word_count),
    ]


def _sentence_features(batch: ClauseBatch, gate: Floats) -> list[Floats]:
    """How long the sentences are, how they open, and how many there are."""
    first_clauses = batch.sentence_bounds[:-1]
    essay = batch.essay_of_clause[first_clauses]
    total = partial(batch.totals, essay)
    lengths = np.bincount(batch.sentence, batch.sizes)
    first_words = batch.facts[batch.word_bounds[first_clauses]]
    counted = gate[first_clauses]
    sentence_count = total(counted)
    weight = counted / (sentence_count[essay] + 1e-6)

    mean = total(weight * lengths)
    deviation = np.sqrt(total(weight * (lengths - mean[essay]) ** 2))
    longest = np.maximum.reduceat(lengths * counted, batch.sentence[batch.clause_bounds[:-1]])
    essay_of_opener = np.unique(essay << _HASH_BITS | first_words[:, HASH]) >> _HASH_BITS
    return [
        *np.log1p([mean, deviation, longest]),
        total(weight * (lengths > _LONG_SENTENCE)),
        total(weight * (lengths < _SHORT_SENTENCE)),
        total(weight * (first_words[:, SHAPE] == LOWER)),
        np.bincount(essay_of_opener) / np.bincount(essay),
        np.log1p(sentence_count),
    ]


def _paragraph_features(batch: ClauseBatch, gate: Floats) -> list[Floats]:
    """How many paragraphs there are, and how long the usual one, the first and the last are."""
    total = partial(batch.totals, batch.essay_of_clause[batch.paragraph_bounds[:-1]])
    lengths = np.bincount(batch.paragraph, gate * batch.sizes)
    counts = [
        total(np.minimum(lengths / _SHORT_PARAGRAPH, 1)),
        total(np.interp(lengths, _DEVELOPED_PARAGRAPH, (0, 1))),
        total(lengths**2) / (total(lengths) + 1),
        lengths[batch.paragraph[batch.clause_bounds[:-1]]],
        lengths[batch.paragraph[batch.clause_bounds[1:] - 1]],
    ]
    return list(np.log1p(counts))


def _argument_features(batch: ClauseBatch, readings: list[Reading], gate: Floats) -> list[Floats]:
    """For each role: its words, its elements, and the shares of its words that are ineffective and effective.
    Then the claims that have no support, some support and full support."""
    reading = Reading.joined(readings)
    words = gate * batch.sizes
    words_by_role = reading.clause_roles[:, : len(ROLES)] * words[:, None]
    first_clauses = batch.clause_bounds[:-1]
    role_words = np.add.reduceat(words_by_role, first_clauses).T
    ineffective = np.add.reduceat(words_by_role * reading.clause_ratings[:, :1], first_clauses).T
    effective = np.add.reduceat(words_by_role * reading.clause_ratings[:, -1:], first_clauses).T

    def element_totals(values: Floats) -> Floats:
        """Sum a value of each clause over each element."""
        return np.bincount(reading.element_of_clause + 1, values, len(reading.roles) + 1)[1:].astype(float)

    essay = np.arange(len(readings)).repeat([len(single.roles) for single in readings])
    mean_gate = element_totals(gate) / np.maximum(element_totals(np.ones(len(gate))), 1)
    counted = mean_gate * reading.chances
    sources = np.array(list(reading.links), int)
    targets = np.array([target for target, _ in reading.links.values()], int)
    support = np.bincount(targets, element_totals(words)[sources], len(reading.roles))
    has_links = np.array([bool(single.links) for single in readings])
    claims = counted * (reading.roles == CLAIM) * has_links[essay]
    backing = [support == 0, np.minimum(support / _SOME_SUPPORT, 1), np.minimum(support / _FULL_SUPPORT, 1)]
    return [
        *np.log1p(role_words / _ROLE_UNIT),
        *np.log1p(_totals_by_kind(batch, essay, reading.roles, len(ROLES), counted)),
        *(ineffective / (role_words + _RATING_DAMPING)),
        *(effective / (role_words + _RATING_DAMPING)),
        *np.log1p([batch.totals(essay, claims * share) for share in backing]),
    ]


def _totals_by_kind(batch: ClauseBatch, essay: Ints, kind: Ints, kind_count: int, values: Floats) -> Floats:
    """Sum values, each of which has an essay and a kind: [kinds, essays]."""
    totals = np.bincount(essay * kind_count + kind, values, len(batch.essays) * kind_count)
    return totals.reshape(-1, kind_count).T.astype(float)
