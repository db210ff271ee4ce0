"""What a miner has made of an essay's clauses: as a graph for people, and as arrays for the scorer."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.graph import EFFECTIVENESS, ROLES, Component, ComponentType, Element, Graph, Relation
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
_JOINTS = {"and", "because", ",", ";", ":"}


@dataclass(frozen=True)
class Reading:
    """The first two have a row for each clause, and the others one for each element."""

    clause_roles: Floats  # probabilities, with no role last
    clause_ratings: Floats  # of each effectiveness, or zeros
    spans: Ints  # in clauses
    roles: Ints
    chances: Floats
    ratings: Ints  # -1 for none
    links: Links

    @classmethod
    def of_graph(cls, graph: Graph, middles: Ints) -> "Reading":
        """For a miner that has no roles, they are told from types and stances. `middles` has a character of each
        clause, and a component takes the clauses whose middles it holds."""
        parts = graph.components
        spans = np.searchsorted(middles, np.reshape([(part.start, part.end) for part in parts], (-1, 2)))
        roles, clause_roles = roles_of(graph), np.full(len(middles), NO_ROLE)
        for (first, last), role in zip(spans, roles, strict=True):
            clause_roles[first:last] = role
        return cls(
            np.eye(NO_ROLE + 1, dtype=np.float32)[clause_roles],
            np.zeros((len(middles), len(EFFECTIVENESS)), np.float32),
            spans,
            roles,
            np.array([part.probability for part in parts]),
            np.full(len(parts), -1),
            {link.source: (link.target, link.probability) for link in graph.relations},
        )

    @classmethod
    def empty(cls, clause_count: int) -> "Reading":
        """The reading of an essay in which no element was found."""
        return cls.of_graph(Graph(), np.arange(clause_count))

    @cached_property
    def element_of_clause(self) -> Ints:
        """-1 for a clause outside all."""
        owner = np.full(len(self.clause_roles), -1)
        for element, (first, last) in enumerate(self.spans.tolist()):
            owner[first:last] = element
        return owner

    def has_role(self, role: int) -> Bools:
        """For each clause."""
        return np.append(self.roles, NO_ROLE)[self.element_of_clause] == role

    def graph(self, layout: Layout, essay: Clauses) -> Graph:
        """Evidence is a premise for each sentence. A lead or a conclusion is no component."""
        bounds, sentence = essay.bounds.tolist(), essay.sentence.tolist()
        elements, components, parts = [], list[Component](), dict[int, range]()
        rows = zip(self.spans.tolist(), self.roles.tolist(), self.chances.tolist(), self.ratings.tolist(), strict=True)
        for index, ((first, last), role, chance, rating) in enumerate(rows):
            chance, effectiveness = round(chance, 4), EFFECTIVENESS[rating] if rating >= 0 else None
            whole = _trimmed(layout, bounds[first], bounds[last])
            elements.append(Element(*whole, ROLES[role], chance, effectiveness))
            if kind := TYPE_OF_ROLE.get(role):
                cuts = [at for at in range(first + 1, last) if role == EVIDENCE and sentence[at] != sentence[at - 1]]
                parts[index] = range(len(components), len(components) + len(cuts) + 1)
                for start, end in pairwise([first, *cuts, last]):
                    span = _trimmed(layout, bounds[start], bounds[end])
                    components.append(Component(*span, kind, int(layout.paragraph_of_word[bounds[start]]), chance))
        relations = (
            Relation(part, parts[target][0], "attack" if attacks(self.roles[source]) else "support", round(chance, 4))
            for source, (target, chance) in self.links.items()
            for part in parts[source]
        )
        return Graph(tuple(components), tuple(relations), elements=tuple(elements))


def attacks(role: int) -> bool:
    return role in (COUNTERCLAIM, REBUTTAL)


def roles_of(graph: Graph) -> Ints:
    """The role that each component comes closest to."""
    against = {link.source for link in graph.relations if link.stance == "attack"}
    known = {"major_claim": (POSITION, POSITION), "claim": (CLAIM, COUNTERCLAIM), "premise": (EVIDENCE, REBUTTAL)}
    return np.array([known[part.type][at in against] for at, part in enumerate(graph.components)], int)


def _trimmed(layout: Layout, first: int, last: int) -> tuple[int, int]:
    """From words to characters, without what merely joins the span to the rest of its sentence."""
    sentence, words, inner = layout.sentence_of_word, layout.lower, last - first > 2
    if inner and first > 0 and words[first] in _JOINTS and sentence[first - 1] == sentence[first]:
        first += 1
    if inner and last < len(words) and words[last - 1] in _JOINTS and sentence[last - 1] == sentence[last]:
        last -= 1
    return int(layout.starts[first]), int(layout.ends[last - 1])
