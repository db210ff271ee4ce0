"""The trained reader: from an essay's clauses to its elements and their links."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.exports import Backend, export_name, for_small_networks, open_network
from raysys.encoder.inputs import ENCODER_SOURCES, meaning_width
from raysys.graph import EFFECTIVENESS, ROLES
from raysys.mining.reader.elements import Candidates
from raysys.mining.reader.inputs import reader_inputs
from raysys.mining.reader.links import Pairs
from raysys.mining.reading import Reading
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Ints, Weights, affine, sigmoid, softmax, under
from raysys.text.doc import Doc

if TYPE_CHECKING:
    from raysys.mining.reader.network import ReaderNetwork


@dataclass(frozen=True)
class TrainedReader:
    settings: ReaderSettings
    weights: Weights


class Reader:
    def __init__(self, trained: TrainedReader, backend: Backend = "onnx", threads: int = 1) -> None:
        self._settings, self._vocabulary = trained.settings, trained.weights["vocabulary.hashes"]
        network, self._choice, self._ratings, self._links = (
            under(part, trained.weights) for part in ("network", "choice", "ratings", "links")
        )

        self._weights = trained.weights
        self._meaning_width = meaning_width(network)

        def build() -> "ReaderNetwork":
            from raysys.mining.reader.network import ReaderNetwork

            return ReaderNetwork(self._settings, len(self._vocabulary), self._meaning_width).restored(network)

        name = export_name("reader", [*ENCODER_SOURCES, "mining/reader/network.py"], None, network)
        self._run = open_network(build, name, for_small_networks(backend), threads)

    def outputs(self, essay: Clauses, blur: float = 0.0) -> tuple[Floats, Floats, Floats]:
        """For each clause, the probabilities of its roles and edges, and the logits of its effectiveness.
        With `blur`, that share of each clause's vector is dropped, which hides some of what was memorised."""
        inputs = reader_inputs([essay], self._vocabulary, self._settings.context)
        inputs["meanings"] = inputs["meanings"][:, : self._meaning_width]
        if blur:
            draws = np.random.default_rng(len(essay.words)).random((len(essay), 2 * self._settings.lstm_size))
            inputs["blur"] = (draws >= blur) / np.float32(1 - blur)
        roles, edges, ratings = self._run(inputs)
        return softmax(roles), sigmoid(edges), ratings

    def mine(self, docs: Sequence[Doc]) -> None:
        for doc, reading in zip(docs, self.read([doc.clauses for doc in docs]), strict=True):
            doc.reading = reading

    def read(self, essays: Sequence[Clauses], blurred: bool = False) -> list[Reading]:
        return [self(essay, float(self._weights["blur"][0]) if blurred else 0.0) for essay in essays]

    def __call__(self, essay: Clauses, blur: float = 0.0) -> Reading:
        roles, edges, logits = self.outputs(essay, blur)
        found = Candidates.of(roles, edges, essay.sizes)
        chosen, chances = found.choose(self._choice)
        spans, kinds, chances = found.spans[chosen], found.roles[chosen], chances[chosen]
        words, ratings = essay.bounds[spans], np.full(len(chosen), -1)
        if self._ratings:
            ratings = self.rate(essay, logits, words, kinds).argmax(axis=1)
        links = self.link(essay, words, kinds, chances) if chosen else {}
        return Reading(roles, softmax(logits) * bool(self._ratings), spans, kinds, chances, ratings, links)

    def rate(self, essay: Clauses, logits: Floats, spans: Ints, roles: Ints) -> Floats:
        """The probabilities of each effectiveness, for elements whose `spans` are in words."""
        if not self._ratings:
            return np.full((len(roles), len(EFFECTIVENESS)), 1 / len(EFFECTIVENESS))
        return softmax(affine(self._ratings, rating_features(essay, logits, spans, roles)))

    def link(self, essay: Clauses, spans: Ints, roles: Ints, chances: Floats) -> dict[int, tuple[int, float]]:
        paragraph = essay.paragraph[essay.clause_of_word[spans[:, 0]]]
        return Pairs.of(essay.facts, spans, roles, paragraph).link(self._links, chances, self._settings.solver)


def rating_features(essay: Clauses, logits: Floats, spans: Ints, roles: Ints) -> Floats:
    return np.hstack(
        [essay.overlaps(spans) @ logits / (spans[:, 1:] - spans[:, :1]).clip(min=1), np.eye(len(ROLES))[roles]]
    )
