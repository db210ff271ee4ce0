"""Spread a batch over a pool of Ray Data actors, each of which mines and scores on one core.

The driver reads and writes, and the essays and the model travel through Ray's object store. So
workers need no shared disk, and no read or write task competes with the pool for a CPU.
"""

import json
import warnings
from collections.abc import Iterator
from dataclasses import asdict

import pyarrow as pa
import ray
import ray.data

from raysys.api import Model
from raysys.batch.job import Block, Job, work
from raysys.batch.tasks import Task
from raysys.distributed.runtime import worker_environment
from raysys.encoder.runtime import Backend
from raysys.errors import RaysysError
from raysys.essays.record import Essay

_MAX_BLOCK_ROWS = 16
_RETRIES = 3  # Ray's default is to try for ever

# That bound has no other spelling yet; pyproject.toml keeps Ray below the release that removes this one.
warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")


class Worker:
    def __init__(self, task: Task, bundle: list[ray.ObjectRef], backend: Backend) -> None:
        self._task, self._model = task, Model(ray.get(bundle[0]), backend, threads=1)

    def __call__(self, table: pa.Table) -> pa.Table:
        blocks = ([Essay(**fields) for fields in json.loads(cell)] for cell in table["json"].to_pylist())
        return _table([vars(work(self._task, self._model, essays)) for essays in blocks])


def _table(values: list[object]) -> pa.Table:
    """One row a block, so that a block stays whole however Ray batches rows."""
    return pa.table({"json": [json.dumps(value) for value in values]})


def run_on_ray(job: Job, backend: Backend, workers: int | None, verbose: bool) -> Iterator[Block]:
    """Finished blocks, in any order."""
    resource = "GPU" if backend == "cuda" else "CPU"
    available = int(ray.cluster_resources().get(resource, 0))
    if not available and not workers:
        raise RaysysError(f"The Ray cluster has no {resource}. Add one, or pass --workers if it will grow.")
    workers = min(workers or available, job.count)
    size = max(1, min(_MAX_BLOCK_ROWS, job.count // (4 * workers)))

    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = False
    context.print_on_execution_start = verbose
    blocks = [ray.put(_table([[asdict(essay) for essay in block]])) for block in job.blocks(size)]
    try:
        results = ray.data.from_arrow_refs(blocks).map_batches(
            Worker,
            fn_constructor_args=(job.task, [ray.put(job.bundle)], backend),
            batch_size=None,
            batch_format="pyarrow",
            # One worker is enough to start, so a cluster that is partly busy does not stall the run.
            compute=ray.data.ActorPoolStrategy(
                min_size=1, initial_size=workers, max_size=workers, max_tasks_in_flight_per_actor=2
            ),
            num_cpus=1,
            num_gpus=int(backend == "cuda"),
            max_restarts=_RETRIES,
            max_task_retries=_RETRIES,
            runtime_env={"env_vars": worker_environment()},
        )
        for table in results.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
            yield from (Block(**json.loads(cell)) for cell in table["json"].to_pylist())
    except ray.exceptions.RayError as error:
        if verbose:
            raise
        raise RaysysError(
            f"A Ray worker failed ({type(error).__name__}), so nothing was written. Run with --verbose to see why."
        ) from error
