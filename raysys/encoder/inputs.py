"""From essays to the arrays that `ClauseEncoder` takes."""

from collections.abc import Sequence

import numpy as np

from raysys.encoder.clauses import Clauses, padded_rows
from raysys.support.arrays import Ints, Weights
from raysys.text.layout import lay_out
from raysys.text.words import HASH, PREFIX, SHAPE

UNKNOWN, _BLOCK = 0, 8
ENCODER_SOURCES = ("encoder/clause_encoder.py",)


def meaning_width(network: Weights) -> int:
    """Of the pretrained encoder whose output this network reads, or 0."""
    return network["encoder.from_meanings.weight"].shape[1] if "encoder.from_meanings.weight" in network else 0


def word_ids(vocabulary: Ints, hashes: Ints) -> Ints:
    """`vocabulary` holds the known words' hashes in order, after a 0 that stands for all others."""
    place = np.minimum(np.searchsorted(vocabulary, hashes), len(vocabulary) - 1)
    return np.where(vocabulary[place] == hashes, place, UNKNOWN)


def clause_inputs(essays: Sequence[Clauses], vocabulary: Ints) -> Weights:
    """The essays lie end to end, so that no word is padding."""
    facts, sizes = (np.concatenate([getattr(essay, name) for essay in essays]) for name in ("facts", "sizes"))
    goes_on = np.concatenate([own for essay in essays for own in ([False], essay.sentence[1:] == essay.sentence[:-1])])
    firsts, joined = sizes.cumsum() - sizes, np.ones((len(facts) + 1, 1), np.float32)
    joined[firsts, 0], joined[-1] = goes_on, 0
    rows, unpad = padded_rows(essays)
    return {
        "words": word_ids(vocabulary, facts[:, HASH]),
        "spelling": facts[:, PREFIX : SHAPE + 1].astype(np.int64),
        "joined": joined,  # whether each word is in the sentence of the one before
        **_blocks(firsts, sizes),
        "edges": np.stack([firsts, firsts + (sizes > 1), firsts + sizes - 1], axis=1),
        "sizes": sizes[:, None].astype(np.float32),
        "places": np.concatenate([essay.places for essay in essays]),
        "meanings": np.concatenate([essay.meanings for essay in essays], dtype=np.float32),
        "rows": rows,
        "unpad": unpad,
    }


def _blocks(firsts: Ints, sizes: Ints) -> Weights:
    """For pooling in two steps, which pads far less than one would: the words of each block, and the blocks of each
    clause. An index one past the last stands for nothing."""
    counts = -(-sizes // _BLOCK)
    owner, first_block, steps = (
        np.repeat(np.arange(len(sizes)), counts),
        counts.cumsum() - counts,
        np.arange(counts.max()),
    )
    places = (np.arange(len(owner)) - first_block[owner])[:, None] * _BLOCK + np.arange(_BLOCK)
    return {
        "blocks": np.where(places < sizes[owner, None], firsts[owner, None] + places, firsts[-1] + sizes[-1]),
        "clause_blocks": np.where(steps < counts[:, None], first_block[:, None] + steps, len(owner)),
    }


def example_essay(width: int) -> Clauses:
    """By which networks are traced."""
    essay = Clauses.of(lay_out("Parks help us, because we can play there.\nBuses are cheap. So we should have both."))
    return essay.meaning(np.ones((len(essay), width), np.float16))
