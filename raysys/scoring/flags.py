"""Reasons for a person to look at an essay. A flag never changes a score. docs/flags.md gives the rules."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from zlib import crc32

import numpy as np

from raysys.support.arrays import Ints, Weights
from raysys.support.settings import Settings
from raysys.text.doc import Doc
from raysys.text.hashing import copied_words, ngram_hashes, plain_words, word_hashes
from raysys.text.left_out import PROMPT_TEXT
from raysys.text.lexicon import topic_stems
from raysys.text.words import plain_stems

BUCKETS = 1 << 15
LONG_WORD_BUCKETS = 1 << 19
ENDINGS = ("ing", "ed", "ly", "s")
_MAX_COPIED, _MAX_DROPPED, _MAX_UNBROKEN_WORDS = 0.4, 0.15, 200


@dataclass(frozen=True)
class FlagInputs:
    """What the flags look at in one essay."""

    words: Ints
    all_words: Ints  # with punctuation
    is_word: Ints
    endings: Ints  # of all_words: 0, or 1 + the place in ENDINGS; in other languages, by the last letter
    topics: Ints
    long_words: Ints
    after_opening: str
    dropped_share: float
    unbroken: bool

    @classmethod
    def of(cls, essay: Doc) -> "FlagInputs":
        layout = essay.layout
        hashes, is_word, endings, topics, long_words = (
            np.frombuffer(b"".join(map(_traces, layout.lower, repeat(layout.english))), np.int64).reshape(-1, 5).T
        )
        hashes, is_word = hashes.astype(np.uint64), np.flatnonzero(is_word)
        # Students are taught to open by restating the prompt. An essay of one sentence has no such excuse.
        whole = essay.original if PROMPT_TEXT in essay.words_left_out else layout
        body = whole.sentences[1 + whole.has_title] if len(whole.sentences) > 2 + whole.has_title else 0
        return cls(
            words=hashes[is_word],
            all_words=hashes,
            is_word=is_word,
            endings=endings.copy(),
            topics=topics[topics >= 0] % BUCKETS,
            long_words=np.unique(long_words[long_words >= 0]) % LONG_WORD_BUCKETS,
            after_opening=whole.text[whole.starts[body] :],
            dropped_share=essay.repeated_share,
            unbroken=layout.paragraph_of_word[-1] == 0,
        )

    def classes(self, common: Ints) -> Ints:
        """Each of the training essays' commonest words is a class; the rest go by their ending."""
        place = np.searchsorted(common, self.all_words).clip(max=len(common) - 1)
        return np.where(common[place] == self.all_words, place, len(common) + self.endings)

    def pairs(self, common: Ints) -> tuple[Ints, Ints]:
        """The classes of each word and of what stands before it."""
        classes, later = self.classes(common), self.is_word[self.is_word > 0]
        return classes[later - 1], classes[later]


@lru_cache(maxsize=1 << 16)
def _traces(word: str, english: bool) -> bytes:
    """Its hash, whether it is a word, its ending, and its hashes as a topic and as a long word, or -1."""
    whole, ending = crc32(word.encode()), next((at for at, own in enumerate(ENDINGS, 1) if word.endswith(own)), 0)
    if not english:
        ending = crc32(word[-1:].encode()) % (len(ENDINGS) + 1)
    topic = next((crc32(stem.encode()) for stem in (topic_stems([word]) if english else plain_stems(word))), -1)
    return np.array(
        [whole, word[:1].isalpha(), ending, topic, whole if len(word) >= 9 and word.isalpha() else -1], np.int64
    ).tobytes()


@dataclass(frozen=True)
class Measures:
    words: int
    topic: float
    order: float
    common_share: float
    unseen_long_words: float
    repeated_share: float

    @classmethod
    def of(cls, essay: FlagInputs, tables: Weights, prompt: int) -> "Measures":
        common, count = tables["common"], max(len(essay.words), 1)
        runs = ngram_hashes(essay.words, 5)
        seen = tables["long_words"][essay.long_words // 8] >> (essay.long_words % 8) & 1
        return cls(
            words=len(essay.words),
            topic=float(tables["topics"][prompt, essay.topics].sum(dtype=float)) / max(len(essay.topics), 1),
            order=float(tables["order"][essay.pairs(common)].sum()) / count,
            common_share=float(np.count_nonzero(essay.classes(common)[essay.is_word] < len(common))) / count,
            unseen_long_words=float((seen == 0).sum()) / (count + 50),  # damped, since short essays are noisy
            repeated_share=1 - len(set(runs.tolist())) / len(runs) if len(runs) else 0.0,
        )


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

    def flags(
        self, essay: FlagInputs, measures: Measures, source: Ints, padded_words: int = 0, paragraphs: bool = False
    ) -> tuple[str, ...]:
        """`source` holds the `source_runs` of the prompt's own text, if that was given.
        `paragraphs` is whether the model expects them."""
        raised = {
            "too_short": measures.words < self.min_words,
            "unusually_long": measures.words > self.max_words,
            "off_topic": self.min_topic is not None and measures.topic < self.min_topic,
            "repeated_text": essay.dropped_share > _MAX_DROPPED or measures.repeated_share > self.max_repeated_share,
            "gibberish": measures.order < self.min_order,
            "wrong_language": measures.common_share < self.min_common_share,
            "unusual_words": measures.unseen_long_words > self.max_unseen_long_words,
            "copied_from_prompt": _copied_share(essay.after_opening, source) > _MAX_COPIED,
            "padding": self.max_padded_words is not None and padded_words > self.max_padded_words,
            "no_paragraphs": paragraphs and essay.unbroken and measures.words > _MAX_UNBROKEN_WORDS,
        }
        return tuple(name for name, holds in raised.items() if holds)


def source_words(text: str) -> Ints:
    return np.unique(word_hashes(plain_words(text)))


def _copied_share(text: str, source: Ints) -> float:
    return float(copied_words(words, source).mean()) if len(source) and (words := plain_words(text)) else 0.0
