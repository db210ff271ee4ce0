"""The hybrid's second member: a linear model over hashed n-grams and kernels of the essay's features and meaning."""

import numpy as np

from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.hashing import ngram_hashes, word_hashes
from raysys.text.layout import Layout

_BITS = 22
_MEANING_WEIGHT = 0.5


def ngram_buckets(layout: Layout) -> Ints:
    """The buckets of the essay's character 1- to 5-grams and word 1- and 2-grams, in order."""
    characters = np.frombuffer(" ".join(layout.words).encode("utf-32-le"), "<u4")
    kinds = ((characters, 5), (word_hashes(layout.lower), 2))
    hashes = np.concatenate([ngram_hashes(units, n) for units, longest in kinds for n in range(1, longest + 1)])
    return coarser(np.sort((hashes >> np.uint64(64 - _BITS)).astype(np.int32)), _BITS)


def coarser(buckets: Ints, bits: int) -> Ints:
    """The distinct buckets in a table of `bits`."""
    shifted = buckets >> (_BITS - bits)
    return shifted[np.diff(shifted, prepend=-1) > 0]


def kernel_features(weights: Weights, features: Floats, meaning: Floats) -> Floats:
    """Both come standardized. Random Fourier features (Rahimi and Recht, 2007) give Gaussian kernels
    that keep no training essay. A model may have frequencies for the features alone."""
    frequencies = weights["frequencies"]
    angles = np.concatenate([features, meaning], axis=-1)[..., : len(frequencies)] @ frequencies
    waves = np.concatenate([np.cos(angles), np.sin(angles)], axis=-1) * angles.shape[-1] ** -0.5
    meaning = meaning * _MEANING_WEIGHT * meaning.shape[-1] ** -0.5
    return np.concatenate([features * features.shape[-1] ** -0.5, waves, meaning], axis=-1)


def lexical_scores(weights: Weights, head: int, buckets: Ints, dense: Floats) -> Floats:
    """On 0 to 1: the score, then any traits."""
    ngrams = weights["ngrams"][head][:, buckets].sum(axis=1) / np.sqrt(len(buckets))
    return ngrams + weights["kernel"][head] @ dense + weights["bias"][head]
