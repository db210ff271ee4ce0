"""Which element supports or attacks which. The roles say what may link, and two logistic models how likely it is.

One model weighs the targets in an element's own paragraph. Evidence that has none there looks to the other model,
which knows only what the two say, for a claim made earlier: often one that the introduction listed.
"""

from dataclasses import dataclass

import numpy as np

from raysys.encoder.clauses import cosines, stem_table
from raysys.mining.decode import best_branching, solve_program
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, POSITION, REBUTTAL
from raysys.mining.settings import Solver
from raysys.support.arrays import Bools, Floats, Ints, Weights, columns, sigmoid

Links = dict[int, tuple[int, float]]  # each element's target, and the probability of that link
# For a reader that was shown no links: the nearest claim of the paragraph, or else the position.
NEAREST: Weights = {"near": np.array([2.0, -2, 0.1, 0, 0, 0, 0, 0, 0]), "far": np.array([-9.0, 0, 0, 0])}


@dataclass(frozen=True)
class Pairs:
    """The arrays start with [source, target]."""

    roles: Ints
    near: Bools
    far: Bools
    near_features: Floats
    far_features: Floats

    @classmethod
    def of(cls, facts: Ints, spans: Ints, roles: Ints, paragraph: Ints) -> "Pairs":
        """`spans` are the elements' ranges of words, in order."""
        count, words = len(roles), np.arange(len(facts))
        owner = np.searchsorted(spans[:, 0], words, "right") - 1
        stems, _ = stem_table(facts, np.where(words < spans[owner, 1], owner, -1), count)
        stems = stems / np.sqrt(stems.sum(axis=0))  # what all the essay says tells no claim from another
        distance, same = np.arange(count)[:, None] - np.arange(count), paragraph[:, None] == paragraph
        is_claim, is_evidence = (roles >= CLAIM) & (roles <= REBUTTAL), roles == EVIDENCE
        before, claims_up_to = distance > 0, is_claim.cumsum()
        between = abs(claims_up_to[:, None] - claims_up_to) - (before.T & is_claim)

        near = is_evidence[:, None] & same & (is_claim | ((roles == POSITION) & before & (between == 0)))
        far = (is_evidence & ~near.any(axis=1))[:, None] & before & is_claim
        far &= ~near.any(axis=0) | same[:, roles == POSITION].any(axis=1)
        near |= (roles == REBUTTAL)[:, None] & before & (roles == COUNTERCLAIM)

        alike, in_context = cosines(stems, stems), cosines((same & is_evidence).astype(np.float32) @ stems, stems)
        opens, closes = ~(same & before).any(axis=1), ~(same & before.T).any(axis=1)
        near_features = 1, np.log(np.maximum(abs(distance), 1)), before, np.log1p(between), between == 0, 4 * alike
        near_table = columns([*near_features, opens, closes, roles == COUNTERCLAIM], count, count)
        return cls(roles, near, far, near_table, columns([1, 4 * alike, 4 * in_context, in_context == 0], count, count))

    def chances(self, weights: Weights, sureness: Floats) -> Floats:
        """0 for a link that the roles forbid. `sureness` is each element's own probability."""
        far = self.far * sigmoid(self.far_features @ weights["far"])
        chances = far + self.near * sigmoid(self.near_features @ weights["near"])
        loose = (self.roles == EVIDENCE) & ~self.near.any(axis=1)
        to_position = ((self.roles == CLAIM) | (self.roles == COUNTERCLAIM)) + loose * (1 - far).prod(axis=1) / 2
        return chances + np.outer(to_position, (self.roles == POSITION) * sureness)

    def link(self, weights: Weights, sureness: Floats, solver: Solver) -> Links:
        """The program of Kinoshita, Uto and Ueno: the forest whose links have the greatest summed probability."""
        # Rounded, with a nudge toward the later target, so that there is one optimum, whichever solver looks.
        chances = self.chances(weights, sureness)
        gains = np.where(
            chances > 0, (1e4 * chances).round() + 1 + np.arange(len(chances)) / (2 * len(chances)), -np.inf
        )
        chosen = (solve_program if solver == "ilp" else best_branching)(gains)
        return {source: (target, float(chances[source, target])) for source, target in sorted(chosen.items())}
