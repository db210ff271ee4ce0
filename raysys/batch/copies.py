"""Find near copies within a batch, in near-linear time: MinHash over word triples, then banding."""

from array import array
from collections.abc import Iterable

import numpy as np

from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.support.arrays import Ints
from raysys.text.hashing import ngram_hashes, plain_words, word_hashes

BANDS, _ROWS_A_BAND = 21, 3
_MIN_WORDS = 30  # shorter answers to one prompt can match by chance
_MIN_SIMILARITY = 0.5
_MULTIPLIERS = ngram_hashes(word_hashes(map(str, range(BANDS * _ROWS_A_BAND + 1))), 2) | np.uint64(1)


class CopyFinder:
    def __init__(self) -> None:
        self._signatures = bytearray()
        self.rows = array("q")
        self.ids: list[str] = []

    def add(self, essay: Essay) -> None:
        words = plain_words(essay.text)
        if len(words) >= _MIN_WORDS:
            lowest = (ngram_hashes(word_hashes(words), 3)[:, None] * _MULTIPLIERS).min(axis=0)
            self._signatures += (lowest >> np.uint64(24)).astype(np.uint32).tobytes()
            self.rows.append(essay.row)
            self.ids.append(essay.id)

    @property
    def signatures(self) -> Ints:
        return np.frombuffer(self._signatures, np.uint32).reshape(-1, len(_MULTIPLIERS))

    def near_copies(self) -> dict[int, str]:
        """For each row that has a near copy, the id of one."""
        pairs = first_matches((matches_in_band(self.signatures, band) for band in range(BANDS)), len(self.rows))
        return {self.rows[own]: self.ids[other] for own, other in pairs.tolist()}


def matches_in_band(signatures: Ints, number: int) -> Ints:
    """[matches, (an essay, its near copy)], as places among the signatures. Each essay meets only its neighbours in a
    bucket, so a thousand copies cost a thousand comparisons."""
    band = signatures[:, number * _ROWS_A_BAND :][:, :_ROWS_A_BAND]
    order = np.lexsort(band.T)
    beside = np.flatnonzero((band[order[1:]] == band[order[:-1]]).all(axis=1))
    first, second = order[beside], order[beside + 1]
    alike = (signatures[first] == signatures[second]).mean(axis=1) >= _MIN_SIMILARITY
    return np.column_stack([first, second, second, first])[alike].reshape(-1, 2)


def matches_in_slice(shards: Iterable[Ints], band: int, number: int, slices: int) -> Ints:
    """`matches_in_band` over all the shards' signatures, for the buckets of one of so many slices. A bucket lies
    in one slice, so together they find the same, and each holds only its share."""
    chosen, places, before = [], [], 0
    for signatures in shards:
        # A mix of the band's values, since the essays of one prompt share a few of each.
        in_band = signatures[:, band * _ROWS_A_BAND : (band + 1) * _ROWS_A_BAND]
        buckets = in_band.sum(axis=1, dtype=np.uint64)
        rows = np.flatnonzero(buckets % np.uint64(slices) == number)
        chosen.append(signatures[rows])
        places.append(before + rows)
        before += len(signatures)
    return np.concatenate(places)[matches_in_band(np.concatenate(chosen), band)]


def first_matches(by_band: Iterable[Ints], count: int) -> Ints:
    """One for each of `count` essays that has any, in the essays' order."""
    found = np.full(count, -1)
    for matches in by_band:
        first = matches[np.unique(matches[:, 0], return_index=True)[1]]
        new = first[found[first[:, 0]] < 0]
        found[new[:, 0]] = new[:, 1]
    matched = np.flatnonzero(found >= 0)
    return np.column_stack([matched, found[matched]])


def with_copy(row: Row, other: str | None) -> Row:
    if other is None or row["status"] != "scored":
        return row
    return row | {"flags": [*row["flags"], "near_copy"], "near_copy_of": other}
