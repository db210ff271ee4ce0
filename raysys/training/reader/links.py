"""Fit the reader's two link models on a corpus whose links are labelled."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from raysys.essays.brat import AnnotatedEssay
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, REBUTTAL
from raysys.mining.reader.links import Pairs
from raysys.mining.reading import roles_of
from raysys.support.arrays import Bools, Floats, Weights
from raysys.support.errors import InputError
from raysys.text.layout import lay_out
from raysys.text.words import word_facts


def fit_links(essays: Sequence[AnnotatedEssay]) -> Weights:
    """Evidence links only to claims, so a premise counts for the claim at the end of its chain. The model for
    far links learns to tell that claim from those of the other paragraphs, by their words alone."""
    near, far = list[tuple[Floats, Bools]](), list[tuple[Floats, Bools]]()
    for essay in (essay for essay in essays if essay.graph.components):
        layout, parts = lay_out(essay.text), essay.graph.components
        roles = np.where((roles := roles_of(essay.graph)) == REBUTTAL, EVIDENCE, roles)
        spans, paragraph = (
            np.array([layout.words_in(p.start, p.end) for p in parts]),
            np.array([p.paragraph for p in parts]),
        )
        pairs = Pairs.of(word_facts(layout.words), spans, roles, paragraph)
        targets, root = {link.source: link.target for link in essay.graph.relations}, np.arange(len(parts))
        for at in range(len(parts)):
            while roles[root[at]] == EVIDENCE and root[at] in targets:
                root[at] = targets[root[at]]
        linked = root[:, None] == np.arange(len(parts))
        rivals = np.outer(roles == EVIDENCE, np.isin(roles, (CLAIM, COUNTERCLAIM))) & (
            linked | (paragraph[:, None] != paragraph)
        )
        near.append((pairs.near_features[pairs.near], linked[pairs.near]))
        far.append((pairs.far_features[rivals], linked[rivals]))
    return {"near": _fit(near), "far": _fit(far)}


def _fit(rows: Sequence[tuple[Floats, Bools]]) -> Floats:
    if len({link for _, linked in rows for link in linked.tolist()}) < 2:
        raise InputError("In the corpus of links, no premise has two claims to choose from. Label more essays.")
    return LogisticRegression(fit_intercept=False).fit(*map(np.concatenate, zip(*rows, strict=True))).coef_[0]
