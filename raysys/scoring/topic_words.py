"""How much each English word says of what a text is about, for the checks on topic that need no training."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import yaml

from raysys.text.lexicon import FUNCTION_WORDS

STEM_LETTERS = 5
_SHORTEST_STEM = 3
_ENDINGS = {"ies": "y", "ss": "ss", "ing": "", "ed": "", "es": "", "s": "", "ly": ""}  # the first that fits is replaced

# Both are shares of the essays on a typical prompt that use a stem. At the first, it says nothing of their topic.
_EVERYDAY_SHARE = 0.25
_LEAST_SHARE = 0.004  # added to every share, so that the rarest stems all weigh about the same


def topic_counts(words: Iterable[str]) -> dict[str, int]:
    """How often each stem that may name a topic occurs among these words, which are in lower case."""
    counts = Counter(map(_topic_stem, words))
    counts.pop("", None)
    return counts


@lru_cache(maxsize=1 << 16)
def stem_weight(stem: str) -> float:
    """From 0, for a stem that students use whatever the prompt, to about 4 for one that they seldom use."""
    share = _usual_shares().get(stem, 0.0)
    return max(math.log(_EVERYDAY_SHARE / (share + _LEAST_SHARE)), 0.0)


def stem_of(word: str) -> str:
    """A rough stem, the same for `car` and `cars`, or `laugh` and `laughter`. Empty for a word with no content."""
    word = word.partition("'")[0]
    if len(word) < _SHORTEST_STEM or not word.isalpha() or word in FUNCTION_WORDS:
        return ""
    for ending, replacement in _ENDINGS.items():
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            word = word.removesuffix(ending) + replacement
            break
    if len(word) > _SHORTEST_STEM:
        word = word.removesuffix("e")
    return word[:STEM_LETTERS]


@lru_cache(maxsize=1 << 16)
def _topic_stem(word: str) -> str:
    """The word's stem, or an empty one if that says nothing of a topic."""
    stem = stem_of(word)
    return stem if stem and stem_weight(stem) else ""


@cache
def _usual_shares() -> dict[str, float]:
    """For each common stem, the share of the essays on a typical prompt that use it."""
    stems_by_share = yaml.safe_load((files("raysys.scoring") / "topic_words.yaml").read_text("utf-8"))
    return {stem: share for share, stems in stems_by_share.items() for stem in stems.split()}
