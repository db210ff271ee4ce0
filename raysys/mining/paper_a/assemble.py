"""From what a miner has decided about an essay's spans to its graph."""

import numpy as np

from raysys.graph import COMPONENT_TYPES, Component, Graph, Relation, nearest_major_claim
from raysys.support.arrays import Bools, Floats, Ints
from raysys.text.layout import Layout

MAJOR_CLAIM, CLAIM, PREMISE = range(len(COMPONENT_TYPES))
Links = dict[int, tuple[int, float]]  # each premise's target, and the probability of that link
_DECIMALS = 4  # of a probability in a graph


def linkable_groups(passage: Ints, major: Bools) -> list[Ints]:
    """The groups of components that may link to each other: those of one passage, major claims aside.

    `passage` and `major` say of each component which passage it is in, and whether it is a major claim."""
    candidates = np.flatnonzero(~major)
    group_starts = np.flatnonzero(np.diff(passage[candidates])) + 1
    return [members for members in np.split(candidates, group_starts) if len(members) > 1]


def assemble(layout: Layout, spans: Ints, types: Floats, attack: Floats, links: Links) -> Graph:
    """Build the graph over these spans, and link each claim to its nearest major claim.

    `types` and `attack` are probabilities. Major claims aside, a span in `links` is a premise, any other a claim."""
    kinds = [PREMISE if index in links else CLAIM for index in range(len(spans))]
    for index in np.flatnonzero(types.argmax(axis=1) == MAJOR_CLAIM).tolist():
        kinds[index] = MAJOR_CLAIM
    components = tuple(
        Component(
            int(layout.starts[first]),
            int(layout.ends[last - 1]),
            COMPONENT_TYPES[kind],
            int(layout.paragraph_of_word[first]),
            round(float(probabilities[kind]), _DECIMALS),
        )
        for (first, last), kind, probabilities in zip(spans, kinds, types, strict=True)
    )

    all_links = dict(links)
    for index, kind in enumerate(kinds):
        target = nearest_major_claim(components, index) if kind == CLAIM else None
        if target is not None:
            all_links[index] = (target, float(types[index, CLAIM] * types[target, MAJOR_CLAIM]))
    relations = tuple(
        Relation(source, target, "attack" if attack[source] > 0.5 else "support", round(probability, _DECIMALS))
        for source, (target, probability) in sorted(all_links.items())
    )
    return Graph(components, relations)
