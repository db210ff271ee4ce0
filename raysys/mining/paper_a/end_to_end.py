"""The miner of Eger, Daxenberger and Gurevych (2017): the tagger's own labels, repaired into a forest."""

import numpy as np

from raysys.graph import Graph
from raysys.mining.decode import best_branching
from raysys.mining.paper_a.assemble import MAJOR_CLAIM, PREMISE, Links, assemble, linkable_groups
from raysys.mining.paper_a.extraction import REACH, Labels
from raysys.support.arrays import Ints, sigmoid
from raysys.text.layout import Layout

_LINK_IF_POSSIBLE = 1e3  # added to a premise's gains, so that any link beats none
_NEVER_LINK = -1.0


def repair(layout: Layout, spans: Ints, labels: Labels) -> Graph:
    """Build a graph from the tagger's labels, whose links need not make a forest.

    A premise keeps its likeliest distance if that gives a forest within its passage. Otherwise the likeliest forest is
    taken, and a premise that is left with no target becomes a claim."""
    kinds = labels.types.argmax(axis=1)
    links: Links = {}
    for members in linkable_groups(layout.passage_of_word[spans[:, 0]], kinds == MAJOR_CLAIM):
        distance = (members - members[:, None]).clip(-REACH, REACH) + REACH
        log_probabilities = np.take_along_axis(labels.distances[members], distance, axis=1)
        gains = np.where(kinds[members, None] == PREMISE, log_probabilities + _LINK_IF_POSSIBLE, _NEVER_LINK)
        for source, target in best_branching(gains).items():
            probability = float(np.exp(log_probabilities[source, target]))
            links[int(members[source])] = (int(members[target]), probability)
    return assemble(layout, spans, np.exp(labels.types), sigmoid(labels.attack), links)
