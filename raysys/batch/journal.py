"""The finished rows of a batch, saved in parts, so that a run that was cut short can go on."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from raysys.batch.tasks import Outcome
from raysys.batch.work import WorkedPart
from raysys.model.pipeline import BATCH_SIZE
from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing
from raysys.support.locations import forget_listings, names_in

PART_PREFIX = "rows-"
_PARTS_A_BATCH = 100
_MOST_PART_ROWS = 512


def part_size(count: int) -> int:
    """The rows of a part, in a batch of `count`: few enough that little is lost, and enough not to flood a store."""
    calls = max(count // _PARTS_A_BATCH // BATCH_SIZE, 1)
    return min(calls * BATCH_SIZE, _MOST_PART_ROWS)


@dataclass(frozen=True)
class Receipt:
    """The counts that the job is sent for a part once it is saved, by which it shows progress and stops on errors.
    They are of this run's work alone."""

    part: range
    rows: int
    essays: int  # the rows that were not unscorable
    new_errors: int  # rows that failed in an earlier run too do not count
    longest_error_streak: int  # 0 where only the failed rows of an earlier run were done
    first_error: tuple[int, str] | None  # its row and its reason
    seconds: float
    node: str


@dataclass(frozen=True)
class Journal:
    """A folder with a file for each finished part. A part is a range of rows, which count from 1."""

    folder: Path

    def path(self, part: range) -> Path:
        return self.folder / f"{PART_PREFIX}{part.start:09}.json"

    def has_parts(self) -> bool:
        return any(name.startswith(PART_PREFIX) for name in names_in(self.folder))

    def rows_left(self, parts: Iterable[range]) -> dict[range, Sequence[int]]:
        """For each unfinished part, the rows to do: all if it is missing or damaged, and otherwise its `error` rows."""
        forget_listings(self.folder)
        left: dict[range, Sequence[int]] = {}
        for part in parts:
            saved = self._load(part)
            if not saved:
                left[part] = part
            elif failed := [row for row, outcome in saved.items() if outcome.is_error]:
                left[part] = failed
        return left

    def save(self, worked: WorkedPart) -> Receipt:
        """Save a part whole. If only its `error` rows were done again, it keeps the others."""
        part = worked.rows
        is_retry = len(worked.outcomes) < len(part)
        outcomes = (self.read(part) if is_retry else {}) | worked.outcomes
        with whole_or_nothing(self.path(part), overwrite=True) as draft:
            draft.write_text(json.dumps([outcomes[row] for row in part]))
        return _receipt(worked, is_retry)

    def read(self, part: range) -> dict[int, Outcome]:
        """The outcome of each row of a part that should be finished, or an exception."""
        forget_listings(self.folder)  # another machine may have written it
        outcomes = self._load(part)
        if not outcomes:
            raise InputError(
                f"Some rows from row {part.start:,} on did not come back, so nothing was written. "
                "Run the same command again."
            )
        return outcomes

    def _load(self, part: range) -> dict[int, Outcome]:
        """A part's saved outcomes by row. Empty if its file is missing, cut short or otherwise damaged."""
        try:
            saved = json.loads(self.path(part).read_bytes())
            return {row: Outcome(*fields) for row, fields in zip(part, saved, strict=True)}
        except (FileNotFoundError, ValueError, TypeError):
            return {}


def _receipt(worked: WorkedPart, is_retry: bool) -> Receipt:
    """Count a part's rows and errors. `is_retry` says that only the rows which failed before were done."""
    tried = [outcome for outcome in worked.outcomes.values() if outcome.row["status"] != "unscorable"]
    errors = [(row, outcome.row["reason"]) for row, outcome in worked.outcomes.items() if outcome.is_error]
    streaks = [len(list(streak)) for failed, streak in groupby(outcome.is_error for outcome in tried) if failed]
    return Receipt(
        part=worked.rows,
        rows=len(worked.outcomes),
        essays=len(tried),
        new_errors=0 if is_retry else len(errors),
        # Rows that are tried again come one after another, however far apart they lie.
        longest_error_streak=0 if is_retry else max(streaks, default=0),
        first_error=errors[0] if errors else None,
        seconds=worked.seconds,
        node=worked.node,
    )
