"""Fit the lexical model: one ridge regression for each prompt and score."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from raysys.arrays import Bools, Floats, Ints, Weights
from raysys.scoring.digest import Digest
from raysys.scoring.lexical import coarser, kernel_features, lexical_scores
from raysys.scoring.scorer import standardize
from raysys.scoring.settings import ScorerSettings

_WAVES = 256


class LexicalDesign:
    def __init__(self, essays: Sequence[Digest], prompts: Ints, scalers: Weights, settings: ScorerSettings) -> None:
        self._prompts, self._settings = prompts, settings
        features, meaning = (
            standardize(scalers, name, np.stack([getattr(essay, name) for essay in essays]))
            for name in ("features", "meaning")
        )
        count, random = features.shape[1], np.random.default_rng(settings.seed)
        self._fixed: Weights = {"frequencies": random.normal(0, count**-0.5, (count, _WAVES)).astype(np.float32)}
        self._dense = kernel_features(self._fixed, features, meaning)
        self._buckets = [coarser(essay.ngrams, settings.ngram_bits) for essay in essays]

    def fit(self, targets: Floats, among: Bools) -> Weights:
        """`targets` is [essays, scores], with NaN where one is missing."""
        size, heads = 1 << self._settings.ngram_bits, (self._prompts.max() + 1, targets.shape[1])
        coefficients, bias = (
            np.zeros((*heads, size + self._dense.shape[1]), np.float32),
            np.full(heads, 0.5, np.float32),
        )
        for prompt, column in np.ndindex(heads):
            rows = np.flatnonzero(among & (self._prompts == prompt) & ~np.isnan(targets[:, column]))
            if len(rows):
                ridge = Ridge(self._settings.ridge_penalty, solver="lsqr").fit(self._rows(rows), targets[rows, column])
                coefficients[prompt, column], bias[prompt, column] = ridge.coef_, ridge.intercept_
        return self._fixed | {"ngrams": coefficients[..., :size], "kernel": coefficients[..., size:], "bias": bias}

    def predict(self, weights: Weights, among: Bools) -> Floats:
        rows = np.flatnonzero(among)
        return np.array([lexical_scores(weights, self._prompts[at], self._buckets[at], self._dense[at]) for at in rows])

    def _rows(self, rows: Ints) -> sparse.csr_matrix:
        buckets = [self._buckets[at] for at in rows]
        lengths = np.array([len(own) for own in buckets])
        values = np.repeat(lengths**-0.5, lengths).astype(np.float32)
        shape = len(rows), 1 << self._settings.ngram_bits
        ngrams = sparse.csr_matrix((values, np.concatenate(buckets), np.r_[0, lengths.cumsum()]), shape)
        return sparse.hstack([ngrams, sparse.csr_matrix(self._dense[rows])], "csr")
