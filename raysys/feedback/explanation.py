"""A score as the sum that the model made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from raysys.scoring.parts import PARTS
from raysys.scoring.prompts import Prompt
from raysys.support.arrays import Floats

_DECIMALS = 3


@dataclass(frozen=True)
class Explanation:
    """`baseline` is the model's mean score on the prompt. With the `parts`, it adds up to `raw_score`."""

    baseline: float
    parts: Mapping[str, float] = field(hash=False)


def explain(prompt: Prompt, members: Floats, parts: Floats, raw: float) -> Explanation:
    """Split a raw score into a baseline and the points that each part adds to it, beside the prompt's usual essay.

    `members` are the scores of the network and the lexical model, which are blended, and `parts` their `named_parts`.
    """
    blend = prompt.blend
    points = blend.points(parts, prompt.scale) - prompt.usual.parts
    unclipped = prompt.scale.from_unit(blend.intercept + float(members @ [blend.network, blend.lexical]))
    baseline = unclipped - float(points.sum())
    # What the end of the scale cuts off is taken from the parts that pushed the score past it.
    cut_off = unclipped - raw
    pushing = points * (np.sign(points) == np.sign(cut_off))
    if pushing.any():
        points = points - cut_off * pushing / pushing.sum()
    else:
        baseline -= cut_off
    rounded = [round(float(value), _DECIMALS) + 0.0 for value in points]  # the sum turns -0.0 into 0.0
    return Explanation(round(baseline, _DECIMALS), dict(zip(PARTS, rounded, strict=True)))
