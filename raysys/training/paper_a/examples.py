"""A labelled essay in the form that the miner's parts learn from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from raysys.graph import COMPONENT_TYPES, Graph
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.features import Described, describe
from raysys.support.arrays import Bools, Ints


@dataclass(frozen=True)
class Example:
    essay: Encoded
    graph: Graph
    spans: Ints
    types: Ints
    targets: Ints  # -1 for a root
    attacks: Bools
    flat: "Example | None" = None  # the essay without its line breaks
    careless: "Example | None" = None

    @classmethod
    def of(cls, essay: Encoded, graph: Graph) -> "Example":
        count = len(graph.components)
        targets, attacks = np.full(count, -1), np.zeros(count, bool)
        for relation in graph.relations:
            targets[relation.source], attacks[relation.source] = relation.target, relation.stance == "attack"
        spans = np.array([essay.layout.words_in(c.start, c.end) for c in graph.components], int).reshape(-1, 2)
        types = np.array([COMPONENT_TYPES.index(c.type) for c in graph.components], int)
        return cls(essay, graph, spans, types, targets, attacks)

    @cached_property
    def described(self) -> Described:
        return describe(self.essay, self.spans)
