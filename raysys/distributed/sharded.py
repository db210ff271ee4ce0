"""A batch that grows with the cluster: the workers read, score and write, and the driver sees counts."""

import math
import secrets
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import ray
import ray.data
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from raysys.batch.copies import BANDS, CopyFinder, first_matches, matches_in_slice
from raysys.batch.job import Batch, check_errors, no_essays
from raysys.batch.journal import LEAST_PART_ROWS
from raysys.batch.priorities import Priorities, with_reasons
from raysys.batch.shards import Parts, Receipt, Shard, Survey, survey, write_part
from raysys.batch.tally import Tally
from raysys.batch.tasks import Task
from raysys.distributed.cluster import RETRIES, explained, remote_options
from raysys.distributed.worker import FAILURE, Pool, as_table, persistently
from raysys.essays.pieces import Piece
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import SUCCESS, Row, part_name
from raysys.model.store import Bundle
from raysys.support.arrays import Ints
from raysys.support.files import check_output, remove, text_hash, whole_or_nothing
from raysys.support.locations import is_local, names_in
from raysys.support.progress import Progress

_PARTS_A_BATCH, _MOST_PART_ROWS = 100, 512
_ESSAYS_A_SLICE = 250_000  # of the search for near copies, whose tasks then hold about 130 MB each
_WORKERS_A_READER = 8  # of tables; a document may take as long to read as to score


def _task(function: Callable[..., Any], **options: Any) -> Any:
    return ray.remote(max_retries=RETRIES, **remote_options() | options)(function).remote


def is_shared(source: Path, output: Path) -> bool:
    """Whether every node that works sees the input, and a file that the driver has just written beside the output."""

    def sees() -> bool:
        try:
            return source.exists() and token.exists()
        except Exception:  # each store has exceptions of its own
            return False

    with whole_or_nothing(token := output.with_name(f".{output.name}.{secrets.token_hex(8)}")) as draft:
        draft.touch()
    try:
        nodes = [node["NodeID"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        places = (NodeAffinitySchedulingStrategy(node, soft=True) for node in nodes)
        return all(ray.get([_task(sees, num_cpus=0, scheduling_strategy=place)() for place in places]))
    finally:
        remove(token)


def _signatures(finder: CopyFinder) -> Ints:
    """As an array, which the tasks of a node read from one shared copy."""
    return finder.signatures


def _matches(signatures: list[ray.ObjectRef], band: int, number: int, slices: int) -> Ints:
    return matches_in_slice(map(ray.get, signatures), band, number, slices)


def _near_copies(shards: list[Shard], finders: list[ray.ObjectRef], matches: list[ray.ObjectRef]) -> pa.Table:
    """Each row that has a near copy, in order, with the id of one."""
    rows, ids = [], []
    for shard, finder in zip(shards, map(ray.get, finders), strict=True):
        rows.append(shard.before + np.array(finder.rows, int))
        ids.append(pa.array(map(shard.id_of, finder.rows, finder.ids), pa.large_string()))
    own, other = first_matches(map(ray.get, matches), sum(map(len, rows))).T
    return pa.table({"row": np.concatenate(rows)[own], "other": pa.concat_arrays(ids).take(other)})


def _copies_among(copies: pa.Table, part: range) -> dict[int, str]:
    first, last = np.searchsorted(copies["row"].to_numpy(), [part.start, part.stop])
    return dict(zip(*copies[first:last].to_pydict().values(), strict=True))


def _read(pool: Pool, table: pa.Table) -> Iterator[pa.Table]:
    for cell in table["shard"].to_pylist():
        shard, left = ray.cloudpickle.loads(cell)
        for essays in shard.read(pool.task, ray.get(pool.bundle)):
            if essays[0].row in left:
                yield as_table(list(map(vars, essays)))


def _chosen(task: Task, bundle: Bundle, shard: Shard, rows: Collection[int]) -> list[Essay]:
    return [essay for essay in chain.from_iterable(shard.read(task, bundle)) if essay.row in rows]


def _priorities(saved: Parts, parts: list[range], copies: pa.Table) -> Priorities:
    rows = range(parts[0].start, parts[-1].stop)
    return Priorities(saved.rows(parts, rows, partial(_copies_among, copies)))


def _write(
    path: Path,
    schema: pa.Schema,
    saved: Parts,
    parts: list[range],
    rows: range,
    copies: pa.Table,
    chosen: dict[int, str],
) -> tuple[Tally, str]:
    finished = saved.rows(parts, rows, partial(_copies_among, copies))
    return write_part(path, schema, with_reasons(finished, chosen, rows.start - 1))


class ShardedJob(Batch):
    """Making one has the workers read the whole input, and raises for anything that would spoil the run later."""

    way = "workers"

    def __init__(
        self,
        pool: Pool,
        bundle: Bundle,
        source: Source,
        pieces: Sequence[Piece],
        skipped: Skipped,
        check: Callable[[Essay], None],
        verbose: bool,
    ) -> None:
        super().__init__(pool.task, bundle, source)
        self._pool, self._verbose, self.skipped = pool, verbose, skipped
        start = _task(survey, num_returns=2)
        surveyed, finders = zip(*(start(pool.task, pool.bundle, piece, check) for piece in pieces), strict=True)
        surveys: list[Survey] = list(map(self._get, surveyed))  # in order, so that the first fault is the one named
        for own in surveys:
            self.skipped.join(own.skipped)
        self.count, self.data_hash = sum(own.count for own in surveys), text_hash(own.hash for own in surveys)
        if not self.count:
            raise no_essays(source, self.skipped)
        check(Essay(self.count, "", ""))
        self.schema = pa.schema(pool.task.columns() | {name: pa.string() for own in surveys for name in own.kept})
        size = min(max(self.count // _PARTS_A_BATCH // LEAST_PART_ROWS, 1) * LEAST_PART_ROWS, _MOST_PART_ROWS)
        befores = accumulate((own.count for own in surveys), initial=0)
        self._shards = [Shard(*own, size) for own in zip(pieces, surveys, befores, strict=False)]
        self._parts = [part for shard in self._shards for part in shard.parts]
        signatures, search = list(map(_task(_signatures), finders)), _task(_matches)
        slices = math.ceil(self.count / _ESSAYS_A_SLICE)
        matches = [search(signatures, band, number, slices) for band in range(BANDS) for number in range(slices)]
        self._copies = _task(_near_copies)(self._shards, list(finders), matches)
        ray.wait([self._copies], fetch_local=False)  # or the pool would take every CPU first

    def _get(self, result: ray.ObjectRef) -> Any:
        with explained(FAILURE, self._verbose):
            return ray.get(result)

    def run(self, folder: Path, progress: Progress) -> None:
        self._saved, summary, errors, started = Parts(folder), self.summary, 0, None
        names = names_in(folder)
        left = {part[0]: part for part in self._parts if self._saved.path(part[0]).name not in names}
        again = {first for first in left if self._saved.path(first, whole=False).name in names}
        summary.resumed = self.count - sum(map(len, left.values()))
        if summary.resumed:
            progress.notice(f"Going on from {summary.resumed:,} finished rows in {folder}.")
        progress.advance("Essays", summary.resumed, self.count)

        def attempt() -> Iterator[Any]:
            return (
                replace(self._pool, task=self.task).through(self._essays(left), len(left), self._saved, again)
                if left
                else iter(())
            )

        for fields in persistently(attempt, self._verbose):
            receipt = Receipt(**fields)
            if part := left.pop(receipt.first, None):  # a lost node's part may come twice
                started, errors = started or time.monotonic() - receipt.seconds, errors + receipt.errors
                summary.nodes[receipt.node] += receipt.rows
                summary.resumed += len(part) - receipt.rows
                summary.essays, summary.seconds = summary.essays + receipt.essays, time.monotonic() - started
                check_errors(errors, receipt.errors_in_a_row, summary.essays, part[-1], receipt.reason)
                progress.advance("Essays", summary.resumed + summary.nodes.total(), self.count)

    def _essays(self, left: Collection[int]) -> ray.data.Dataset:
        """Readers take no CPU of their own, since they mostly wait for the pool, which has them all."""
        wanted = ((shard, {part[0] for part in shard.parts if part[0] in left}) for shard in self._shards)
        shards = ray.data.from_blocks([pa.table({"shard": [ray.cloudpickle.dumps(own)]}) for own in wanted if own[1]])
        shards.context.target_max_block_size = 1  # so that each part goes on as soon as it is read
        readers = max(self._pool.size // (_WORKERS_A_READER if self._shards[0].piece.is_table else 2), 1)
        return shards.map_batches(
            partial(_read, self._pool),
            batch_size=None,
            batch_format="pyarrow",
            compute=ray.data.TaskPoolStrategy(size=readers),
            max_retries=RETRIES,
            **remote_options() | {"num_cpus": 0},
        )

    def essays(self) -> Iterator[Essay]:
        return (essay for shard in self._shards for part in shard.read(self.task, self.bundle) for essay in part)

    def essays_at(self, rows: Collection[int]) -> Iterator[Essay]:
        ordered, fetch, found = np.sort(list(rows)), _task(_chosen), []
        for shard in self._shards:
            first, last = np.searchsorted(ordered, [shard.before + 1, shard.before + shard.survey.count + 1])
            if rows_here := set(ordered[first:last].tolist()):
                found.append(fetch(self.task, self._pool.bundle, shard, rows_here))
        return chain.from_iterable(map(self._get, found))

    def finished_rows(self) -> Iterator[Row]:
        copies = partial(_copies_among, self._get(self._copies))
        return self._saved.rows(self._parts, range(1, self.count + 1), copies)

    def priorities(self) -> Priorities:
        gather, priorities = _task(_priorities), Priorities()
        starts = range(0, len(self._parts), _PARTS_A_BATCH)
        for result in [gather(self._saved, self._parts[at : at + _PARTS_A_BATCH], self._copies) for at in starts]:
            priorities.add(self._get(result))
        return priorities

    def write_parts(self, path: Path, size: int, overwrite: bool) -> None:
        """On a disk they are gathered in the journal's folder, which then gives them up in one step."""
        check_output(path, overwrite)
        folder = self._saved.folder / ".output" if is_local(path) else path
        for stale in (folder / SUCCESS, folder):
            if stale.exists():
                remove(stale)
        firsts, write, written = [part[0] for part in self._parts], _task(_write), {}
        chosen: defaultdict[int, dict[int, str]] = defaultdict(dict)  # by the file's number
        for at, reason in self.chosen.items():
            chosen[at // size][at] = reason
        for number, first in enumerate(range(1, self.count + 1, size)):
            rows = range(first, min(first + size, self.count + 1))
            parts = self._parts[bisect_right(firsts, first) - 1 : bisect_right(firsts, rows[-1])]
            place = folder / part_name(number)
            written[place.name] = write(place, self.schema, self._saved, parts, rows, self._copies, chosen[number])
        for name, result in written.items():
            tally, self.output_hashes[name] = self._get(result)
            self.tally.add(tally)
        with whole_or_nothing(folder / SUCCESS) as draft:
            draft.touch()
        if is_local(path):
            with whole_or_nothing(path, overwrite) as draft:
                folder.rename(draft)
