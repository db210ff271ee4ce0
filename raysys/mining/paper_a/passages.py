"""Find where the paragraphs of an essay without line breaks would have been: a semi-Markov CRF over sentences."""

from dataclasses import replace
from itertools import pairwise
from zlib import crc32

import numpy as np

from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.layout import MAX_PASSAGE_SENTENCES, Layout
from raysys.text.lexicon import PARAGRAPH_OPENERS, content_stems

FIRST, MIDDLE, LAST = PLACES = range(3)
_MIN_WORDS, _MIN_SENTENCES = 170, 7  # anything shorter may well be one paragraph
_OPENING_BUCKETS = 1024
_LENGTH_KNOTS = np.log([15, 25, 40, 60, 85, 115, 155, 210, 280])


def needs_passages(layout: Layout) -> bool:
    is_long = len(layout.words) >= _MIN_WORDS and len(layout.sentences) > _MIN_SENTENCES
    return is_long and not layout.paragraph_of_word[-1]


def divide(essay: Encoded, weights: Weights) -> Encoded:
    """A miner whose training essays had no paragraphs has no weights here, and keeps the cuts by length."""
    if not (weights and needs_passages(essay.layout)):
        return essay
    scores = (
        length_features(essay.layout) @ weights["lengths"] + (opening_features(essay) @ weights["openings"])[:, None]
    )
    return replace(essay, layout=replace(essay.layout, passages=best_passages(scores)))


def opening_features(essay: Encoded) -> Floats:
    """[sentences, features]: signs that a paragraph begins with the sentence."""
    layout, vectors = essay.layout, essay.word_vectors
    first, last = layout.sentences[:-1], layout.sentences[1:]
    means = np.add.reduceat(vectors, first) / (last - first)[:, None].astype(np.float32)
    opening = layout.group_counts(first, np.minimum(first + 3, last)) > 0
    whole = layout.group_counts(first, last) > 0
    hashed, listed = np.zeros((len(first), _OPENING_BUCKETS), np.float32), []
    for row, start in enumerate(first.tolist()):
        phrases = [" ".join(layout.lower[start : start + length]) for length in range(1, 5)]
        hashed[row, [crc32(phrase.encode()) % _OPENING_BUCKETS for phrase in phrases[:3]]] = 1
        listed.append(f"{phrases[-1]} ".startswith(PARAGRAPH_OPENERS))
    length = np.log(last - first) - 3
    plain = np.column_stack([listed, length, np.roll(length, 1), _cohesion(layout, means), opening, whole / 2])
    before = np.roll(np.hstack([opening, whole / 2, means / 4]), 1, axis=0)
    return np.hstack([2 * plain, hashed, vectors[first] / 5, means / 4, before], dtype=np.float32)


def _cohesion(layout: Layout, means: Floats) -> Floats:
    """How much the sentences on the two sides of a cut have in common, and with the essay's start."""
    centred = means - means.mean(axis=0)
    units = centred / np.linalg.norm(centred, axis=1, keepdims=True).clip(min=1e-6)
    bounds = layout.sentences.tolist()
    stems = [content_stems(layout.lower[a:b]) for a, b in pairwise(bounds)]
    count, columns = len(stems), []
    for before, after in ((-1, 0), (-2, 0), (-1, 1), (-2, 1), (-3, 0), (-1, 2), (0, 1), (0, 2), (-2, -1), (-3, -1)):
        left, right = np.arange(count) + before, np.arange(count) + after
        exists, left, right = (left >= 0) & (right < count), left % count, right % count
        shared = [len(stems[a] & stems[b]) for a, b in zip(left.tolist(), right.tolist(), strict=True)]
        columns += [2 * exists * (units[left] * units[right]).sum(axis=1), exists * np.log1p(shared) / 2]
    return np.column_stack([*columns, 2 * units @ units[:2].mean(axis=0)])


def length_features(layout: Layout) -> Floats:
    """[first sentence, sentences - 1, features] of each possible passage."""
    count = len(layout.sentences) - 1
    ends = (np.arange(count)[:, None] + np.arange(1, MAX_PASSAGE_SENTENCES + 1)).clip(max=count)
    words = np.log(layout.sentences[ends] - layout.sentences[:-1, None])
    by_words = np.stack([np.interp(words, _LENGTH_KNOTS, row) for row in np.eye(len(_LENGTH_KNOTS))], axis=-1)
    by_sentences = np.eye(6)[np.arange(MAX_PASSAGE_SENTENCES).clip(max=5)]
    return 3 * np.dstack([by_words, np.broadcast_to(by_sentences, (*words.shape, 6))]).astype(np.float32)


def places(count: int) -> Ints:
    """[first sentence, sentences - 1]: each possible passage's place, and -1 if it runs past the end."""
    ends = np.arange(count)[:, None] + np.arange(1, MAX_PASSAGE_SENTENCES + 1)
    place = np.where(ends == count, LAST, MIDDLE)
    place[0] = FIRST
    return np.where(ends > count, -1, place)


def best_passages(scores: Floats) -> Ints:
    """The bounds of the likeliest division. `scores` is [first sentence, sentences - 1, PLACES]."""
    count = len(scores)
    gains = np.take_along_axis(scores, places(count)[..., None], axis=-1)[..., 0].tolist()
    best = [(0.0, 0)]
    for end in range(1, count + 1):
        starts = range(max(end - MAX_PASSAGE_SENTENCES, 0), end)
        best.append(max((best[start][0] + gains[start][end - start - 1], start) for start in starts))
    bounds = [count]
    while bounds[-1]:
        bounds.append(best[bounds[-1]][1])
    return np.array(bounds[::-1])
