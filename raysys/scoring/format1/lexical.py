"""The lexical model: linear over hashed n-grams, and over kernels of the essay's features and meaning."""

import numpy as np

from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.hashing import ngram_hashes, word_hashes
from raysys.text.layout import Layout

_CHARACTER_NGRAM_LENGTHS = (1, 2, 3, 4, 5)
_WORD_NGRAM_LENGTHS = (1, 2)
_HASH_BITS = 64
_MEANING_WEIGHT = 0.5


def ngram_buckets(layout: Layout, bits: int) -> Ints:
    """The distinct buckets, in a table of `2 ** bits`, into which the essay's character and word n-grams fall."""
    characters = np.frombuffer(" ".join(layout.words).encode("utf-32-le"), "<u4")
    words = word_hashes(layout.lower)
    hashes = [ngram_hashes(characters, length) for length in _CHARACTER_NGRAM_LENGTHS]
    hashes += [ngram_hashes(words, length) for length in _WORD_NGRAM_LENGTHS]
    high_bits = np.concatenate(hashes) >> np.uint64(_HASH_BITS - bits)
    return np.unique(high_bits.astype(np.int32))


def kernel_features(weights: Weights, features: Floats, meaning: Floats) -> Floats:
    """The model's dense inputs: the standardized `features` and `meaning`, and random Fourier features of them.

    Those (Rahimi and Recht, 2007) give Gaussian kernels that keep no training essay."""
    frequencies = weights["frequencies"]
    # A model may have frequencies for the features alone.
    angles = np.concatenate([features, meaning], axis=-1)[..., : len(frequencies)] @ frequencies
    waves = np.concatenate([np.cos(angles), np.sin(angles)], axis=-1) * angles.shape[-1] ** -0.5
    scaled_features = features * features.shape[-1] ** -0.5
    scaled_meaning = meaning * _MEANING_WEIGHT * meaning.shape[-1] ** -0.5
    return np.concatenate([scaled_features, waves, scaled_meaning], axis=-1)


def lexical_scores(weights: Weights, head: int, buckets: Ints, dense: Floats) -> Floats:
    """The score and then any traits, on 0 to 1, from the essay's `ngram_buckets` and `kernel_features`."""
    from_ngrams = weights["ngrams"][head][:, buckets].sum(axis=1) / np.sqrt(len(buckets))
    return from_ngrams + weights["kernel"][head] @ dense + weights["bias"][head]
