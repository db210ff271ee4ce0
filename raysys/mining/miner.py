"""The trained miner: extraction, component types, link probabilities, then the structure."""

from dataclasses import dataclass

import numpy as np

from raysys.arrays import Bools, Floats, Ints, Weights, log_softmax, sigmoid, under
from raysys.encoder.runtime import Encoded, Runtime
from raysys.graph import COMPONENT_TYPES, Component, Graph, Relation, nearest_major_claim
from raysys.mining.context import ContextReader
from raysys.mining.decode import best_branching, solve_program
from raysys.mining.extraction import Extractor
from raysys.mining.features import Described, describe, pair_features
from raysys.mining.settings import MinerSettings

MAJOR_CLAIM, CLAIM, PREMISE = range(len(COMPONENT_TYPES))


@dataclass(frozen=True)
class TrainedMiner:
    settings: MinerSettings
    weights: Weights


class Miner:
    def __init__(self, trained: TrainedMiner, runtime: Runtime) -> None:
        self._settings = trained.settings
        self._extract = Extractor(under("tagger", trained.weights), runtime)
        self._context = ContextReader(under("context", trained.weights))
        self._types, self._stance, self._links = (under(part, trained.weights) for part in ("types", "stance", "links"))

    def __call__(self, essay: Encoded) -> Graph:
        spans = self._extract(essay)
        if not len(spans):
            return Graph()
        layout, described = essay.layout, describe(essay, spans)
        features = described.for_types(self._context(essay.word_vectors, layout, spans))
        types = np.exp(log_softmax(_logits(self._types, features)))
        attack = sigmoid(_logits(self._stance, features)[:, 0])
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
            log_odds = _logits(self._links, pair_features(described, members, claim))[..., 0]
            probabilities = sigmoid(log_odds)
            gains = probabilities if settings.objective == "probability" else log_odds + settings.link_bias
            for source, target in solve(gains).items():
                links[int(members[source])] = int(members[target]), float(probabilities[source, target])
        return links


def linkable_groups(passage: Ints, major: Bools) -> list[Ints]:
    """The components that may link to each other: those of one passage, major claims aside."""
    candidates = np.flatnonzero(~major)
    groups = np.split(candidates, np.flatnonzero(np.diff(passage[candidates])) + 1)
    return [members for members in groups if len(members) > 1]


def _logits(classifier: Weights, features: Floats) -> Floats:
    return features @ classifier["weight"].T + classifier["bias"]
