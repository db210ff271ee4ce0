"""Step 1: find the components. A tagger on the miner's branch scores each word; a CRF makes spans."""

from dataclasses import dataclass

import numpy as np

from raysys.mining.paper_a.encoder.runtime import Encoded, Runtime
from raysys.support.arrays import Floats, Ints, Weights, affine, log_softmax, under
from raysys.text.layout import Layout

# BIO with a tag for the last word, which sharpens the right edge of a span.
OUTSIDE, BEGIN, INSIDE, END = TAGS = range(4)
TITLE, INTRODUCTION, BODY, CONCLUSION, WHOLE = ROLES = range(5)
PLACES = 3 * len(ROLES)
REACH = 8
TURNS = 12
IMPOSSIBLE = -1e4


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


@dataclass(frozen=True)
class Labels:
    """What the tagger makes of each component, pooled over its words."""

    types: Floats  # log probabilities
    distances: Floats  # the same, for a premise's target, from -REACH to REACH components away
    attack: Floats  # log-odds


class Tagger:
    def __init__(self, weights: Weights, runtime: Runtime) -> None:
        self._weights = weights
        self._branch = runtime.branch(under("branch", weights))
        self._heads = [under(name, weights) for name in ("types", "distances", "appeal", "stance")]

    def read(self, essay: Encoded) -> Floats:
        """[words, width]"""
        states = essay.states + self._weights["places.weight"][token_places(essay)]
        states = np.concatenate([self._branch(states=states[window]) for window in essay.tokens.slices()])
        return states[essay.tokens.token_of_word]

    def spans(self, words: Floats, layout: Layout) -> Ints:
        """[components, 2]: half-open ranges of words, in order."""
        return best_spans(tag_scores(self._weights, words, layout.sentences), layout.sentences)

    def labels(self, words: Floats, spans: Ints, layout: Layout) -> Labels:
        passage = layout.passage_of_word[spans[:, 0]]
        means = np.stack([words[first:last].mean(axis=0) for first, last in spans])
        means = means + self._weights["turns.weight"][turns(passage)]
        types, distances, appeal, stance = (affine(head, means) for head in self._heads)
        targets = possible_targets(passage)
        distances = np.where(targets < 0, IMPOSSIBLE, distances + appeal[targets, 0])
        return Labels(log_softmax(types), log_softmax(distances), stance[:, 0])


def neighbours(owner: Ints, reach: int = 2) -> Ints:
    """[items, 2 * reach + 1]: each item with those on either side, and -1 where its `owner` has none."""
    around = np.arange(len(owner))[:, None] + np.arange(-reach, reach + 1)
    return np.where(np.pad(owner, reach, constant_values=-1)[around + reach] == owner[:, None], around, -1)


def possible_targets(passage: Ints) -> Ints:
    """[components, distances]: the other components of each one's passage, or -1."""
    targets = neighbours(passage, REACH)
    targets[:, REACH] = -1
    return targets


def turns(passage: Ints) -> Ints:
    """How near each component is to the start and to the end of its passage, as one of TURNS."""
    order = np.arange(len(passage))
    before, after = order - np.searchsorted(passage, passage), np.searchsorted(passage, passage, "right") - order - 1
    return 3 * before.clip(max=3) + after.clip(max=2)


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
