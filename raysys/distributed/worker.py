"""What runs on the cluster in a batch: an actor that mines and scores on one core."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import ray
import ray.data

from raysys.batch.isolation import work_apart
from raysys.batch.job import Block, work
from raysys.batch.shards import Parts
from raysys.batch.tasks import Task
from raysys.distributed.cluster import (
    RETRIES,
    Equipment,
    explained,
    quiet_ray_data,
    remote_options,
    root_cause,
)
from raysys.distributed.gpus import gpu_share, workers_a_gpu
from raysys.encoder.exports import Backend
from raysys.essays.record import Essay
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.support.errors import ClusterError, RaysysError

FAILURE = "The Ray workers cannot score"
_BLOCKS_IN_FLIGHT = 2
_MOST_RESTARTS = 100  # of one worker; each essay that ends it takes one


def persistently(attempt: Callable[[], Iterator[Any]], verbose: bool) -> Iterator[Any]:
    """`attempt` does what is left. Ray may use up a block's retries before it learns that its node is gone."""
    fruitless = 0
    with explained(FAILURE, verbose, "Finished rows are kept."):
        while True:
            try:
                for answer in attempt():
                    fruitless = 0
                    yield answer
                return
            except ray.exceptions.RayError as error:
                if (fruitless := fruitless + 1) > RETRIES or isinstance(root_cause(error), RaysysError):
                    raise


def as_table(value: object) -> pa.Table:
    """One row, so that a block of essays stays whole however Ray batches rows."""
    return pa.table({"json": pa.array([json.dumps(value)], pa.large_string())})


def values_in(table: pa.Table) -> list[Any]:
    return list(map(json.loads, table["json"].to_pylist()))


class _Worker:
    """With `parts` it saves its rows, and gives a receipt. Otherwise it gives the rows."""

    def __init__(self, pool: "Pool", parts: Parts | None, again: Collection[int]) -> None:
        pool.equipment.unpack()
        self._task, self._model = pool.task, Model(ray.get(pool.bundle), pool.backend, threads=1)
        self._parts, self._again, context = parts, again, ray.get_runtime_context()
        # If an essay ended the last process, it is in one of the blocks that Ray now gives again.
        self._node, self._suspects = (
            context.get_node_id()[:12],
            _BLOCKS_IN_FLIGHT * context.was_current_actor_reconstructed,
        )

    def __call__(self, table: pa.Table) -> pa.Table:
        answers = []
        for block in values_in(table):
            essays = [Essay(**fields) for fields in block]
            done = (
                self._parts.finish(essays, essays[0].row in self._again, self._work)
                if self._parts
                else self._work(essays)
            )
            answers.append(as_table(vars(done)))
        self._suspects -= 1
        return pa.concat_tables(answers)

    def _work(self, essays: list[Essay]) -> Block:
        return (work_apart if self._suspects > 0 else work)(self._task, self._model, essays, self._node)


@dataclass(frozen=True)
class Pool:
    """All that the workers need comes through Ray's object store."""

    task: Task
    bundle: ray.ObjectRef
    equipment: Equipment
    backend: Backend
    workers: int | None
    workers_a_gpu: int  # 0 on CPUs

    @classmethod
    def of(
        cls, task: Task, bundle: Bundle, backend: Backend, workers: int | None, joined: bool, verbose: bool
    ) -> "Pool":
        quiet_ray_data(verbose)
        equipment, sharing = Equipment.of(bundle.encoders, joined), 0
        if backend == "cuda":
            with explained(FAILURE, verbose):
                sharing = workers_a_gpu(equipment.encoder_bytes + bundle.weight_bytes)
        pool = cls(task, ray.put(bundle), equipment, backend, workers, sharing)
        if not pool.size:
            lacking = "GPU" if backend == "cuda" else "CPU"
            raise ClusterError(f"The Ray cluster has no {lacking}. Add one, or pass --workers if it will grow.")
        return pool

    @property
    def size(self) -> int:
        cpus, gpus = (int(ray.cluster_resources().get(kind, 0)) for kind in ("CPU", "GPU"))
        return self.workers or (min(cpus, gpus * self.workers_a_gpu) if self.backend == "cuda" else cpus)

    def through(
        self, blocks: ray.data.Dataset, count: int, parts: Parts | None = None, again: Collection[int] = ()
    ) -> Iterator[Any]:
        """The workers' answers to `count` blocks of essays, in any order."""
        # One worker is enough to start, so a cluster that is partly busy does not stall the run.
        # With no stated number there is no upper bound, so the pool takes in nodes as they join.
        pool = ray.data.ActorPoolStrategy(
            min_size=1,
            initial_size=max(min(self.size, count), 1),
            max_size=self.workers,
            max_tasks_in_flight_per_actor=_BLOCKS_IN_FLIGHT,
        )
        results = blocks.map_batches(
            _Worker,
            fn_constructor_args=(self, parts, again),
            batch_size=1,  # a row is a block of essays
            batch_format="pyarrow",
            compute=pool,
            max_restarts=_MOST_RESTARTS,
            max_task_retries=RETRIES + 1,
            **remote_options(gpu_share(self.workers_a_gpu) if self.workers_a_gpu else 0),
        )
        for table in results.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
            yield from values_in(table)
