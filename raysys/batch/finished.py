"""From a journal that is complete to the output's rows: add the near copies, rank for review, and write files.

The private functions are steps, which a runner may do on other machines.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, Self

import numpy as np
import pyarrow as pa

from raysys.batch.copies import BANDS, as_signatures, first_matches, matches_in_slice, with_copy
from raysys.batch.journal import Journal
from raysys.batch.priorities import Priorities, with_reasons
from raysys.batch.runner import Handle, Runner
from raysys.batch.shards import in_groups
from raysys.batch.tally import Tally
from raysys.essays.writers import SUCCESS, Row, part_name, write_rows
from raysys.support.arrays import Ints
from raysys.support.files import check_output, file_hash, remove, whole_or_nothing
from raysys.support.locations import is_local

PARTS_A_STEP = 20
_ESSAYS_A_SLICE = 250_000  # of the search for near copies, whose steps then hold about 130 MB each
_Fetch = Callable[[Handle], Any]


class FinishedRows:
    """The rows of a batch whose parts are all saved. Making one searches for near copies."""

    def __init__(self, journal: Journal, parts: Sequence[range], runner: Runner) -> None:
        self._journal = journal
        self._parts = parts
        self._runner = runner
        self._count = parts[-1][-1]
        self._copies = self._find_near_copies()

    def __iter__(self) -> Iterator[Row]:
        """Exactly one row for each row of the input, in order, or an exception."""
        return self._stretch(range(1, self._count + 1)).read(self._runner.value(self._copies))

    def priorities(self) -> Priorities:
        """How much each row needs a person."""
        stretches = (range(parts[0].start, parts[-1].stop) for parts in in_groups(self._parts, PARTS_A_STEP))
        calls = ((self._stretch(rows), self._copies) for rows in stretches)
        priorities = Priorities()
        for later in self._runner.values(_priorities_of, calls):
            priorities.add(later)
        return priorities

    def write_parquet_folder(
        self, path: Path, rows_per_file: int, overwrite: bool, schema: pa.Schema, chosen: Mapping[int, str]
    ) -> dict[str, tuple[Tally, str]]:
        """Write the rows as numbered Parquet files, and return each file's tally and hash by its name.

        On a disk they are gathered in the journal's folder, which then gives them up in one step.
        """
        check_output(path, overwrite)
        folder = self._journal.folder / ".output" if is_local(path) else path
        for stale in (folder / SUCCESS, folder):
            if stale.exists():
                remove(stale)
        chosen_by_file: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for index, reason in chosen.items():
            chosen_by_file[index // rows_per_file][index] = reason
        calls = {}
        for number, first in enumerate(range(1, self._count + 1, rows_per_file)):
            stretch = self._stretch(range(first, min(first + rows_per_file, self._count + 1)))
            name = part_name(number)
            calls[name] = (folder / name, schema, stretch, self._copies, chosen_by_file[number])
        written = dict(zip(calls, self._runner.values(_write_file, calls.values()), strict=True))
        with whole_or_nothing(folder / SUCCESS) as draft:
            draft.touch()
        if is_local(path):
            with whole_or_nothing(path, overwrite) as draft:
                folder.rename(draft)
        return written

    def _stretch(self, rows: range) -> "_Stretch":
        """These rows, with the parts of the journal that hold them."""
        first_part = bisect_right(self._parts, rows[0], key=lambda part: part.start) - 1
        end_part = bisect_right(self._parts, rows[-1], key=lambda part: part.start)
        return _Stretch(self._journal, self._parts[first_part:end_part], rows)

    def _find_near_copies(self) -> Handle:
        """Search the batch for near copies. Returns a handle to the rows that have one, each with its copy's id."""
        runner = self._runner
        calls = ((self._journal, parts) for parts in in_groups(self._parts, PARTS_A_STEP))
        signed = list(runner.handles(_read_signatures, calls))
        slices = math.ceil(self._count / _ESSAYS_A_SLICE)
        searches = ((runner.fetch, signed, band, number, slices) for band in range(BANDS) for number in range(slices))
        matches = list(runner.handles(_search_slice, searches))
        (copies,) = runner.handles(_name_copies, [(runner.fetch, signed, matches)])
        return copies


@dataclass(frozen=True)
class _RowIds:
    """Some rows in order, each with an essay's id. It is all arrays, so the steps on one node share one copy of it."""

    rows: Ints
    id_bytes: Ints  # all the ids, end to end
    id_bounds: Ints

    @classmethod
    def of(cls, rows: Iterable[int], ids: Iterable[str]) -> Self:
        encoded = [essay_id.encode(errors="surrogatepass") for essay_id in ids]
        bounds = np.cumsum([0, *map(len, encoded)])
        return cls(np.fromiter(rows, np.int64), np.frombuffer(b"".join(encoded), np.uint8), bounds)

    def id_at(self, place: int) -> str:
        start, end = self.id_bounds[place : place + 2]
        return self.id_bytes[start:end].tobytes().decode(errors="surrogatepass")

    def within(self, rows: range) -> dict[int, str]:
        """The ids by row, for those of its rows that lie in this range."""
        first, end = np.searchsorted(self.rows, [rows.start, rows.stop])
        return {int(self.rows[place]): self.id_at(place) for place in range(first, end)}


@dataclass(frozen=True)
class _Stretch:
    """Some consecutive rows, and the parts of the journal that hold them."""

    journal: Journal
    parts: Sequence[range]
    rows: range

    def read(self, copies: _RowIds) -> Iterator[Row]:
        """Its rows in order, flagged where `copies` names them."""
        for part in self.parts:
            other_ids = copies.within(part)
            for number, outcome in self.journal.read(part).items():
                if number in self.rows:
                    yield with_copy(outcome.row, other_ids.get(number))


def _read_signatures(journal: Journal, parts: list[range]) -> tuple[_RowIds, Ints]:
    """The essays of these parts that have a signature, and their signatures."""
    ids_by_row = {}
    signatures = []
    for part in parts:
        for number, outcome in journal.read(part).items():
            if outcome.signature:
                ids_by_row[number] = outcome.row["essay_id"]
                signatures.append(outcome.signature)
    return _RowIds.of(ids_by_row, ids_by_row.values()), as_signatures(signatures)


def _search_slice(fetch: _Fetch, signed: list[Handle], band: int, number: int, slices: int) -> Ints:
    """Find the pairs of near copies in one slice of one band. `signed` has handles to `_read_signatures`' results."""
    return matches_in_slice((signatures for _, signatures in map(fetch, signed)), band, number, slices)


def _name_copies(fetch: _Fetch, signed: list[Handle], matches: list[Handle]) -> _RowIds:
    """Turn the matches, which are places among the signatures, into rows with the id of a near copy."""
    shares = [deepcopy(essays) for essays, _ in map(fetch, signed)]  # a view would hold the signatures in memory too
    rows = np.concatenate([share.rows for share in shares])
    share_starts = [0, *accumulate(len(share.rows) for share in shares)]

    def id_at(place: int) -> str:
        number = bisect_right(share_starts, place) - 1
        return shares[number].id_at(place - share_starts[number])

    copied, others = first_matches(map(fetch, matches), len(rows)).T
    return _RowIds.of(rows[copied], map(id_at, others.tolist()))


def _priorities_of(stretch: _Stretch, copies: _RowIds) -> Priorities:
    return Priorities(stretch.read(copies))


def _write_file(
    path: Path, schema: pa.Schema, stretch: _Stretch, copies: _RowIds, chosen: Mapping[int, str]
) -> tuple[Tally, str]:
    """Write one file of the output, and return its tally and its hash."""
    tally = Tally()
    rows = with_reasons(stretch.read(copies), chosen, first=stretch.rows.start - 1)
    write_rows(path, schema, tally.observed(rows), overwrite=True)
    return tally, file_hash(path)
