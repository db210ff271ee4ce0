"""Fit the lexical model: one ridge regression for each prompt and score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse, stats
from scipy.sparse.linalg import LinearOperator, lsqr

from raysys.scoring.argument.features import PART_OF_FEATURE, SIZE_FEATURES
from raysys.scoring.argument.lexical import Profile, dense_columns
from raysys.scoring.parts import LENGTH, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Bools, Floats, Ints, Weights, nest

# The random Fourier features that stand in for the Gaussian kernels.
_SIZE_WAVES = 192
_SIZE_WAVE_VARIANCE = 0.6
_WAVES_A_DIMENSION = 2
_MOST_MEANING_WAVES = 1024
# Each kernel's weight beside that of the n-grams, which is 1. The straight line in size keeps
# the trend going past the shortest and longest training essays, where a Gaussian kernel fades.
_SIZE_LINE = 3.0
_WORDING_LINE = 0.06
_ARGUMENT_LINE = 1.0
_SIZE_CURVE = 3.0
_MEANING_LINE = 0.1
_MEANING_CURVE = 1.0
# The penalty is chosen among these, for a prompt with few enough essays to make that cheap, and enough to tell.
_PENALTIES = 2.0 ** np.arange(0, 4.5, 0.5)
_ESSAYS_TO_CHOOSE = range(100, 3000)
_USUAL_PENALTY = 2.0
_OF_A_HEAD = ("ngrams", "kernel", "bias")  # all other weights are shared
_COMMON_SHARE = 1 / 50  # products of n-grams that more essays than this have are quicker dense


@dataclass(frozen=True)
class Ridge:
    """One fitted regression, as a bundle stores it."""

    ngrams: Floats
    kernel: Floats
    bias: float


class LexicalDesign:
    """The essays as the rows of a regression. Their features are standardized by the essays that are `known`, or as
    in the `frozen` weights of another model."""

    def __init__(
        self,
        essays: Sequence[Profile],
        prompts: Ints,
        known: Bools,
        settings: ScorerSettings,
        frozen: Weights | None = None,
    ) -> None:
        self._essays = essays
        self._prompts = prompts
        self._settings = settings
        self._buckets = 1 << settings.ngram_bits
        self._penalties: dict[int, Floats] = {}  # by prompt, for each score
        features = np.stack([essay.features for essay in essays])
        meanings = np.stack([essay.meaning for essay in essays])
        if frozen:
            self._fixed = {name: value for name, value in frozen.items() if name not in _OF_A_HEAD}
        else:
            self._fixed = _fit_fixed(features[known], meanings[known], settings.seed)
        groups = dense_columns(self._fixed, features, meanings)
        self._emphasis = _emphasis([group.shape[1] for group in groups])
        self._dense = np.hstack(groups, dtype=np.float32) * self._emphasis

    def fit(self, targets: Floats, among: Bools) -> Weights:
        """Fit the whole lexical model `among` these essays. `targets` is [essays, scores], with NaN where one is
        missing. The first call chooses the penalties."""
        heads = (self._prompts.max() + 1, targets.shape[1])
        ngrams = np.zeros((*heads, self._buckets), np.float32)
        kernel = np.zeros((*heads, self._dense.shape[1]), np.float32)
        bias = np.full(heads, 0.5, np.float32)
        for prompt, column in np.ndindex(heads):
            answers = among & (self._prompts == prompt)
            if prompt not in self._penalties:
                self._penalties[prompt] = self._chosen_penalties(np.flatnonzero(answers), targets)
            rows = np.flatnonzero(answers & ~np.isnan(targets[:, column]))
            if len(rows):
                ridge = self.ridge(rows, targets[rows, column], float(self._penalties[prompt][column]))
                ngrams[prompt, column] = ridge.ngrams
                kernel[prompt, column] = ridge.kernel
                bias[prompt, column] = ridge.bias
        return self._fixed | {"ngrams": ngrams, "kernel": kernel, "bias": bias}

    def _chosen_penalties(self, rows: Ints, targets: Floats) -> Floats:
        """For each score, the penalty with the least error when each essay is left out in turn. Noisy marks want
        more."""
        if self._settings.ridge_penalty or len(rows) not in _ESSAYS_TO_CHOOSE:
            return np.full(targets.shape[1], self._settings.ridge_penalty or _USUAL_PENALTY)
        ngrams = self._ngrams(rows)
        is_common = ngrams.getnnz(axis=0) > len(rows) * _COMMON_SHARE
        dense = np.hstack([self._dense[rows], ngrams[:, is_common].toarray()])
        rare = ngrams[:, ~is_common]
        eigenvalues, axes = np.linalg.eigh(dense @ dense.T + (rare @ rare.T).toarray())
        marks = np.ma.masked_invalid(targets[rows])
        marks_along_axes = axes.T @ (marks - marks.mean(axis=0)).filled(0)

        # With G the inverse of the penalised kernel, an essay's error when it is left out is (G y)[i] / G[i, i].
        squared_errors = []
        for penalty in _PENALTIES:
            inverses = 1 / (eigenvalues + penalty)
            errors = axes @ (inverses[:, None] * marks_along_axes) / (axes**2 @ inverses)[:, None]
            squared_errors.append((errors**2).sum(axis=0))
        return _PENALTIES[np.argmin(squared_errors, axis=0)]

    def ridge(self, rows: Ints, targets: Floats, penalty: float) -> Ridge:
        """Regress the `targets` on these essays. The dense columns stay dense, which halves the time and memory of
        one sparse matrix."""
        ngrams = self._ngrams(rows)
        dense = self._dense[rows]

        def predict(weights: Floats) -> Floats:
            weights = weights.astype(np.float32)
            return (ngrams @ weights[: self._buckets] + dense @ weights[self._buckets :]).astype(float)

        def blame(errors: Floats) -> Floats:
            """The transpose of `predict`."""
            errors = _centred(errors).astype(np.float32)
            return np.concatenate([errors @ ngrams, errors @ dense], dtype=float)

        shape = (len(rows), self._buckets + dense.shape[1])
        design = LinearOperator(shape, lambda weights: _centred(predict(weights)), blame, dtype=float)
        weights = lsqr(design, _centred(targets), penalty**0.5, atol=1e-5, btol=1e-5)[0]
        of_ngrams, of_dense = np.split(weights.astype(np.float32), [self._buckets])
        return Ridge(of_ngrams, of_dense * self._emphasis, float(np.mean(targets - predict(weights))))

    def predict(self, ridge: Ridge, rows: Ints) -> Floats:
        """What the regression gives these essays."""
        return self._ngrams(rows) @ ridge.ngrams + self._dense[rows] @ (ridge.kernel / self._emphasis) + ridge.bias

    def _ngrams(self, rows: Ints) -> sparse.csr_matrix:
        """[essays, buckets], where each row has length 1."""
        buckets = [self._essays[row].ngrams for row in rows]
        counts = np.array(list(map(len, buckets)))
        values = np.repeat((counts**-0.5).astype(np.float32), counts)
        starts = np.r_[0, counts.cumsum()]
        return sparse.csr_matrix((values, np.concatenate(buckets), starts), (len(rows), self._buckets))


def _fit_fixed(features: Floats, meanings: Floats, seed: int) -> Weights:
    """The weights that all prompts share: the scalers of these essays' features, and the waves."""
    random = np.random.default_rng(seed)
    width = meanings.shape[1]
    fixed = nest("features", _scaler(features)) | nest("meaning", _scaler(meanings))
    fixed["size_frequencies"] = _frequencies(SIZE_FEATURES, _SIZE_WAVES, random) * _SIZE_WAVE_VARIANCE**0.5
    fixed["meaning_frequencies"] = _frequencies(width, min(_WAVES_A_DIMENSION * width, _MOST_MEANING_WAVES), random)
    return fixed


def _emphasis(widths: Sequence[int]) -> Floats:
    """A factor for each of the `dense_columns`, whose groups have these `widths`, which gives each kernel its
    weight."""
    kind = np.select([PART_OF_FEATURE == LENGTH, PART_OF_FEATURE == WORDING], [0, 1], 2)
    shares = [(np.array([_SIZE_LINE, _WORDING_LINE, _ARGUMENT_LINE]) / np.bincount(kind))[kind]]
    # A curve has two columns for each wave, its sine and its cosine.
    for weight, width in zip((2 * _SIZE_CURVE, _MEANING_LINE, 2 * _MEANING_CURVE), widths[1:], strict=True):
        shares.append(np.full(width, weight / max(width, 1)))
    return np.sqrt(np.concatenate(shares, dtype=np.float32))


def _centred(values: Floats) -> Floats:
    return values - values.mean()


def _scaler(values: Floats) -> Weights:
    """Each column's mean and deviation. One that never varied has no weight to trust, so it is switched off."""
    deviation = values.std(axis=0)
    return {"mean": values.mean(axis=0), "deviation": np.where(deviation > 1e-3, deviation, np.inf)}


def _frequencies(inputs: int, count: int, random: np.random.Generator) -> Floats:
    """Random frequencies, [inputs, count]. Orthogonal ones (Yu et al., 2016) come closer to the kernel than others."""
    if not inputs:
        return np.zeros((0, 0), np.float32)
    blocks = [stats.ortho_group.rvs(inputs, random_state=random) for _ in range(math.ceil(count / inputs))]
    lengths = np.sqrt(random.chisquare(inputs, count) / inputs)
    return (np.hstack(blocks)[:, :count] * lengths).astype(np.float32)
