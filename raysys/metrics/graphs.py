"""F1 of predicted argument graphs against labelled ones, on exact spans, pooled over essays."""

from collections.abc import Callable, Hashable, Sequence

from raysys.graph import Graph


def graph_f1(gold: Sequence[Graph], predicted: Sequence[Graph]) -> dict[str, float]:
    """`span_f1` ignores types; `component_f1` needs span and type. `relation_f1` is counted as by Eger
    et al. (2017): a premise needs its target and stance, a claim its stance, and a major claim only itself.
    `premise_link_f1` keeps just the premises' links, which are the hardest."""
    views: dict[str, Callable[[Graph], set[Hashable]]] = {
        "span_f1": lambda graph: {(c.start, c.end) for c in graph.components},
        "component_f1": lambda graph: {(c.start, c.end, c.type) for c in graph.components},
        "relation_f1": lambda graph: _relations(graph, ("major_claim", "claim", "premise")),
        "premise_link_f1": lambda graph: _relations(graph, ("premise",)),
    }
    figures = {}
    for name, view in views.items():
        pairs = [(view(truth), view(guess)) for truth, guess in zip(gold, predicted, strict=True)]
        total = sum(len(truth) + len(guess) for truth, guess in pairs)
        figures[name] = 2 * sum(len(truth & guess) for truth, guess in pairs) / total if total else 1.0
    return figures


def _relations(graph: Graph, types: tuple[str, ...]) -> set[Hashable]:
    keys = [(component.start, component.end, component.type) for component in graph.components]
    outgoing = {relation.source: relation for relation in graph.relations}
    found: set[Hashable] = set()
    for index, component in enumerate(graph.components):
        if component.type in types:
            relation = outgoing.get(index)
            target = keys[relation.target] if relation and component.type == "premise" else None
            found.add((keys[index], target, relation.stance if relation else "support"))
    return found
