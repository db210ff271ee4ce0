"""Step 1: find the components. A tagger on the miner's branch scores each word; a CRF makes spans."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from raysys.mining.paper_a.encoder.runtime import Encoded, Runtime
from raysys.support.arrays import Floats, Ints, Weights, affine, log_softmax, under
from raysys.text.layout import Layout

# BIO with a tag for the last word, which sharpens the right edge of a span.
OUTSIDE, BEGIN, INSIDE, END = TAGS = range(4)
# What a passage is in its essay, and where a sentence is in its passage.
TITLE, INTRODUCTION, BODY, CONCLUSION, WHOLE = ROLES = range(5)
_OPENING, _INNER, _CLOSING = _POSITIONS = range(3)
PLACES = len(ROLES) * len(_POSITIONS)
# A component's turn says how many components stand before and after it in its passage, up to these limits.
_MOST_BEFORE = 3
_MOST_AFTER = 2
TURNS = (_MOST_BEFORE + 1) * (_MOST_AFTER + 1)
REACH = 8  # the farthest that the tagger looks for a premise's target, in components
WORD_REACH = 2  # a word is tagged together with so many on either side
IMPOSSIBLE = -1e4  # as a logit


@dataclass(frozen=True)
class Labels:
    """What the tagger makes of each component, pooled over its words."""

    types: Floats  # log probabilities
    distances: Floats  # the same, for a premise's target, from -REACH to REACH components away
    attack: Floats  # log-odds


class Tagger:
    """Runs a trained `TaggerNetwork`, with its heads in numpy."""

    def __init__(self, weights: Weights, runtime: Runtime) -> None:
        self._weights = weights
        self._branch = runtime.branch(under("branch", weights))
        self._heads = {name: under(name, weights) for name in ("types", "distances", "appeal", "stance")}

    def read(self, essay: Encoded) -> Floats:
        """Pass the essay through the tagger's branch, and return each word's state, [words, width]."""
        placed = essay.states + self._weights["places.weight"][token_places(essay)]
        states = np.concatenate([self._branch(states=placed[window]) for window in essay.tokens.slices()])
        return states[essay.tokens.token_of_word]

    def spans(self, words: Floats, layout: Layout) -> Ints:
        """Find the components from the words' states. They are half-open ranges of words, [components, 2], in order."""
        return best_spans(tag_scores(self._weights, words, layout.sentences), layout.sentences)

    def labels(self, words: Floats, spans: Ints, layout: Layout) -> Labels:
        """Predict each component's type, target and stance from its words' states, for the end-to-end miner."""
        passage = layout.passage_of_word[spans[:, 0]]
        means = np.stack([words[first:last].mean(axis=0) for first, last in spans])
        components = means + self._weights["turns.weight"][turns(passage)]
        logits = {name: affine(head, components) for name, head in self._heads.items()}
        targets = possible_targets(passage)
        distances = np.where(targets < 0, IMPOSSIBLE, logits["distances"] + logits["appeal"][targets, 0])
        return Labels(log_softmax(logits["types"]), log_softmax(distances), logits["stance"][:, 0])


def passage_roles(layout: Layout) -> Ints:
    """Which of the `ROLES` each passage has."""
    roles = np.full(len(layout.passages) - 1, BODY)
    first = int(layout.has_title)
    roles[:first] = TITLE
    if len(roles) - first > 1:
        roles[first] = INTRODUCTION
        roles[-1] = CONCLUSION
    else:
        roles[first] = WHOLE
    return roles


def token_places(essay: Encoded) -> Ints:
    """Where each token stands in the essay, as one of `PLACES`. The encoder cannot see that from inside one window."""
    layout = essay.layout
    position = np.full(len(layout.sentences) - 1, _INNER)
    position[layout.passages[:-1]] = _OPENING
    position[layout.passages[1:] - 1] = _CLOSING
    place_of_sentence = len(_POSITIONS) * passage_roles(layout)[layout.passage_of_sentence] + position
    return place_of_sentence[layout.sentence_of_word[essay.tokens.word_of_token.clip(min=0)]]


def neighbours(group: Ints, reach: int = WORD_REACH) -> Ints:
    """Each item with those on either side, [items, 2 * reach + 1], and -1 for any outside the item's `group`."""
    around = np.arange(len(group))[:, None] + np.arange(-reach, reach + 1)
    their_groups = np.pad(group, reach, constant_values=-1)[around + reach]
    return np.where(their_groups == group[:, None], around, -1)


def possible_targets(passage: Ints) -> Ints:
    """For each component and distance, the other component of its passage that is so far away, or -1."""
    targets = neighbours(passage, REACH)
    targets[:, REACH] = -1
    return targets


def ranks_in_passage(passage: Ints) -> tuple[Ints, Ints]:
    """How many components stand before each one in its passage, and how many after."""
    order = np.arange(len(passage))
    before = order - np.searchsorted(passage, passage)
    after = np.searchsorted(passage, passage, "right") - order - 1
    return before, after


def turns(passage: Ints) -> Ints:
    """How near each component is to the start and to the end of its passage, as one of `TURNS`."""
    before, after = ranks_in_passage(passage)
    return (_MOST_AFTER + 1) * before.clip(max=_MOST_BEFORE) + after.clip(max=_MOST_AFTER)


def tag_scores(weights: Weights, words: Floats, sentences: Ints) -> Floats:
    """Score each word's tags, [words, TAGS], from its neighbours' states and the mean of its sentence's."""
    lengths = np.diff(sentences)
    sentence_of_word = np.repeat(np.arange(len(lengths)), lengths)
    reduced = np.pad(words @ weights["reduce.weight"].T, ((0, 1), (0, 0)))  # the last row is for a missing neighbour
    near = reduced[neighbours(sentence_of_word)].reshape(len(words), -1)
    sentence_means = np.add.reduceat(words, sentences[:-1]) / lengths[:, None].astype(np.float32)
    hidden = affine(under("near", weights), near) + (sentence_means @ weights["whole.weight"].T)[sentence_of_word]
    return affine(under("tags", weights), np.maximum(hidden, 0))


class _Span(NamedTuple):
    """The last span of a tagging, and through it those before."""

    first: int
    last: int
    previous: "_Span | None"


def best_spans(scores: Floats, sentences: Ints) -> Ints:
    """The spans of the likeliest tagging in which each span is B I* E and lies within one sentence.

    This is Viterbi's search. It keeps the best tagging so far that ends between spans, which is `closed`, and the best
    that ends inside one, which is `open`."""
    sentence_starts = set(sentences.tolist())
    closed_score = 0.0
    closed_spans: _Span | None = None
    open_score = -np.inf
    open_spans: _Span | None = None  # those before the open one
    open_start = 0
    for word, (outside, begin, inside, end) in enumerate(scores.tolist()):
        if word in sentence_starts:
            open_score = -np.inf
        score_if_ended = open_score + end
        spans_if_ended = _Span(open_start, word + 1, open_spans)

        if open_score + inside > closed_score + begin:
            open_score += inside
        else:
            open_score = closed_score + begin
            open_spans = closed_spans
            open_start = word

        if score_if_ended > closed_score + outside:
            closed_score = score_if_ended
            closed_spans = spans_if_ended
        else:
            closed_score += outside

    spans = []
    while closed_spans:
        spans.append((closed_spans.first, closed_spans.last))
        closed_spans = closed_spans.previous
    return np.array(spans[::-1], int).reshape(-1, 2)
