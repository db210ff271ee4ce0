"""What the pipeline asks of any miner."""

from collections.abc import Sequence
from typing import Protocol

from raysys.encoder.clauses import Clauses
from raysys.graph import Graph
from raysys.mining.reading import Reading
from raysys.text.doc import Doc


class Miner(Protocol):
    def mine(self, docs: Sequence[Doc]) -> None:
        """Set each doc's `reading`. A miner whose graph says more than its reading sets `graph` too."""

    def read(self, essays: Sequence[Clauses], blurred: bool = False) -> list[Reading]:
        """Mine essays that training has made up, which have clauses but no text.
        `blurred` adds noise, so that a miner is as unsure of its own training essays as it would be of new ones."""


class NoMining:
    """The miner of a model that has none. It finds no argument in anything."""

    def mine(self, docs: Sequence[Doc]) -> None:
        for doc in docs:
            doc.reading = Reading.empty(len(doc.clauses))
            doc.graph = Graph()

    def read(self, essays: Sequence[Clauses], blurred: bool = False) -> list[Reading]:
        return [Reading.empty(len(essay)) for essay in essays]


def graph_of(doc: Doc) -> Graph:
    """The graph of a mined doc, with offsets in the text that is read. It is built only when it is first asked for."""
    if doc.graph is None:
        doc.graph = doc.reading.graph(doc.layout, doc.clauses)
    return doc.graph


def counts_of(doc: Doc) -> tuple[int, int, int]:
    """The numbers of claims, premises and links in a mined doc, without building its graph."""
    return doc.reading.counts(doc.clauses) if doc.graph is None else doc.graph.counts()
