"""A labelled essay in the form that the miner's parts learn from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from raysys.graph import COMPONENT_TYPES, Graph
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.features import ComponentFeatures, component_features
from raysys.support.arrays import Bools, Ints


@dataclass(frozen=True)
class Example:
    """An encoded essay with its labelled graph. The arrays have a row for each component."""

    essay: Encoded
    graph: Graph
    spans: Ints  # half-open ranges of words
    types: Ints  # places in COMPONENT_TYPES
    targets: Ints  # -1 for a root
    attacks: Bools
    flat: "Example | None" = None  # the same without its line breaks
    careless: "Example | None" = None  # the same, `carelessly_written`

    @classmethod
    def of(cls, essay: Encoded, graph: Graph) -> "Example":
        """Turn the graph, whose offsets count characters, into arrays that count words and components."""
        targets = np.full(len(graph.components), -1)
        attacks = np.zeros(len(graph.components), bool)
        for relation in graph.relations:
            targets[relation.source] = relation.target
            attacks[relation.source] = relation.stance == "attack"
        spans = [essay.layout.words_in(component.start, component.end) for component in graph.components]
        types = [COMPONENT_TYPES.index(component.type) for component in graph.components]
        return cls(essay, graph, np.array(spans, int).reshape(-1, 2), np.array(types, int), targets, attacks)

    @cached_property
    def features(self) -> ComponentFeatures:
        """The features of its labelled components."""
        return component_features(self.essay, self.spans)
