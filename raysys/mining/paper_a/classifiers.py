"""Steps 2 to 4: from an essay's spans to its graph."""

import numpy as np

from raysys.graph import Graph
from raysys.mining.decode import best_branching, solve_program
from raysys.mining.paper_a.assemble import MAJOR_CLAIM, PREMISE, Links, assemble, linkable_groups
from raysys.mining.paper_a.context import context_reader
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.features import Described, describe, pair_features
from raysys.mining.paper_a.settings import MinerSettings, Objective
from raysys.support.arrays import Bools, Floats, Ints, Weights, affine, log_softmax, sigmoid, under


class Classifiers:
    def __init__(self, weights: Weights, settings: MinerSettings) -> None:
        self._settings = settings
        self._context = context_reader(under("context", weights), settings)
        self._types, self._stance, self._links = (under(part, weights) for part in ("types", "stance", "links"))

    def __call__(self, essay: Encoded, spans: Ints) -> Graph:
        described = describe(essay, spans)
        features = described.for_types(self._context(essay.word_vectors, essay.layout, spans))
        types, attack = np.exp(log_softmax(affine(self._types, features))), affine(self._stance, features)[:, 0]
        links = self._decode(described, types.argmax(axis=1) == MAJOR_CLAIM, claim=1 - types[:, PREMISE])
        return assemble(essay.layout, spans, types, sigmoid(attack), links)

    def _decode(self, described: Described, major: Bools, claim: Floats) -> Links:
        settings = self._settings
        solve = solve_program if settings.solver == "ilp" else best_branching
        links = {}
        for members in linkable_groups(described.passage, major):
            log_odds = affine(self._links, pair_features(described, members, claim_feature(claim, settings)))[..., 0]
            probabilities = sigmoid(log_odds)
            gains = link_gains(log_odds, claim[members], settings.objective, settings.link_bias)
            for source, target in solve(gains).items():
                links[int(members[source])] = int(members[target]), float(probabilities[source, target])
        return links


def claim_feature(claim: Floats, settings: MinerSettings) -> Floats:
    """What the link model is told about each component's probability of being a claim."""
    return {"softmax": claim, "binary": claim.round(), "none": 0 * claim}[settings.claim_feature]


def link_gains(log_odds: Floats, claim: Floats, objective: Objective, bias: float) -> Floats:
    """`probability` is the paper's objective, and `baseline` that of Stab and Gurevych (2017)."""
    if objective != "baseline":
        return sigmoid(log_odds) if objective == "probability" else log_odds + bias
    linked = (log_odds > 0) & ~np.eye(len(claim), dtype=bool)
    claim_score = (linked.sum(axis=0) - linked.sum(axis=1) + len(claim) - 1) / (linked.sum() + len(claim) - 1)
    return linked / 2 + (claim_score - claim_score[:, None]) / 4 + (claim > 0.5) / 4
