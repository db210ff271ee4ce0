"""What the miner's and the scorer's torch loops share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from raysys.support.arrays import Weights

# Few distinct shapes keep torch's CPU memory flat, and sorting into them keeps padding small.
_LENGTH_STEP = 32


class Optimiser:
    """AdamW with clipped gradients, a short warm-up and a linear decay. `rates` replace `learning_rate`
    for the parameters whose names hold one of its keys."""

    def __init__(
        self, network: nn.Module, learning_rate: float, steps: int, rates: Mapping[str, float] | None = None
    ) -> None:
        named = {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}
        groups = defaultdict(list)
        for name, parameter in named.items():
            groups[next((rate for key, rate in (rates or {}).items() if key in name), learning_rate)].append(parameter)
        self._parameters, self._steps = list(named.values()), steps
        self.optimizer = torch.optim.AdamW(
            [{"params": members, "peak": rate} for rate, members in groups.items()], weight_decay=0.01, fused=True
        )

    def update(self, step: int) -> None:
        """Apply the gradients gathered so far, as step number `step`, counted from 0."""
        share = min((step + 1) / (1 + 0.06 * self._steps), 1 - step / self._steps)
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * share
        nn.utils.clip_grad_norm_(self._parameters, 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()


def shuffled_batches(count: int, size: int, epochs: int, seed: int) -> list[list[int]]:
    random = np.random.default_rng(seed)
    orders = (random.permutation(count).tolist() for _ in range(epochs))
    return [order[start : start + size] for order in orders for start in range(0, count, size)]


def by_padded_length(lengths: Sequence[int]) -> dict[int, list[int]]:
    groups = defaultdict(list)
    for index, length in enumerate(lengths):
        groups[length + -length % _LENGTH_STEP].append(index)
    return groups


def unpadded_mask(lengths: Sequence[int], length: int) -> Tensor:
    """[batch, 1, length]: padding is never seen."""
    return (torch.arange(length) < torch.tensor(lengths)[:, None])[:, None]


def trained_weights(network: nn.Module) -> Weights:
    return {name: value.detach().cpu().numpy().copy() for name, value in network.state_dict().items()}
