"""From an essay's spans to its graph, in the paper's steps 2 to 4: classify them, score links, choose a forest."""

import numpy as np

from raysys.graph import Graph
from raysys.mining.decode import best_branching, solve_program
from raysys.mining.paper_a.assemble import MAJOR_CLAIM, PREMISE, Links, assemble, linkable_groups
from raysys.mining.paper_a.context import context_reader
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.features import ComponentFeatures, component_features, pair_features
from raysys.mining.paper_a.settings import MinerSettings, Objective
from raysys.support.arrays import Bools, Floats, Ints, Weights, affine, sigmoid, softmax, under

# Stab and Gurevych's weights for a predicted link, the difference in claim scores, and a target that is a claim.
_LINK_WEIGHT = 0.5
_CLAIM_SCORE_WEIGHT = 0.25
_CLAIM_TYPE_WEIGHT = 0.25


class Classifiers:
    """The trained models of a component's type and stance, and of a link between two."""

    def __init__(self, weights: Weights, settings: MinerSettings) -> None:
        self._settings = settings
        self._read_context = context_reader(under("context", weights), settings)
        self._type_model = under("types", weights)
        self._stance_model = under("stance", weights)
        self._link_model = under("links", weights)

    def __call__(self, essay: Encoded, spans: Ints) -> Graph:
        """Classify and link the components with these half-open ranges of words."""
        features = component_features(essay, spans)
        inputs = features.for_types(self._read_context(essay.word_vectors, essay.layout, spans))
        types = softmax(affine(self._type_model, inputs))
        attack = sigmoid(affine(self._stance_model, inputs)[:, 0])
        links = self._best_links(features, major=types.argmax(axis=1) == MAJOR_CLAIM, claim=1 - types[:, PREMISE])
        return assemble(essay.layout, spans, types, attack, links)

    def _best_links(self, features: ComponentFeatures, major: Bools, claim: Floats) -> Links:
        """Score every pair within a passage, and choose the best forest.

        For each component, `major` is whether it is a major claim, and `claim` its probability of being any claim."""
        settings = self._settings
        solve = solve_program if settings.solver == "ilp" else best_branching
        links = {}
        for members in linkable_groups(features.passage, major):
            pairs = pair_features(features, members, claim_feature(claim, settings))
            log_odds = affine(self._link_model, pairs)[..., 0]
            probabilities = sigmoid(log_odds)
            gains = link_gains(log_odds, claim[members], settings.objective, settings.link_bias)
            for source, target in solve(gains).items():
                links[int(members[source])] = (int(members[target]), float(probabilities[source, target]))
        return links


def claim_feature(claim: Floats, settings: MinerSettings) -> Floats:
    """What the link model is told about each component's probability of being a claim."""
    return {"softmax": claim, "binary": claim.round(), "none": 0 * claim}[settings.claim_feature]


def link_gains(log_odds: Floats, claim: Floats, objective: Objective, bias: float) -> Floats:
    """What each link, [source, target], adds to the sum that the decoder maximises.

    `probability` is the paper's objective, and `baseline` that of Stab and Gurevych (2017)."""
    if objective == "probability":
        return sigmoid(log_odds)
    if objective == "log_odds":
        return log_odds + bias
    count = len(claim)
    linked = (log_odds > 0) & ~np.eye(count, dtype=bool)
    incoming = linked.sum(axis=0)
    outgoing = linked.sum(axis=1)
    claim_score = (incoming - outgoing + count - 1) / (linked.sum() + count - 1)
    claim_score_gain = claim_score - claim_score[:, None]
    return _LINK_WEIGHT * linked + _CLAIM_SCORE_WEIGHT * claim_score_gain + _CLAIM_TYPE_WEIGHT * (claim > 0.5)
