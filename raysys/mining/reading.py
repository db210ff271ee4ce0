"""What a miner has made of an essay's clauses: as arrays for the scorer, and as a graph for people."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from raysys.encoder.batch import bounds_of
from raysys.encoder.clauses import Clauses
from raysys.graph import EFFECTIVENESS, ROLES, Component, ComponentType, Element, Graph, Relation, Stance
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, NO_ROLE, POSITION, REBUTTAL
from raysys.mining.reader.links import Links
from raysys.support.arrays import Bools, Floats, Ints
from raysys.text.layout import Layout

TYPE_OF_ROLE: dict[int, ComponentType] = {
    POSITION: "major_claim",
    CLAIM: "claim",
    COUNTERCLAIM: "claim",
    REBUTTAL: "premise",
    EVIDENCE: "premise",
}
NOT_RATED = -1
NO_ELEMENT = -1
# For each type of component, its role if it supports, and if it attacks.
_ROLES_OF_TYPE = {"major_claim": (POSITION, POSITION), "claim": (CLAIM, COUNTERCLAIM), "premise": (EVIDENCE, REBUTTAL)}
_JOINTS = {"and", "because", ",", ";", ":"}
_DECIMALS = 4


@dataclass(frozen=True)
class Reading:
    """What a miner found in one essay, as arrays: each clause's likely role, the elements, and their links."""

    # These have a row for each clause.
    clause_roles: Floats  # probabilities, with no role last
    clause_ratings: Floats  # the probability of each effectiveness, or zeros
    # These have a row for each element.
    spans: Ints  # in clauses
    roles: Ints
    chances: Floats  # the probability that each is a true element
    ratings: Ints  # a place in EFFECTIVENESS, or NOT_RATED
    links: Links

    @classmethod
    def of_graph(cls, graph: Graph, middles: Ints) -> "Reading":
        """Make a reading from the graph of a miner that has no roles, telling them from types and stances.
        `middles` has the offset of each clause's middle word. A component takes the clauses whose middles it holds."""
        components = graph.components
        offsets = np.reshape([(component.start, component.end) for component in components], (-1, 2))
        spans = np.searchsorted(middles, offsets)
        roles = roles_of(graph)
        clause_roles = np.full(len(middles), NO_ROLE)
        for (first, last), role in zip(spans, roles, strict=True):
            clause_roles[first:last] = role
        return cls(
            clause_roles=np.eye(NO_ROLE + 1, dtype=np.float32)[clause_roles],
            clause_ratings=np.zeros((len(middles), len(EFFECTIVENESS)), np.float32),
            spans=spans,
            roles=roles,
            chances=np.array([component.probability for component in components]),
            ratings=np.full(len(components), NOT_RATED),
            links={link.source: (link.target, link.probability) for link in graph.relations},
        )

    @classmethod
    def empty(cls, clause_count: int) -> "Reading":
        """The reading of an essay in which no element was found."""
        return cls.of_graph(Graph(), np.arange(clause_count))

    @classmethod
    def joined(cls, readings: Sequence["Reading"]) -> "Reading":
        """One reading of a `ClauseBatch`, with clauses and elements numbered through all its essays."""
        if len(readings) == 1:
            return readings[0]
        element_counts = np.array([len(reading.roles) for reading in readings])
        first_clauses = bounds_of(np.array([len(reading.clause_roles) for reading in readings]))[:-1]
        links = {}
        for reading, shift in zip(readings, bounds_of(element_counts).tolist(), strict=False):
            for source, (target, chance) in reading.links.items():
                links[source + shift] = (target + shift, chance)
        spans = np.concatenate([reading.spans for reading in readings])
        return cls(
            clause_roles=np.concatenate([reading.clause_roles for reading in readings]),
            clause_ratings=np.concatenate([reading.clause_ratings for reading in readings]),
            spans=spans + first_clauses.repeat(element_counts)[:, None],
            roles=np.concatenate([reading.roles for reading in readings]),
            chances=np.concatenate([reading.chances for reading in readings]),
            ratings=np.concatenate([reading.ratings for reading in readings]),
            links=links,
        )

    @cached_property
    def element_of_clause(self) -> Ints:
        """For each clause, the element that it lies in, or NO_ELEMENT."""
        elements = np.full(len(self.clause_roles), NO_ELEMENT)
        for element, (first, last) in enumerate(self.spans.tolist()):
            elements[first:last] = element
        return elements

    def has_role(self, role: int) -> Bools:
        """For each clause, whether it lies in an element of this role."""
        return np.append(self.roles, NO_ROLE)[self.element_of_clause] == role

    def counts(self, essay: Clauses) -> tuple[int, int, int]:
        """The numbers of claims, premises and links that its `graph` would have."""
        pieces = self._component_bounds(essay)
        roles = self.roles.tolist()
        sizes = {element: len(bounds) - 1 for element, bounds in pieces.items()}
        premises = sum(size for element, size in sizes.items() if TYPE_OF_ROLE[roles[element]] == "premise")
        return sum(sizes.values()) - premises, premises, sum(sizes[source] for source in self.links)

    def graph(self, layout: Layout, essay: Clauses) -> Graph:
        """The argument as a graph, with offsets in the layout's text."""
        offsets = _Offsets(layout, essay)
        roles = self.roles.tolist()
        chances = [round(chance, _DECIMALS) for chance in self.chances.tolist()]
        elements = []
        for (first, last), role, chance, rating in zip(
            self.spans.tolist(), roles, chances, self.ratings.tolist(), strict=True
        ):
            effectiveness = None if rating == NOT_RATED else EFFECTIVENESS[rating]
            elements.append(Element(*offsets.of(first, last), ROLES[role], chance, effectiveness))

        paragraphs = layout.paragraph_of_word[essay.bounds[:-1]].tolist()
        components: list[Component] = []
        components_of_element = {}
        for element, bounds in self._component_bounds(essay).items():
            kind = TYPE_OF_ROLE[roles[element]]
            count_before = len(components)
            for first, last in pairwise(bounds):
                components.append(Component(*offsets.of(first, last), kind, paragraphs[first], chances[element]))
            components_of_element[element] = range(count_before, len(components))

        relations = []
        for source, (target, chance) in self.links.items():
            stance: Stance = "attack" if attacks(roles[source]) else "support"
            chance = round(chance, _DECIMALS)
            for component in components_of_element[source]:
                relations.append(Relation(component, components_of_element[target][0], stance, chance))
        return Graph(tuple(components), tuple(relations), elements=tuple(elements))

    def _component_bounds(self, essay: Clauses) -> dict[int, list[int]]:
        """For each element that makes components, their bounds in clauses. Evidence makes one of each sentence.
        A lead or a conclusion makes none."""
        sentence = essay.sentence.tolist()
        bounds = {}
        for element, ((first, last), role) in enumerate(zip(self.spans.tolist(), self.roles.tolist(), strict=True)):
            if role == EVIDENCE:
                cuts = [clause for clause in range(first + 1, last) if sentence[clause] != sentence[clause - 1]]
                bounds[element] = [first, *cuts, last]
            elif role in TYPE_OF_ROLE:
                bounds[element] = [first, last]
        return bounds


class _Offsets:
    """Turns ranges of clauses into ranges of characters."""

    def __init__(self, layout: Layout, essay: Clauses) -> None:
        self._layout = layout
        self._word_bounds = essay.bounds.tolist()
        self._sentence_bounds = set(layout.sentences.tolist())

    def of(self, first_clause: int, last_clause: int) -> tuple[int, int]:
        """The offsets of these clauses, without a word or a comma that merely joins them to the rest of a sentence."""
        first = self._word_bounds[first_clause]
        last = self._word_bounds[last_clause]
        if last - first > 2:
            words = self._layout.words
            if first not in self._sentence_bounds and words[first].lower() in _JOINTS:
                first += 1
            if last not in self._sentence_bounds and words[last - 1].lower() in _JOINTS:
                last -= 1
        return self._layout.starts.item(first), self._layout.ends.item(last - 1)


def attacks(role: int) -> bool:
    """Whether an element of this role speaks against its target."""
    return role in (COUNTERCLAIM, REBUTTAL)


def roles_of(graph: Graph) -> Ints:
    """The role that each component comes closest to."""
    attackers = {link.source for link in graph.relations if link.stance == "attack"}
    roles = [_ROLES_OF_TYPE[component.type][index in attackers] for index, component in enumerate(graph.components)]
    return np.array(roles, int)
