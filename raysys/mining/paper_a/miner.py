"""The trained miner: passages, spans, and then the graph over them by either method."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.exports import Backend
from raysys.graph import Graph
from raysys.mining.paper_a.classifiers import Classifiers
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoded, Encoder, Runtime
from raysys.mining.paper_a.end_to_end import repair
from raysys.mining.paper_a.extraction import Tagger
from raysys.mining.paper_a.passages import divide
from raysys.mining.paper_a.settings import MinerSettings
from raysys.mining.reading import Reading
from raysys.support.arrays import Ints, Weights, run_bounds, under
from raysys.text.doc import Doc
from raysys.text.layout import lay_out


@dataclass(frozen=True)
class TrainedMiner:
    """Paper A's miner as a bundle stores it."""

    settings: MinerSettings
    weights: Weights


class GraphFinder:
    """Finds the graph of an essay that the encoder's frozen lower layers, the trunk, have already read."""

    def __init__(self, trained: TrainedMiner, runtime: Runtime) -> None:
        settings = trained.settings
        weights = trained.weights
        self._passages = under("passages", weights)
        self._tagger = Tagger(under("tagger", weights), runtime)
        self._classify = Classifiers(weights, settings) if settings.method == "pipeline" else None

    def __call__(self, essay: Encoded, spans: Ints | None = None) -> Graph:
        """Find the essay's graph. `spans` are half-open ranges of words, if the components are already known."""
        essay = divide(essay, self._passages)
        words = self._tagger.read(essay)
        if spans is None:
            spans = self._tagger.spans(words, essay.layout)
        if not len(spans):
            return Graph()
        if self._classify:
            return self._classify(essay, spans)
        return repair(essay.layout, spans, self._tagger.labels(words, spans, essay.layout))


class PaperAMiner:
    """The `Miner` of Kinoshita, Uto and Ueno. It runs an encoder of its own."""

    def __init__(self, trained: TrainedMiner, backend: Backend, threads: int = 1) -> None:
        self.encoder = Encoder(open_checkpoint(trained.settings.encoder), backend, threads)
        self._find_graph = GraphFinder(trained, self.encoder.runtime)

    def mine(self, docs: Sequence[Doc]) -> None:
        """Set each doc's `graph` and `reading`, and keep its `token_states` for the scorer of format 1."""
        for doc in docs:
            doc.token_states = self.encoder.encode(doc.layout)
            doc.graph = self._find_graph(doc.token_states)
            doc.reading = Reading.of_graph(doc.graph, doc.layout.starts[_middle_words(doc.clauses)])

    def read(self, essays: Sequence[Clauses], blurred: bool = False) -> list[Reading]:
        """Mine essays that have clauses but no text. This miner memorises nothing, so it ignores `blurred`."""
        return [self._read_one(essay) for essay in essays]

    def _read_one(self, essay: Clauses) -> Reading:
        """Write the clauses out as a text, and mine that."""
        gaps = np.full(len(essay.words), " ", object)
        last_words_of_paragraphs = essay.bounds[run_bounds(essay.paragraph)[1:]] - 1
        gaps[last_words_of_paragraphs] = "\n"
        starts = np.cumsum([0, *(len(word) + 1 for word in essay.words)])
        graph = self._find_graph(self.encoder.encode(lay_out("".join(essay.words + gaps))))
        return Reading.of_graph(graph, starts[_middle_words(essay)])


def _middle_words(essay: Clauses) -> Ints:
    """The place of the word in the middle of each clause."""
    return essay.bounds[:-1] + essay.sizes // 2
