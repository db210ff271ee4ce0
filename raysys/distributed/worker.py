"""The pool of a batch: actors that each mine and score on one core."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

import pyarrow as pa
import ray
import ray.data

from raysys.batch.isolation import work_apart
from raysys.batch.journal import Journal
from raysys.batch.work import work
from raysys.distributed.cluster import RETRIES, Equipment, explained, quiet_ray_data, remote_options, root_cause
from raysys.distributed.gpus import gpu_share, workers_a_gpu
from raysys.encoder.exports import Backend
from raysys.model.pipeline import Model
from raysys.model.store import Bundle
from raysys.support.errors import ClusterError, RaysysError

FAILURE = "The Ray workers cannot score"
_PARTS_IN_FLIGHT = 2  # for each worker
_MOST_RESTARTS = 100  # of one worker; each essay that ends it takes one
_NODE_NAME_LENGTH = 12


def persistently(attempt: Callable[[], Iterator[Any]], verbose: bool) -> Iterator[Any]:
    """Give the answers of `attempt`, which does what is left, and call it again if Ray fails.

    Ray may use up a part's retries before it learns that the part's node is gone.
    """
    failures_in_a_row = 0
    with explained(FAILURE, verbose, "Finished rows are kept."):
        while True:
            try:
                for answer in attempt():
                    failures_in_a_row = 0
                    yield answer
                return
            except ray.exceptions.RayError as error:
                failures_in_a_row += 1
                if failures_in_a_row > RETRIES or isinstance(root_cause(error), RaysysError):
                    raise


def as_table(value: object) -> pa.Table:
    """Pack a value as one row, so that a part stays whole however Ray batches rows."""
    return pa.table({"value": pa.array([ray.cloudpickle.dumps(value)], pa.large_binary())})


def values_in(table: pa.Table) -> list[Any]:
    """Unpack what `as_table` packed."""
    return list(map(ray.cloudpickle.loads, table["value"].to_pylist()))


class _Worker:
    """Takes parts. With a journal it saves each one and answers with its receipt, and otherwise with its rows."""

    def __init__(self, pool: "Pool", task_and_journal: tuple[ray.ObjectRef, Journal | None]) -> None:
        pool.equipment.unpack()
        task, self._journal = task_and_journal
        self._task = ray.get(task)
        self._model = Model(ray.get(pool.bundle), pool.backend, threads=1)
        context = ray.get_runtime_context()
        self._node = context.get_node_id()[:_NODE_NAME_LENGTH]
        # If an essay ended the last process, it is in one of the parts that Ray now gives again.
        self._suspect_parts = _PARTS_IN_FLIGHT if context.was_current_actor_reconstructed else 0

    def __call__(self, table: pa.Table) -> pa.Table:
        do_part = work_apart if self._suspect_parts > 0 else work
        answers = []
        for part in values_in(table):
            worked = do_part(self._task, self._model, part, self._node)
            answers.append(as_table(self._journal.save(worked) if self._journal else worked))
        self._suspect_parts -= 1
        return pa.concat_tables(answers)


@dataclass(frozen=True)
class Pool:
    """The plan for a batch's workers, which `answers` starts. All they need comes through Ray's object store."""

    bundle: ray.ObjectRef
    equipment: Equipment
    backend: Backend
    workers: int | None
    workers_a_gpu: int  # 0 on CPUs
    verbose: bool

    @classmethod
    def of(cls, bundles: list[Bundle], backend: Backend, workers: int | None, joined: bool, verbose: bool) -> Self:
        """Plan a pool for the first bundle, with room for the others, which the task brings. `joined` says that
        somebody else started the cluster."""
        quiet_ray_data(verbose)
        equipment = Equipment.of([encoder for bundle in bundles for encoder in bundle.encoders], joined)
        sharing = 0
        if backend == "cuda":
            with explained(FAILURE, verbose):
                sharing = workers_a_gpu(equipment.encoder_bytes + sum(bundle.weight_bytes for bundle in bundles))
        pool = cls(ray.put(bundles[0]), equipment, backend, workers, sharing, verbose)
        if not pool.size:
            lacking = "GPU" if backend == "cuda" else "CPU"
            raise ClusterError(f"The Ray cluster has no {lacking}. Add one, or pass --workers if it will grow.")
        return pool

    @property
    def size(self) -> int:
        """The number of workers that was asked for, or else as many as the cluster now has room for."""
        if self.workers:
            return self.workers
        resources = ray.cluster_resources()
        cpus = int(resources.get("CPU", 0))
        gpus = int(resources.get("GPU", 0))
        return min(cpus, gpus * self.workers_a_gpu) if self.backend == "cuda" else cpus

    def answers(
        self, task: ray.ObjectRef, parts: ray.data.Dataset, count: int, journal: Journal | None = None
    ) -> Iterator[Any]:
        """Run the task on the `count` parts, and yield an answer for each, in any order.

        With a `journal`, the workers save the parts and answer with a `Receipt`; otherwise with a `WorkedPart`.
        """
        # One worker is enough to start, so a cluster that is partly busy does not stall the run.
        # With no stated number there is no upper bound, so the pool takes in nodes as they join.
        actors = ray.data.ActorPoolStrategy(
            min_size=1,
            initial_size=max(min(self.size, count), 1),
            max_size=self.workers,
            max_tasks_in_flight_per_actor=_PARTS_IN_FLIGHT,
        )
        answered = parts.map_batches(
            _Worker,
            fn_constructor_args=(self, (task, journal)),
            batch_size=1,  # a row is a whole part
            batch_format="pyarrow",
            compute=actors,
            max_restarts=_MOST_RESTARTS,
            max_task_retries=RETRIES + 1,
            **remote_options(gpu_share(self.workers_a_gpu) if self.workers_a_gpu else 0),
        )
        for table in answered.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
            yield from values_in(table)
