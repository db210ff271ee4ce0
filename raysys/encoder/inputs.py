"""From essays to the arrays that `ClauseEncoder` takes."""

import numpy as np

from raysys.encoder.batch import ClauseBatch, bounds_of
from raysys.encoder.clauses import Clauses
from raysys.encoder.places import places_of
from raysys.support.arrays import Ints, Weights
from raysys.text.layout import lay_out
from raysys.text.words import AFFIXES, HASH, PREFIX, SHAPE, SHAPES, SUFFIX

UNKNOWN = 0  # the id of a word that the vocabulary lacks
ENCODER_SOURCES = ("encoder/clause_encoder.py",)
_BLOCK = 8  # words


def meaning_width(network: Weights) -> int:
    """The width of the pretrained encoder whose output this network reads, or 0 if it reads none."""
    return network["encoder.from_meanings.weight"].shape[1] if "encoder.from_meanings.weight" in network else 0


def word_ids(vocabulary: Ints, hashes: Ints) -> Ints:
    """Each hash's place in the `vocabulary`, or UNKNOWN. That holds the known words' hashes, sorted, from place 1."""
    place = np.minimum(vocabulary.searchsorted(hashes), len(vocabulary) - 1)
    return np.where(vocabulary[place] == hashes, place, UNKNOWN)


def clause_inputs(batch: ClauseBatch, vocabulary: Ints) -> Weights:
    """The encoder's inputs, by name. Each different word of the batch, or type, is described once."""
    type_facts, type_of_word = _word_types(batch.facts)
    no_word = len(type_facts)
    # Each word with those before and after it, within its sentence. One more column stands for no word at all.
    windows = np.full((3, len(type_of_word) + 1), no_word)
    windows[0, 1:-1] = type_of_word[:-1]
    windows[1, :-1] = type_of_word
    windows[2, :-2] = type_of_word[1:]
    sentence_bounds = batch.word_bounds[batch.sentence_bounds]
    windows[0, sentence_bounds[:-1]] = no_word
    windows[2, sentence_bounds[1:] - 1] = no_word

    first_words = batch.word_bounds[:-1]
    second_words = first_words + (batch.sizes > 1)
    last_words = batch.word_bounds[1:] - 1
    return {
        "words": word_ids(vocabulary, type_facts[:, HASH]),
        "spelling": type_facts[:, [PREFIX, SUFFIX, SHAPE]].astype(np.int64),
        "windows": windows,
        **_blocks(batch),
        "edges": np.array([first_words, second_words, last_words]).T.copy(),
        "sizes": batch.sizes[:, None].astype(np.float32),
        "places": np.concatenate(places_of(batch.essays)),
        "meanings": np.concatenate([essay.meanings for essay in batch.essays], dtype=np.float32),
    }


def _word_types(facts: Ints) -> tuple[Ints, Ints]:
    """The facts of each different word, or type, and each word's type. Case and spelling tell types apart."""
    keys = facts[:, HASH].astype(np.int64)
    for column, values in ((PREFIX, AFFIXES), (SUFFIX, AFFIXES), (SHAPE, SHAPES)):
        keys = keys * values + facts[:, column]
    distinct, type_of_word = np.unique(keys, return_inverse=True)
    examples = np.empty(len(distinct), int)
    examples[type_of_word] = np.arange(len(keys))
    return facts[examples], type_of_word


def _blocks(batch: ClauseBatch) -> Weights:
    """Indices for pooling in two steps, which pads far less than one would: the words of each block, [_BLOCK, blocks],
    and the blocks of each clause, [most blocks, clauses]. An index one past the last stands for nothing."""
    block_counts = -(-batch.sizes // _BLOCK)
    block_bounds = bounds_of(block_counts)
    clause_of_block = np.arange(len(batch.sizes)).repeat(block_counts)
    number_in_clause = np.arange(len(clause_of_block)) - block_bounds[clause_of_block]
    words = batch.word_bounds[clause_of_block] + number_in_clause * _BLOCK + np.arange(_BLOCK)[:, None]
    blocks = block_bounds[:-1] + np.arange(block_counts.max())[:, None]
    return {
        "blocks": np.where(words < batch.word_bounds[clause_of_block + 1], words, len(batch.facts)),
        "clause_blocks": np.where(blocks < block_bounds[1:], blocks, len(clause_of_block)),
    }


def example_essay(width: int) -> Clauses:
    """A short essay by which networks are traced for export, with meanings of this width."""
    essay = Clauses.of(lay_out("Parks help us, because we can play there.\nBuses are cheap. So we should have both."))
    return essay.meaning(np.ones((len(essay), width), np.float16))
