"""From what the network makes of each clause to the essay's elements.

Each likely stretch of clauses is a candidate. A logistic model for each role gives the chance that a rater marks the
same element, and the candidates are taken in order of how far they pass their role's threshold.
"""

from dataclasses import dataclass

import numpy as np

from raysys.graph import ROLES
from raysys.support.arrays import Floats, Ints, Weights, columns, sigmoid

LEAD, POSITION, CLAIM, COUNTERCLAIM, REBUTTAL, EVIDENCE, CONCLUSION, NO_ROLE = range(len(ROLES) + 1)
INSIDE = len(ROLES)  # one more model: that half or more of a candidate lies inside the marked position
SPAN_FEATURES = 12
_ONCE = {LEAD, POSITION, CONCLUSION}
_LONGEST, _LEAST_EDGE, _LEAST_ROLE = 48, 0.025, 0.07
_LEAST_INSIDE, _TIGHTNESS = 0.12, 2.0


@dataclass(frozen=True)
class Candidates:
    spans: Ints  # [candidates, 2], in clauses
    roles: Ints
    features: Floats

    @classmethod
    def of(cls, roles: Floats, edges: Floats, sizes: Ints) -> "Candidates":
        """`roles` and `edges` are probabilities."""
        starts, ends = edges[:, : len(ROLES)], edges[:, len(ROLES) :]
        first, role = np.nonzero(starts > _LEAST_EDGE)
        reach = first[:, None] + np.arange(_LONGEST)
        which, length = np.nonzero(
            (ends[np.minimum(reach, len(ends) - 1), role[:, None]] > _LEAST_EDGE) & (reach < len(ends))
        )
        first, role, last = first[which], role[which], first[which] + length

        any_start, any_end = starts.sum(axis=1), ends.sum(axis=1)
        totals = np.zeros((len(sizes) + 1, len(ROLES) + 4))
        totals[1:] = np.column_stack([roles * sizes[:, None], sizes, any_start, any_end]).cumsum(axis=0)
        inside, rows = totals[last + 1] - totals[first], np.arange(len(first))
        words, mass = inside[:, -3], inside[rows, role]
        breaks = (inside[:, -2] - any_start[first] + inside[:, -1] - any_end[last]).clip(min=0)
        around = np.zeros((len(sizes) + 2, roles.shape[1]))
        around[1:-1] = roles
        values = [
            *(
                _logit(own)
                for own in (starts[first, role], ends[last, role], mass / words, mass / (totals[-1, role] + 1e-6))
            ),
            *(np.log(words) - 3, (np.log(words) - 3) ** 2, np.log1p(breaks), any_start[first], any_end[last]),
            *(around[first, role], around[last + 2, role], mass / words),
        ]
        kept = mass / words > _LEAST_ROLE
        return cls(np.column_stack([first, last + 1])[kept], role[kept], columns(values, len(first))[kept])

    def choose(self, weights: Weights) -> tuple[list[int], Floats]:
        """Those taken, in the essay's order, and every candidate's chance. They do not overlap, and a rebuttal comes
        after a counterclaim."""
        chances = sigmoid((self.features * weights["weight"][self.roles]).sum(axis=1) + weights["bias"][self.roles])
        # All else hangs on the position, so it is taken first, and drawn tight rather than spill into other words.
        inside = sigmoid(self.features @ weights["weight"][INSIDE] + weights["bias"][INSIDE])
        as_position = np.where(inside > _LEAST_INSIDE, 1 + chances + _TIGHTNESS * inside, -1)
        margins = np.where(self.roles == POSITION, as_position, chances - weights["thresholds"][self.roles])
        order = np.argsort(-margins, kind="stable")[: np.count_nonzero(margins > 0)].tolist()
        spans, roles = self.spans.tolist(), self.roles.tolist()
        while True:
            chosen, taken, spent = [], set[int](), set[int]()
            for at in order:
                if roles[at] not in spent and taken.isdisjoint(range(*spans[at])):
                    chosen.append(at)
                    taken.update(range(*spans[at]))
                    spent |= _ONCE & {roles[at]}
            opposed = min((spans[at][0] for at in chosen if roles[at] == COUNTERCLAIM), default=np.inf)
            idle = {at for at in order if roles[at] == REBUTTAL and spans[at][0] < opposed}
            if idle.isdisjoint(chosen):
                return sorted(chosen, key=spans.__getitem__), chances
            order = [at for at in order if at not in idle]


def _logit(chance: Floats) -> Floats:
    return np.log((chance + 0.01) / (1.01 - chance))
