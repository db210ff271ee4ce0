"""Find near copies within a batch, in near-linear time: MinHash over word triples, then banding."""

import numpy as np

from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.text.hashing import ngram_hashes, plain_words, word_hashes

_BANDS, _ROWS_A_BAND = 21, 3
_MIN_WORDS = 30  # shorter answers to one prompt can match by chance
_MIN_SIMILARITY = 0.5
_MULTIPLIERS = ngram_hashes(word_hashes(map(str, range(_BANDS * _ROWS_A_BAND + 1))), 2) | np.uint64(1)


class CopyFinder:
    def __init__(self) -> None:
        self._signatures = bytearray()
        self._rows: list[int] = []
        self._ids: list[str] = []

    def add(self, essay: Essay) -> None:
        words = plain_words(essay.text)
        if len(words) >= _MIN_WORDS:
            lowest = (ngram_hashes(word_hashes(words), 3)[:, None] * _MULTIPLIERS).min(axis=0)
            self._signatures += (lowest >> np.uint64(24)).astype(np.uint32).tobytes()
            self._rows.append(essay.row)
            self._ids.append(essay.id)

    def near_copies(self) -> dict[int, str]:
        """For each row that has a near copy, the id of one."""
        signatures = np.frombuffer(self._signatures, np.uint32).reshape(-1, len(_MULTIPLIERS))
        found: dict[int, str] = {}
        for band in np.split(signatures, _BANDS, axis=1):
            # Each essay meets only its neighbour in a bucket, so a thousand copies cost a thousand comparisons.
            order = np.lexsort(band.T)
            beside = np.flatnonzero((band[order[1:]] == band[order[:-1]]).all(axis=1))
            first, second = order[beside], order[beside + 1]
            alike = (signatures[first] == signatures[second]).mean(axis=1) >= _MIN_SIMILARITY
            for a, b in zip(first[alike], second[alike], strict=True):
                found.setdefault(self._rows[a], self._ids[b])
                found.setdefault(self._rows[b], self._ids[a])
        return found


def with_copy(row: Row, other: str | None) -> Row:
    if other is None or row["status"] != "scored":
        return row
    return row | {"flags": [*row["flags"], "near_copy"], "near_copy_of": other}
