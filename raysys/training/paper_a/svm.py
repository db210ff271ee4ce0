"""Linear SVMs whose margins are mapped to logits, stored together as one affine layer."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from raysys.support.arrays import Floats, Weights, affine, log_softmax

_UNSEEN_LOGIT = -30.0


def fit_svm(features: Floats, labels: np.ndarray, c: float) -> Weights:
    """Fit an SVM to each column of the 0/1 `labels`. A label that never varies gets a constant margin."""
    weight = np.zeros((labels.shape[1], features.shape[1]))
    bias = np.where(labels.any(axis=0), 1.0, -1.0)
    for index, column in enumerate(labels.T):
        if column.any() and not column.all():
            svm = LinearSVC(C=c, dual=False).fit(features, column)
            weight[index] = svm.coef_[0]
            bias[index] = svm.intercept_[0]
    return {"weight": weight, "bias": bias}


def fit_softmax(held_out_margins: Floats, classes: np.ndarray, count: int) -> Weights:
    """Fit an affine layer from margins to the logits of `count` classes. An unseen class is never predicted."""
    weight = np.zeros((count, held_out_margins.shape[1]))
    bias = np.full(count, _UNSEEN_LOGIT)
    seen = np.unique(classes).astype(int)
    bias[seen] = 0
    if len(seen) > 1:
        fitted = LogisticRegression().fit(held_out_margins, classes)
        rows = seen[-len(fitted.coef_) :]  # for two classes, scikit-learn gives only the second row
        weight[rows] = fitted.coef_
        bias[rows] = fitted.intercept_
    return {"weight": weight, "bias": bias}


def fit_sigmoid(held_out_margins: Floats, labels: np.ndarray) -> Weights:
    """Fit an affine layer from margins to log-odds (Platt scaling)."""
    two_logits = fit_softmax(held_out_margins, labels, 2)
    return {name: value[1:] - value[:1] for name, value in two_logits.items()}


def probabilities(softmax: Weights, values: Floats) -> Floats:
    """Each class's probability, from a layer that `fit_softmax` made."""
    return np.exp(log_softmax(affine(softmax, values)))


def compose(first: Weights, second: Weights) -> Weights:
    """The one affine layer that does what these two do in turn."""
    layer = {"weight": second["weight"] @ first["weight"], "bias": affine(second, first["bias"])}
    return {name: value.astype(np.float32) for name, value in layer.items()}
