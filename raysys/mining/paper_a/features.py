"""Component and pair features after Stab and Gurevych (2017). docs/method.md lists what is left out.

Small constant factors keep every feature of order one, so the SVMs need no scaler. Models store a weight for each
feature, in this order.
"""

from dataclasses import dataclass
from zlib import crc32

import numpy as np

from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.extraction import BODY, CONCLUSION, INTRODUCTION, ROLES, passage_roles, ranks_in_passage
from raysys.support.arrays import Floats, Ints
from raysys.text.layout import Layout
from raysys.text.lexicon import content_stems

LEXICAL_BUCKETS = 2048
_INNER_WORD_VALUE = 0.3  # a word that introduces a component counts 1
_OFFSETS = (-4, -3, -2, -1, 1, 2, 3)  # from a source to its target; the first and last stand for any farther one
_TINY = 1e-6  # keeps a divisor above 0


@dataclass(frozen=True)
class ComponentFeatures:
    """The features of one essay's components, one to a row."""

    structural: Floats
    lexical: Floats
    mean_vectors: Floats
    stems: list[set[str]]
    sentence: Ints
    passage: Ints

    def for_types(self, context: Floats) -> Floats:
        """The inputs of the type and stance models: these features, and then the LSTM's `context` vectors."""
        return np.hstack([self.structural, self.lexical, self.mean_vectors, context])


def component_features(essay: Encoded, spans: Ints) -> ComponentFeatures:
    """Work out the features of the components with these half-open ranges of words."""
    layout = essay.layout
    word_vectors = essay.word_vectors
    sentence = layout.sentence_of_word[spans[:, 0]]
    # The words that introduce a component begin with its sentence, or where the component before it ends.
    previous_ends = np.r_[0, spans[:-1, 1]]
    lead_starts = np.maximum(layout.sentences[sentence], previous_ends)
    stems = [content_stems(layout.lower[first:last]) for first, last in spans]
    structural = [_position(layout, spans), _indicators(layout, spans, lead_starts), _overlap(layout, spans, stems)]
    return ComponentFeatures(
        structural=np.column_stack(structural).astype(np.float32),
        lexical=_hashed_words(layout, spans, lead_starts),
        mean_vectors=np.stack([word_vectors[first:last].mean(axis=0) for first, last in spans]),
        stems=stems,
        sentence=sentence,
        passage=layout.passage_of_sentence[sentence],
    )


def _position(layout: Layout, spans: Ints) -> Floats:
    """Features of where each component stands in its sentence, its passage and the essay."""
    first, last = spans.T
    sentence = layout.sentence_of_word[first]
    passage = layout.passage_of_sentence[sentence]
    components_before, components_after = ranks_in_passage(passage)
    in_passage = np.column_stack(
        [
            np.ones(len(spans)),
            components_before == 0,
            components_before == 1,
            components_after == 0,
            components_before + components_after == 0,
            sentence == layout.passages[passage],
            sentence == layout.passages[passage + 1] - 1,
            np.log1p(components_before + components_after) / 2,
        ]
    )
    passage_role = passage_roles(layout)[passage]
    sentence_start = layout.sentences[sentence]
    sentence_end = layout.sentences[sentence + 1]
    words_before = first - sentence_start
    words_after = (sentence_end - last).clip(0)
    shares_sentence_with_next = sentence[1:] == sentence[:-1]
    return np.column_stack(
        [
            *(in_passage * (passage_role == role)[:, None] for role in (INTRODUCTION, BODY, CONCLUSION)),
            passage_role[:, None] == np.array(ROLES),
            in_passage[:, 1:],
            np.log1p([components_before, components_after, last - first, words_before, words_after]).T / 2,
            (last - first) / (sentence_end - sentence_start),
            words_before == 0,
            first / len(layout.words),
            np.r_[False, shares_sentence_with_next],
            np.r_[shares_sentence_with_next, False],
        ]
    )


def _indicators(layout: Layout, spans: Ints, lead_starts: Ints) -> Floats:
    """Features of each group of the lexicon: before a component, in it, before its neighbours, and later on."""
    first, last = spans.T
    passage = layout.passage_of_word[first]
    passage_end = layout.sentences[layout.passages[passage + 1]]
    in_lead = layout.group_counts(lead_starts, first) > 0
    shares_passage_with_next = (passage[1:] == passage[:-1])[:, None]
    no_neighbour = np.zeros_like(in_lead[:1])
    in_next_lead = np.vstack([in_lead[1:] & shares_passage_with_next, no_neighbour])
    in_previous_lead = np.vstack([no_neighbour, in_lead[:-1] & shares_passage_with_next])
    inside = np.log1p(layout.group_counts(first, last))
    later_in_passage = layout.group_counts(last, np.maximum(last, passage_end)) > 0
    return np.hstack([in_lead, inside / 2, in_next_lead, in_previous_lead, later_in_passage / 4])


def _overlap(layout: Layout, spans: Ints, stems: list[set[str]]) -> Floats:
    """Features of the stems that each component shares with the title, introduction, conclusion and its neighbours."""
    bounds = layout.sentences[layout.passages]
    landmarks = (0, int(layout.has_title), len(bounds) - 2)  # those three passages
    landmark_stems = [content_stems(layout.lower[bounds[landmark] : bounds[landmark + 1]]) for landmark in landmarks]
    passage = layout.passage_of_word[spans[:, 0]]
    rows = []
    for index, component_stems in enumerate(stems):
        with_landmarks = [
            0 if landmark == passage[index] else len(component_stems & other_stems)
            for landmark, other_stems in zip(landmarks, landmark_stems, strict=True)
        ]
        same_passage = range(*np.searchsorted(passage, [passage[index], passage[index] + 1]))
        neighbour_stems = set().union(*(stems[other] for other in same_passage if other != index))
        rows.append([*with_landmarks, len(component_stems & neighbour_stems)])
    counts = np.array(rows)
    sizes = np.array([[len(component_stems) + 1] for component_stems in stems])
    return np.hstack([np.log1p(counts) / 2, counts / sizes])


def _hashed_words(layout: Layout, spans: Ints, lead_starts: Ints) -> Floats:
    """Mark the words of each component, and those that introduce it. Hashing keeps essays' words out of a bundle."""
    matrix = np.zeros((len(spans), LEXICAL_BUCKETS), np.float32)
    for row, (first, last), lead_start in zip(matrix, spans, lead_starts, strict=True):
        lead = layout.lower[lead_start:first]
        lead_keys = [*(f"before {word}" for word in lead), f"lead {' '.join(lead)}"]
        row[[_bucket(word) for word in layout.lower[first:last]]] = _INNER_WORD_VALUE
        row[[_bucket(key) for key in lead_keys]] = 1
    return matrix


def _bucket(key: str) -> int:
    return crc32(key.encode()) % LEXICAL_BUCKETS


def pair_features(features: ComponentFeatures, members: Ints, claim: Floats) -> Floats:
    """The features of each possible link among the components of one passage, [source, target, features].

    `members` are those components. `claim` has the `claim_feature` of every component in the essay."""
    count = len(members)
    order = np.arange(count)
    offset = order[None] - order[:, None]  # from the source to the target
    of_pair = [*_closeness(features, members, claim, offset), *_claim_features(claim[members], offset)]

    structural = features.structural[members]
    source = structural[:, None]
    target = structural[None]
    of_ends = [source, target, source * (offset == -1)[..., None], target * (offset == 1)[..., None]]
    return np.concatenate(
        [
            np.stack([np.broadcast_to(feature, (count, count)) for feature in of_pair], axis=-1),
            *(np.broadcast_to(end, (count, count, structural.shape[1])) / 2 for end in of_ends),
        ],
        axis=-1,
        dtype=np.float32,
    )


def _closeness(features: ComponentFeatures, members: Ints, claim: Floats, offset: Ints) -> list[np.ndarray]:
    """Features of how near the two ends of each link are, in place and in meaning. Each is [source, target]."""
    sentence = features.sentence[members]
    same_sentence = sentence[:, None] == sentence[None]
    forward = offset > 0

    order = np.arange(len(members))
    earlier = np.minimum.outer(order, order)
    later = np.maximum.outer(order, order)
    claims_so_far = np.cumsum(claim[members])
    claims_between = claims_so_far[later] - claim[members][later] - claims_so_far[earlier]

    stems = [features.stems[member] for member in members]
    shared_stems = np.array([[len(source & target) for target in stems] for source in stems])
    vectors = features.mean_vectors[members]
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(min=_TINY)
    similarity = vectors @ vectors.T
    return [
        *(offset.clip(_OFFSETS[0], _OFFSETS[-1]) == distance for distance in _OFFSETS),
        np.log1p(np.abs(offset)) / 2,
        same_sentence & forward,
        same_sentence & ~forward,
        claims_between,
        np.log1p(shared_stems),
        2 * (similarity - similarity.mean(axis=1, keepdims=True)),
    ]


def _claim_features(claim: Floats, offset: Ints) -> list[np.ndarray]:
    """Features of how likely each end of a link is to be a claim. Each broadcasts to [source, target]."""
    source = claim[:, None]
    target = claim[None]
    return [
        source,
        target,
        target * (1 - source),
        target * (offset > 0),
        target * (np.abs(offset) == 1),
        target / claim.sum().clip(min=_TINY),
        target == claim.max(),
        source == claim.max(),
    ]
