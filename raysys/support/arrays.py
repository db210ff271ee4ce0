"""Array types, and the few array functions that several packages need."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Weights = dict[str, NDArray[Any]]

_MOST_DEVIATIONS = 4
_LARGE_ARRAY = 10_000  # numbers


def sigmoid(values: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(0.5 * values)  # this form cannot overflow


def log_softmax(values: Floats) -> Floats:
    shifted = values - values.max(axis=-1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))


def softmax(values: Floats) -> Floats:
    return np.exp(log_softmax(values))


def affine(layer: Weights, values: Floats) -> Floats:
    """The values through a linear layer that has a `weight` and a `bias`, as torch stores them."""
    return values @ layer["weight"].T + layer["bias"]


def standardize(weights: Weights, name: str, values: Floats) -> Floats:
    """The values in deviations from the mean stored under `name`, clipped so that no outlier can decide a score."""
    standardized = (values - weights[f"{name}.mean"]) / weights[f"{name}.deviation"]
    return standardized.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)


def halved(weights: Weights) -> Weights:
    """The weights with the large ones in fp16, as a bundle stores them."""
    return {name: value.astype(np.float16) if value.size > _LARGE_ARRAY else value for name, value in weights.items()}


def nest(prefix: str, weights: Mapping[str, NDArray[Any]]) -> Weights:
    """The weights with this prefix and a dot before each name."""
    return {f"{prefix}.{name}": value for name, value in weights.items()}


def under(prefix: str, weights: Mapping[str, NDArray[Any]]) -> Weights:
    """The inverse of `nest`: the weights filed under one prefix."""
    start = f"{prefix}."
    return {name.removeprefix(start): value for name, value in weights.items() if name.startswith(start)}


def columns(values: Sequence[Any], *shape: int) -> Floats:
    """The values side by side, as [*shape, values]. Each is broadcast to `shape`."""
    table = np.empty((*shape, len(values)), np.float32)
    for column, value in enumerate(values):
        table[..., column] = value
    return table


def run_bounds(owner: Ints | Bools) -> Ints:
    """Where each run of equal values starts, and where the last ends."""
    return np.flatnonzero(np.concatenate([[True], owner[1:] != owner[:-1], [True]]))
