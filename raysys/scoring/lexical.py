"""The hybrid's second member: a linear model over hashed n-grams and a kernel of the essay's features."""

from zlib import crc32

import numpy as np

from raysys.arrays import Floats, Ints, Weights
from raysys.text.layout import Layout

_MIX = np.uint64(0x9E3779B97F4A7C15)


def ngram_buckets(layout: Layout, bits: int) -> Ints:
    """The distinct buckets of the essay's character 1- to 5-grams and word 1- and 2-grams."""
    characters = np.frombuffer(" ".join(layout.words).encode("utf-32-le"), "<u4")
    words = np.array([crc32(word.encode()) for word in layout.lower])
    present = np.zeros(1 << bits, bool)
    for units, longest in ((characters.astype(np.uint64), 5), (words.astype(np.uint64), 2)):
        hashes = np.zeros(len(units), np.uint64)
        for length in range(min(longest, len(units))):
            hashes = (hashes[: len(units) - length] + units[length:]) * _MIX
            present[hashes >> np.uint64(64 - bits)] = True
    return np.flatnonzero(present)


def kernel_features(weights: Weights, features: Floats) -> Floats:
    """Standardized features beside their random Fourier features (Rahimi and Recht, 2007): a Gaussian
    kernel that keeps no training essay."""
    angles = features @ weights["frequencies"]
    waves = np.concatenate([np.cos(angles), np.sin(angles)], axis=-1) * angles.shape[-1] ** -0.5
    return np.concatenate([features * features.shape[-1] ** -0.5, waves], axis=-1)


def lexical_score(weights: Weights, prompt: int, buckets: Ints, features: Floats) -> float:
    ngrams = weights["ngrams"][prompt, buckets].sum() / np.sqrt(len(buckets))
    return float(
        ngrams + kernel_features(weights, features) @ weights["kernel"][prompt] + weights["bias"][prompt]
    )
