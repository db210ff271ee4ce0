"""Fit the reader's two link models on a corpus whose links are labelled."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from raysys.essays.brat import AnnotatedEssay
from raysys.graph import Graph
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, REBUTTAL
from raysys.mining.reader.links import Pairs
from raysys.mining.reading import roles_of
from raysys.support.arrays import Bools, Floats, Ints, Weights
from raysys.support.errors import InputError
from raysys.text.layout import lay_out
from raysys.text.words import word_facts

_Examples = tuple[Floats, Bools]  # the features of some pairs of components, and whether each pair is linked


def fit_links(essays: Sequence[AnnotatedEssay]) -> Weights:
    """Fit the models of near links and of far links.

    Evidence links only to claims, so a premise counts for the claim at the end of its chain. The model of far links
    learns to tell that claim from those of the other paragraphs, by their words alone.
    """
    near_examples: list[_Examples] = []
    far_examples: list[_Examples] = []
    for essay in essays:
        if not essay.graph.components:
            continue
        pairs = labelled_pairs(essay)
        linked = _links_to_claims(essay.graph, pairs.roles)
        near_examples.append((pairs.near_features[pairs.near], linked[pairs.near]))

        paragraphs = np.array([component.paragraph for component in essay.graph.components])
        evidence_to_claim = np.outer(pairs.roles == EVIDENCE, np.isin(pairs.roles, (CLAIM, COUNTERCLAIM)))
        rivals = evidence_to_claim & (linked | (paragraphs[:, None] != paragraphs))
        far_examples.append((pairs.far_features[rivals], linked[rivals]))
    return {"near": _fit_logistic(near_examples), "far": _fit_logistic(far_examples)}


def labelled_pairs(essay: AnnotatedEssay) -> Pairs:
    """Return the pairs of an essay's labelled components, with their features. Every premise counts as evidence."""
    layout = lay_out(essay.text)
    components = essay.graph.components
    spans = np.array([layout.words_in(component.start, component.end) for component in components])
    paragraphs = np.array([component.paragraph for component in components])
    roles = roles_of(essay.graph)
    return Pairs.of(word_facts(layout.words), spans, np.where(roles == REBUTTAL, EVIDENCE, roles), paragraphs)


def _links_to_claims(graph: Graph, roles: Ints) -> Bools:
    """Return [source, target], true where a chain of evidence from the source ends at the target."""
    target_of = {relation.source: relation.target for relation in graph.relations}
    linked = np.zeros((len(roles), len(roles)), bool)
    for source in range(len(roles)):
        end = source
        while roles[end] == EVIDENCE and end in target_of:
            end = target_of[end]
        linked[source, end] = True
    return linked


def _fit_logistic(examples: Sequence[_Examples]) -> Floats:
    """Return the weights of a logistic model of which pairs are linked."""
    labels = [is_linked for _, linked in examples for is_linked in linked.tolist()]
    if len(set(labels)) < 2:
        raise InputError("In the corpus of links, no premise has two claims to choose from. Label more essays.")
    features = np.concatenate([pair_features for pair_features, _ in examples])
    return LogisticRegression(fit_intercept=False).fit(features, labels).coef_[0]
