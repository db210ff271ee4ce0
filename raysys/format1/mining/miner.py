"""The trained miner: passages, spans, and then the graph over them by either method."""

from dataclasses import dataclass

from raysys.format1.encoder.runtime import Encoded, Runtime
from raysys.format1.mining.classifiers import Classifiers
from raysys.format1.mining.end_to_end import repair
from raysys.format1.mining.extraction import Tagger
from raysys.format1.mining.passages import divide
from raysys.format1.mining.settings import MinerSettings
from raysys.graph import Graph
from raysys.support.arrays import Ints, Weights, under


@dataclass(frozen=True)
class TrainedMiner:
    settings: MinerSettings
    weights: Weights


class Miner:
    def __init__(self, trained: TrainedMiner, runtime: Runtime) -> None:
        settings, weights = trained.settings, trained.weights
        self._passages = under("passages", weights)
        self._tagger = Tagger(under("tagger", weights), runtime)
        self._classify = Classifiers(weights, settings) if settings.method == "pipeline" else None

    def __call__(self, essay: Encoded, spans: Ints | None = None) -> Graph:
        """`spans` are half-open ranges of words, if the components are already known."""
        essay = divide(essay, self._passages)
        words = self._tagger.read(essay)
        spans = self._tagger.spans(words, essay.layout) if spans is None else spans
        if not len(spans):
            return Graph()
        if self._classify:
            return self._classify(essay, spans)
        return repair(essay.layout, spans, self._tagger.labels(words, spans, essay.layout))
