"""The trained reader: from essays' clauses to their elements and the links between those."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from raysys.encoder.batch import groups_of_like_length
from raysys.encoder.clauses import Clauses
from raysys.encoder.exports import Backend, export_name, for_small_networks, open_network
from raysys.encoder.inputs import ENCODER_SOURCES, meaning_width
from raysys.encoder.places import places_of
from raysys.graph import EFFECTIVENESS, ROLES
from raysys.mining.reader.elements import Candidates, choose_elements, find_candidates
from raysys.mining.reader.inputs import reader_inputs
from raysys.mining.reader.links import Links, Pairs
from raysys.mining.reading import NOT_RATED, Reading
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Ints, Weights, affine, sigmoid, softmax, under
from raysys.text.doc import Doc

if TYPE_CHECKING:
    from raysys.mining.reader.network import ReaderNetwork

_ONE_HOT_ROLES = np.eye(len(ROLES))


@dataclass(frozen=True)
class TrainedReader:
    """The reader as a bundle stores it."""

    settings: ReaderSettings
    weights: Weights


class NetworkOutput(NamedTuple):
    """What the network makes of one essay, with a row for each clause."""

    roles: Floats  # probabilities, with no role last
    edges: Floats  # that an element of each role starts here, and that one ends here
    ratings: Floats  # the logits of each effectiveness


class Reader:
    """The `Miner` that learns from labelled elements."""

    def __init__(self, trained: TrainedReader, backend: Backend = "onnx", threads: int = 1) -> None:
        self._settings = trained.settings
        self._weights = trained.weights
        self._vocabulary = trained.weights["vocabulary.hashes"]
        self._choice = under("choice", trained.weights)
        self._ratings = under("ratings", trained.weights)  # empty if its corpus rated no elements
        self._links = under("links", trained.weights)
        network = under("network", trained.weights)
        self._meaning_width = meaning_width(network)

        def build() -> "ReaderNetwork":
            from raysys.mining.reader.network import ReaderNetwork

            return ReaderNetwork(self._settings, len(self._vocabulary), self._meaning_width).restored(network)

        name = export_name("reader", [*ENCODER_SOURCES, "mining/reader/network.py"], None, network)
        self._run = open_network(build, name, for_small_networks(backend), threads)

    def mine(self, docs: Sequence[Doc]) -> None:
        for doc, reading in zip(docs, self.read([doc.clauses for doc in docs]), strict=True):
            doc.reading = reading

    def read(self, essays: Sequence[Clauses], blurred: bool = False) -> list[Reading]:
        blur = float(self._weights["blur"][0]) if blurred else 0.0
        return self.decode(essays, self.run_network(essays, blur))

    def run_network(self, essays: Sequence[Clauses], blur: float = 0.0) -> list[NetworkOutput]:
        """The network's output for each essay.
        With `blur`, that share of each clause's vector is dropped, which hides some of what was memorised."""
        places_of(essays)  # in one call for the whole batch, and not one for each group
        outputs = {}
        for members, _ in groups_of_like_length(essays):
            group = [essays[member] for member in members]
            inputs = reader_inputs(group, self._vocabulary, self._settings.context)
            inputs["meanings"] = inputs["meanings"][:, : self._meaning_width]
            if blur:
                inputs["blur"] = np.concatenate([self._blur_mask(essay, blur) for essay in group])
            role_logits, edge_logits, ratings = self._run(inputs)
            roles = softmax(role_logits)
            edges = sigmoid(edge_logits)
            start = 0
            for member, essay in zip(members, group, strict=True):
                rows = slice(start, start + len(essay))
                outputs[member] = NetworkOutput(roles[rows], edges[rows], ratings[rows])
                start = rows.stop
        return [outputs[place] for place in range(len(essays))]

    def decode(self, essays: Sequence[Clauses], outputs: Sequence[NetworkOutput]) -> list[Reading]:
        """Choose, rate and link each essay's elements, from the network's output."""
        if not essays:
            return []
        roles = [output.roles for output in outputs]
        edges = [output.edges for output in outputs]
        candidates = find_candidates(roles, edges, [essay.sizes for essay in essays])
        return list(map(self._reading, essays, outputs, candidates, choose_elements(candidates, self._choice)))

    def rate(self, essay: Clauses, logits: Floats, spans: Ints, roles: Ints) -> Floats:
        """The probabilities of each effectiveness, for elements whose `spans` are in words."""
        if not self._ratings:
            return np.full((len(roles), len(EFFECTIVENESS)), 1 / len(EFFECTIVENESS))
        return softmax(affine(self._ratings, rating_features(essay, logits, spans, roles)))

    def link(self, essay: Clauses, spans: Ints, roles: Ints, chances: Floats) -> Links:
        """The links between elements whose `spans` are in words, and which are true with these `chances`."""
        paragraph = essay.paragraph[essay.clause_of_word[spans[:, 0]]]
        return Pairs.of(essay.facts, spans, roles, paragraph).link(self._links, chances, self._settings.solver)

    def _reading(
        self, essay: Clauses, output: NetworkOutput, candidates: Candidates, choice: tuple[list[int], Floats]
    ) -> Reading:
        """Rate and link the elements that were chosen among one essay's candidates."""
        chosen, all_chances = choice
        places = np.array(chosen, int)
        spans = candidates.spans[places]
        roles = candidates.roles[places]
        chances = all_chances[places]
        word_spans = essay.bounds[spans]
        if self._ratings:
            clause_ratings = softmax(output.ratings)
            ratings = affine(self._ratings, rating_features(essay, output.ratings, word_spans, roles)).argmax(axis=1)
        else:
            clause_ratings = np.zeros_like(output.ratings)
            ratings = np.full(len(chosen), NOT_RATED)
        links = self.link(essay, word_spans, roles, chances) if chosen else {}
        return Reading(output.roles, clause_ratings, spans, roles, chances, ratings, links)

    def _blur_mask(self, essay: Clauses, blur: float) -> Floats:
        """A mask of dropout for the essay's clauses. It is seeded by the essay, so it is the same every time."""
        draws = np.random.default_rng(len(essay.words)).random((len(essay), 2 * self._settings.lstm_size))
        return (draws >= blur) / np.float32(1 - blur)


def rating_features(essay: Clauses, logits: Floats, spans: Ints, roles: Ints) -> Floats:
    """What an element's effectiveness is told from: the mean of its words' logits, and its role."""
    words = np.maximum(spans[:, 1:] - spans[:, :1], 1)
    return np.concatenate([essay.overlaps(spans) @ logits / words, _ONE_HOT_ROLES[roles]], axis=1)
