"""Fit what turns the network's output into elements, on essays that the network has not learnt from."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from raysys.graph import EFFECTIVENESS, ROLES
from raysys.mining.reader.elements import INSIDE, POSITION, SPAN_FEATURES, Candidates
from raysys.mining.reader.miner import rating_features
from raysys.support.arrays import Bools, Floats, Weights
from raysys.training.paper_a.svm import fit_softmax
from raysys.training.reader.labelled import Labelled

_LEAST_MATCHES = 10
_LEAST_THRESHOLD = 0.15
_PLAIN = np.r_[0.5, 0.5, 0.5, np.zeros(SPAN_FEATURES - 3)]  # the network's own word, for a role with few examples


def matches(own: Labelled, found: Candidates, both_ways: bool = True) -> Bools:
    """Whether half of each candidate's words lie in a marked element of its role, and half of that one's in it."""
    first, last = own.essay.bounds[found.spans].T[..., None]
    shared = np.minimum(last, own.spans[:, 1]) - np.maximum(first, own.spans[:, 0])
    whole = np.maximum(last - first, both_ways * (own.spans[:, 1] - own.spans[:, 0]))
    return ((2 * shared >= whole) & (found.roles[:, None] == own.roles)).any(axis=1)


def fit_choice(essays: Sequence[Labelled], candidates: Sequence[Candidates]) -> Weights:
    right, inside = ([matches(*pair, both) for pair in zip(essays, candidates, strict=True)] for both in (True, False))
    features, roles = np.vstack([c.features for c in candidates]), np.concatenate([c.roles for c in candidates])
    weights: Weights = {"weight": np.tile(_PLAIN, (INSIDE + 1, 1)), "bias": np.zeros(INSIDE + 1)}
    for model in range(INSIDE + 1):
        rows = roles == (POSITION if model == INSIDE else model)
        truth = np.concatenate(inside if model == INSIDE else right)[rows]
        if np.bincount(truth, minlength=2).min() >= _LEAST_MATCHES:
            fitted = LogisticRegression(max_iter=500).fit(features[rows], truth)
            weights["weight"][model], weights["bias"][model] = fitted.coef_[0], fitted.intercept_[0]

    # With true chances, F1 is greatest at a threshold of half that F1 (Lipton, Elkan and Naryanaswamy, 2014).
    marked = np.bincount(np.concatenate([own.roles for own in essays]), minlength=len(ROLES))
    thresholds = np.full(len(ROLES), 0.3)
    for _ in range(2):
        hits, given = np.zeros((2, len(ROLES)))
        for found, is_right in zip(candidates, right, strict=True):
            chosen = found.choose(weights | {"thresholds": thresholds})[0]
            np.add.at(hits, found.roles[chosen], is_right[chosen])
            np.add.at(given, found.roles[chosen], 1)
        thresholds = (hits / (marked + given).clip(min=1)).clip(min=_LEAST_THRESHOLD)
    return weights | {"thresholds": thresholds}


def fit_ratings(essays: Sequence[Labelled], logits: Sequence[Floats]) -> Weights:
    """From an element's mean logits and its role to its effectiveness. None, if too few elements were rated."""
    rows = [rating_features(own.essay, found, own.spans, own.roles) for own, found in zip(essays, logits, strict=True)]
    ratings = np.concatenate([own.ratings for own in essays])
    if np.count_nonzero(ratings >= 0) < _LEAST_MATCHES:
        return {}
    return fit_softmax(np.vstack(rows)[ratings >= 0], ratings[ratings >= 0], len(EFFECTIVENESS))
