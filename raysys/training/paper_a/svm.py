"""Linear SVMs whose margins are mapped to logits, stored together as one affine layer."""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from raysys.support.arrays import Floats, Weights, affine, log_softmax


def fit_svm(features: Floats, labels: np.ndarray, c: float) -> Weights:
    """One SVM per column of the 0/1 `labels`. A label that never varies gets a constant margin."""
    weight = np.zeros((labels.shape[1], features.shape[1]))
    bias = np.where(labels.any(axis=0), 1.0, -1.0)
    for index, column in enumerate(labels.T):
        if column.any() and not column.all():
            svm = LinearSVC(C=c, dual=False).fit(features, column)
            weight[index], bias[index] = svm.coef_[0], svm.intercept_[0]
    return {"weight": weight, "bias": bias}


def fit_softmax(held_out_margins: Floats, classes: np.ndarray, count: int) -> Weights:
    """Margins to the logits of `count` classes. A class never seen in training is never predicted."""
    weight, bias = np.zeros((count, held_out_margins.shape[1])), np.full(count, -30.0)
    seen = np.unique(classes).astype(int)
    bias[seen] = 0
    if len(seen) > 1:
        fitted = LogisticRegression().fit(held_out_margins, classes)
        rows = seen[-len(fitted.coef_) :]  # for two classes, scikit-learn gives only the second row
        weight[rows], bias[rows] = fitted.coef_, fitted.intercept_
    return {"weight": weight, "bias": bias}


def fit_sigmoid(held_out_margins: Floats, labels: np.ndarray) -> Weights:
    """Platt scaling: margins to log-odds."""
    return {name: value[1:] - value[:1] for name, value in fit_softmax(held_out_margins, labels, 2).items()}


def probabilities(softmax: Weights, values: Floats) -> Floats:
    return np.exp(log_softmax(affine(softmax, values)))


def compose(first: Weights, second: Weights) -> Weights:
    layer = {"weight": second["weight"] @ first["weight"], "bias": affine(second, first["bias"])}
    return {name: value.astype(np.float32) for name, value in layer.items()}
