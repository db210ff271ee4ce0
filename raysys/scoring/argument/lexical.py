"""The scorer's second member: a linear model over hashed n-grams, features, and kernels of size and meaning."""

from dataclasses import dataclass

import numpy as np

from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.features import PART_OF_FEATURE, SIZE_FEATURES, essay_features
from raysys.scoring.parts import LENGTH, PARTS, WORDING
from raysys.support.arrays import Floats, Ints, Weights, standardize
from raysys.text.hashing import ngram_hashes
from raysys.text.words import HASH


@dataclass(frozen=True)
class Profile:
    """What the lexical model reads of an essay, with its padding left out."""

    ngrams: Ints  # the buckets that occur
    features: Floats
    meaning: Floats

    @classmethod
    def of(cls, essay: Analysis, padding: Floats, vocabulary: Weights, meaning_width: int, bits: int) -> "Profile":
        clauses, gate = essay.clauses, 1 - padding
        kept = (gate >= min(gate.max(), 0.5))[clauses.clause_of_word]
        characters = np.frombuffer(" ".join(clauses.words[kept]).encode("utf-32-le"), "<u4")
        occurs = np.zeros(1 << bits, bool)
        for units, longest in ((characters, 5), (clauses.facts[kept, HASH], 2)):
            for length in range(1, longest + 1):
                occurs[(ngram_hashes(units, length) >> np.uint64(64 - bits)).view(np.int64)] = True
        words = (gate * clauses.sizes + 1e-6).astype(np.float32)
        meaning = words @ clauses.meanings[:, clauses.meanings.shape[1] - meaning_width :] / words.sum()
        return cls(np.flatnonzero(occurs), essay_features(clauses, essay.reading, gate, vocabulary), meaning)


def dense_columns(weights: Weights, features: Floats, meaning: Floats) -> list[Floats]:
    """The features; waves of the size; the meaning; and waves of that. The waves are random Fourier features
    (Rahimi and Recht, 2007), which give Gaussian kernels that keep no training essay."""
    features, meaning = standardize(weights, "features", features), standardize(weights, "meaning", meaning)
    size = features[..., :SIZE_FEATURES] @ weights["size_frequencies"]
    return [features, _waves(size), meaning, _waves(meaning @ weights["meaning_frequencies"])]


def lexical_parts(weights: Weights, head: int, essay: Profile) -> Floats:
    """[scores, 1 + PARTS]: the baseline and the parts, on 0 to 1."""
    groups = dense_columns(weights, essay.features, essay.meaning)
    terms = weights["kernel"][head] * np.concatenate(groups)
    features, curve = len(groups[0]), len(groups[0]) + len(groups[1])
    parts = terms[:, :features] @ np.eye(len(PARTS))[PART_OF_FEATURE]
    ngrams = weights["ngrams"][head][:, essay.ngrams].sum(axis=1, dtype=float) / np.sqrt(len(essay.ngrams))
    parts[:, LENGTH] += terms[:, features:curve].sum(axis=1)
    parts[:, WORDING] += terms[:, curve:].sum(axis=1) + ngrams
    return np.column_stack([weights["bias"][head], parts])


def vocabulary_term(weights: Weights, head: int, essay: Profile) -> float:
    """The size features count different, long and rare words as well as all words. This is what the score owes to
    their standing above or below the essay's length, which is a matter of wording."""
    sizes = standardize(weights, "features", essay.features)[:SIZE_FEATURES]
    level = np.r_[np.full(SIZE_FEATURES - 1, sizes[0]), sizes[-1]]  # the first and the last count all words
    kernel, both = weights["kernel"][head, 0], np.stack([sizes, level])
    waves = _waves(both @ weights["size_frequencies"])
    own, plain = both @ kernel[:SIZE_FEATURES] + waves @ kernel[len(essay.features) :][: waves.shape[1]]
    return float(own - plain)


def _waves(angles: Floats) -> Floats:
    return np.concatenate([np.cos(angles), np.sin(angles)], axis=-1)
