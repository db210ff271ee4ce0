"""What the torch loops share: the optimiser, and a few helpers for batches."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from raysys.support.arrays import Weights

_WEIGHT_DECAY = 0.01
_WARM_UP_SHARE = 0.06  # of all steps
_MAX_GRADIENT_NORM = 1.0
# Few distinct shapes keep torch's CPU memory flat, and sorting into them keeps padding small.
_LENGTH_STEP = 32


class Optimiser:
    """AdamW with clipped gradients, a short warm-up and a linear decay.

    `rates` replace `learning_rate` for the parameters whose names contain one of its keys.
    """

    def __init__(
        self, network: nn.Module, learning_rate: float, steps: int, rates: Mapping[str, float] | None = None
    ) -> None:
        trainable = {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}
        parameters_by_rate = defaultdict(list)
        for name, parameter in trainable.items():
            special_rates = [rate for key, rate in (rates or {}).items() if key in name]
            parameters_by_rate[special_rates[0] if special_rates else learning_rate].append(parameter)
        groups = [{"params": parameters, "peak": rate} for rate, parameters in parameters_by_rate.items()]
        self.optimizer = torch.optim.AdamW(groups, weight_decay=_WEIGHT_DECAY, fused=True)
        self._parameters = list(trainable.values())
        self._steps = steps

    def update(self, step: int) -> None:
        """Apply the gradients gathered so far, as step number `step`, counted from 0."""
        warm_up = (step + 1) / (1 + _WARM_UP_SHARE * self._steps)
        decay = 1 - step / self._steps
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * min(warm_up, decay)
        nn.utils.clip_grad_norm_(self._parameters, _MAX_GRADIENT_NORM)
        self.optimizer.step()
        self.optimizer.zero_grad()


def shuffled_batches(count: int, size: int, epochs: int, seed: int) -> list[list[int]]:
    """Return the indices in each batch of a whole run. Every epoch takes all `count` samples in a new order."""
    random = np.random.default_rng(seed)
    orders = (random.permutation(count).tolist() for _ in range(epochs))
    return [order[start : start + size] for order in orders for start in range(0, count, size)]


def by_padded_length(lengths: Sequence[int]) -> dict[int, list[int]]:
    """Group the indices of sequences by the length that they will be padded to."""
    groups = defaultdict(list)
    for index, length in enumerate(lengths):
        padded_length = math.ceil(length / _LENGTH_STEP) * _LENGTH_STEP
        groups[padded_length].append(index)
    return groups


def unpadded_mask(lengths: Sequence[int], length: int) -> Tensor:
    """Return an attention mask, [batch, 1, length], that is false for padding."""
    return (torch.arange(length) < torch.tensor(lengths)[:, None])[:, None]


def trained_weights(network: nn.Module) -> Weights:
    """Copy a network's weights into numpy arrays."""
    return {name: value.detach().cpu().numpy().copy() for name, value in network.state_dict().items()}
