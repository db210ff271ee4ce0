"""F1 of predicted argument graphs against labelled ones, pooled over essays."""

from collections.abc import Callable, Hashable, Sequence
from itertools import permutations

import numpy as np

from raysys.graph import COMPONENT_TYPES, Component, Graph
from raysys.support.arrays import Bools

Spans = Sequence[Hashable]


def graph_f1(gold: Sequence[Graph], predicted: Sequence[Graph], overlap: float = 1.0) -> dict[str, float]:
    """Two spans match if they share at least `overlap` of the longer one's characters.

    `span_f1` ignores types; `component_f1` needs span and type. `relation_f1` is counted as by Eger
    et al. (2017): a premise needs its target and stance, a claim its stance, and a major claim only itself.
    `premise_link_f1` keeps just the premises' links, which are the hardest.
    """
    views: dict[str, Callable[[Graph, Spans], set[Hashable]]] = {
        "span_f1": lambda graph, spans: set(spans),
        "component_f1": lambda graph, spans: {(s, c.type) for s, c in zip(spans, graph.components, strict=True)},
        "relation_f1": lambda graph, spans: _relations(graph, spans, COMPONENT_TYPES),
        "premise_link_f1": lambda graph, spans: _relations(graph, spans, ("premise",)),
    }
    essays = [(truth, guess, _align(truth, guess, overlap)) for truth, guess in zip(gold, predicted, strict=True)]
    figures = {}
    for name, view in views.items():
        pairs = [(view(truth, range(len(truth.components))), view(guess, spans)) for truth, guess, spans in essays]
        total = sum(len(truth) + len(guess) for truth, guess in pairs)
        figures[name] = 2 * sum(len(truth & guess) for truth, guess in pairs) / total if total else 1.0
    return figures


def _align(truth: Graph, guess: Graph, overlap: float) -> list[int]:
    """For each predicted span, the labelled one that it matches, or a negative number of its own."""

    def share(a: Component, b: Component) -> float:
        return (min(a.end, b.end) - max(a.start, b.start)) / max(a.end - a.start, b.end - b.start)

    spans: list[int] = []
    for index, component in enumerate(guess.components):
        matches = (at for at, known in enumerate(truth.components) if share(component, known) >= overlap)
        spans.append(next((at for at in matches if at not in spans), -1 - index))
    return spans


def _relations(graph: Graph, spans: Spans, types: Sequence[str]) -> set[Hashable]:
    keys = [(span, component.type) for span, component in zip(spans, graph.components, strict=True)]
    outgoing = {relation.source: relation for relation in graph.relations}
    found: set[Hashable] = set()
    for index, component in enumerate(graph.components):
        if component.type in types:
            relation = outgoing.get(index)
            target = keys[relation.target] if relation and component.type == "premise" else None
            found.add((keys[index], target, relation.stance if relation else "support"))
    return found


def class_f1(truth: Bools, guess: Bools) -> tuple[float, float]:
    """Of the class marked true, and of the other."""
    wrong = np.count_nonzero(truth != guess)
    yes, no = (2 * np.count_nonzero(right) for right in (truth & guess, ~truth & ~guess))
    return yes / (yes + wrong) if yes + wrong else 1.0, no / (no + wrong) if no + wrong else 1.0


def per_class_f1(gold: Sequence[Graph], predicted: Sequence[Graph]) -> dict[str, float]:
    """As Kinoshita, Uto and Ueno count, for graphs over the same spans. Major claims are claims, and each
    ordered pair in a paragraph is a premise's link or no link."""
    claims: list[Sequence[bool]] = []
    links: list[Sequence[bool]] = []
    for graphs in zip(gold, predicted, strict=True):
        truth = graphs[0].components
        claims += zip(*([c.type != "premise" for c in graph.components] for graph in graphs), strict=True)
        linked = [
            {(r.source, r.target) for r in g.relations if g.components[r.source].type == "premise"} for g in graphs
        ]
        pairs = (pair for pair in permutations(range(len(truth)), 2) if len({truth[at].paragraph for at in pair}) == 1)
        links += [[pair in own for own in linked] for pair in pairs]
    values = (f1 for rows in (claims, links) for f1 in class_f1(*np.array(rows, bool).reshape(-1, 2).T))
    return dict(zip(("claim_f1", "premise_f1", "link_f1", "no_link_f1"), values, strict=True))
