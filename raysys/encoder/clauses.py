"""An essay as the networks read it: a list of clauses, with their words."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from raysys.support.arrays import Floats, Ints
from raysys.text.layout import Layout
from raysys.text.words import LETTERS, NETWORK_FACTS, SHAPE, UPPER, word_facts

_IN_CAPITALS = 0.8  # with this share of its words in capitals, an essay was typed so, and is read as if it were not


@dataclass
class Clauses:
    """An essay as arrays over its words and clauses. It needs no text, so training can make up essays from clauses."""

    # These have a row for each word.
    words: NDArray[Any]
    facts: Ints
    # These have a row for each clause.
    sizes: Ints  # in words
    sentence: Ints  # this and the next count from 0, without gaps
    paragraph: Ints
    meanings: Floats  # vectors from a pretrained encoder; with none, they have no columns
    places: Floats | None = field(default=None, init=False)  # kept here by `places_of`

    @classmethod
    def of(cls, layout: Layout) -> "Clauses":
        """The clauses of a text, as yet without meanings."""
        words = layout.words
        facts = layout.facts
        if _is_in_capitals(facts):
            words = _in_sentence_case(layout)
            facts = word_facts(words, layout.english)
        starts = layout.clauses[:-1]
        return cls(
            words=np.fromiter(words, object, len(words)),
            facts=facts[:, :NETWORK_FACTS].copy(),
            sizes=layout.clauses[1:] - starts,
            sentence=_renumbered(layout.sentences.searchsorted(starts, "right")),
            paragraph=_renumbered(layout.paragraph_of_word[starts]),
            meanings=np.zeros((len(starts), 0), np.float16),
        )

    def __len__(self) -> int:
        return len(self.sizes)

    def meaning(self, meanings: Floats | None) -> "Clauses":
        """A copy that has these `meanings`, or none."""
        copy = replace(self, meanings=self.meanings[:, :0] if meanings is None else meanings)
        copy.places = self.places
        return copy

    @cached_property
    def bounds(self) -> Ints:
        """Where each clause starts, in words, and where the last ends."""
        return np.concatenate([[0], self.sizes.cumsum()])

    @cached_property
    def clause_of_word(self) -> Ints:
        return np.arange(len(self)).repeat(self.sizes)

    def overlaps(self, spans: Ints) -> Ints:
        """How many words each range of words shares with each clause: [spans, clauses]."""
        starts = np.maximum(spans[:, :1], self.bounds[:-1])
        ends = np.minimum(spans[:, 1:], self.bounds[1:])
        return np.maximum(ends - starts, 0)

    def take(self, chosen: Ints, paragraph: Ints | None = None) -> "Clauses":
        """An essay of the chosen clauses, in that order. `paragraph` puts them into other paragraphs."""
        sizes = self.sizes[chosen]
        new_starts = sizes.cumsum() - sizes
        words = np.arange(sizes.sum()) + np.repeat(self.bounds[chosen] - new_starts, sizes)
        return Clauses(
            words=self.words[words],
            facts=self.facts[words],
            sizes=sizes,
            sentence=_renumbered(self.sentence[chosen]),
            paragraph=_renumbered(self.paragraph[chosen] if paragraph is None else paragraph),
            meanings=self.meanings[chosen],
        )

    def then(self, other: "Clauses") -> "Clauses":
        """This essay, followed by another in paragraphs of its own."""
        return Clauses(
            words=np.concatenate([self.words, other.words]),
            facts=np.concatenate([self.facts, other.facts]),
            sizes=np.concatenate([self.sizes, other.sizes]),
            sentence=np.concatenate([self.sentence, other.sentence + self.sentence[-1] + 1]),
            paragraph=np.concatenate([self.paragraph, other.paragraph + self.paragraph[-1] + 1]),
            meanings=np.concatenate([self.meanings, other.meanings]),
        )


def _is_in_capitals(facts: Ints) -> bool:
    """Whether nearly all the essay's words of two letters or more are in capitals."""
    in_capitals = np.count_nonzero(facts[:, SHAPE] == UPPER)
    return bool(in_capitals > _IN_CAPITALS * np.count_nonzero(facts[:, LETTERS] > 1))


def _in_sentence_case(layout: Layout) -> tuple[str, ...]:
    """The words in lower case, but for the first of each sentence, and the English "I"."""
    sentence_starts = set(layout.sentences.tolist())
    words = []
    for place, word in enumerate(layout.lower):
        is_pronoun = layout.english and word.partition("'")[0] == "i"
        words.append(word.capitalize() if place in sentence_starts or is_pronoun else word)
    return tuple(words)


def _renumbered(numbers: Ints) -> Ints:
    """Number the runs of equal values from 0, without gaps."""
    renumbered = np.zeros(len(numbers), int)
    renumbered[1:] = (numbers[1:] != numbers[:-1]).cumsum()
    return renumbered
