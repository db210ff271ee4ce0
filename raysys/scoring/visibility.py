"""The visible matrix of BERT-LS: which token may attend to which, given the argument graph."""

from dataclasses import dataclass

import numpy as np

from raysys.arrays import Bools, Ints
from raysys.encoder.runtime import Encoded
from raysys.graph import Graph

NONE = -1


@dataclass(frozen=True)
class Structure:
    """The graph in terms of tokens."""

    component_of_token: Ints
    target_of_token: Ints  # the component that the token's own component links to

    @classmethod
    def of(cls, essay: Encoded, graph: Graph) -> "Structure":
        # Each table has a spare last entry, which the index NONE selects.
        component_of_word = np.full(len(essay.layout.words) + 1, NONE)
        for index, component in enumerate(graph.components):
            component_of_word[slice(*essay.layout.words_in(component.start, component.end))] = index
        target_of_component = np.full(len(graph.components) + 1, NONE)
        for relation in graph.relations:
            target_of_component[relation.source] = relation.target
        component_of_token = component_of_word[essay.tokens.word_of_token]
        return cls(component_of_token, target_of_component[component_of_token])

    def visible(self, window: slice) -> Bools:
        """[tokens, tokens], true where the row's token sees the column's. The window starts with [CLS]."""
        own, target = self.component_of_token[window], self.target_of_token[window]
        sees = (own[:, None] == own) | (target[:, None] == own)
        sees &= own != NONE
        sees |= sees.T
        np.fill_diagonal(sees, True)  # the paper leaves a token outside every component with no weight at all
        sees[0] = True
        return sees
