"""Find near copies within a batch, in near-linear time: MinHash over word triples, then banding."""

from collections.abc import Iterable

import numpy as np

from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.support.arrays import Ints
from raysys.text.hashing import ngram_hashes, plain_words, word_hashes

BANDS = 21
_VALUES_A_BAND = 3
_SIGNATURE_LENGTH = BANDS * _VALUES_A_BAND
_VALUE_TYPE = np.dtype("<u4")
_BADLY_MIXED_BITS = np.uint64(24)  # the low ones of a product
_WORDS_A_RUN = 3
_MIN_WORDS = 30  # shorter answers to one prompt can match by chance
_MIN_SIMILARITY = 0.5
# Multiplying by an odd number shuffles the hashes, so each of these stands for another hash function.
_MULTIPLIERS = ngram_hashes(word_hashes(map(str, range(_SIGNATURE_LENGTH + 1))), 2) | np.uint64(1)


def signature_of(text: str) -> str | None:
    """An essay's MinHash signature as text, which the journal can hold. A short essay has none."""
    words = plain_words(text)
    if len(words) < _MIN_WORDS:
        return None
    lowest = np.outer(_MULTIPLIERS, ngram_hashes(word_hashes(words), _WORDS_A_RUN)).min(axis=1)
    return (lowest >> _BADLY_MIXED_BITS).astype(_VALUE_TYPE).tobytes().hex()


def as_signatures(texts: Iterable[str]) -> Ints:
    """The signatures that `signature_of` gave, as an array with a row for each."""
    return np.frombuffer(bytes.fromhex("".join(texts)), _VALUE_TYPE).reshape(-1, _SIGNATURE_LENGTH)


class CopyFinder:
    """Finds the near copies among essays that are few enough to hold in memory, such as a class's."""

    def __init__(self) -> None:
        self._essays: list[Essay] = []
        self._signatures: list[str] = []

    def add(self, essay: Essay) -> None:
        if signature := signature_of(essay.text):
            self._essays.append(essay)
            self._signatures.append(signature)

    def near_copies(self) -> dict[int, str]:
        """For each row that has a near copy, the id of one."""
        signatures = as_signatures(self._signatures)
        pairs = first_matches((_matches_in_band(signatures, band) for band in range(BANDS)), len(signatures))
        return {self._essays[copied].row: self._essays[other].id for copied, other in pairs.tolist()}


def matches_in_slice(shares: Iterable[Ints], band: int, number: int, slices: int) -> Ints:
    """Pairs of (an essay, its near copy) that agree on this band, as indices into all the `shares` end to end.

    Each share is an array of signatures. Essays that agree on a band make a bucket. The buckets are dealt into
    `slices`, and only slice `number` is searched, so together the slices find every pair while each holds only its part
    of the signatures.
    """
    chosen = []
    places = []
    essays_before = 0
    for signatures in shares:
        # A mix of the band's values, since the essays of one prompt share a few of each.
        buckets = _band_of(signatures, band).sum(axis=1, dtype=np.uint64)
        in_slice = np.flatnonzero(buckets % np.uint64(slices) == number)
        chosen.append(signatures[in_slice])
        places.append(essays_before + in_slice)
        essays_before += len(signatures)
    return np.concatenate(places)[_matches_in_band(np.concatenate(chosen), band)]


def first_matches(matches_by_band: Iterable[Ints], count: int) -> Ints:
    """Pairs of (an essay, its first match), for those of `count` essays that have any, in the essays' order."""
    no_match = -1
    match_of = np.full(count, no_match)
    for matches in matches_by_band:
        essays, first_places = np.unique(matches[:, 0], return_index=True)
        is_new = match_of[essays] == no_match
        match_of[essays[is_new]] = matches[first_places[is_new], 1]
    matched = np.flatnonzero(match_of != no_match)
    return np.column_stack([matched, match_of[matched]])


def with_copy(row: Row, other_id: str | None) -> Row:
    """The row, flagged as a near copy of the other essay if there is one."""
    if other_id is None or row["status"] != "scored":
        return row
    return row | {"flags": [*row["flags"], "near_copy"], "near_copy_of": other_id}


def _band_of(signatures: Ints, band: int) -> Ints:
    """One band of each signature: a few of its values, on all of which two essays must agree to be compared."""
    return signatures[:, band * _VALUES_A_BAND : (band + 1) * _VALUES_A_BAND]


def _matches_in_band(signatures: Ints, band: int) -> Ints:
    """Pairs of (an essay, its near copy) that agree on this band, both ways round, as places among the signatures.

    Each essay meets only its neighbours in a bucket, so a thousand copies cost a thousand comparisons.
    """
    values = _band_of(signatures, band)
    order = np.lexsort(values.T)
    neighbours = np.flatnonzero((values[order[1:]] == values[order[:-1]]).all(axis=1))
    first = order[neighbours]
    second = order[neighbours + 1]
    are_alike = (signatures[first] == signatures[second]).mean(axis=1) >= _MIN_SIMILARITY
    return np.column_stack([first, second, second, first])[are_alike].reshape(-1, 2)
