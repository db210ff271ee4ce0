"""Which element supports or attacks which. The roles say what may link, and two logistic models how likely it is.

One model weighs the targets in an element's own paragraph. Evidence that has none there looks to the other model,
which knows only what the two say, for a claim made earlier: often one that the introduction listed.
"""

from dataclasses import dataclass

import numpy as np

from raysys.mining.decode import best_branching, solve_program
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, POSITION, REBUTTAL
from raysys.mining.settings import Solver
from raysys.support.arrays import Bools, Floats, Ints, Weights, columns, sigmoid
from raysys.text.words import STEM

Links = dict[int, tuple[int, float]]  # each element's target, and the probability of that link
# For a reader that was shown no links: the nearest claim of the paragraph, or else the position.
NEAREST: Weights = {"near": np.array([2.0, -2, 0.1, 0, 0, 0, 0, 0, 0]), "far": np.array([-9.0, 0, 0, 0])}
_LIKENESS_GAIN = 4  # brings a cosine to about the range of the other features
_PRECISION = 1e4  # to which chances are rounded before they are compared


@dataclass(frozen=True)
class Pairs:
    """Every pair of one essay's elements. All the arrays but `roles` start with [source, target]."""

    roles: Ints
    near: Bools  # possible links within a paragraph, or from a rebuttal to a counterclaim
    far: Bools  # possible links to an earlier claim, from evidence that has no near one
    near_features: Floats
    far_features: Floats

    @classmethod
    def of(cls, facts: Ints, spans: Ints, roles: Ints, paragraph: Ints) -> "Pairs":
        """Describe the pairs. `facts` are the essay's words', and `spans` the elements' ranges of words, in order."""
        count = len(roles)
        numbers = np.arange(count)
        distance = numbers[:, None] - numbers
        backward = distance > 0
        forward = backward.T
        same_paragraph = paragraph[:, None] == paragraph
        is_position = roles == POSITION
        is_counterclaim = roles == COUNTERCLAIM
        is_evidence = roles == EVIDENCE
        is_claim = (roles >= CLAIM) & (roles <= REBUTTAL)  # of either side
        claims_so_far = is_claim.cumsum()
        claims_between = abs(claims_so_far[:, None] - claims_so_far) - (forward & is_claim)
        adjacent = claims_between == 0

        near = is_evidence[:, None] & same_paragraph & (is_claim | (is_position & backward & adjacent))
        lacks_a_target = is_evidence & ~near.any(axis=1)
        is_open = ~near.any(axis=0) | (same_paragraph & is_position).any(axis=1)  # unsupported, or in the introduction
        far = lacks_a_target[:, None] & backward & is_claim & is_open
        near |= (roles == REBUTTAL)[:, None] & backward & is_counterclaim

        stems = _weighted_stems(facts, spans)
        likeness = _LIKENESS_GAIN * _cosines(stems, stems)
        likeness_in_context = np.zeros_like(likeness)
        if far.any():  # only the second model reads it, and most essays give that none to weigh
            paragraphs_evidence = (same_paragraph & is_evidence).astype(np.float32) @ stems
            likeness_in_context = _LIKENESS_GAIN * _cosines(paragraphs_evidence, stems)
        opens_paragraph = ~(same_paragraph & backward).any(axis=1)
        closes_paragraph = ~(same_paragraph & forward).any(axis=1)
        near_features = [
            1,
            np.log(np.maximum(abs(distance), 1)),
            backward,
            np.log1p(claims_between),
            adjacent,
            likeness,
            opens_paragraph,
            closes_paragraph,
            is_counterclaim,
        ]
        far_features = [1, likeness, likeness_in_context, likeness_in_context == 0]
        return cls(roles, near, far, columns(near_features, count, count), columns(far_features, count, count))

    def chances(self, weights: Weights, sureness: Floats) -> Floats:
        """The probability of each link, [source, target], which is 0 where the roles forbid it.

        `sureness` is the probability that each element is a true one."""
        far = self.far * sigmoid(self.far_features @ weights["far"])
        near = self.near * sigmoid(self.near_features @ weights["near"])
        # A claim always speaks to the position. Evidence may, if no claim is likely to take it.
        is_claim = (self.roles == CLAIM) | (self.roles == COUNTERCLAIM)
        is_loose = (self.roles == EVIDENCE) & ~self.near.any(axis=1)
        to_position = is_claim + is_loose * (1 - far).prod(axis=1) / 2
        return far + near + to_position[:, None] * ((self.roles == POSITION) * sureness)

    def link(self, weights: Weights, sureness: Floats, solver: Solver) -> Links:
        """Choose the forest whose links have the greatest summed probability, as Kinoshita, Uto and Ueno do."""
        chances = self.chances(weights, sureness)
        # Rounded, with a nudge toward the later target, so that there is one optimum, whichever solver looks.
        nudge = np.arange(len(chances)) / (2 * len(chances))
        gains = np.where(chances > 0, (_PRECISION * chances).round() + 1 + nudge, -np.inf)
        targets = solve_program(gains) if solver == "ilp" else best_branching(gains)
        return {source: (target, float(chances[source, target])) for source, target in sorted(targets.items())}


def _weighted_stems(facts: Ints, spans: Ints) -> Floats:
    """Which stems each element has: [elements, stems]. A stem weighs less the more elements have it, since what all the
    essay says tells no claim from another."""
    words = facts[:, STEM].nonzero()[0]
    element = spans[:, 0].searchsorted(words, "right") - 1
    is_inside = (element >= 0) & (words < spans[element, 1])
    stems = facts[words[is_inside], STEM]
    # A stem's column is its first place in the sorted list, so the columns of its later places stay empty.
    table = np.zeros((len(spans), len(stems)), np.float32)
    table[element[is_inside], np.sort(stems).searchsorted(stems)] = 1
    return table / np.sqrt(np.maximum(table.sum(axis=0), 1))


def _cosines(left: Floats, right: Floats) -> Floats:
    """The cosine between each row of `left` and each of `right`. Rows with few stems are damped."""
    left_norms = (left * left).sum(axis=1) + 1
    right_norms = left_norms if right is left else (right * right).sum(axis=1) + 1
    return left @ right.T / np.sqrt(left_norms[:, None] * right_norms)
