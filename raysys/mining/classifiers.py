"""Steps 2 to 4: from an essay's spans to its graph."""

import numpy as np

from raysys.arrays import Bools, Floats, Ints, Weights, affine, log_softmax, sigmoid, under
from raysys.encoder.runtime import Encoded
from raysys.graph import COMPONENT_TYPES, Component, Graph, Relation, nearest_major_claim
from raysys.mining.context import context_reader
from raysys.mining.decode import best_branching, link_gains, solve_program
from raysys.mining.features import Described, describe, pair_features
from raysys.mining.settings import MinerSettings

MAJOR_CLAIM, CLAIM, PREMISE = range(len(COMPONENT_TYPES))


class Classifiers:
    def __init__(self, weights: Weights, settings: MinerSettings) -> None:
        self._settings = settings
        self._context = context_reader(under("context", weights), settings)
        self._types, self._stance, self._links = (under(part, weights) for part in ("types", "stance", "links"))

    def __call__(self, essay: Encoded, spans: Ints) -> Graph:
        if not len(spans):
            return Graph()
        layout, described = essay.layout, describe(essay, spans)
        features = described.for_types(self._context(essay.word_vectors, layout, spans))
        types = np.exp(log_softmax(affine(self._types, features)))
        attack = sigmoid(affine(self._stance, features)[:, 0])
        major = types.argmax(axis=1) == MAJOR_CLAIM
        links = self._decode(described, major, claim=1 - types[:, PREMISE])

        # The structure has the last word: its roots are the claims.
        kinds = [MAJOR_CLAIM if major[i] else PREMISE if i in links else CLAIM for i in range(len(spans))]
        components = tuple(
            Component(
                int(layout.starts[first]),
                int(layout.ends[last - 1]),
                COMPONENT_TYPES[kind],
                int(layout.paragraph_of_word[first]),
                round(float(probabilities[kind]), 4),
            )
            for (first, last), kind, probabilities in zip(spans, kinds, types, strict=True)
        )
        for index, kind in enumerate(kinds):
            if kind == CLAIM and (target := nearest_major_claim(components, index)) is not None:
                links[index] = target, float(types[index, CLAIM] * types[target, MAJOR_CLAIM])
        relations = tuple(
            Relation(source, target, "attack" if attack[source] > 0.5 else "support", round(probability, 4))
            for source, (target, probability) in sorted(links.items())
        )
        return Graph(components, relations)

    def _decode(self, described: Described, major: Bools, claim: Floats) -> dict[int, tuple[int, float]]:
        """Each premise's target, and the probability of that link."""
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


def linkable_groups(passage: Ints, major: Bools) -> list[Ints]:
    """The components that may link to each other: those of one passage, major claims aside."""
    candidates = np.flatnonzero(~major)
    groups = np.split(candidates, np.flatnonzero(np.diff(passage[candidates])) + 1)
    return [members for members in groups if len(members) > 1]


def claim_feature(claim: Floats, settings: MinerSettings) -> Floats:
    """What the link model is told about each component's probability of being a claim."""
    return {"softmax": claim, "binary": claim.round(), "none": 0 * claim}[settings.claim_feature]
