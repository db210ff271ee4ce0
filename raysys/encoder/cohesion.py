"""Features of each sentence that say which stems it shares with the rest of its essay."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from raysys.encoder.batch import ClauseBatch
from raysys.support.arrays import Bools, Floats, Ints, columns, run_bounds
from raysys.text.words import IS_TOPIC, STEM

# In sentences: how close is near, beyond what is far, and how long an essay's opening is.
_NEAR = 2
_FAR = 3
_OPENING = 3

_HASH_BITS = 32
# These bring a share to about the range of the other features.
_SHARE_GAIN = 2
_TOPIC_GAIN = 3


class _Mentions:
    """One entry for each stem in each sentence. The mentions of one stem in one essay form a chain, in order."""

    def __init__(self, batch: ClauseBatch) -> None:
        words = batch.facts[:, STEM].nonzero()[0]
        clauses = batch.clause_of_word[words]
        essay_and_stem = batch.essay_of_clause[clauses] << _HASH_BITS | batch.facts[words, STEM]
        order = essay_and_stem.argsort(kind="stable")
        chain_bounds = run_bounds(essay_and_stem[order]) if len(words) else np.zeros(1, int)
        chain = np.arange(len(chain_bounds) - 1).repeat(chain_bounds[1:] - chain_bounds[:-1])
        sentence = batch.sentence[clauses[order]]
        is_new = np.ones(len(words), bool)
        is_new[1:] = (chain[1:] != chain[:-1]) | (sentence[1:] != sentence[:-1])

        self.chain = chain[is_new]
        self.sentence = sentence[is_new]
        self.bounds = self.chain.searchsorted(np.arange(len(chain_bounds)))  # of each chain
        first_words = words[order[chain_bounds[:-1]]]
        self.is_topic = (batch.facts[first_words, IS_TOPIC] > 0)[self.chain]


def cohesion(batch: ClauseBatch) -> Floats:
    """The features of each sentence in the batch: [sentences, 14]."""
    mentions = _Mentions(batch)
    sentence_count = len(batch.sentence_bounds) - 1
    words = np.diff(batch.word_bounds[batch.sentence_bounds])

    def topic_total(values: Floats | Bools) -> NDArray[Any]:
        """Sum a value of each mention over each sentence's topic stems."""
        return np.bincount(mentions.sentence, values * mentions.is_topic, sentence_count)

    stems = np.bincount(mentions.sentence, minlength=sentence_count)
    topics = topic_total(mentions.is_topic)
    recurrences, far_count = _recurrences(batch, mentions)
    features: list[Any] = [_SHARE_GAIN * topic_total(recurs) / (topics + 1) for recurs in recurrences]
    features.append(topic_total(np.log1p(far_count)) / (stems + 1))
    features += [_SHARE_GAIN * likeness for likeness in _greatest_likenesses(batch, mentions, stems)]
    features += [_SHARE_GAIN * stems / words, _TOPIC_GAIN * topics / words, topics == 0]
    return columns(features, sentence_count)


def _recurrences(batch: ClauseBatch, mentions: _Mentions) -> tuple[list[Bools], Ints]:
    """For each mention, whether its stem is also: nearby; in its paragraph; in another paragraph; far away; earlier;
    and in the essay's opening. And in how many sentences it is far away."""
    first_clauses = batch.sentence_bounds[:-1]
    paragraph = batch.paragraph[first_clauses][mentions.sentence]
    essay_start = batch.sentence[batch.clause_bounds[batch.essay_of_clause[first_clauses]]]
    sentence = mentions.sentence
    chain_start = mentions.bounds[mentions.chain]
    chain_end = mentions.bounds[mentions.chain + 1]

    # Each mention is paired with the next few along its chain, and what a pair shows holds for both of them.
    nearby = np.zeros(len(sentence), bool)
    in_paragraph = np.zeros(len(sentence), bool)
    far_count = chain_end - chain_start - 1
    for step in range(1, _FAR + 1):
        in_one_chain = mentions.chain[step:] == mentions.chain[:-step]
        distance = sentence[step:] - sentence[:-step]
        is_near = in_one_chain & (distance <= _NEAR)
        is_not_far = in_one_chain & (distance <= _FAR)
        shares_paragraph = in_one_chain & (paragraph[step:] == paragraph[:-step])
        for side in (slice(step, None), slice(-step)):
            nearby[side] |= is_near
            far_count[side] -= is_not_far
            in_paragraph[side] |= shares_paragraph

    in_other_paragraph = paragraph[chain_start] != paragraph[chain_end - 1]
    earlier = sentence[chain_start] < sentence
    is_opening = sentence - essay_start[sentence] < _OPENING
    in_opening = np.bincount(mentions.chain, is_opening)[mentions.chain] > is_opening
    return [nearby, in_paragraph, in_other_paragraph, far_count > 0, earlier, in_opening], far_count


def _greatest_likenesses(batch: ClauseBatch, mentions: _Mentions, stems: Ints) -> Floats:
    """For each sentence, the cosine of its stems with those of: the sentence before; the sentence after; the most alike
    of all before; and the most alike of all after. `stems` counts each sentence's. Those with few are damped."""
    likenesses = np.zeros((4, len(stems)))
    with_previous, with_next, with_any_before, with_any_after = likenesses
    norms = np.sqrt(stems + 1)
    essay_of_sentence = batch.essay_of_clause[batch.sentence_bounds[:-1]]
    essay_numbers = np.arange(len(batch.essays) + 1)
    sentence_ranges = pairwise(essay_of_sentence.searchsorted(essay_numbers).tolist())
    mention_ranges = pairwise(essay_of_sentence[mentions.sentence].searchsorted(essay_numbers).tolist())
    for (first, last), (start, end) in zip(sentence_ranges, mention_ranges, strict=True):
        if start == end:
            continue
        chains = mentions.chain[start:end] - mentions.chain[start]
        has_stem = np.zeros((last - first, chains[-1] + 1), np.float32)
        has_stem[mentions.sentence[start:end] - first, chains] = 1
        is_earlier = np.tri(last - first, k=-1, dtype=bool)
        cosines = has_stem @ has_stem.T * is_earlier / (norms[first:last, None] * norms[first:last])
        with_previous[first + 1 : last] = with_next[first : last - 1] = cosines.diagonal(-1)
        with_any_before[first:last] = cosines.max(axis=1)
        with_any_after[first:last] = cosines.max(axis=0)
    return likenesses
