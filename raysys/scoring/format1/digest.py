"""All that a scorer needs of one essay, whatever its settings. Training and scoring make it the same way."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from raysys.graph import Graph
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.scoring.format1.features import essay_features
from raysys.scoring.format1.lexical import ngram_buckets
from raysys.scoring.paper_b.token_mask import token_components
from raysys.support.arrays import Floats, Ints


@dataclass(frozen=True)
class Digest:
    text: str
    graph: Graph
    states: Floats  # the trunk's, [tokens, width]
    windows: Ints
    component_of_token: Ints
    features: Floats
    meaning: Floats  # the mean of the states
    ngrams: Ints

    @classmethod
    def of(cls, essay: Encoded, graph: Graph) -> "Digest":
        layout = essay.layout
        return cls(
            layout.text,
            graph,
            essay.states,
            essay.tokens.windows,
            token_components(layout, essay.tokens, graph),
            essay_features(essay, graph),
            essay.states.mean(axis=0, dtype=np.float32),
            ngram_buckets(layout),
        )

    def slices(self) -> list[slice]:
        return [slice(first, last) for first, last in pairwise(self.windows.tolist())]
