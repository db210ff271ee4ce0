"""The trained miner: extraction, component types, link probabilities, then the structure."""

from dataclasses import dataclass

from raysys.arrays import Weights, under
from raysys.encoder.runtime import Encoded, Runtime
from raysys.graph import Graph
from raysys.mining.classifiers import Classifiers
from raysys.mining.extraction import Extractor
from raysys.mining.settings import MinerSettings


@dataclass(frozen=True)
class TrainedMiner:
    settings: MinerSettings
    weights: Weights


class Miner:
    def __init__(self, trained: TrainedMiner, runtime: Runtime) -> None:
        self.extract = Extractor(under("tagger", trained.weights), runtime)
        self.classify = Classifiers(trained.weights, trained.settings)

    def __call__(self, essay: Encoded) -> Graph:
        return self.classify(essay, self.extract(essay))
