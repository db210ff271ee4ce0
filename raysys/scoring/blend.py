"""Weigh the hybrid's two members, and rescale them to the human mean and spread, on the dev essays."""

import numpy as np

from raysys.arrays import Floats, Ints
from raysys.scoring.prompts import Blend

# A few dev essays say little, so each fit is pulled toward a neutral value as if by this many more.
_PRIOR_ESSAYS = 10


def fit_blends(members: Floats, targets: Floats, prompts: Ints, count: int, rescale: bool = True) -> list[Blend]:
    """One for each of `count` prompts. `members` is [essays, (network, lexical)]; all share one ratio of the two."""
    network, lexical = members.T
    gap = network - lexical
    best = np.clip(gap @ (targets - lexical) / max(gap @ gap, 1e-12), 0, 1)
    share = _shrink(best, 0.5, len(targets))
    mixed = lexical + share * gap
    blends = []
    for prompt in range(count):
        machine, human, slope, intercept = mixed[prompts == prompt], targets[prompts == prompt], 1.0, 0.0
        if rescale and len(human):
            # The cap keeps a model that has learnt nothing from having its noise spread over the scale.
            slope = _shrink(np.clip(human.std() / max(machine.std(), 1e-6), 0.5, 2.5), 1, len(human))
            intercept = _shrink(human.mean(), machine.mean(), len(human)) - slope * machine.mean()
        blends.append(Blend(network=slope * share, lexical=slope * (1 - share), intercept=intercept))
    return blends


def _shrink(measured: float, neutral: float, count: int) -> float:
    return float((count * measured + _PRIOR_ESSAYS * neutral) / (count + _PRIOR_ESSAYS))
