"""Sentences that add length and nothing else, from as many kinds of source as can be had."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from random import Random

import numpy as np
import yaml

from raysys.encoder.clauses import Clauses
from raysys.support.arrays import Ints, run_bounds
from raysys.text.words import IS_TOPIC, LETTERS, STEM

_MOST_SHARED = 0.04  # the cosine between two essays' topic words, below which they are on different prompts


@cache
def _grammar() -> dict[str, list[str]]:
    rules = yaml.safe_load((files("raysys.training.scorer") / "filler.yaml").read_bytes())
    return {name: [line.strip() for line in lines.split("|")] for name, lines in rules.items()}


def _expand(name: str, rules: dict[str, list[str]], pick: Random) -> str:
    text = re.sub(r"\{(\w+)\}", lambda slot: _expand(slot[1], rules, pick), pick.choice(rules[name.lower()]))
    return text[:1].upper() + text[1:] if name[0].isupper() else text


def _sentences(essay: Clauses) -> list[slice]:
    return [slice(*pair) for pair in pairwise(essay.bounds[run_bounds(essay.sentence)].tolist())]


def _written(words: Sequence[str]) -> str:
    return re.sub(r" (?=[.,;:!?])", "", " ".join(words))


def _topics(essay: Clauses) -> Ints:
    return essay.facts[essay.facts[:, IS_TOPIC] > 0, STEM]


def on_other_topics(essay: Clauses, others: Sequence[Clauses], pick: Random) -> Clauses | None:
    """None where all the essays answer one prompt, since then another's sentences would be a real addition."""
    stems, counts = np.unique(_topics(essay), return_counts=True)
    for other in pick.choices(others, k=4):
        theirs, their_counts = np.unique(_topics(other), return_counts=True)
        _, here, there = np.intersect1d(stems, theirs, assume_unique=True, return_indices=True)
        if counts[here] @ their_counts[there] < _MOST_SHARED * np.linalg.norm(counts) * np.linalg.norm(their_counts):
            return other
    return None


def filler(essay: Clauses, others: Sequence[Clauses], words: int, pick: Random, english: bool = True) -> str:
    """About so many `words`, all of one kind. The made-up kinds are in English alone."""
    topics = essay.words[(essay.facts[:, IS_TOPIC] > 0) & (essay.facts[:, LETTERS] < 20)].tolist() or ["it"]
    rules = _grammar() | {"topic": [word.lower() for word in pick.choices(topics, k=3)]}

    def made_up(style: str) -> Callable[[], str]:
        return lambda: _expand(style.title(), rules, pick)

    def restated() -> str:
        first, *rest = essay.words[pick.choice(_sentences(essay))].tolist()
        kept = [first.lower(), *(word for word in rest[:-1] if pick.random() > 0.12), "."]
        return f"{_expand('again', rules, pick)} {_written(kept)}" if english else _written([first, *kept[1:]])

    def topic_free() -> str:
        """What other students wrote when they had nothing to say."""
        for other in pick.choices(others, k=6):
            if bare := [s for s in _sentences(other) if not other.facts[s, IS_TOPIC].any() and s.stop - s.start > 6]:
                return _written(other.words[pick.choice(bare)].tolist())
        return made_up("empty")()

    sources = [*map(made_up, ("empty", "on_topic", "long_words", "connectives", "unrelated")), restated, topic_free]
    sources = sources if english else [restated]
    if foreign := on_other_topics(essay, others, pick):
        lines = [_written(foreign.words[sentence].tolist()) for sentence in _sentences(foreign)]
        sources += [lambda: pick.choice(lines)] * 2
    source, chosen = pick.choice(sources), list[str]()
    while sum(len(sentence.split()) for sentence in chosen) < words:
        chosen.append(source())
    return " ".join(chosen)
