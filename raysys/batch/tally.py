"""What is counted of a batch's rows as they pass. The tallies of its parts add up to that of the whole."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from raysys.batch.drift import Drift
from raysys.batch.second_opinion import has_second_opinion
from raysys.essays.writers import Row


@dataclass
class Tally:
    statuses: Counter[str] = field(default_factory=Counter)
    flagged: int = 0
    second_opinions: int = 0
    flags: Counter[str] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    drift: Drift = field(default_factory=Drift)

    def observed(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Pass the rows on, and count each."""
        for row in rows:
            self.statuses[row["status"]] += 1
            if isinstance(row.get("flags"), list):  # a mined row has none, though a kept column may have that name
                self.flagged += bool(row["flags"])
                self.second_opinions += has_second_opinion(row)
                self.flags.update(row["flags"])
                self.left_out.update(row["left_out"])
                self.drift.observe(row)
            yield row

    def add(self, other: "Tally") -> None:
        """Count the rows of another tally too."""
        self.statuses.update(other.statuses)
        self.flagged += other.flagged
        self.second_opinions += other.second_opinions
        self.flags.update(other.flags)
        self.left_out.update(other.left_out)
        self.drift.add(other.drift)
