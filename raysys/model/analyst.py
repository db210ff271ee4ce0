"""The steps before scoring: cut an essay into clauses, encode them, and mine them with whatever miner there is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.exports import Backend, weights_hash
from raysys.encoder.files import EncoderSettings, locate
from raysys.encoder.meanings import Meanings
from raysys.format1.encoder.checkpoint import open_checkpoint
from raysys.format1.encoder.runtime import Encoder
from raysys.format1.mining.miner import Miner, TrainedMiner
from raysys.graph import Graph
from raysys.mining.reader import Reader, TrainedReader
from raysys.mining.reading import Reading
from raysys.model.manifest import language_of
from raysys.model.store import AnyMiner
from raysys.scoring.inputs import Analysis
from raysys.support.arrays import Floats, Ints, run_bounds
from raysys.support.files import text_hash
from raysys.text.condensed import Condensed, condense
from raysys.text.hashing import fingerprint
from raysys.text.languages import ENGLISH
from raysys.text.layout import Layout, lay_out

Encoded = Sequence[Floats]  # an essay's vectors from each encoder


class _Mining(Protocol):
    def mine(self, layout: Layout, clauses: Clauses) -> tuple[Reading, Graph]: ...

    def read(self, clauses: Clauses, blurred: bool) -> Reading:
        """For an essay that training has made up, and that has no text."""


class _WithRoles:
    def __init__(self, trained: TrainedReader, backend: Backend, threads: int) -> None:
        self._reader, self._blur = Reader(trained, backend, threads), float(trained.weights["blur"][0])

    def mine(self, layout: Layout, clauses: Clauses) -> tuple[Reading, Graph]:
        reading = self._reader(clauses)
        return reading, reading.graph(layout, clauses)

    def read(self, clauses: Clauses, blurred: bool) -> Reading:
        return self._reader(clauses, self._blur * blurred)


class _WithoutRoles:
    """It runs an encoder of its own."""

    def __init__(self, trained: TrainedMiner, backend: Backend, threads: int) -> None:
        self._encoder = Encoder(open_checkpoint(trained.settings.encoder), backend, threads)
        self._miner = Miner(trained, self._encoder.runtime)

    def mine(self, layout: Layout, clauses: Clauses) -> tuple[Reading, Graph]:
        graph = self._miner(self._encoder.encode(layout))
        return Reading.of_graph(graph, layout.starts[clauses.bounds[:-1] + clauses.sizes // 2]), graph

    def read(self, clauses: Clauses, blurred: bool) -> Reading:
        gaps = np.full(len(clauses.words), " ", object)
        gaps[clauses.bounds[run_bounds(clauses.paragraph)[1:]] - 1] = "\n"
        starts = np.cumsum([0, *(len(word) + 1 for word in clauses.words)])
        graph = self._miner(self._encoder.encode(lay_out("".join(clauses.words + gaps))))
        return Reading.of_graph(graph, starts[clauses.bounds[:-1] + clauses.sizes // 2])


class _NotMining:
    def mine(self, layout: Layout, clauses: Clauses) -> tuple[Reading, Graph]:
        return self.read(clauses, False), Graph()

    def read(self, clauses: Clauses, blurred: bool) -> Reading:
        return Reading.of_graph(Graph(), np.arange(len(clauses)))


@dataclass(frozen=True)
class _Networks:
    mining: _Mining
    meanings: list[Meanings]


class Analyst:
    """`encoder` is the scorer's. If the miner reads the same one, it runs once. Otherwise the clauses hold the
    vectors of both: the miner's first, and the scorer's last.

    It opens its networks on first use, so a machine with no GPU can make one and send it to those that have.
    """

    def __init__(self, miner: AnyMiner, encoder: EncoderSettings | None, backend: Backend, threads: int = 1) -> None:
        self._trained, self.backend, self._threads = miner, backend, threads
        self.encoder, self.english = encoder and locate(encoder)[0], language_of(miner.settings) == ENGLISH
        readers = miner.settings.encoder if isinstance(miner, TrainedReader) else None
        self.encoders = list(dict.fromkeys(filter(None, [readers, self.encoder])))
        self.runs_transformer = bool(self.encoder or miner.settings.encoder)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "networks"}

    @cached_property
    def networks(self) -> _Networks:
        miner, meanings = self._trained, [Meanings(own, self.backend, self._threads) for own in self.encoders]
        if isinstance(miner, TrainedReader):
            return _Networks(_WithRoles(miner, self.backend, self._threads), meanings)
        if isinstance(miner, TrainedMiner):
            return _Networks(_WithoutRoles(miner, self.backend, self._threads), meanings)
        return _Networks(_NotMining(), meanings)

    @cached_property
    def name(self) -> str:
        """A hash of all that shapes its output."""
        facts = [self._trained.settings, self.encoders, self.backend, weights_hash(self._trained.weights)]
        return text_hash(facts)[:16]

    def has_memorised(self, text: str) -> bool:
        return fingerprint(text) in self._seen

    @cached_property
    def _seen(self) -> set[int]:
        return set(self._trained.weights["seen"].tolist()) if "seen" in self._trained.weights else set()

    def condense(self, text: str, source: Ints) -> Condensed:
        """`source` holds the `source_runs` of the prompt's text, or nothing."""
        return condense(text, self.english, source)

    def vectors(self, layouts: Sequence[Layout]) -> list[Encoded]:
        by_encoder = [own(layouts) for own in self.networks.meanings]
        return [[own[at] for own in by_encoder] for at in range(len(layouts))]

    def encode(self, layout: Layout, vectors: Encoded | None = None) -> Clauses:
        clauses, vectors = Clauses.of(layout), self.vectors([layout])[0] if vectors is None else vectors
        return clauses.meaning(np.hstack(vectors)) if vectors else clauses

    def __call__(self, layout: Layout, vectors: Encoded | None = None) -> Analysis:
        clauses = self.encode(layout, vectors)
        reading, graph = self.networks.mining.mine(layout, clauses)
        return Analysis(clauses, reading, layout.text, graph)

    def blurred(self, essay: Analysis) -> Analysis:
        """For training on an essay that the miner `has_memorised`. It is read as unsurely as a new one would be,
        so that the scorer does not learn to trust the miner too far."""
        return replace(essay, reading=self.networks.mining.read(essay.clauses, blurred=True))

    def reread(self, clauses: Clauses, blurred: bool) -> Analysis:
        return Analysis(clauses, self.networks.mining.read(clauses, blurred))
