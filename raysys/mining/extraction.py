"""Step 1: find the components. A tagger on the miner's branch scores each word; a CRF makes spans."""

import numpy as np

from raysys.arrays import Floats, Ints, Weights, under
from raysys.encoder.runtime import Encoded, Runtime
from raysys.text.layout import Layout

# BIO with a tag for the last word, which sharpens the right edge of a span.
OUTSIDE, BEGIN, INSIDE, END = TAGS = range(4)
TITLE, INTRODUCTION, BODY, CONCLUSION, WHOLE = ROLES = range(5)
PLACES = 3 * len(ROLES)


def passage_roles(layout: Layout) -> Ints:
    roles = np.full(len(layout.passages) - 1, BODY)
    first = int(layout.has_title)
    roles[:first] = TITLE
    roles[first], roles[-1] = (INTRODUCTION, CONCLUSION) if len(roles) - first > 1 else (WHOLE, WHOLE)
    return roles


def token_places(essay: Encoded) -> Ints:
    """Where each token stands in the essay, which the encoder cannot see from inside one window."""
    layout = essay.layout
    position = np.ones(len(layout.sentences) - 1, int)
    position[layout.passages[:-1]], position[layout.passages[1:] - 1] = 0, 2
    places = 3 * passage_roles(layout)[layout.passage_of_sentence] + position
    return places[layout.sentence_of_word[essay.tokens.word_of_token.clip(min=0)]]


class Extractor:
    def __init__(self, weights: Weights, runtime: Runtime) -> None:
        self._weights = weights
        self._branch = runtime.branch(under("branch", weights))

    def __call__(self, essay: Encoded) -> Ints:
        """[components, 2]: half-open ranges of words, in order."""
        states = essay.states + self._weights["places.weight"][token_places(essay)]
        states = np.concatenate([self._branch(states[window]) for window in essay.tokens.slices()])
        scores = tag_scores(self._weights, states[essay.tokens.token_of_word], essay.layout.sentences)
        return best_spans(scores, essay.layout.sentences)


def neighbours(sentence_of_word: Ints) -> Ints:
    """[words, 5]: each word with two on either side, and -1 where its sentence has none."""
    around = np.arange(len(sentence_of_word))[:, None] + np.arange(-2, 3)
    return np.where(
        np.pad(sentence_of_word, 2, constant_values=-1)[around + 2] == sentence_of_word[:, None], around, -1
    )


def tag_scores(weights: Weights, words: Floats, sentences: Ints) -> Floats:
    """`TaggerNetwork.tag_scores` without torch."""
    lengths = np.diff(sentences)
    sentence_of_word = np.repeat(np.arange(len(lengths)), lengths)
    reduced = words @ weights["reduce.weight"].T
    near = np.pad(reduced, ((0, 1), (0, 0)))[neighbours(sentence_of_word)].reshape(len(words), -1)
    means = np.add.reduceat(words, sentences[:-1]) / lengths[:, None].astype(np.float32)
    hidden = (
        near @ weights["near.weight"].T + weights["near.bias"] + (means @ weights["whole.weight"].T)[sentence_of_word]
    )
    return np.maximum(hidden, 0) @ weights["tags.weight"].T + weights["tags.bias"]


def best_spans(scores: Floats, sentences: Ints) -> Ints:
    """The likeliest tagging in which each span is B I* E and lies within one sentence."""
    sentence_starts = set(sentences.tolist())
    # The best path so far that is between spans, and the best that is inside one. Paths are linked lists.
    closed: tuple[float, tuple | None] = (0.0, None)
    opened: tuple[float, tuple | None, int] = (-np.inf, None, 0)
    for word, (outside, begin, inside, end) in enumerate(scores.tolist()):
        total, path, start = opened
        if word in sentence_starts:
            total = -np.inf
        goes_on = total + inside > closed[0] + begin
        opened = (total + inside, path, start) if goes_on else (closed[0] + begin, closed[1], word)
        ends = total + end > closed[0] + outside
        closed = (total + end, (path, start, word + 1)) if ends else (closed[0] + outside, closed[1])
    spans, path = [], closed[1]
    while path:
        path, first, last = path
        spans.append((first, last))
    return np.array(spans[::-1], int).reshape(-1, 2)
