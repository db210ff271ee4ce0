"""A runner that grows with the cluster: the workers read, score and write, and the driver sees counts."""

import secrets
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
import ray
import ray.data
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from raysys.batch.journal import Receipt
from raysys.batch.runner import Backlog, Handle, Runner, read_parts
from raysys.distributed.cluster import RETRIES, explained, remote_options
from raysys.distributed.worker import FAILURE, Pool, as_table, persistently, values_in
from raysys.essays.pieces import DocumentsPiece
from raysys.support.files import remove, whole_or_nothing

# A document may take as long to read as to score.
_WORKERS_A_READER_OF_TABLES = 8
_WORKERS_A_READER_OF_DOCUMENTS = 2


class ShardedRunner(Runner):
    """Does every step on the cluster, so a handle is a reference into Ray's object store."""

    uses_ray = True
    reader = "workers"

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool.backend)
        self.pool = pool

    def work_off(self, backlog: Backlog) -> Generator[Receipt, None, None]:
        task = ray.put(backlog.task)

        def attempt() -> Iterator[Receipt]:
            if backlog.rows_left:
                yield from self.pool.answers(task, self._parts(task, backlog), len(backlog.rows_left), backlog.journal)

        yield from persistently(attempt, self.pool.verbose)

    def handles(self, step: Callable[..., Any], calls: Iterable[Sequence[Any]]) -> Iterator[Handle]:
        start = _as_ray_task(step)
        for handle in [start(*arguments) for arguments in calls]:
            ray.wait([handle], fetch_local=False)
            yield handle

    def value(self, handle: Handle) -> Any:
        with explained(FAILURE, self.pool.verbose):
            return ray.get(handle)

    def share(self, value: Any) -> Handle:
        return ray.put(value)

    @staticmethod
    def fetch(handle: Handle) -> Any:
        return ray.get(handle)

    def _parts(self, task: ray.ObjectRef, backlog: Backlog) -> ray.data.Dataset:
        """The unfinished parts, as readers on the cluster give them."""
        shards = ray.data.from_blocks(list(map(as_table, backlog.by_shard())))
        shards.context.target_max_block_size = 1  # so that each part goes on as soon as it is read
        are_documents = isinstance(backlog.shards[0].piece, DocumentsPiece)
        workers_a_reader = _WORKERS_A_READER_OF_DOCUMENTS if are_documents else _WORKERS_A_READER_OF_TABLES
        return shards.map_batches(
            partial(_read_shards, task, self.pool.bundle),
            batch_size=None,
            batch_format="pyarrow",
            compute=ray.data.TaskPoolStrategy(size=max(self.pool.size // workers_a_reader, 1)),
            max_retries=RETRIES,
            # Readers take no CPU of their own, since they mostly wait for the pool, which has them all.
            **remote_options() | {"num_cpus": 0},
        )


def is_shared(input_file: Path, output: Path) -> bool:
    """Whether the nodes share storage with the driver: each sees the input, and a new file beside the output."""
    token = output.with_name(f".{output.name}.{secrets.token_hex(8)}")

    def sees_both() -> bool:
        try:
            return input_file.exists() and token.exists()
        except Exception:  # each store has exceptions of its own
            return False

    with whole_or_nothing(token) as draft:
        draft.touch()
    try:
        nodes = [node["NodeID"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        places = (NodeAffinitySchedulingStrategy(node, soft=True) for node in nodes)
        return all(ray.get([_as_ray_task(sees_both, num_cpus=0, scheduling_strategy=place)() for place in places]))
    finally:
        remove(token)


def _as_ray_task(function: Callable[..., Any], **options: Any) -> Any:
    """A function that starts this one on the cluster, and returns a reference to its result."""
    return ray.remote(max_retries=RETRIES, **remote_options() | options)(function).remote


def _read_shards(task: ray.ObjectRef, bundle: ray.ObjectRef, table: pa.Table) -> Iterator[pa.Table]:
    """In a reader: turn each packed shard into its packed parts."""
    for shard, rows_left in values_in(table):
        yield from map(as_table, read_parts(ray.get(task), ray.get(bundle), shard, rows_left))
