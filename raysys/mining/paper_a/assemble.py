"""From what a miner has decided about an essay's spans to its graph."""

import numpy as np

from raysys.graph import COMPONENT_TYPES, Component, Graph, Relation, nearest_major_claim
from raysys.support.arrays import Bools, Floats, Ints
from raysys.text.layout import Layout

MAJOR_CLAIM, CLAIM, PREMISE = range(len(COMPONENT_TYPES))
Links = dict[int, tuple[int, float]]  # each premise's target, and the probability of that link


def linkable_groups(passage: Ints, major: Bools) -> list[Ints]:
    """The components that may link to each other: those of one passage, major claims aside."""
    candidates = np.flatnonzero(~major)
    groups = np.split(candidates, np.flatnonzero(np.diff(passage[candidates])) + 1)
    return [members for members in groups if len(members) > 1]


def assemble(layout: Layout, spans: Ints, types: Floats, attack: Floats, links: Links) -> Graph:
    """`types` and `attack` are probabilities. The structure has the last word: its roots are the claims."""
    major, links = types.argmax(axis=1) == MAJOR_CLAIM, dict(links)
    kinds = [MAJOR_CLAIM if major[i] else PREMISE if i in links else CLAIM for i in range(len(spans))]
    components = tuple(
        Component(
            int(layout.starts[first]),
            int(layout.ends[last - 1]),
            COMPONENT_TYPES[kind],
            int(layout.paragraph_of_word[first]),
            round(float(probabilities[kind]), 4),
        )
        for (first, last), kind, probabilities in zip(spans, kinds, types, strict=True)
    )
    for index, kind in enumerate(kinds):
        if kind == CLAIM and (target := nearest_major_claim(components, index)) is not None:
            links[index] = target, float(types[index, CLAIM] * types[target, MAJOR_CLAIM])
    relations = tuple(
        Relation(source, target, "attack" if attack[source] > 0.5 else "support", round(probability, 4))
        for source, (target, probability) in sorted(links.items())
    )
    return Graph(components, relations)
