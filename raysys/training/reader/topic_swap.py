"""Swap each prompt's own words for those of other prompts, so that the reader learns the argument and not the topic.

Left alone, it learns that a sentence with "electoral college" in it tends to be the position. That is of no use on a
new prompt.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from statistics import median

import numpy as np

from raysys.essays.brat import AnnotatedEssay
from raysys.support.errors import InputError
from raysys.text.lexicon import FUNCTION_WORDS

# A topic word is in at least _MIN_SHARE of its prompt's essays, and _MIN_RATIO times as common as in the median other.
_MIN_SHARE = 0.03
_MIN_RATIO = 6
_MIN_ESSAYS = 3  # in a small prompt, any one essay's words would have that share
_WORD = re.compile(r"[^\W\d_]{2,}")


def swapped_copies(essays: Sequence[AnnotatedEssay], seed: int) -> list[AnnotatedEssay]:
    """Return a copy of each essay in which its prompt's topic words are swapped, with its elements moved to match.

    An essay whose prompt is not known stays as it is.
    """
    words_by_prompt = topic_words(essays)
    if sum(bool(words) for words in words_by_prompt.values()) < 2:
        raise InputError(
            "`topic_swap` needs essays on two or more prompts, each with words of its own. "
            "Add a prompt column to the corpus, or remove that setting."
        )
    all_words = set().union(*words_by_prompt.values())
    substitutes_by_prompt = {prompt: sorted(all_words - words) for prompt, words in words_by_prompt.items()}
    pick = Random(seed)
    copies = []
    for essay in essays:
        if essay.prompt:
            present = sorted(words_by_prompt[essay.prompt] & _words_in(essay.text))
            substitutes = substitutes_by_prompt[essay.prompt]
            # A word has one substitute throughout, and if there are enough, no two words share one. So what the
            # essay's sentences have in common stays as it was.
            shuffled = pick.sample(substitutes, min(len(present), len(substitutes)))
            copies.append(_with_words_replaced(essay, dict(zip(present, cycle(shuffled)))))
        else:
            copies.append(essay)
    return copies


def topic_words(essays: Sequence[AnnotatedEssay]) -> dict[str, set[str]]:
    """Return for each prompt the words, in lower case, that its essays use far more than other prompts' essays do.

    Function words and connectives are never among them, since they carry the argument.
    """
    essay_counts = Counter(essay.prompt for essay in essays if essay.prompt)
    if len(essay_counts) < 2:
        return {prompt: set() for prompt in essay_counts}
    essays_with_word: dict[str, Counter[str]] = defaultdict(Counter)
    for essay in essays:
        if essay.prompt:
            essays_with_word[essay.prompt].update(_words_in(essay.text) - FUNCTION_WORDS)

    def share(word: str, prompt: str) -> float:
        return essays_with_word[prompt][word] / essay_counts[prompt]

    def is_topic_word(word: str, prompt: str) -> bool:
        if essays_with_word[prompt][word] < _MIN_ESSAYS or share(word, prompt) < _MIN_SHARE:
            return False
        usual_share = median(share(word, other) for other in essay_counts if other != prompt)
        return share(word, prompt) >= _MIN_RATIO * usual_share

    return {
        prompt: {word for word in essays_with_word[prompt] if is_topic_word(word, prompt)} for prompt in essay_counts
    }


def _words_in(text: str) -> set[str]:
    return {word.lower() for word in _WORD.findall(text)}


def _with_words_replaced(essay: AnnotatedEssay, substitute_of: Mapping[str, str]) -> AnnotatedEssay:
    """Replace these words wherever they stand, in whatever letter case, and move the elements' offsets with them."""
    text = ""
    old_edges = [0]  # the start and end of each replaced word, and of the whole text
    new_edges = [0]
    for match in _WORD.finditer(essay.text):
        substitute = substitute_of.get(match[0].lower())
        if substitute:
            text += essay.text[old_edges[-1] : match.start()]
            new_edges.append(len(text))
            text += _in_case_of(match[0], substitute)
            new_edges.append(len(text))
            old_edges += match.span()
    text += essay.text[old_edges[-1] :]
    old_edges.append(len(essay.text))
    new_edges.append(len(text))

    def moved(offset: int) -> int:
        """Return an offset's place in the new text. One inside a replaced word stays inside its substitute."""
        return round(float(np.interp(offset, old_edges, new_edges)))

    elements = tuple(
        replace(element, start=moved(element.start), end=moved(element.end)) for element in essay.graph.elements
    )
    return replace(essay, text=text, graph=replace(essay.graph, elements=elements))


def _in_case_of(model: str, word: str) -> str:
    """Write a word in capitals, with a capital or without, as `model` is written."""
    if model.isupper():
        return word.upper()
    return word.capitalize() if model[0].isupper() else word
