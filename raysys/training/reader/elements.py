"""Fit what turns the network's output into elements, on essays that the network has not learnt from."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from raysys.graph import EFFECTIVENESS, ROLES
from raysys.mining.reader.elements import INSIDE, POSITION, SPAN_FEATURES, Candidates, choose_elements
from raysys.mining.reader.miner import rating_features
from raysys.mining.reading import NOT_RATED
from raysys.support.arrays import Bools, Floats, Weights
from raysys.training.paper_a.svm import fit_softmax
from raysys.training.reader.labelled import Labelled

_MIN_EXAMPLES = 10  # to fit a model on
_MAX_ITERATIONS = 500
_FIRST_THRESHOLD = 0.3
_MIN_THRESHOLD = 0.15
_THRESHOLD_ROUNDS = 2
# For a role with too few examples to fit: use only the network's logits of a start, an end and the role.
_UNFITTED_WEIGHTS = np.r_[0.5, 0.5, 0.5, np.zeros(SPAN_FEATURES - 3)]


def fit_choice(essays: Sequence[Labelled], candidates: Sequence[Candidates]) -> Weights:
    """Fit the weights of `choose_elements`.

    For each role these are a logistic model of whether a candidate matches a marked element, and a threshold. One more
    model, `INSIDE`, tells whether a candidate lies inside the marked position.
    """
    pairs = list(zip(essays, candidates, strict=True))
    matches = [_matches(labelled, proposed, both_ways=True) for labelled, proposed in pairs]
    is_match = np.concatenate(matches)
    is_inside = np.concatenate([_matches(labelled, proposed, both_ways=False) for labelled, proposed in pairs])
    features = np.vstack([proposed.features for proposed in candidates])
    roles = np.concatenate([proposed.roles for proposed in candidates])

    model_count = len(ROLES) + 1
    models: Weights = {"weight": np.tile(_UNFITTED_WEIGHTS, (model_count, 1)), "bias": np.zeros(model_count)}
    for model in range(model_count):
        rows = roles == (POSITION if model == INSIDE else model)
        labels = is_inside[rows] if model == INSIDE else is_match[rows]
        if np.bincount(labels, minlength=2).min() >= _MIN_EXAMPLES:
            fitted = LogisticRegression(max_iter=_MAX_ITERATIONS).fit(features[rows], labels)
            models["weight"][model] = fitted.coef_[0]
            models["bias"][model] = fitted.intercept_[0]
    return models | {"thresholds": _fit_thresholds(essays, candidates, matches, models)}


def _matches(labelled: Labelled, candidates: Candidates, both_ways: bool) -> Bools:
    """Tell for each candidate whether half of its words lie in a marked element of its role.

    With `both_ways`, half of that element's words must also lie in the candidate.
    """
    # These are in words, and broadcast to [candidates, marked elements].
    starts, ends = labelled.essay.bounds[candidates.spans].T[..., None]
    marked_starts, marked_ends = labelled.spans.T
    shared_words = np.minimum(ends, marked_ends) - np.maximum(starts, marked_starts)
    overlaps = 2 * shared_words >= ends - starts
    if both_ways:
        overlaps &= 2 * shared_words >= marked_ends - marked_starts
    same_role = candidates.roles[:, None] == labelled.roles
    return (overlaps & same_role).any(axis=1)


def _fit_thresholds(
    essays: Sequence[Labelled], candidates: Sequence[Candidates], matches: Sequence[Bools], models: Weights
) -> Floats:
    """Return for each role the chance above which a candidate is taken.

    With true chances, F1 is greatest at a threshold of half that F1 (Lipton, Elkan and Naryanaswamy, 2014).
    """
    marked = np.bincount(np.concatenate([labelled.roles for labelled in essays]), minlength=len(ROLES))
    thresholds = np.full(len(ROLES), _FIRST_THRESHOLD)
    for _ in range(_THRESHOLD_ROUNDS):
        hits = np.zeros(len(ROLES))
        taken = np.zeros(len(ROLES))
        choices = choose_elements(candidates, models | {"thresholds": thresholds})
        for proposed, is_match, (chosen, _chances) in zip(candidates, matches, choices, strict=True):
            np.add.at(hits, proposed.roles[chosen], is_match[chosen])
            np.add.at(taken, proposed.roles[chosen], 1)
        half_f1 = hits / (marked + taken).clip(min=1)
        thresholds = half_f1.clip(min=_MIN_THRESHOLD)
    return thresholds


def fit_ratings(essays: Sequence[Labelled], logits: Sequence[Floats]) -> Weights:
    """Fit the model from an element's mean logits and its role to its effectiveness. It is empty if few were rated."""
    ratings = np.concatenate([labelled.ratings for labelled in essays])
    is_rated = ratings != NOT_RATED
    if np.count_nonzero(is_rated) < _MIN_EXAMPLES:
        return {}
    features = [
        rating_features(labelled.essay, clause_logits, labelled.spans, labelled.roles)
        for labelled, clause_logits in zip(essays, logits, strict=True)
    ]
    return fit_softmax(np.vstack(features)[is_rated], ratings[is_rated], len(EFFECTIVENESS))
