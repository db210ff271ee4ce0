"""A score as the sum that the model made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from raysys.scoring.parts import PARTS
from raysys.scoring.prompts import Prompt
from raysys.support.arrays import Floats


@dataclass(frozen=True)
class Explanation:
    """`baseline` is the model's mean score on the prompt. With the `parts`, it adds up to `raw_score`."""

    baseline: float
    parts: Mapping[str, float] = field(hash=False)


def explain(prompt: Prompt, members: Floats, parts: Floats, raw: float) -> Explanation:
    """`members` are the two members' scores, and `parts` their `named_parts`."""
    blend, scale = prompt.blend, prompt.scale
    points = blend.points(parts, scale) - prompt.usual.parts
    unclipped = scale.from_unit(blend.intercept + float(members @ [blend.network, blend.lexical]))
    baseline, cut = unclipped - float(points.sum()), unclipped - raw
    # What the end of the scale cuts off is taken from the parts that pushed the score past it.
    pushing = points * (np.sign(points) == np.sign(cut))
    if pushing.any():
        points = points - cut * pushing / pushing.sum()
    else:
        baseline -= cut
    return Explanation(
        round(baseline, 3), {name: round(float(own), 3) + 0.0 for name, own in zip(PARTS, points, strict=True)}
    )
