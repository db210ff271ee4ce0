"""Features of each sentence that say which stems it shares with the rest of its essay."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from raysys.encoder.batch import ClauseBatch
from raysys.support.arrays import Bools, Floats, Ints, columns, run_bounds
from raysys.text.words import IS_TOPIC, STEM

# These are in sentences.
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

    def neighbour(self, step: int) -> tuple[Ints, Bools]:
        """For each mention, the sentence of the one `step` further along its chain, and whether there is such a one."""
        place = np.arange(len(self.chain)) + step
        exists = (place >= self.bounds[self.chain]) & (place < self.bounds[self.chain + 1])
        return self.sentence.take(place, mode="clip"), exists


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
    features += [_SHARE_GAIN * likeness for likeness in _greatest_likenesses(mentions, stems)]
    features += [_SHARE_GAIN * stems / words, _TOPIC_GAIN * topics / words, topics == 0]
    return columns(features, sentence_count)


def _recurrences(batch: ClauseBatch, mentions: _Mentions) -> tuple[list[Bools], Ints]:
    """For each mention, whether its stem is also: nearby; in its paragraph; in another paragraph; far away; earlier;
    and in the essay's opening. And in how many sentences it is far away."""
    first_clauses = batch.sentence_bounds[:-1]
    paragraph = batch.paragraph[first_clauses]
    essay_start = batch.sentence[batch.clause_bounds[batch.essay_of_clause[first_clauses]]]
    sentence = mentions.sentence
    chain_start = mentions.bounds[mentions.chain]
    chain_end = mentions.bounds[mentions.chain + 1]

    nearby = np.zeros(len(sentence), bool)
    in_paragraph = np.zeros(len(sentence), bool)
    far_count = chain_end - chain_start - 1
    for step in (*range(-_FAR, 0), *range(1, _FAR + 1)):
        other, exists = mentions.neighbour(step)
        distance = abs(other - sentence)
        far_count -= exists & (distance <= _FAR)
        if abs(step) == 1:
            nearby |= exists & (distance <= _NEAR)
            in_paragraph |= exists & (paragraph[other] == paragraph[sentence])

    in_other_paragraph = paragraph[sentence[chain_start]] != paragraph[sentence[chain_end - 1]]
    earlier = sentence[chain_start] < sentence
    is_opening = sentence - essay_start[sentence] < _OPENING
    in_opening = np.bincount(mentions.chain, is_opening)[mentions.chain] > is_opening
    return [nearby, in_paragraph, in_other_paragraph, far_count > 0, earlier, in_opening], far_count


def _greatest_likenesses(mentions: _Mentions, stems: Ints) -> list[Floats]:
    """For each sentence, the cosine of its stems with those of: the sentence before; the sentence after; the most alike
    of all before; and the most alike of all after. `stems` counts each sentence's. Those with few are damped."""
    shape = (len(mentions.bounds) - 1, len(stems))
    table = csr_array((np.ones(len(mentions.chain)), mentions.sentence, mentions.bounds), shape=shape)
    shared = (table.T @ table).tocoo()
    is_backward = shared.row > shared.col
    later = shared.row[is_backward]
    earlier = shared.col[is_backward]
    cosines = shared.data[is_backward] / np.sqrt((stems[later] + 1) * (stems[earlier] + 1))

    with_previous, with_next, with_any_before, with_any_after = np.zeros((4, len(stems)))
    adjacent = later - earlier == 1
    with_previous[later[adjacent]] = cosines[adjacent]
    with_next[earlier[adjacent]] = cosines[adjacent]
    np.maximum.at(with_any_before, later, cosines)
    np.maximum.at(with_any_after, earlier, cosines)
    return [with_previous, with_next, with_any_before, with_any_after]
