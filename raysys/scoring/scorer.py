"""The trained scorer: two towers fused with features, blended with the lexical model, then rescaled."""

from dataclasses import dataclass

import numpy as np

from raysys.arrays import Floats, Weights, sigmoid, under
from raysys.encoder.runtime import Encoded, Runtime
from raysys.graph import Graph
from raysys.scoring.features import essay_features
from raysys.scoring.lexical import lexical_score, ngram_buckets
from raysys.scoring.prompts import Prompt
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.visibility import Structure

# The head has a thousand correlated inputs; at the adapters' learning rate it would overshoot.
HEAD_GAIN = 0.2


@dataclass(frozen=True)
class TrainedScorer:
    settings: ScorerSettings
    prompts: tuple[Prompt, ...]  # in the order of the heads
    weights: Weights

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(prompt.name for prompt in self.prompts)


class Hybrid:
    def __init__(self, weights: Weights, ngram_bits: int, runtime: Runtime) -> None:
        self._ngram_bits = ngram_bits
        self._features, self._network, self._lexical = (under(p, weights) for p in ("features", "network", "lexical"))
        self._base = runtime.tower(under("base", self._network))
        self._structure = runtime.masked_tower(under("structure", self._network))

    def __call__(self, essay: Encoded, graph: Graph, prompt: int) -> tuple[float, float]:
        """The network's and the lexical model's scores, on 0 to 1."""
        features = standardize(self._features, essay_features(essay, graph))
        network = self._fuse(self._towers(essay, graph), features, prompt)
        return network, lexical_score(self._lexical, prompt, ngram_buckets(essay.layout, self._ngram_bits), features)

    def _towers(self, essay: Encoded, graph: Graph) -> Floats:
        structure = Structure.of(essay, graph)
        vectors = [
            np.r_[self._base(essay.states[window]), self._structure(essay.states[window], structure.visible(window))]
            for window in essay.tokens.slices()
        ]
        return np.average(vectors, axis=0, weights=np.diff(essay.tokens.windows))

    def _fuse(self, towers: Floats, features: Floats, prompt: int) -> float:
        """The head of `FusedNetwork`, without torch."""
        weights = self._network
        hidden = np.tanh(weights["hidden.weight"] @ features + weights["hidden.bias"])
        head = weights["shared_head"] + weights["heads"][prompt]
        return float(sigmoid(np.r_[towers, features, hidden] @ head * HEAD_GAIN + weights["biases"][prompt]))


def standardize(weights: Weights, features: Floats) -> Floats:
    """Clipped, so that one freak value cannot carry a score."""
    return ((features - weights["mean"]) / weights["deviation"]).clip(-4, 4)
