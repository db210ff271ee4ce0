"""Array types, and the few array functions that several packages need."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Weights = dict[str, NDArray[Any]]


def sigmoid(values: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * values)  # this form cannot overflow


def log_softmax(values: Floats) -> Floats:
    shifted = values - values.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def affine(layer: Weights, values: Floats) -> Floats:
    return values @ layer["weight"].T + layer["bias"]


def nest(prefix: str, weights: Mapping[str, NDArray[Any]]) -> Weights:
    return {f"{prefix}.{name}": value for name, value in weights.items()}


def under(prefix: str, weights: Mapping[str, NDArray[Any]]) -> Weights:
    """The inverse of `nest`: the weights filed under one prefix."""
    start = f"{prefix}."
    return {name.removeprefix(start): value for name, value in weights.items() if name.startswith(start)}
