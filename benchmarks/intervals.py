"""How often the 90% intervals hold, when the blend and the intervals are fitted on few dev essays. It is a simulation.

python benchmarks/intervals.py
"""

import numpy as np
from common import publish

from raysys.scoring.scale import Scale
from raysys.training.scorer.blend import fit_blends
from raysys.training.scorer.uncertainty import fit_uncertainty

TRIALS, NEW_ESSAYS = 600, 100


def coverage(dev, scale, random):
    """A rater and each of the two members see an essay's quality through noise, which grows with the quality."""
    quality = random.normal(0.5, 0.16, dev + NEW_ESSAYS)
    noisy = quality + random.normal(0, 0.07, len(quality)) * (0.5 + quality)
    human = np.array([scale.nearest(scale.from_unit(own)) for own in noisy])
    members = 0.1 + 0.8 * (quality + random.normal(0, 0.05, len(quality)))[:, None]
    members = members + random.normal(0, 0.04, (len(quality), 2))
    (blend,) = fit_blends(members[:dev], scale.to_unit(human[:dev]), np.zeros(dev, int), 1)
    raw, gap = np.transpose([blend.raw_score(pair, scale) for pair in members])
    fitted = fit_uncertainty(raw[:dev], gap[:dev], human[:dev], human.std(), scale)
    low, high, _ = np.transpose([fitted.assess(*pair, scale) for pair in zip(raw[dev:], gap[dev:], strict=True)])
    return np.mean((low <= human[dev:]) & (human[dev:] <= high))


if __name__ == "__main__":
    figures = {"trials": TRIALS}
    for scale in (Scale(low=1, high=6), Scale(low=0, high=30)):
        random = np.random.default_rng(0)
        figures[str(scale)] = {
            dev: np.mean([coverage(dev, scale, random) for _ in range(TRIALS)]) for dev in (10, 30, 100)
        }
    publish("intervals", figures)
