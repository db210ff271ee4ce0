"""The steps before scoring: cut an essay into clauses, encode them, and mine them with either kind of miner."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol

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
from raysys.scoring.inputs import Analysis
from raysys.support.arrays import Floats, run_bounds
from raysys.support.files import text_hash
from raysys.text.hashing import fingerprint
from raysys.text.layout import Layout, lay_out


class _Mining(Protocol):
    encoder: EncoderSettings | None  # whose vectors it wants in the clauses

    def mine(self, layout: Layout, clauses: Clauses) -> tuple[Reading, Graph]: ...

    def read(self, clauses: Clauses, blurred: bool) -> Reading:
        """For an essay that training has made up, and that has no text."""


class _WithRoles:
    def __init__(self, trained: TrainedReader, backend: Backend, threads: int) -> None:
        self.encoder, self._reader = trained.settings.encoder, Reader(trained, backend, threads)
        self._blur = float(trained.weights["blur"][0])

    def mine(self, layout: Layout, clauses: Clauses) -> tuple[Reading, Graph]:
        reading = self._reader(clauses)
        return reading, reading.graph(layout, clauses)

    def read(self, clauses: Clauses, blurred: bool) -> Reading:
        return self._reader(clauses, self._blur * blurred)


class _WithoutRoles:
    encoder: EncoderSettings | None = None  # it runs one of its own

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


class Analyst:
    """`encoder` is the scorer's. If the miner reads the same one, it runs once. Otherwise the clauses hold the
    vectors of both: the miner's first, and the scorer's last."""

    def __init__(
        self, miner: TrainedReader | TrainedMiner, encoder: EncoderSettings | None, backend: Backend, threads: int = 1
    ) -> None:
        self._trained, self.backend = miner, backend
        self._mining: _Mining = (
            _WithRoles(miner, backend, threads)
            if isinstance(miner, TrainedReader)
            else _WithoutRoles(miner, backend, threads)
        )
        self.encoder = encoder and locate(encoder)[0]
        self.encoders = list(dict.fromkeys(filter(None, [self._mining.encoder, self.encoder])))
        self.runs_transformer = bool(self.encoder or miner.settings.encoder)
        self._meanings = [Meanings(own, backend, threads) for own in self.encoders]

    @cached_property
    def name(self) -> str:
        """A hash of all that shapes its output."""
        return text_hash([self._trained.settings, self.encoders, self.backend, weights_hash(self._trained.weights)])[
            :16
        ]

    @cached_property
    def meaning_width(self) -> int:
        """Of the scorer's encoder."""
        return self._meanings[-1](lay_out("a"), np.arange(2)).shape[1] if self.encoder else 0

    def has_memorised(self, text: str) -> bool:
        return fingerprint(text) in self._seen

    @cached_property
    def _seen(self) -> set[int]:
        return set(self._trained.weights["seen"].tolist()) if "seen" in self._trained.weights else set()

    def encode(self, layout: Layout, meanings: Sequence[Floats] | None = None) -> Clauses:
        """`meanings` are those of each of `encoders`, if they are known."""
        clauses = Clauses.of(layout)
        meanings = [own(layout, clauses.bounds) for own in self._meanings] if meanings is None else meanings
        return clauses.meaning(np.hstack(meanings)) if meanings else clauses

    def __call__(self, layout: Layout, meanings: Sequence[Floats] | None = None) -> Analysis:
        clauses = self.encode(layout, meanings)
        reading, graph = self._mining.mine(layout, clauses)
        return Analysis(clauses, reading, layout.text, graph)

    def blurred(self, essay: Analysis) -> Analysis:
        """For training on an essay that the miner `has_memorised`. It is read as unsurely as a new one would be,
        so that the scorer does not learn to trust the miner too far."""
        return replace(essay, reading=self._mining.read(essay.clauses, blurred=True))

    def reread(self, clauses: Clauses, blurred: bool) -> Analysis:
        return Analysis(clauses, self._mining.read(clauses, blurred))
