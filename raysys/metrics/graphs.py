"""F1 of predicted argument graphs against labelled ones, pooled over essays."""

from collections.abc import Callable, Hashable, Sequence
from itertools import permutations

import numpy as np

from raysys.graph import COMPONENT_TYPES, Component, Graph
from raysys.support.arrays import Bools

_SpanIds = Sequence[int]  # a number for each component, which two graphs share where their spans match


def graph_f1(gold: Sequence[Graph], predicted: Sequence[Graph], overlap: float = 1.0) -> dict[str, float]:
    """Four F1 figures, by name. Two spans match if they share at least `overlap` of the longer one's characters.

    `span_f1` ignores types; `component_f1` needs span and type. `relation_f1` is counted as by Eger
    et al. (2017): a premise needs its target and stance, a claim its stance, and a major claim only itself.
    `premise_link_f1` keeps just the premises' links, which are the hardest.
    """
    hits = dict.fromkeys(_FACTS, 0)
    totals = dict.fromkeys(_FACTS, 0)
    for truth, guess in zip(gold, predicted, strict=True):
        true_spans = range(len(truth.components))
        guessed_spans = _align(truth, guess, overlap)
        for name, facts_of in _FACTS.items():
            true_facts = facts_of(truth, true_spans)
            guessed_facts = facts_of(guess, guessed_spans)
            hits[name] += len(true_facts & guessed_facts)
            totals[name] += len(true_facts) + len(guessed_facts)
    return {name: _f1(hits[name], totals[name]) for name in _FACTS}


def _f1(hits: int, total: int) -> float:
    """F1, where `total` counts the labelled and the predicted items together. It is 1 if there are none."""
    return 2 * hits / total if total else 1.0


def _align(truth: Graph, guess: Graph, overlap: float) -> list[int]:
    """For each predicted span, the index of the labelled one that it matches, or a negative number of its own."""
    spans: list[int] = []
    for index, component in enumerate(guess.components):
        matches = (span for span, known in enumerate(truth.components) if _overlap(component, known) >= overlap)
        spans.append(next((span for span in matches if span not in spans), -1 - index))
    return spans


def _overlap(one: Component, other: Component) -> float:
    """The share of the longer one's characters that both have. It is negative if they lie apart."""
    shared = min(one.end, other.end) - max(one.start, other.start)
    return shared / max(one.end - one.start, other.end - other.start)


def _typed_spans(graph: Graph, spans: _SpanIds) -> list[Hashable]:
    """Each component as its span's number and its type."""
    return [(span, component.type) for span, component in zip(spans, graph.components, strict=True)]


def _relations(graph: Graph, spans: _SpanIds, types: Sequence[str]) -> set[Hashable]:
    """For each component of these types: itself, its target if it is a premise, and its stance."""
    typed_spans = _typed_spans(graph, spans)
    outgoing = {relation.source: relation for relation in graph.relations}
    facts: set[Hashable] = set()
    for index, component in enumerate(graph.components):
        if component.type in types:
            relation = outgoing.get(index)
            target = typed_spans[relation.target] if relation and component.type == "premise" else None
            facts.add((typed_spans[index], target, relation.stance if relation else "support"))
    return facts


# For each figure, what it counts in a graph.
_FACTS: dict[str, Callable[[Graph, _SpanIds], set[Hashable]]] = {
    "span_f1": lambda graph, spans: set(spans),
    "component_f1": lambda graph, spans: set(_typed_spans(graph, spans)),
    "relation_f1": lambda graph, spans: _relations(graph, spans, COMPONENT_TYPES),
    "premise_link_f1": lambda graph, spans: _relations(graph, spans, ("premise",)),
}


def class_f1(truth: Bools, guess: Bools) -> tuple[float, float]:
    """The F1 of the class marked true, and that of the other."""
    wrong = int(np.count_nonzero(truth != guess))
    both_true = int(np.count_nonzero(truth & guess))
    both_false = int(np.count_nonzero(~truth & ~guess))
    return _f1(both_true, 2 * both_true + wrong), _f1(both_false, 2 * both_false + wrong)


def per_class_f1(gold: Sequence[Graph], predicted: Sequence[Graph]) -> dict[str, float]:
    """The F1 of claims, premises, links and non-links, as Kinoshita, Uto and Ueno count, for graphs over the same
    spans. Major claims are claims, and each ordered pair in a paragraph is a premise's link or no link."""
    # In each of these, first what is labelled and then what is predicted.
    is_claim = []
    is_link = []
    for truth, guess in zip(gold, predicted, strict=True):
        for labelled, guessed in zip(truth.components, guess.components, strict=True):
            is_claim.append((labelled.type != "premise", guessed.type != "premise"))
        true_links = _premise_links(truth)
        guessed_links = _premise_links(guess)
        for source, target in permutations(range(len(truth.components)), 2):
            if truth.components[source].paragraph == truth.components[target].paragraph:
                is_link.append(((source, target) in true_links, (source, target) in guessed_links))
    claim_f1, premise_f1 = class_f1(*np.array(is_claim, bool).reshape(-1, 2).T)
    link_f1, no_link_f1 = class_f1(*np.array(is_link, bool).reshape(-1, 2).T)
    return {"claim_f1": claim_f1, "premise_f1": premise_f1, "link_f1": link_f1, "no_link_f1": no_link_f1}


def _premise_links(graph: Graph) -> set[tuple[int, int]]:
    """The source and the target of each relation that starts at a premise."""
    return {(link.source, link.target) for link in graph.relations if graph.components[link.source].type == "premise"}
