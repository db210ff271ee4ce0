"""Sentences that add length and nothing else, from as many kinds of source as can be had."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.resources import files
from itertools import pairwise
from random import Random

import numpy as np
import yaml

from raysys.encoder.clauses import Clauses
from raysys.support.arrays import Ints, run_bounds
from raysys.text.words import IS_TOPIC, LETTERS, STEM

_Grammar = dict[str, list[str]]  # for each rule, the texts that it may stand for, in which `{name}` is another rule

_MADE_UP_STYLES = ("Empty", "On_Topic", "Long_Words", "Connectives", "Unrelated")  # rules of filler.yaml
_TOPIC_WORDS = 3  # of the essay, for the grammar's `{topic}`
_MAX_TOPIC_LETTERS = 19
_DROPPED_WORD_CHANCE = 0.12  # in a sentence that is said again
_MIN_BORROWED_WORDS = 7  # of a sentence on no topic
_TRIES_FOR_NO_TOPIC = 6
_TRIES_FOR_OTHER_TOPIC = 4
_OTHER_TOPIC_WEIGHT = 2  # that source is drawn so many times as often as any other
_ASIDE_WEIGHT = 6  # likewise, since asides are of many kinds
_SAME_PROMPT_COSINE = 0.04  # between two essays' topic words; below it, they are on different prompts


def filler(essay: Clauses, others: Sequence[Clauses], words: int, pick: Random, english: bool = True) -> str:
    """Write about so many `words` of filler for an essay, all from one source that is drawn at random.

    A source makes sentences up, draws asides of one kind, restates the essay's, or borrows from `others`. All but
    the last two are in English.
    """
    grammar = _read_grammar() | {"topic": _some_topic_words(essay, pick)}
    restated = partial(_restated_sentence, essay, grammar, pick, english)
    sources: list[Callable[[], str]] = [restated]
    if english:
        made_up = [partial(_expand, style, grammar, pick) for style in _MADE_UP_STYLES]
        aside = partial(pick.choice, pick.choice(_read_asides()))
        sources = [*made_up, *[aside] * _ASIDE_WEIGHT, restated, partial(sentence_on_no_topic, others, pick)]
    stranger = on_other_topics(essay, others, pick)
    if stranger:
        borrowed = [_join_words(stranger.words[sentence].tolist()) for sentence in _sentences(stranger)]
        sources += [partial(pick.choice, borrowed)] * _OTHER_TOPIC_WEIGHT

    next_sentence = pick.choice(sources)
    sentences: list[str] = []
    while sum(len(sentence.split()) for sentence in sentences) < words:
        sentences.append(next_sentence())
    return " ".join(sentences)


def on_other_topics(essay: Clauses, others: Sequence[Clauses], pick: Random) -> Clauses | None:
    """Draw an essay on another prompt from `others`.

    Returns None where all answer one prompt, since another's sentences would then be a real addition.
    """
    stems, counts = _topic_counts(essay)
    for other in pick.choices(others, k=_TRIES_FOR_OTHER_TOPIC):
        other_stems, other_counts = _topic_counts(other)
        _, shared, other_shared = np.intersect1d(stems, other_stems, assume_unique=True, return_indices=True)
        overlap = counts[shared] @ other_counts[other_shared]
        if overlap < _SAME_PROMPT_COSINE * np.linalg.norm(counts) * np.linalg.norm(other_counts):
            return other
    return None


def _topic_counts(essay: Clauses) -> tuple[Ints, Ints]:
    """Return the stems of an essay's topic words, and how often each occurs."""
    return np.unique(essay.facts[essay.facts[:, IS_TOPIC] > 0, STEM], return_counts=True)


def _some_topic_words(essay: Clauses, pick: Random) -> list[str]:
    usable = (essay.facts[:, IS_TOPIC] > 0) & (essay.facts[:, LETTERS] <= _MAX_TOPIC_LETTERS)
    topic_words = essay.words[usable].tolist() or ["it"]
    return [word.lower() for word in pick.choices(topic_words, k=_TOPIC_WORDS)]


def _restated_sentence(essay: Clauses, grammar: _Grammar, pick: Random, english: bool) -> str:
    """Say one of the essay's sentences again, less a few words. In English, it follows an opener for repeating."""
    first_word, *other_words = essay.words[pick.choice(_sentences(essay))].tolist()
    kept = [word for word in other_words[:-1] if pick.random() > _DROPPED_WORD_CHANCE]
    if not english:
        return _join_words([first_word, *kept, "."])
    opener = _expand("again", grammar, pick)
    return f"{opener} {_join_words([first_word.lower(), *kept, '.'])}"


def sentence_on_no_topic(others: Sequence[Clauses], pick: Random) -> str:
    """Borrow what another student wrote when they had nothing to say. If none is found, make such a sentence up."""
    for other in pick.choices(others, k=_TRIES_FOR_NO_TOPIC):
        empty_sentences = [
            sentence
            for sentence in _sentences(other)
            if sentence.stop - sentence.start >= _MIN_BORROWED_WORDS and not other.facts[sentence, IS_TOPIC].any()
        ]
        if empty_sentences:
            return _join_words(other.words[pick.choice(empty_sentences)].tolist())
    return _expand("Empty", _read_grammar(), pick)


@cache
def _read_grammar() -> _Grammar:
    rules = yaml.safe_load((files("raysys.training.scorer") / "filler.yaml").read_bytes())
    return {name: [text.strip() for text in texts.split("|")] for name, texts in rules.items()}


@cache
def _read_asides() -> list[list[str]]:
    """The sentences of each kind in asides.yaml."""
    return list(yaml.safe_load((files("raysys.training.scorer") / "asides.yaml").read_bytes()).values())


def _expand(rule: str, grammar: _Grammar, pick: Random) -> str:
    """Draw a text for a rule, and fill its slots likewise. A capital on the name gives the text one."""
    template = pick.choice(grammar[rule.lower()])
    text = re.sub(r"\{(\w+)\}", lambda slot: _expand(slot[1], grammar, pick), template)
    return text[:1].upper() + text[1:] if rule[0].isupper() else text


def _sentences(essay: Clauses) -> list[slice]:
    """Return each sentence's range of words."""
    word_bounds = essay.bounds[run_bounds(essay.sentence)].tolist()
    return [slice(start, end) for start, end in pairwise(word_bounds)]


def _join_words(words: Sequence[str]) -> str:
    """Join words with spaces, but put none before punctuation."""
    return re.sub(r" (?=[.,;:!?])", "", " ".join(words))
