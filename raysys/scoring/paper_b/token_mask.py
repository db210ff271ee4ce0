"""The visible matrix of BERT-LS: which token may attend to which, given the argument graph."""

from dataclasses import dataclass

import numpy as np

from raysys.encoder.tokens import Tokens
from raysys.graph import Graph
from raysys.support.arrays import Bools, Ints
from raysys.text.layout import Layout

NONE = -1  # as an index, it selects the spare last entry of a table


def token_components(layout: Layout, tokens: Tokens, graph: Graph) -> Ints:
    """The index of the component that each token lies in, or `NONE`."""
    component_of_word = np.full(len(layout.words) + 1, NONE, np.int32)
    for index, component in enumerate(graph.components):
        component_of_word[slice(*layout.words_in(component.start, component.end))] = index
    return component_of_word[tokens.word_of_token]


@dataclass(frozen=True)
class Structure:
    """The graph in terms of tokens."""

    component_of_token: Ints
    target_of_token: Ints  # the component that the token's own component links to

    @classmethod
    def of(cls, component_of_token: Ints, graph: Graph, mask: str = "graph") -> "Structure":
        """Give each token its component's target in the graph.

        For ablations, an `open` mask hides nothing, and a `shuffled` one lays the same forest over the components in a
        random order."""
        if mask == "open":
            return cls(np.zeros_like(component_of_token), np.zeros_like(component_of_token))
        place = np.arange(len(graph.components))
        if mask == "shuffled":
            place = np.random.default_rng(len(component_of_token)).permutation(place)
        target_of_component = np.full(len(place) + 1, NONE, np.int32)
        for relation in graph.relations:
            target_of_component[place[relation.source]] = place[relation.target]
        return cls(component_of_token, target_of_component[component_of_token])

    def visible(self, window: slice) -> Bools:
        """A window's visible matrix, [tokens, tokens]: true where the row's token sees the column's."""
        component = self.component_of_token[window]
        target = self.target_of_token[window]
        sees = (component[:, None] == component) | (target[:, None] == component)
        sees &= component != NONE
        sees |= sees.T
        np.fill_diagonal(sees, True)  # the paper leaves a token outside every component with no weight at all
        sees[0] = True  # [CLS] sees every token
        return sees
