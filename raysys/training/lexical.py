"""Fit the lexical model: one ridge regression for each prompt and score."""

from collections.abc import Sequence

import numpy as np
from scipy import linalg, sparse, stats
from sklearn.linear_model import Ridge

from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.features import SIZE_FEATURES
from raysys.format1.scoring.lexical import coarser, kernel_features, lexical_scores
from raysys.format1.scoring.scorer import standardize
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights

_SIZE_WAVES, _MEANING_WAVES = 192, 1536
# Each kernel's weight beside that of the n-grams, which is 1. The straight line in size keeps
# the trend going past the shortest and longest training essays, where a Gaussian kernel fades.
_SIZE_LINE, _SIZE_CURVE, _FEATURES_LINE, _MEANING_CURVE, _MEANING_LINE = 3.0, 3.0, 0.16, 1.0, 0.1


class LexicalDesign:
    def __init__(self, essays: Sequence[Digest], prompts: Ints, scalers: Weights, settings: ScorerSettings) -> None:
        self._prompts, self._settings = prompts, settings
        features, meaning = (
            standardize(scalers, name, np.stack([getattr(essay, name) for essay in essays]))
            for name in ("features", "meaning")
        )
        self._fixed: Weights = {"frequencies": _frequencies(features.shape[1], meaning.shape[1], settings.seed)}
        self._dense = kernel_features(self._fixed, features, meaning)
        self._emphasis = _emphasis(features.shape[1], meaning.shape[1])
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
        kernel = coefficients[..., size:] * self._emphasis
        return self._fixed | {"ngrams": coefficients[..., :size], "kernel": kernel, "bias": bias}

    def predict(self, weights: Weights, among: Bools) -> Floats:
        rows = np.flatnonzero(among)
        return np.array([lexical_scores(weights, self._prompts[at], self._buckets[at], self._dense[at]) for at in rows])

    def _rows(self, rows: Ints) -> sparse.csr_matrix:
        buckets = [self._buckets[at] for at in rows]
        lengths = np.array([len(own) for own in buckets])
        values = np.repeat(lengths**-0.5, lengths).astype(np.float32)
        shape = len(rows), 1 << self._settings.ngram_bits
        ngrams = sparse.csr_matrix((values, np.concatenate(buckets), np.r_[0, lengths.cumsum()]), shape)
        return sparse.hstack([ngrams, sparse.csr_matrix(self._dense[rows] * self._emphasis)], "csr")


def _frequencies(features: int, width: int, seed: int) -> Floats:
    """[features + width, waves]. Orthogonal ones (Yu et al., 2016) come closer to the kernel than as many others."""
    random = np.random.default_rng(seed)

    def orthogonal(inputs: int, count: int) -> Floats:
        blocks = [stats.ortho_group.rvs(inputs, random_state=random) for _ in range(-(-count // inputs))]
        return np.hstack(blocks)[:, :count] * np.sqrt(random.chisquare(inputs, count) / inputs)

    size = np.pad(orthogonal(SIZE_FEATURES, _SIZE_WAVES) * 0.6**0.5, ((0, features - SIZE_FEATURES), (0, 0)))
    return linalg.block_diag(size, orthogonal(width, _MEANING_WAVES)).astype(np.float32)


def _emphasis(features: int, width: int) -> Floats:
    """A factor for each column of `kernel_features`, which gives its kernel the weight it should have."""
    lines = _FEATURES_LINE + (np.arange(features) < SIZE_FEATURES) * _SIZE_LINE * features / SIZE_FEATURES
    counts = np.array([_SIZE_WAVES, _MEANING_WAVES])
    curves = np.repeat([_SIZE_CURVE, _MEANING_CURVE] * (counts.sum() / counts), counts)
    return np.sqrt(np.r_[lines, curves, curves, np.full(width, _MEANING_LINE)]).astype(np.float32)
