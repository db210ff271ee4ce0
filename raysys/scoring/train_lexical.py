"""Fit the lexical model: one ridge regression a prompt."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from raysys.arrays import Floats, Ints, Weights
from raysys.scoring.lexical import kernel_features
from raysys.scoring.settings import ScorerSettings

_WAVES = 256


def train_lexical(
    buckets: Sequence[Ints], features: Floats, prompts: Ints, targets: Floats, settings: ScorerSettings
) -> Weights:
    count, size = features.shape[1], 1 << settings.ngram_bits
    random = np.random.default_rng(settings.seed)
    weights: Weights = {"frequencies": random.normal(0, count**-0.5, (count, _WAVES)).astype(np.float32)}
    lengths = np.array([len(row) for row in buckets])
    values = np.repeat(lengths**-0.5, lengths).astype(np.float32)
    ngrams = sparse.csr_matrix((values, np.concatenate(buckets), np.r_[0, lengths.cumsum()]), (len(buckets), size))
    design = sparse.hstack([ngrams, sparse.csr_matrix(kernel_features(weights, features))], "csr")
    fits = [
        Ridge(settings.ridge_penalty, solver="lsqr").fit(design[prompts == prompt], targets[prompts == prompt])
        for prompt in range(prompts.max() + 1)
    ]
    coefficients = np.array([fit.coef_ for fit in fits], np.float32)
    bias = np.array([fit.intercept_ for fit in fits], np.float32)
    return weights | {"ngrams": coefficients[:, :size], "kernel": coefficients[:, size:], "bias": bias}
