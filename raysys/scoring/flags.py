"""Reasons for a person to look at an essay. A flag never changes a score. docs/flags.md gives the rules."""

from dataclasses import dataclass

import numpy as np

from raysys.support.arrays import Ints, Weights
from raysys.support.settings import Settings
from raysys.text.doc import Doc
from raysys.text.hashing import copied_words, ngram_hashes, plain_words, word_hashes
from raysys.text.left_out import PROMPT_TEXT
from raysys.text.words import ENDING, HASH, IS_LONG, IS_TOPIC, LETTERS, STEM

OFF_TOPIC = "off_topic"
BUCKETS = 1 << 15  # for the stems that may name a topic
LONG_WORD_BUCKETS = 1 << 19
_MAX_COPIED_SHARE = 0.4
_MAX_DROPPED_SHARE = 0.15
_MAX_UNBROKEN_WORDS = 200
_REPEATED_RUN = 5  # words
_SHORT_ESSAY_DAMPING = 50  # words; the share of unseen words in a short essay is noisy


@dataclass(frozen=True)
class FlagInputs:
    """What the flags look at in one essay. Training keeps these in place of whole docs."""

    all_words: Ints  # hashes, with punctuation
    endings: Ints  # the ENDING of each of those
    word_places: Ints  # of those that are no punctuation
    topics: Ints  # a bucket for each word that may name a topic
    long_words: Ints  # a bucket for each different long word
    after_opening: str  # the text without its title and first sentence
    dropped_share: float  # of the words, which were dropped as repeats
    is_one_paragraph: bool

    @classmethod
    def of(cls, doc: Doc) -> "FlagInputs":
        facts = doc.layout.facts
        long_words = set(facts[facts[:, IS_LONG] > 0, HASH].tolist())
        return cls(
            all_words=facts[:, HASH].astype(np.uint64),
            endings=facts[:, ENDING].astype(np.int64),
            word_places=facts[:, LETTERS].nonzero()[0],
            topics=facts[facts[:, IS_TOPIC] > 0, STEM].astype(np.int64) % BUCKETS,
            long_words=np.array(sorted(long_words), np.int64) % LONG_WORD_BUCKETS,
            after_opening=_after_opening(doc),
            dropped_share=doc.repeated_share,
            is_one_paragraph=doc.layout.paragraph_of_word[-1] == 0,
        )

    def classes(self, common: Ints) -> Ints:
        """The class of each word and mark. Each of the `common` words is a class, and the rest go by their ending."""
        place = np.minimum(common.searchsorted(self.all_words), len(common) - 1)
        return np.where(common[place] == self.all_words, place, len(common) + self.endings)

    def pairs(self, classes: Ints) -> tuple[Ints, Ints]:
        """Neighbouring pairs, as two arrays of `classes`: that of what stands before a word, and the word's own."""
        later = self.word_places[self.word_places > 0]
        return classes[later - 1], classes[later]


def _after_opening(doc: Doc) -> str:
    """The essay without its title and first sentence, or all of it if nothing else would be left.

    Only this is checked for copying from the prompt, since students are taught to open by restating the prompt."""
    layout = doc.original if PROMPT_TEXT in doc.words_left_out else doc.layout
    opening_sentences = 2 if layout.has_title else 1
    has_more = len(layout.sentences) > opening_sentences + 1
    first_word = layout.sentences[opening_sentences] if has_more else 0
    return layout.text[layout.starts[first_word] :]


@dataclass(frozen=True)
class Measures:
    """The figures of one essay that are held against a prompt's `Norms`."""

    words: int
    topic: float  # how much likelier its stems are on this prompt than on the others
    order: float  # how usual its pairs of neighbouring words are
    common_share: float  # of its words, which are among the training essays' commonest
    unseen_long_words: float  # a share of its words
    repeated_share: float  # of its runs of words

    @classmethod
    def of(cls, essay: FlagInputs, tables: Weights, prompt: int) -> "Measures":
        """Measure an essay with the `tables` that training made for the flags."""
        common = tables["common"]
        word_count = max(len(essay.word_places), 1)
        classes = essay.classes(common)
        was_seen = tables["long_words"][essay.long_words // 8] >> (essay.long_words % 8) & 1  # packed bits
        unseen_count = len(was_seen) - np.count_nonzero(was_seen)
        runs = np.sort(ngram_hashes(essay.all_words[essay.word_places], _REPEATED_RUN))
        return cls(
            words=len(essay.word_places),
            topic=float(tables["topics"][prompt].take(essay.topics).sum(dtype=float)) / max(len(essay.topics), 1),
            order=float(tables["order"][essay.pairs(classes)].sum()) / word_count,
            common_share=int(np.count_nonzero(classes[essay.word_places] < len(common))) / word_count,
            unseen_long_words=int(unseen_count) / (word_count + _SHORT_ESSAY_DAMPING),
            repeated_share=int(np.count_nonzero(runs[1:] == runs[:-1])) / max(len(runs), 1),
        )


@dataclass(frozen=True)
class Padded:
    """How much of an essay the scorer takes for padding."""

    stretches: tuple[tuple[int, int], ...] = ()  # the ranges of words that it is sure say nothing
    discounted_share: float = 0.0  # of all the words, each weighted by its chance of being padding

    @property
    def sure_words(self) -> int:
        """How many words the `stretches` hold."""
        return sum(last - first for first, last in self.stretches)


UNPADDED = Padded()


class Norms(Settings):
    """The limits of what was usual among a prompt's training essays."""

    min_words: int
    max_words: int
    min_topic: float | None  # None for a model that takes any prompt
    min_order: float
    min_common_share: float
    max_unseen_long_words: float
    max_repeated_share: float
    max_padded_words: int | None = None  # None for a model that cannot tell
    max_discounted_share: float | None = None  # None for one that has not measured what is usual

    def flags(
        self, essay: FlagInputs, measures: Measures, source: Ints, padded: Padded = UNPADDED, paragraphs: bool = False
    ) -> tuple[str, ...]:
        """The names of the flags that an essay raises. `source` holds the `source_runs` of the prompt's own text, if
        that was given. `paragraphs` is whether the model expects them."""
        repeats = essay.dropped_share > _MAX_DROPPED_SHARE or measures.repeated_share > self.max_repeated_share
        raised = {
            "too_short": measures.words < self.min_words,
            "unusually_long": measures.words > self.max_words,
            OFF_TOPIC: self.min_topic is not None and measures.topic < self.min_topic,
            "repeated_text": repeats,
            "gibberish": measures.order < self.min_order,
            "wrong_language": measures.common_share < self.min_common_share,
            "unusual_words": measures.unseen_long_words > self.max_unseen_long_words,
            "copied_from_prompt": _copied_share(essay.after_opening, source) > _MAX_COPIED_SHARE,
            "padding": self._has_padding(padded, measures.words),
            "no_paragraphs": paragraphs and essay.is_one_paragraph and measures.words > _MAX_UNBROKEN_WORDS,
        }
        return tuple(name for name, holds in raised.items() if holds)

    def _has_padding(self, padded: Padded, words: int) -> bool:
        """Whether the scorer is sure of much padding, or doubts so many sentences that the score loses as much."""
        if self.max_padded_words is None:
            return False
        if padded.sure_words > self.max_padded_words:
            return True
        is_unusual = self.max_discounted_share is not None and padded.discounted_share > self.max_discounted_share
        return is_unusual and padded.discounted_share * words > self.max_padded_words


def source_words(text: str) -> Ints:
    """The hashes of the different words in a prompt's text."""
    return np.unique(word_hashes(plain_words(text)))


def _copied_share(text: str, source: Ints) -> float:
    """The share of the text's words that lie in one of the `source_runs`."""
    words = plain_words(text) if len(source) else ()
    return float(copied_words(words, source).mean()) if words else 0.0
