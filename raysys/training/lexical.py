"""Fit the lexical model: one ridge regression for each prompt and score."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse, stats
from scipy.sparse.linalg import LinearOperator, lsqr

from raysys.scoring.features import PART_OF_FEATURE, SIZE_FEATURES
from raysys.scoring.lexical import Profile, dense_columns
from raysys.scoring.parts import LENGTH, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, nest

_SIZE_WAVES, _WAVES_A_DIMENSION, _MOST_MEANING_WAVES = 192, 2, 1024
# Each kernel's weight beside that of the n-grams, which is 1. The straight line in size keeps
# the trend going past the shortest and longest training essays, where a Gaussian kernel fades.
_SIZE_LINE, _WORDING_LINE, _ARGUMENT_LINE, _SIZE_CURVE, _MEANING_LINE, _MEANING_CURVE = 3.0, 0.06, 1.0, 3.0, 0.1, 1.0


class LexicalDesign:
    """The features are standardized by the essays that are `known`, or as in the `frozen` weights of another model."""

    def __init__(
        self,
        essays: Sequence[Profile],
        prompts: Ints,
        known: Bools,
        settings: ScorerSettings,
        frozen: Weights | None = None,
    ) -> None:
        self._essays, self._prompts, self._settings = essays, prompts, settings
        features, meaning = (np.stack([getattr(essay, name) for essay in essays]) for name in ("features", "meaning"))
        random, width = np.random.default_rng(settings.seed), meaning.shape[1]
        self._fixed = nest("features", _scaler(features[known])) | nest("meaning", _scaler(meaning[known]))
        self._fixed["size_frequencies"] = _frequencies(SIZE_FEATURES, _SIZE_WAVES, random) * 0.6**0.5
        waves = min(_WAVES_A_DIMENSION * width, _MOST_MEANING_WAVES)
        self._fixed["meaning_frequencies"] = _frequencies(width, waves, random)
        if frozen:
            self._fixed = {name: frozen[name] for name in self._fixed}
        groups = dense_columns(self._fixed, features, meaning)
        kind = np.select([PART_OF_FEATURE == LENGTH, PART_OF_FEATURE == WORDING], [0, 1], 2)
        lines = (np.array([_SIZE_LINE, _WORDING_LINE, _ARGUMENT_LINE]) / np.bincount(kind))[kind]
        others = zip((2 * _SIZE_CURVE, _MEANING_LINE, 2 * _MEANING_CURVE), groups[1:], strict=True)
        shares = (np.full(own.shape[1], weight / max(own.shape[1], 1)) for weight, own in others)
        self._emphasis = np.sqrt(np.concatenate([lines, *shares], dtype=np.float32))
        self._dense = np.hstack(groups, dtype=np.float32) * self._emphasis

    def fit(self, targets: Floats, among: Bools) -> Weights:
        """`targets` is [essays, scores], with NaN where one is missing."""
        size, heads = 1 << self._settings.ngram_bits, (self._prompts.max() + 1, targets.shape[1])
        coefficients = np.zeros((*heads, size + self._dense.shape[1]), np.float32)
        bias = np.full(heads, 0.5, np.float32)
        for prompt, column in np.ndindex(heads):
            rows = np.flatnonzero(among & (self._prompts == prompt) & ~np.isnan(targets[:, column]))
            if len(rows):
                coefficients[prompt, column], bias[prompt, column] = self._ridge(rows, targets[rows, column])
        kernel = coefficients[..., size:] * self._emphasis
        return self._fixed | {"ngrams": coefficients[..., :size], "kernel": kernel, "bias": bias}

    def _ridge(self, rows: Ints, targets: Floats) -> tuple[Floats, float]:
        """The dense columns stay dense, which halves the time and memory of one sparse matrix."""
        buckets, size = [self._essays[at].ngrams for at in rows], 1 << self._settings.ngram_bits
        lengths = np.array([len(own) for own in buckets])
        values = np.repeat((lengths**-0.5).astype(np.float32), lengths)
        ngrams = sparse.csr_matrix((values, np.concatenate(buckets), np.r_[0, lengths.cumsum()]), (len(rows), size))
        dense = self._dense[rows]

        def predict(weights: Floats) -> Floats:
            weights = weights.astype(np.float32)
            return (ngrams @ weights[:size] + dense @ weights[size:]).astype(float)

        def blame(errors: Floats) -> Floats:
            errors = _centred(errors).astype(np.float32)
            return np.concatenate([errors @ ngrams, errors @ dense], dtype=float)

        design = LinearOperator((len(rows), size + dense.shape[1]), lambda w: _centred(predict(w)), blame, dtype=float)
        weights = lsqr(design, _centred(targets), self._settings.ridge_penalty**0.5, atol=1e-5, btol=1e-5)[0]
        return weights, float(np.mean(targets - predict(weights)))


def _centred(values: Floats) -> Floats:
    return values - values.mean()


def _scaler(values: Floats) -> Weights:
    """A feature that never varied in training has no weight to trust, so it is switched off."""
    deviation = values.std(axis=0)
    return {"mean": values.mean(axis=0), "deviation": np.where(deviation > 1e-3, deviation, np.inf)}


def _frequencies(inputs: int, count: int, random: np.random.Generator) -> Floats:
    """[inputs, count]. Orthogonal ones (Yu et al., 2016) come closer to the kernel than as many others."""
    if not inputs:
        return np.zeros((0, 0), np.float32)
    blocks = [stats.ortho_group.rvs(inputs, random_state=random) for _ in range(-(-count // inputs))]
    return (np.hstack(blocks)[:, :count] * np.sqrt(random.chisquare(inputs, count) / inputs)).astype(np.float32)
