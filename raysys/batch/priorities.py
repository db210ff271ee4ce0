"""Choose the rows that a person should score."""

import math
from array import array
from collections.abc import Iterable, Iterator, Mapping
from zlib import crc32

import numpy as np

from raysys.batch.alerts import ALERT
from raysys.essays.writers import Row

SENT_FOR_REVIEW = "sent_for_review"  # the column that says why a row is on the sheet
# The reasons that it gives, besides a row's flags or the reason why it has no score.
UNCERTAIN = "uncertain"
AUDIT = "audit"
FIRST_MARKS = "first_marks"
_HELD_PRIORITY = 1e30  # above that of any score, and below that of an alert


class Priorities:
    """How much each row needs a person. Rows are known by their index, from 0."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._priorities = array("d")
        self._held: dict[int, str] = {}  # the flagged and the unscored, with the reason
        for row in rows:
            self.observe(row)

    def observe(self, row: Row) -> None:
        """Take in the next row."""
        priority = row["review_priority"]
        if reason := row["reason"] or ", ".join(row["flags"]):
            self._held[len(self._priorities)] = reason
            priority = math.inf if ALERT in row["flags"] else _HELD_PRIORITY
        self._priorities.append(priority)

    def add(self, later: "Priorities") -> None:
        """Take in the rows of another, which follow these."""
        rows_before = len(self._priorities)
        self._held |= {rows_before + index: reason for index, reason in later._held.items()}
        self._priorities += later._priorities

    def choose(self, fraction: float, audit_fraction: float) -> dict[int, str]:
        """Choose the most urgent `fraction` of the rows and then a random `audit_fraction`, and say why for each.
        Flagged and unscored rows are never left out."""
        count = len(self._priorities)
        most_urgent_first = np.argsort(-np.array(self._priorities), kind="stable")
        urgent, others = np.split(most_urgent_first, [max(_share_of(count, fraction), len(self._held))])
        random = np.random.default_rng(crc32(self._priorities))  # so the same scores give the same sample
        audited = random.permutation(others)[: _share_of(count, audit_fraction)]
        reasons = {index: self._held.get(index, UNCERTAIN) for index in urgent.tolist()}
        return reasons | dict.fromkeys(audited.tolist(), AUDIT)


def with_reasons(rows: Iterable[Row], chosen: Mapping[int, str], first: int = 0) -> Iterator[Row]:
    """Add to each row why it was `chosen` for review, or None. `first` is the first row's index in the batch."""
    return (row | {SENT_FOR_REVIEW: chosen.get(index)} for index, row in enumerate(rows, first))


def _share_of(count: int, fraction: float) -> int:
    """This fraction of `count`, rounded up, though not for a mere error of floating point."""
    return math.ceil(round(fraction * count, 6))
