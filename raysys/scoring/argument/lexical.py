"""The lexical model, which is blended with the network: linear over hashed n-grams, features, and kernels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from raysys.encoder.batch import ClauseBatch
from raysys.encoder.clauses import Clauses
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.features import PART_OF_FEATURE, SIZE_FEATURES, essay_features
from raysys.scoring.parts import LENGTH, PARTS, WORDING
from raysys.support.arrays import Floats, Ints, Weights, standardize
from raysys.text.hashing import ngram_hashes_up_to
from raysys.text.words import HASH

_LONGEST_CHARACTER_NGRAM = 5
_LONGEST_WORD_NGRAM = 2
_LEAST_GATE = 0.5  # of a clause whose n-grams count
_FEATURE_TO_PART = np.eye(len(PARTS))[PART_OF_FEATURE]


@dataclass(frozen=True)
class Profile:
    """What the lexical model reads of an essay, with its padding left out."""

    ngrams: Ints  # the buckets that occur
    features: Floats
    meaning: Floats  # the mean of its clauses' vectors


def profiles_of(
    essays: Sequence[Analysis], paddings: Sequence[Floats], vocabulary: Weights, meaning_width: int, ngram_bits: int
) -> list[Profile]:
    """The profile of each essay. `paddings` has the probability that each of its clauses says nothing."""
    batch = ClauseBatch([essay.clauses for essay in essays])
    gates = 1 - np.concatenate(paddings)
    features = essay_features(batch, [essay.reading for essay in essays], gates, vocabulary)
    return [
        Profile(_ngram_buckets(essay, gate, ngram_bits), row, _mean_meaning(essay, gate, meaning_width))
        for essay, gate, row in zip(batch.essays, batch.by_essay(gates), features, strict=True)
    ]


def _ngram_buckets(essay: Clauses, gate: Floats, bits: int) -> Ints:
    """The buckets of the n-grams of characters and of words in the clauses that say something.
    If none does, those that come closest are read."""
    is_read = (gate >= min(gate.max(), _LEAST_GATE)).repeat(essay.sizes)
    text = " ".join(essay.words[is_read].tolist())
    characters = np.frombuffer(text.encode("utf-32-le"), "<u4")
    hashes = np.concatenate(
        [
            *ngram_hashes_up_to(characters, _LONGEST_CHARACTER_NGRAM),
            *ngram_hashes_up_to(essay.facts[is_read, HASH], _LONGEST_WORD_NGRAM),
        ]
    )
    occurs = np.zeros(1 << bits, bool)
    occurs[(hashes >> np.uint64(64 - bits)).view(np.int64)] = True
    return occurs.nonzero()[0]


def _mean_meaning(essay: Clauses, gate: Floats, width: int) -> Floats:
    """The mean of the vectors that the scorer's encoder gave the clauses, weighted by the words that say something."""
    if not width:
        return np.zeros(0, np.float32)
    words = (gate * essay.sizes + 1e-6).astype(np.float32)
    return words @ essay.meanings[:, -width:] / words.sum()


def dense_columns(weights: Weights, features: Floats, meaning: Floats) -> list[Floats]:
    """The model's inputs besides n-grams: the features; waves of the size; the meaning; and waves of that.
    The waves are random Fourier features (Rahimi and Recht, 2007), which give Gaussian kernels that keep no essay."""
    features = standardize(weights, "features", features)
    meaning = standardize(weights, "meaning", meaning)
    size_angles = features[..., :SIZE_FEATURES] @ weights["size_frequencies"]
    return [features, _waves(size_angles), meaning, _waves(meaning @ weights["meaning_frequencies"])]


def lexical_parts(weights: Weights, head: int, essay: Profile) -> Floats:
    """The lexical model's baseline and parts for one essay, on 0 to 1: [scores, 1 + PARTS].

    `head` is the place of the essay's prompt in the weights."""
    groups = dense_columns(weights, essay.features, essay.meaning)
    terms = weights["kernel"][head] * np.concatenate(groups)
    features_end = len(groups[0])
    size_waves_end = features_end + len(groups[1])
    ngram_weights = weights["ngrams"][head].take(essay.ngrams, axis=1)
    ngram_term = ngram_weights.sum(axis=1, dtype=float) / np.sqrt(len(essay.ngrams))

    parts = terms[:, :features_end] @ _FEATURE_TO_PART
    parts[:, LENGTH] += terms[:, features_end:size_waves_end].sum(axis=1)
    parts[:, WORDING] += terms[:, size_waves_end:].sum(axis=1) + ngram_term
    return np.concatenate([weights["bias"][head][:, None], parts], axis=1)


def vocabulary_term(weights: Weights, head: int, essay: Profile) -> float:
    """What the score owes to the essay's having more, or fewer, different, long and rare words than its length would
    suggest. The size features count those too, but they are a matter of wording."""
    sizes = standardize(weights, "features", essay.features)[:SIZE_FEATURES]
    # The first and the last count all words. The others are set level with the first.
    by_length_alone = np.append(np.full(SIZE_FEATURES - 1, sizes[0]), sizes[-1])
    both = np.stack([sizes, by_length_alone])
    kernel = weights["kernel"][head, 0]
    waves = _waves(both @ weights["size_frequencies"])
    wave_weights = kernel[len(essay.features) :][: waves.shape[1]]
    as_it_is, as_length_suggests = both @ kernel[:SIZE_FEATURES] + waves @ wave_weights
    return float(as_it_is - as_length_suggests)


def _waves(angles: Floats) -> Floats:
    """The cosines and then the sines of these angles: random Fourier features."""
    return np.concatenate([np.cos(angles), np.sin(angles)], axis=-1)
