"""Component and pair features after Stab and Gurevych (2017). docs/method.md lists what is left out.

Every feature is of order one, so the SVMs need no scaler.
"""

from dataclasses import dataclass
from zlib import crc32

import numpy as np

from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.extraction import BODY, CONCLUSION, INTRODUCTION, ROLES, passage_roles
from raysys.support.arrays import Floats, Ints
from raysys.text.layout import Layout
from raysys.text.lexicon import content_stems

LEXICAL_BUCKETS = 2048


@dataclass(frozen=True)
class Described:
    """The components of one essay, one per row."""

    structural: Floats
    lexical: Floats
    mean_vectors: Floats
    stems: list[set[str]]
    sentence: Ints
    passage: Ints

    def for_types(self, context: Floats) -> Floats:
        return np.hstack([self.structural, self.lexical, self.mean_vectors, context])


def describe(essay: Encoded, spans: Ints) -> Described:
    layout, vectors = essay.layout, essay.word_vectors
    first, last = spans.T
    sentence = layout.sentence_of_word[first]
    lead = np.maximum(layout.sentences[sentence], np.r_[0, last[:-1]])  # the words that introduce it
    stems = [content_stems(layout.lower[a:b]) for a, b in spans]
    structural = np.column_stack(
        [_position(layout, spans), _indicators(layout, spans, lead), _overlap(layout, spans, stems)]
    )
    return Described(
        structural.astype(np.float32),
        _lexical(layout, spans, lead),
        np.stack([vectors[a:b].mean(axis=0) for a, b in spans]),
        stems,
        sentence,
        layout.passage_of_sentence[sentence],
    )


def _position(layout: Layout, spans: Ints) -> Floats:
    first, last = spans.T
    sentence = layout.sentence_of_word[first]
    passage = layout.passage_of_sentence[sentence]
    order = np.arange(len(spans))
    before = order - np.searchsorted(passage, passage)
    after = np.searchsorted(passage, passage, "right") - order - 1
    opening, closing = layout.passages[passage], layout.passages[passage + 1]
    sentence_start, sentence_end = layout.sentences[sentence], layout.sentences[sentence + 1]
    in_passage = np.column_stack(
        [
            np.ones(len(spans)),
            before == 0,
            before == 1,
            after == 0,
            before + after == 0,
            sentence == opening,
            sentence == closing - 1,
            np.log1p(before + after) / 2,
        ]
    )
    role = passage_roles(layout)[passage]
    return np.column_stack(
        [
            *(in_passage * (role == each)[:, None] for each in (INTRODUCTION, BODY, CONCLUSION)),
            role[:, None] == np.array(ROLES),
            in_passage[:, 1:],
            np.log1p([before, after, last - first, first - sentence_start, (sentence_end - last).clip(0)]).T / 2,
            (last - first) / (sentence_end - sentence_start),
            first == sentence_start,
            first / len(layout.words),
            np.r_[False, sentence[1:] == sentence[:-1]],
            np.r_[sentence[1:] == sentence[:-1], False],
        ]
    )


def _indicators(layout: Layout, spans: Ints, lead: Ints) -> Floats:
    """Each group of the lexicon: before the component, in it, before its neighbours, and later on."""
    first, last = spans.T
    passage = layout.passage_of_word[first]
    leading = layout.group_counts(lead, first) > 0
    neighbours = (passage[1:] == passage[:-1])[:, None]
    nothing = np.zeros_like(leading[:1])
    return np.hstack(
        [
            leading,
            np.log1p(layout.group_counts(first, last)) / 2,
            np.vstack([leading[1:] & neighbours, nothing]),
            np.vstack([nothing, leading[:-1] & neighbours]),
            (layout.group_counts(last, np.maximum(last, layout.sentences[layout.passages[passage + 1]])) > 0) / 4,
        ]
    )


def _overlap(layout: Layout, spans: Ints, stems: list[set[str]]) -> Floats:
    """Content words shared with the title, the introduction, the conclusion and the rest of the passage."""
    bounds = layout.sentences[layout.passages]
    landmarks = (0, int(layout.has_title), len(bounds) - 2)
    landmark_stems = [content_stems(layout.lower[bounds[at] : bounds[at + 1]]) for at in landmarks]
    passage = layout.passage_of_word[spans[:, 0]]
    rows = []
    for index, own in enumerate(stems):
        peers = range(*np.searchsorted(passage, [passage[index], passage[index] + 1]))
        nearby = set().union(*(stems[peer] for peer in peers if peer != index))
        shared = [len(own & other) for other in landmark_stems]
        shared = [count * (at != passage[index]) for count, at in zip(shared, landmarks, strict=True)]
        rows.append([*shared, len(own & nearby)])
    counts = np.array(rows)
    return np.hstack([np.log1p(counts) / 2, counts / np.array([[len(own) + 1] for own in stems])])


def _lexical(layout: Layout, spans: Ints, lead: Ints) -> Floats:
    """Hashed, so that a bundle holds no words from its training essays."""
    matrix = np.zeros((len(spans), LEXICAL_BUCKETS), np.float32)
    for row, ((first, last), start) in enumerate(zip(spans, lead, strict=True)):
        leading = layout.lower[start:first]
        for value, keys in (
            (0.3, layout.lower[first:last]),
            (1.0, [*(f"before {word}" for word in leading), f"lead {' '.join(leading)}"]),
        ):
            matrix[row, [crc32(key.encode()) % LEXICAL_BUCKETS for key in keys]] = value
    return matrix


def pair_features(described: Described, members: Ints, claim: Floats) -> Floats:
    """[source, target, features] for the components of one passage. `claim` is the paper's softmax feature."""
    count = len(members)
    q, sentence = claim[members], described.sentence[members]
    order = np.arange(count)
    offset = order[None] - order[:, None]
    vectors = described.mean_vectors[members]
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=1e-6)
    similarity = vectors @ vectors.T
    stems = [described.stems[member] for member in members]
    shared = np.array([[len(a & b) for b in stems] for a in stems])
    running = np.cumsum(q)
    low, high = np.minimum.outer(order, order), np.maximum.outer(order, order)
    same_sentence = sentence[:, None] == sentence[None]
    forward, adjacent = offset > 0, np.abs(offset) == 1
    pair = [
        *(offset.clip(-4, 3) == distance for distance in (-4, -3, -2, -1, 1, 2, 3)),
        np.log1p(np.abs(offset)) / 2,
        same_sentence & forward,
        same_sentence & ~forward,
        running[high] - q[high] - running[low],  # claims that stand between the two
        np.log1p(shared),
        2 * (similarity - similarity.mean(axis=1, keepdims=True)),
        q[:, None],
        q[None],
        q[None] * (1 - q[:, None]),
        q[None] * forward,
        q[None] * adjacent,
        q[None] / q.sum().clip(min=1e-6),
        (q == q.max())[None],
        (q == q.max())[:, None],
    ]
    own = described.structural[members]
    ends = [own[:, None], own[None], own[:, None] * (offset == -1)[..., None], own[None] * (offset == 1)[..., None]]
    return np.concatenate(
        [
            np.stack([np.broadcast_to(feature, (count, count)) for feature in pair], axis=-1),
            *(np.broadcast_to(end, (count, count, own.shape[1])) / 2 for end in ends),
        ],
        axis=-1,
        dtype=np.float32,
    )
