"""An essay with marked elements, in the form that the reader learns from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.embedder import ClauseEmbedder
from raysys.essays.brat import AnnotatedEssay
from raysys.graph import EFFECTIVENESS, ROLES
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Ints
from raysys.support.progress import Progress
from raysys.text.doc import make_doc
from raysys.text.languages import ENGLISH
from raysys.training.encoding import encode_kept
from raysys.training.store import InMemory


@dataclass(frozen=True)
class Labelled:
    """`spans`, `roles` and `ratings` have a row for each element."""

    essay: Clauses
    spans: Ints  # in words
    roles: Ints
    ratings: Ints  # -1 where there is none

    def shares(self) -> Ints:
        """[elements, clauses]: how many of each clause's words lie in each element."""
        return self.essay.overlaps(self.spans)

    def targets(self) -> tuple[Floats, Floats]:
        """For the first two outputs of `ReaderNetwork`."""
        inside = self.shares() / self.essay.sizes
        roles = inside.T @ np.eye(len(ROLES))[self.roles]
        roles = np.column_stack([roles, (1 - roles.sum(axis=1)).clip(min=0)])
        held = inside >= np.minimum(inside.max(axis=1, keepdims=True), 0.5)
        edges = np.zeros((len(self.essay), 2 * len(ROLES)), np.float32)
        edges[held.argmax(axis=1), self.roles] = 1
        edges[-1 - held[:, ::-1].argmax(axis=1), len(ROLES) + self.roles] = 1
        return roles.astype(np.float32), edges

    def without_paragraphs(self) -> "Labelled":
        return replace(self, essay=replace(self.essay, paragraph=0 * self.essay.paragraph))


def label_all(
    essays: Sequence[AnnotatedEssay], settings: ReaderSettings, work: Path | None, progress: Progress
) -> list[Labelled]:
    labelled, layouts, encoder = [], [], settings.encoder
    for essay in essays:
        doc, elements = make_doc(essay.text, settings.language == ENGLISH), essay.graph.elements
        spans = doc.word_ranges([(element.start, element.end) for element in elements])
        roles = np.array([ROLES.index(element.role) for element in elements], int)
        ratings = np.array([EFFECTIVENESS.index(e.effectiveness) if e.effectiveness else -1 for e in elements], int)
        kept = spans[:, 1] > spans[:, 0]  # the others were repeats
        labelled.append(Labelled(Clauses.of(doc.layout), spans[kept], roles[kept], ratings[kept]))
        layouts += [doc.layout] * bool(encoder)
    if encoder is None or not layouts:
        return labelled
    meanings = ClauseEmbedder(encoder)
    shelf = InMemory(layouts).map(
        lambda own: encode_kept([*own.values()], meanings, work), "Encoding", progress, "transformer"
    )
    encoded = shelf.take(range(len(layouts)))
    return [replace(own, essay=own.essay.meaning(vectors)) for own, vectors in zip(labelled, encoded, strict=True)]
