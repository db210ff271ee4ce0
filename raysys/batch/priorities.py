"""Choose the rows that a person should score."""

import math
from array import array
from collections.abc import Iterable, Iterator, Mapping
from zlib import crc32

import numpy as np

from raysys.batch.alerts import ALERT
from raysys.essays.writers import Row

SENT_FOR_REVIEW = "sent_for_review"  # the column that says why a row is on the sheet
UNCERTAIN, AUDIT = "uncertain", "audit"
_HELD = 1e30  # a priority above any score's, and below that of an alert


class Priorities:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._priorities = array("d")
        self._held: dict[int, str] = {}
        for row in rows:
            self.observe(row)

    def observe(self, row: Row) -> None:
        if reason := row["reason"] or ", ".join(row["flags"]):
            self._held[len(self._priorities)] = reason
        self._priorities.append(math.inf if ALERT in row["flags"] else _HELD if reason else row["review_priority"])

    def add(self, later: "Priorities") -> None:
        self._held |= {len(self._priorities) + at: reason for at, reason in later._held.items()}
        self._priorities += later._priorities

    def choose(self, fraction: float, audit_fraction: float) -> dict[int, str]:
        """Why each chosen row is there, most urgent first. Flagged and unscored rows are never left out."""
        count, random = len(self._priorities), np.random.default_rng(crc32(self._priorities))
        order = np.argsort(-np.array(self._priorities), kind="stable")
        urgent, rest = np.split(order, [max(_share(fraction, count), len(self._held))])
        audit = random.permutation(rest)[: _share(audit_fraction, count)]
        return {int(at): self._held.get(at, UNCERTAIN) for at in urgent} | {int(at): AUDIT for at in audit}


def with_reasons(rows: Iterable[Row], chosen: Mapping[int, str], first: int = 0) -> Iterator[Row]:
    """Each row with the reason why it was `chosen`, if it was. The rows count from `first`."""
    return (row | {SENT_FOR_REVIEW: chosen.get(at)} for at, row in enumerate(rows, first))


def _share(fraction: float, count: int) -> int:
    return math.ceil(round(fraction * count, 6))
