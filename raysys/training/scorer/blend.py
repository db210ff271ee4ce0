"""Weigh the hybrid's two members, and rescale them to the human mean and spread, on the dev essays."""

import numpy as np

from raysys.scoring.prompts import Blend
from raysys.support.arrays import Floats, Ints

# A few dev essays say little, so each fit is pulled toward a neutral value as if by this many more.
# The members mostly agree, so it takes many more essays to tell which is better.
_PRIOR_ESSAYS, _PRIOR_ESSAYS_FOR_SHARE = 10, 100
_USUAL_NETWORK_SHARE = 1 / 3


def fit_blends(members: Floats, targets: Floats, prompts: Ints, count: int, rescale: bool = True) -> list[Blend]:
    """One for each of `count` prompts. `members` is [essays, (network, lexical)]. A prompt's ratio of the two
    leans on that of all the prompts together."""
    overall, blends = _network_share(members, targets, _USUAL_NETWORK_SHARE), []
    for prompt in range(count):
        own, human, slope, intercept = members[prompts == prompt], targets[prompts == prompt], 1.0, 0.0
        share = _network_share(own, human, overall)
        machine = own @ [share, 1 - share]
        if rescale and len(human):
            # The cap keeps a model that has learnt nothing from having its noise spread over the scale.
            slope = _shrink(np.clip(human.std() / max(machine.std(), 1e-6), 0.5, 2.5), 1, len(human))
            intercept = _shrink(human.mean(), machine.mean(), len(human)) - slope * machine.mean()
        blends.append(Blend(network=slope * share, lexical=slope * (1 - share), intercept=intercept))
    return blends


def _network_share(members: Floats, targets: Floats, neutral: float) -> float:
    network, lexical = members.T
    gap = network - lexical
    best = np.clip(gap @ (targets - lexical) / max(gap @ gap, 1e-12), 0, 1)
    return _shrink(best, neutral, len(targets), _PRIOR_ESSAYS_FOR_SHARE)


def _shrink(measured: float, neutral: float, count: int, prior: int = _PRIOR_ESSAYS) -> float:
    return float((count * measured + prior * neutral) / (count + prior))
