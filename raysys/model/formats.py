"""What runs a bundle of each format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from raysys.encoder.exports import Backend
from raysys.format1.mining.miner import TrainedMiner
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.reader import Reader
from raysys.format1.scoring.scorer import Hybrid, learnt_from_paragraphs
from raysys.graph import Graph
from raysys.model.analyst import Analyst, Encoded
from raysys.model.store import Bundle
from raysys.scoring.inputs import Analysis
from raysys.scoring.padding import padded_stretches
from raysys.scoring.scorer import Scorer, expects_paragraphs, member_parts, named_parts
from raysys.support.arrays import Floats, Ints
from raysys.text.condensed import Condensed, condense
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
    expects_paragraphs: bool

    def condense(self, text: str, source: Ints) -> Condensed: ...

    def vectors(self, layouts: Sequence[Layout]) -> Sequence[Encoded | None]: ...

    def mine(self, layout: Layout, vectors: Encoded | None = None) -> Graph: ...

    def assess(self, layout: Layout, head: int, vectors: Encoded | None = None) -> Assessment: ...


class _Format1:
    def __init__(self, bundle: Bundle, backend: Backend, threads: int) -> None:
        entry, miner = bundle.manifest.scorer, bundle.miner
        assert isinstance(miner, TrainedMiner)
        self._reader = Reader(miner, entry.settings.encoder if entry else None, backend, threads)
        self.expects_paragraphs = bool(entry) and learnt_from_paragraphs(bundle.scorer.weights)
        if entry:
            self._hybrid = Hybrid(bundle.scorer.weights, entry.settings, self._reader.encoder)

    def condense(self, text: str, source: Ints) -> Condensed:
        return condense(text, source=source)

    def vectors(self, layouts: Sequence[Layout]) -> Sequence[Encoded | None]:
        return [None] * len(layouts)

    def mine(self, layout: Layout, vectors: Encoded | None = None) -> Graph:
        return self._reader.mine(layout)

    def assess(self, layout: Layout, head: int, vectors: Encoded | None = None) -> Assessment:
        essay, graph = self._reader.read(layout)
        return Assessment(self._hybrid(Digest.of(essay, graph), head), graph)


class _Format2:
    def __init__(self, bundle: Bundle, backend: Backend, threads: int) -> None:
        entry = bundle.manifest.scorer
        self._analyst = Analyst(bundle.miner, entry.settings.encoder if entry else None, backend, threads)
        self._analyst.vectors([])  # opens its networks, so that a fault shows now
        self._has_parts, self.expects_paragraphs = (
            has_parts(bundle),
            expects_paragraphs(bundle.weights.get("scorer", {})),
        )
        if entry:
            self._scorer = Scorer(bundle.scorer.weights, entry.settings, backend, threads)

    def condense(self, text: str, source: Ints) -> Condensed:
        return self._analyst.condense(text, source)

    def vectors(self, layouts: Sequence[Layout]) -> Sequence[Encoded | None]:
        return self._analyst.vectors(layouts)

    def mine(self, layout: Layout, vectors: Encoded | None = None) -> Graph:
        return self._analyst(layout, vectors).graph

    def assess(self, layout: Layout, head: int, vectors: Encoded | None = None) -> Assessment:
        essay = self._analyst(layout, vectors)
        opinion, profile = self._scorer.look(essay, head)
        seen = opinion, self._scorer.lexical, head, profile
        members, padding = member_parts(*seen).sum(axis=2), padded_stretches(essay.clauses, opinion.padding)
        return Assessment(
            members, essay.graph, padding, essay, partial(named_parts, *seen) if self._has_parts else None
        )


_FORMATS: dict[int, Callable[[Bundle, Backend, int], Assessor]] = {1: _Format1, 2: _Format2}


def has_parts(bundle: Bundle) -> bool:
    """Paper B's towers give one vector for the whole essay, and so do those of format 1. With no miner, a
    network cannot tell an essay's content from its organisation."""
    entry = bundle.manifest.scorer
    return (
        bundle.manifest.format_version > 1 and bundle.mines and entry is not None and entry.settings.kind == "argument"
    )


def open_assessor(bundle: Bundle, backend: Backend = "onnx", threads: int = 1) -> Assessor:
    return _FORMATS[bundle.manifest.format_version](bundle, backend, threads)
