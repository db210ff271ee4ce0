"""Learn from the training essays what the flags treat as usual."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from raysys.scoring.flags import BUCKETS, LONG_WORD_BUCKETS, FlagInputs, Measures, Norms
from raysys.support.arrays import Floats, Ints, Weights
from raysys.text.words import ENDINGS

_COMMON_WORDS = 200
_RARE = 0.02  # a stem in a smaller share of essays than this says little either way
_FEW_ESSAYS = 20  # with this many, the limits are widened by their whole margin; with more, by less


def fit_flags(
    essays: Sequence[FlagInputs], prompts: Ints, has_topics: bool, frozen: Weights | None = None
) -> tuple[Weights, list[Norms]]:
    """Make the tables with which essays are measured, and each prompt's limits. `prompts` numbers each essay's prompt.
    With the `frozen` tables of another model, only the table of topics is new."""
    by_prompt = [list(compress(essays, prompts == prompt)) for prompt in range(prompts.max() + 1)]
    shares = np.array([_essays_with([essay.topics for essay in group], BUCKETS) / len(group) for group in by_prompt])
    shares_elsewhere = (shares.sum(axis=0) - shares) / max(len(by_prompt) - 1, 1)
    long_words = _essays_with([essay.long_words for essay in essays], LONG_WORD_BUCKETS)
    words, counts = np.unique(np.concatenate([essay.all_words for essay in essays]), return_counts=True)
    common = np.sort(words[np.argsort(-counts, kind="stable")[:_COMMON_WORDS]])
    tables: Weights = {
        "topics": _log_ratio(shares, shares_elsewhere).astype(np.float16),
        "common": common,
        "order": _order_table(essays, common),
        "long_words": np.packbits(long_words > 0, bitorder="little"),
    }

    # A training essay is measured as if it had been left out, or new essays would all look unusual.
    without_one = tables | {"long_words": np.packbits(long_words > 1, bitorder="little")}
    if frozen:
        tables |= {name: frozen[name] for name in tables if name != "topics"}
        without_one = tables
    norms = []
    for prompt, group in enumerate(by_prompt):
        topics = _log_ratio((shares[prompt] - 1 / len(group)).clip(min=0), shares_elsewhere[prompt])
        measures = []
        for essay in group:
            topic = topics[essay.topics].sum() / max(len(essay.topics), 1)
            measures.append(replace(Measures.of(essay, without_one, prompt), topic=topic))
        norms.append(_norms(measures, has_topics))
    return tables, norms


def _essays_with(buckets_by_essay: Sequence[Ints], size: int) -> Ints:
    """For each of `size` buckets, the number of essays that have it."""
    distinct = [np.unique(buckets) for buckets in buckets_by_essay]
    return np.bincount(np.concatenate(distinct).astype(int), minlength=size)


def _log_ratio(here: Floats, elsewhere: Floats) -> Floats:
    """How much commoner each stem is on one prompt than on the others, smoothed."""
    return np.log((here + _RARE) / (elsewhere + _RARE))


def _order_table(essays: Sequence[FlagInputs], common: Ints) -> Floats:
    """The smoothed pointwise mutual information of neighbouring classes of words. It is above 0 on average in real
    writing, and below 0 once the words are shuffled."""
    class_count = len(common) + len(ENDINGS) + 1
    counts = np.zeros((class_count, class_count))
    for essay in essays:
        np.add.at(counts, essay.pairs(essay.classes(common)), 1)
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / max(counts.sum(), 1)
    return np.log((counts + 1) / (expected + 1)).astype(np.float32)


def _norms(measures: list[Measures], has_topics: bool) -> Norms:
    """Set each limit a margin beyond nearly all of one prompt's training essays. docs/flags.md gives the rules."""

    def quantile(name: str, level: float) -> float:
        return float(np.quantile([getattr(measured, name) for measured in measures], level))

    # The extremes of a few essays understate those to come, so a small prompt gets wider limits.
    doubt = _FEW_ESSAYS / len(measures)
    topic_deviation = quantile("topic", 0.84) - quantile("topic", 0.5)
    return Norms(
        min_words=max(round(0.8 * quantile("words", 0.005) / (1 + doubt / 2)), 5),
        max_words=round(1.25 * quantile("words", 0.995) * (1 + doubt / 2)),
        min_topic=quantile("topic", 0.008) - 2 * doubt * topic_deviation if has_topics else None,
        min_order=0.1 * quantile("order", 0.5),
        min_common_share=0.45 * quantile("common_share", 0.5),
        max_unseen_long_words=max(quantile("unseen_long_words", 0.997) * (1 + doubt), 0.015),
        max_repeated_share=max(quantile("repeated_share", 0.997), 0.2),
    )
