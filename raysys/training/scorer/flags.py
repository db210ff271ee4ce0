"""Learn from the training essays what the flags treat as usual."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from raysys.scoring.flags import BUCKETS, ENDINGS, LONG_WORD_BUCKETS, FlagInputs, Measures, Norms
from raysys.support.arrays import Floats, Ints, Weights

_COMMON_WORDS = 200
_RARE = 0.02  # a stem in a smaller share of essays than this says little either way


def fit_flags(
    essays: Sequence[FlagInputs], prompts: Ints, has_topics: bool, frozen: Weights | None = None
) -> tuple[Weights, list[Norms]]:
    """With the `frozen` tables of another model, only those of the prompts are new."""
    members = [list(compress(essays, prompts == prompt)) for prompt in range(prompts.max() + 1)]
    shares = np.array([_essays_with([e.topics for e in group], BUCKETS) / len(group) for group in members])
    elsewhere = (shares.sum(axis=0) - shares) / max(len(members) - 1, 1)
    long_words = _essays_with([essay.long_words for essay in essays], LONG_WORD_BUCKETS)
    words, counts = np.unique(np.concatenate([essay.all_words for essay in essays]), return_counts=True)
    common = np.sort(words[np.argsort(-counts, kind="stable")[:_COMMON_WORDS]])
    tables: Weights = {
        "topics": _log_ratio(shares, elsewhere).astype(np.float16),
        "common": common,
        "order": _order(essays, common),
        "long_words": np.packbits(long_words > 0, bitorder="little"),
    }

    # A training essay is measured as if it had been left out, or new essays would all look unusual.
    others = tables | {"long_words": np.packbits(long_words > 1, bitorder="little")}
    if frozen:
        tables = others = {name: own if name == "topics" else frozen[name] for name, own in tables.items()}
    norms = []
    for prompt, group in enumerate(members):
        topics = _log_ratio((shares[prompt] - 1 / len(group)).clip(min=0), elsewhere[prompt])
        measures = [
            replace(Measures.of(essay, others, prompt), topic=topics[essay.topics].sum() / max(len(essay.topics), 1))
            for essay in group
        ]
        norms.append(_norms(measures, has_topics))
    return tables, norms


def _essays_with(buckets: Sequence[Ints], size: int) -> Ints:
    return np.bincount(np.concatenate([np.unique(row) for row in buckets]).astype(int), minlength=size)


def _log_ratio(here: Floats, elsewhere: Floats) -> Floats:
    return np.log((here + _RARE) / (elsewhere + _RARE))


def _order(essays: Sequence[FlagInputs], common: Ints) -> Floats:
    """Smoothed pointwise mutual information of neighbouring classes: above 0 on average in real
    writing, and below 0 once the words are shuffled."""
    counts = np.zeros((len(common) + len(ENDINGS) + 1,) * 2)
    for essay in essays:
        np.add.at(counts, essay.pairs(common), 1)
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / max(counts.sum(), 1)
    return np.log((counts + 1) / (expected + 1)).astype(np.float32)


def _norms(measures: list[Measures], has_topics: bool) -> Norms:
    def quantile(name: str, level: float) -> float:
        return float(np.quantile([getattr(measured, name) for measured in measures], level))

    # The extremes of a few essays understate those to come, so a small prompt gets wider limits.
    doubt = 20 / len(measures)
    topic_spread = quantile("topic", 0.84) - quantile("topic", 0.5)
    return Norms(
        min_words=max(round(0.8 * quantile("words", 0.005) / (1 + doubt / 2)), 5),
        max_words=round(1.25 * quantile("words", 0.995) * (1 + doubt / 2)),
        min_topic=quantile("topic", 0.008) - 2 * doubt * topic_spread if has_topics else None,
        min_order=0.1 * quantile("order", 0.5),
        min_common_share=0.45 * quantile("common_share", 0.5),
        max_unseen_long_words=max(quantile("unseen_long_words", 0.997) * (1 + doubt), 0.015),
        max_repeated_share=max(quantile("repeated_share", 0.997), 0.2),
    )
