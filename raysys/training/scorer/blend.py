"""Weigh the hybrid's two members, and rescale them to the human mean and spread."""

import numpy as np

from raysys.scoring.prompts import Blend, Target
from raysys.scoring.scale import Scale
from raysys.support.arrays import Floats, Ints

# A few dev essays say little, so each fit is pulled toward a neutral value as if by this many more.
_PRIOR_ESSAYS = 10
_PRIOR_ESSAYS_FOR_SHARE = 100  # the members mostly agree, so it takes many more essays to tell which is better
_USUAL_NETWORK_SHARE = 1 / 3
_STRETCH_LIMITS = (0.5, 2.5)  # or a model that has learnt nothing would have its noise spread over the scale


def fit_blends(members: Floats, targets: Floats, prompts: Ints, count: int, rescale: bool = True) -> list[Blend]:
    """A blend for each of `count` prompts, from their dev essays. `members` is [essays, (network, lexical)].
    A prompt's ratio of the two leans on that of all the prompts together."""
    overall_share = _network_share(members, targets, _USUAL_NETWORK_SHARE)
    return [
        _fit_blend(members[prompts == prompt], targets[prompts == prompt], overall_share, rescale)
        for prompt in range(count)
    ]


def matched(blend: Blend, members: Floats, targets: Floats) -> Blend:
    """A blend that ranks essays as this one does, with the mean and spread of `targets`."""
    machine = members @ [blend.network, blend.lexical]
    stretch = _stretch(machine, targets)
    intercept = targets.mean() - stretch * machine.mean()
    return Blend(network=stretch * blend.network, lexical=stretch * blend.lexical, intercept=intercept)


def raw_scores(blend: Blend, members: Floats, scale: Scale) -> tuple[Floats, Floats]:
    """Each essay's raw score, and how far its members disagree."""
    raw, gaps = np.reshape([blend.raw_score(pair, scale) for pair in members], (-1, 2)).T
    return raw, gaps


def unclipped_scores(target: Target, members: Floats) -> Floats:
    """The raw scores of essays with these `members`, were the scale to go on beyond its ends."""
    blend = target.blend
    return target.scale.low + target.scale.span * (members @ [blend.network, blend.lexical] + blend.intercept)


def on_other_scale(blend: Blend, old: Scale, new: Scale) -> Blend:
    """The blend that gives on the `new` scale the raw scores that this one gives on the `old`."""
    factor = old.span / new.span
    intercept = new.to_unit(old.from_unit(blend.intercept))
    return Blend(network=factor * blend.network, lexical=factor * blend.lexical, intercept=intercept)


def _fit_blend(members: Floats, targets: Floats, usual_share: float, rescale: bool) -> Blend:
    share = _network_share(members, targets, usual_share)
    if not rescale or not len(targets):
        return Blend(network=share, lexical=1 - share, intercept=0.0)
    machine = members @ [share, 1 - share]
    stretch = _shrink(float(np.clip(_stretch(machine, targets), *_STRETCH_LIMITS)), 1, len(targets))
    mean = _shrink(targets.mean(), machine.mean(), len(targets))
    return Blend(network=stretch * share, lexical=stretch * (1 - share), intercept=mean - stretch * machine.mean())


def _stretch(machine: Floats, targets: Floats) -> float:
    """The factor that gives the machine's scores the spread of the `targets`."""
    return float(targets.std() / max(machine.std(), 1e-6))


def _network_share(members: Floats, targets: Floats, neutral: float) -> float:
    """The network's weight in the mean of the members that has the least squared error, pulled toward `neutral`."""
    network, lexical = members.T
    gap = network - lexical
    best = np.clip(gap @ (targets - lexical) / max(gap @ gap, 1e-12), 0, 1)
    return _shrink(best, neutral, len(targets), _PRIOR_ESSAYS_FOR_SHARE)


def _shrink(measured: float, neutral: float, count: int, prior: int = _PRIOR_ESSAYS) -> float:
    """The mean of a value `measured` on `count` essays, and a `neutral` one that counts as `prior` essays."""
    return float((count * measured + prior * neutral) / (count + prior))
