"""The hybrid's second member: a linear model over hashed n-grams and a kernel of the essay's features."""

import numpy as np

from raysys.arrays import Floats, Ints, Weights
from raysys.text.hashing import ngram_hashes, word_hashes
from raysys.text.layout import Layout


def ngram_buckets(layout: Layout, bits: int) -> Ints:
    """The distinct buckets of the essay's character 1- to 5-grams and word 1- and 2-grams."""
    characters = np.frombuffer(" ".join(layout.words).encode("utf-32-le"), "<u4")
    present = np.zeros(1 << bits, bool)
    for units, longest in ((characters, 5), (word_hashes(layout.lower), 2)):
        for length in range(1, longest + 1):
            present[ngram_hashes(units, length) >> np.uint64(64 - bits)] = True
    return np.flatnonzero(present)


def kernel_features(weights: Weights, features: Floats) -> Floats:
    """Standardized features beside their random Fourier features (Rahimi and Recht, 2007): a Gaussian
    kernel that keeps no training essay."""
    angles = features @ weights["frequencies"]
    waves = np.concatenate([np.cos(angles), np.sin(angles)], axis=-1) * angles.shape[-1] ** -0.5
    return np.concatenate([features * features.shape[-1] ** -0.5, waves], axis=-1)


def lexical_score(weights: Weights, prompt: int, buckets: Ints, features: Floats) -> float:
    ngrams = weights["ngrams"][prompt, buckets].sum() / np.sqrt(len(buckets))
    return float(ngrams + kernel_features(weights, features) @ weights["kernel"][prompt] + weights["bias"][prompt])
