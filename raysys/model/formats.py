"""What runs a bundle of each format."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from raysys.encoder.exports import Backend
from raysys.format1.mining.miner import TrainedMiner
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.reader import Reader
from raysys.format1.scoring.scorer import Hybrid
from raysys.graph import Graph
from raysys.model.analyst import Analyst
from raysys.model.store import Bundle
from raysys.scoring.inputs import Analysis
from raysys.scoring.padding import padded_stretches
from raysys.scoring.scorer import Scorer, member_parts, named_parts
from raysys.support.arrays import Floats
from raysys.text.layout import Layout


@dataclass(frozen=True)
class Assessment:
    members: Floats  # [scores, (network, lexical)], on 0 to 1
    graph: Graph
    padding: tuple[tuple[int, int], ...] = ()  # ranges of words
    # Format 1 has neither.
    analysis: Analysis | None = None
    parts: Callable[[], Floats] | None = None  # gives `named_parts`


class Assessor(Protocol):
    def mine(self, layout: Layout) -> Graph: ...

    def assess(self, layout: Layout, head: int) -> Assessment: ...


class _Format1:
    def __init__(self, bundle: Bundle, backend: Backend, threads: int) -> None:
        entry, miner = bundle.manifest.scorer, bundle.miner
        assert isinstance(miner, TrainedMiner)
        self._reader = Reader(miner, entry.settings.encoder if entry else None, backend, threads)
        if entry:
            self._hybrid = Hybrid(bundle.scorer.weights, entry.settings, self._reader.encoder)

    def mine(self, layout: Layout) -> Graph:
        return self._reader.mine(layout)

    def assess(self, layout: Layout, head: int) -> Assessment:
        essay, graph = self._reader.read(layout)
        return Assessment(self._hybrid(Digest.of(essay, graph), head), graph)


class _Format2:
    def __init__(self, bundle: Bundle, backend: Backend, threads: int) -> None:
        entry = bundle.manifest.scorer
        self._analyst = Analyst(bundle.miner, entry.settings.encoder if entry else None, backend, threads)
        if entry:
            self._scorer = Scorer(bundle.scorer.weights, entry.settings, backend, threads)
            self._has_parts = entry.settings.kind == "argument"  # paper B's towers give one vector for the whole

    def mine(self, layout: Layout) -> Graph:
        return self._analyst(layout).graph

    def assess(self, layout: Layout, head: int) -> Assessment:
        essay = self._analyst(layout)
        opinion, profile = self._scorer.look(essay, head)
        seen = opinion, self._scorer.lexical, head, profile
        members, padding = member_parts(*seen).sum(axis=2), padded_stretches(essay.clauses, opinion.padding)
        return Assessment(
            members, essay.graph, padding, essay, partial(named_parts, *seen) if self._has_parts else None
        )


_FORMATS: dict[int, Callable[[Bundle, Backend, int], Assessor]] = {1: _Format1, 2: _Format2}


def open_assessor(bundle: Bundle, backend: Backend = "onnx", threads: int = 1) -> Assessor:
    return _FORMATS[bundle.manifest.format_version](bundle, backend, threads)
