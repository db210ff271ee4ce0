"""Find where the paragraphs of an essay without line breaks would have been: a semi-Markov CRF over sentences.

Small constant factors keep its features of like size. Models store a weight for each feature, in this order.
"""

from dataclasses import replace
from itertools import pairwise
from zlib import crc32

import numpy as np

from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.layout import MAX_PASSAGE_SENTENCES, Layout
from raysys.text.lexicon import PARAGRAPH_OPENERS, content_stems

FIRST, MIDDLE, LAST = PLACES = range(3)  # of a passage in its essay
# Anything shorter may well be one paragraph.
_MIN_WORDS = 170
_MIN_SENTENCES = 7

_OPENING_WORDS = 3
_LONGEST_OPENER = 4  # words
_OPENING_BUCKETS = 1024
_USUAL_LOG_LENGTH = 3  # of a sentence, in words
# The pairs of sentences that are compared, counted from the one that may open a paragraph.
_COMPARED = ((-1, 0), (-2, 0), (-1, 1), (-2, 1), (-3, 0), (-1, 2), (0, 1), (0, 2), (-2, -1), (-3, -1))
_LENGTH_KNOTS = np.log([15, 25, 40, 60, 85, 115, 155, 210, 280])  # a passage's words are interpolated between these
_SENTENCE_COUNTS = 6  # a passage's sentences are told apart up to this


def needs_passages(layout: Layout) -> bool:
    """Whether the essay is long and has no paragraph break."""
    is_long = len(layout.words) >= _MIN_WORDS and len(layout.sentences) > _MIN_SENTENCES
    return is_long and not layout.paragraph_of_word[-1]


def divide(essay: Encoded, weights: Weights) -> Encoded:
    """The essay with its likeliest passages, if it `needs_passages`, and otherwise as it is.

    A miner whose training essays had no paragraphs has no weights here, and keeps the cuts by length."""
    if not (weights and needs_passages(essay.layout)):
        return essay
    by_length = length_features(essay.layout) @ weights["lengths"]
    by_opening = opening_features(essay) @ weights["openings"]
    passages = best_passages(by_length + by_opening[:, None])
    return replace(essay, layout=replace(essay.layout, passages=passages))


def opening_features(essay: Encoded) -> Floats:
    """The signs that a paragraph begins with each sentence, [sentences, features]."""
    layout = essay.layout
    vectors = essay.word_vectors
    first = layout.sentences[:-1]
    last = layout.sentences[1:]
    means = np.add.reduceat(vectors, first) / (last - first)[:, None].astype(np.float32)
    groups_in_opening = layout.group_counts(first, np.minimum(first + _OPENING_WORDS, last)) > 0
    groups_in_sentence = layout.group_counts(first, last) > 0
    length = np.log(last - first) - _USUAL_LOG_LENGTH

    hashed_openings = np.zeros((len(first), _OPENING_BUCKETS), np.float32)
    has_opener = []
    for row, start in zip(hashed_openings, first.tolist(), strict=True):
        phrases = [" ".join(layout.lower[start : start + words]) for words in range(1, _LONGEST_OPENER + 1)]
        row[[crc32(phrase.encode()) % _OPENING_BUCKETS for phrase in phrases[:_OPENING_WORDS]]] = 1
        has_opener.append(f"{phrases[-1]} ".startswith(PARAGRAPH_OPENERS))

    previous_length = np.roll(length, 1)
    surface = [has_opener, length, previous_length, _cohesion(layout, means), groups_in_opening, groups_in_sentence / 2]
    of_previous = np.roll(np.hstack([groups_in_opening, groups_in_sentence / 2, means / 4]), 1, axis=0)
    columns = [2 * np.column_stack(surface), hashed_openings, vectors[first] / 5, means / 4, of_previous]
    return np.hstack(columns, dtype=np.float32)


def _cohesion(layout: Layout, means: Floats) -> Floats:
    """Features of how much the sentences around each cut have in common with each other, and with the essay's start."""
    centred = means - means.mean(axis=0)
    units = centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(min=1e-6)
    stems = [content_stems(layout.lower[first:last]) for first, last in pairwise(layout.sentences.tolist())]
    count = len(stems)
    columns = []
    for left_offset, right_offset in _COMPARED:
        left = np.arange(count) + left_offset
        right = np.arange(count) + right_offset
        both_exist = (left >= 0) & (right < count)
        left %= count
        right %= count
        cosines = (units[left] * units[right]).sum(axis=1)
        shared = [len(stems[one] & stems[other]) for one, other in zip(left.tolist(), right.tolist(), strict=True)]
        columns += [2 * both_exist * cosines, both_exist * np.log1p(shared) / 2]
    essay_start = units[:2].mean(axis=0)
    return np.column_stack([*columns, 2 * units @ essay_start])


def length_features(layout: Layout) -> Floats:
    """Features of the length of each possible passage, [first sentence, sentences - 1, features]."""
    count = len(layout.sentences) - 1
    ends = _passage_ends(count).clip(max=count)
    log_words = np.log(layout.sentences[ends] - layout.sentences[:-1, None])
    by_words = np.stack([np.interp(log_words, _LENGTH_KNOTS, knot) for knot in np.eye(len(_LENGTH_KNOTS))], axis=-1)
    by_sentences = np.eye(_SENTENCE_COUNTS)[np.arange(MAX_PASSAGE_SENTENCES).clip(max=_SENTENCE_COUNTS - 1)]
    by_sentences = np.broadcast_to(by_sentences, (*log_words.shape, _SENTENCE_COUNTS))
    return 3 * np.dstack([by_words, by_sentences]).astype(np.float32)


def places(count: int) -> Ints:
    """Which of `PLACES` each possible passage has in an essay of `count` sentences, [first sentence, sentences - 1].

    It is -1 for a passage that runs past the end."""
    ends = _passage_ends(count)
    place = np.where(ends == count, LAST, MIDDLE)
    place[0] = FIRST
    return np.where(ends > count, -1, place)


def _passage_ends(count: int) -> Ints:
    """The sentence before which each possible passage ends, [first sentence, sentences - 1]."""
    return np.arange(count)[:, None] + np.arange(1, MAX_PASSAGE_SENTENCES + 1)


def best_passages(scores: Floats) -> Ints:
    """The bounds, in sentences, of the likeliest division. `scores` is [first sentence, sentences - 1, PLACES]."""
    count = len(scores)
    gains = np.take_along_axis(scores, places(count)[..., None], axis=-1)[..., 0].tolist()
    # For each number of sentences: the score of their best division, and where its last passage starts.
    best_scores = [0.0]
    last_starts = [0]
    for end in range(1, count + 1):
        starts = range(max(end - MAX_PASSAGE_SENTENCES, 0), end)
        score, start = max((best_scores[start] + gains[start][end - start - 1], start) for start in starts)
        best_scores.append(score)
        last_starts.append(start)
    bounds = [count]
    while bounds[-1] > 0:
        bounds.append(last_starts[bounds[-1]])
    return np.array(bounds[::-1])
