"""Fit the lexical model: one ridge regression for each prompt and score."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse, stats
from scipy.sparse.linalg import LinearOperator, lsqr

from raysys.scoring.argument.features import PART_OF_FEATURE, SIZE_FEATURES
from raysys.scoring.argument.lexical import Profile, dense_columns
from raysys.scoring.parts import LENGTH, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, nest

_SIZE_WAVES, _WAVES_A_DIMENSION, _MOST_MEANING_WAVES = 192, 2, 1024
# Each kernel's weight beside that of the n-grams, which is 1. The straight line in size keeps
# the trend going past the shortest and longest training essays, where a Gaussian kernel fades.
_SIZE_LINE, _WORDING_LINE, _ARGUMENT_LINE, _SIZE_CURVE, _MEANING_LINE, _MEANING_CURVE = 3.0, 0.06, 1.0, 3.0, 0.1, 1.0
# The penalty is chosen among these, for a prompt with few enough essays to make that cheap, and enough to tell.
_PENALTIES, _USUAL_PENALTY, _ESSAYS_TO_CHOOSE = 2.0 ** np.arange(0, 4.5, 0.5), 2.0, range(100, 3000)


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
        self._penalties: dict[int, Floats] = {}

    def fit(self, targets: Floats, among: Bools) -> Weights:
        """`targets` is [essays, scores], with NaN where one is missing. The first call chooses the penalties."""
        size, heads = 1 << self._settings.ngram_bits, (self._prompts.max() + 1, targets.shape[1])
        coefficients = np.zeros((*heads, size + self._dense.shape[1]), np.float32)
        bias = np.full(heads, 0.5, np.float32)
        for prompt, column in np.ndindex(heads):
            rows = np.flatnonzero(among & (self._prompts == prompt) & ~np.isnan(targets[:, column]))
            if prompt not in self._penalties:
                self._penalties[prompt] = self._chosen_penalties(
                    np.flatnonzero(among & (self._prompts == prompt)), targets
                )
            if len(rows):
                fitted = self._ridge(rows, targets[rows, column], float(self._penalties[prompt][column]))
                coefficients[prompt, column], bias[prompt, column] = fitted
        kernel = coefficients[..., size:] * self._emphasis
        return self._fixed | {"ngrams": coefficients[..., :size], "kernel": kernel, "bias": bias}

    def _ngrams(self, rows: Ints) -> sparse.csr_matrix:
        buckets, size = [self._essays[at].ngrams for at in rows], 1 << self._settings.ngram_bits
        lengths = np.array([len(own) for own in buckets])
        values = np.repeat((lengths**-0.5).astype(np.float32), lengths)
        return sparse.csr_matrix((values, np.concatenate(buckets), np.r_[0, lengths.cumsum()]), (len(rows), size))

    def _chosen_penalties(self, rows: Ints, targets: Floats) -> Floats:
        """For each score, the one with the least error when each essay is left out in turn. Noisy marks want more."""
        if self._settings.ridge_penalty or len(rows) not in _ESSAYS_TO_CHOOSE:
            return np.full(targets.shape[1], self._settings.ridge_penalty or _USUAL_PENALTY)
        ngrams = self._ngrams(rows)
        is_common = ngrams.getnnz(axis=0) > len(rows) / 50  # the product of those is quicker dense
        dense, rare = np.hstack([self._dense[rows], ngrams[:, is_common].toarray()]), ngrams[:, ~is_common]
        spread, axes = np.linalg.eigh(dense @ dense.T + (rare @ rare.T).toarray())
        marks = np.ma.masked_invalid(targets[rows])
        shares = 1 / (spread[:, None] + _PENALTIES)
        along = axes.T @ (marks - marks.mean(axis=0)).filled(0)
        errors = [(((axes @ (own[:, None] * along)) / (axes**2 @ own)[:, None]) ** 2).sum(axis=0) for own in shares.T]
        return _PENALTIES[np.argmin(errors, axis=0)]

    def _ridge(self, rows: Ints, targets: Floats, penalty: float) -> tuple[Floats, float]:
        """The dense columns stay dense, which halves the time and memory of one sparse matrix."""
        ngrams, dense, size = self._ngrams(rows), self._dense[rows], 1 << self._settings.ngram_bits

        def predict(weights: Floats) -> Floats:
            weights = weights.astype(np.float32)
            return (ngrams @ weights[:size] + dense @ weights[size:]).astype(float)

        def blame(errors: Floats) -> Floats:
            errors = _centred(errors).astype(np.float32)
            return np.concatenate([errors @ ngrams, errors @ dense], dtype=float)

        design = LinearOperator((len(rows), size + dense.shape[1]), lambda w: _centred(predict(w)), blame, dtype=float)
        weights = lsqr(design, _centred(targets), penalty**0.5, atol=1e-5, btol=1e-5)[0]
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
