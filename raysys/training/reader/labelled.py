"""An essay with marked elements, in the form that the reader learns from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.embedder import ClauseEmbedder
from raysys.encoder.exports import Backend
from raysys.essays.brat import AnnotatedEssay
from raysys.graph import EFFECTIVENESS, ROLES, Element
from raysys.mining.reading import NOT_RATED
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Ints, Weights
from raysys.support.progress import Progress
from raysys.text.doc import Doc, make_doc
from raysys.text.languages import ENGLISH
from raysys.text.layout import Layout
from raysys.training.encoding import encode_kept
from raysys.training.reader.topic_swap import swapped_copies
from raysys.training.store import InMemory, Needs

_MIN_SHARE_INSIDE = 0.5  # of a clause's words, for it to belong to an element


@dataclass(frozen=True)
class Labelled:
    """An essay's clauses and its marked elements. `spans`, `roles` and `ratings` have a row for each element."""

    essay: Clauses
    spans: Ints  # in words
    roles: Ints
    ratings: Ints  # of effectiveness, or NOT_RATED
    swapped: "Labelled | None" = None  # its copy with other prompts' topic words

    def shared_words(self) -> Ints:
        """Count how many of each clause's words lie in each element, [elements, clauses]."""
        return self.essay.overlaps(self.spans)

    def targets(self) -> tuple[Floats, Floats]:
        """Return what the first two outputs of `ReaderNetwork` should be for each clause.

        These are the share of its words in each role, with no role last; and whether an element of each role starts
        with it, followed by whether one ends with it.
        """
        share_inside = self.shared_words() / self.essay.sizes
        role_shares = share_inside.T @ np.eye(len(ROLES))[self.roles]
        share_without_role = (1 - role_shares.sum(axis=1)).clip(min=0)
        roles = np.column_stack([role_shares, share_without_role]).astype(np.float32)

        # An element too short to fill half a clause gets the one that it fills most.
        belongs = share_inside >= np.minimum(share_inside.max(axis=1, keepdims=True), _MIN_SHARE_INSIDE)
        first_clauses = belongs.argmax(axis=1)
        last_clauses = len(self.essay) - 1 - belongs[:, ::-1].argmax(axis=1)
        edges = np.zeros((len(self.essay), 2 * len(ROLES)), np.float32)
        edges[first_clauses, self.roles] = 1
        edges[last_clauses, len(ROLES) + self.roles] = 1
        return roles, edges

    def without_paragraphs(self) -> "Labelled":
        """Return the same essay as one paragraph."""
        return replace(self, essay=replace(self.essay, paragraph=np.zeros_like(self.essay.paragraph)))


def label_for_training(
    essays: Sequence[AnnotatedEssay],
    settings: ReaderSettings,
    work: Path | None,
    progress: Progress,
    tuning: Weights | None = None,
    backend: Backend = "onnx",
) -> list[Labelled]:
    """Do as `label_all` does, and give each essay its `swapped` copy if the settings ask for that."""
    if not settings.topic_swap:
        return label_all(essays, settings, work, progress, tuning, backend)
    # The swap is made in the text, so that an encoder cannot see the topic either.
    with_copies = [*essays, *swapped_copies(essays, settings.seed)]
    labelled = label_all(with_copies, settings, work, progress, tuning, backend)
    originals = labelled[: len(essays)]
    copies = labelled[len(essays) :]
    return [replace(original, swapped=copy) for original, copy in zip(originals, copies, strict=True)]


def label_all(
    essays: Sequence[AnnotatedEssay],
    settings: ReaderSettings,
    work: Path | None,
    progress: Progress,
    tuning: Weights | None = None,
    backend: Backend = "onnx",
) -> list[Labelled]:
    """Cut essays into clauses, place their elements among the words, and add the encoder's vectors if there is one.

    With a `work` folder, the vectors are kept there. `tuning` is the encoder's difference from the pretrained one.
    """
    labelled = []
    layouts = []
    for essay in essays:
        doc = make_doc(essay.text, settings.language == ENGLISH)
        labelled.append(label(doc, essay.graph.elements))
        if settings.encoder:
            layouts.append(doc.layout)
    if settings.encoder is None or not layouts:
        return labelled
    embeddings = _embed(layouts, ClauseEmbedder(settings.encoder, backend, tuning=tuning), work, progress)
    return [
        replace(example, essay=example.essay.meaning(vectors))
        for example, vectors in zip(labelled, embeddings, strict=True)
    ]


def label(doc: Doc, elements: Sequence[Element]) -> Labelled:
    """Place marked elements among a doc's words. One whose words the doc left out, as a repeat, is dropped."""
    spans = doc.word_ranges([(element.start, element.end) for element in elements])
    roles = np.array([ROLES.index(element.role) for element in elements], int)
    ratings = np.array(
        [EFFECTIVENESS.index(element.effectiveness) if element.effectiveness else NOT_RATED for element in elements],
        int,
    )
    has_words = spans[:, 1] > spans[:, 0]
    return Labelled(Clauses.of(doc.layout), spans[has_words], roles[has_words], ratings[has_words])


def _embed(layouts: list[Layout], embedder: ClauseEmbedder, work: Path | None, progress: Progress) -> Sequence[Floats]:
    """Return the vectors of each essay's clauses."""

    def embed_batch(batch: dict[int, Layout]) -> list[Floats]:
        return encode_kept(list(batch.values()), embedder, work)

    needs: Needs = "gpu" if embedder.on_gpu else "transformer"
    return InMemory(layouts).map(embed_batch, "Encoding", progress, needs).take(range(len(layouts)))
