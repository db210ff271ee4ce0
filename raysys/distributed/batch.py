"""Spread a batch over a pool of Ray Data actors, each of which mines and scores on one core.

The driver reads and writes, and the essays and the model travel through Ray's object store. So
workers need no shared disk, and no read or write task competes with the pool for a CPU. The essays go
in waves of bounded size, so the driver's memory does not grow with the batch.
"""

import json
import warnings
from collections.abc import Generator, Iterator, Mapping
from importlib.metadata import version
from itertools import chain, islice
from typing import Any

import ray
import ray.data
from ray.data._internal.execution import streaming_executor_state

from raysys.batch.job import Block, Job
from raysys.distributed.runtime import worker_environment
from raysys.distributed.worker import Shipment, Worker, as_table, work_on
from raysys.encoder.exports import Backend
from raysys.encoder.files import encoder_files
from raysys.essays.record import Essay
from raysys.support.errors import ClusterError, RaysysError

_MAX_BLOCK_ROWS = 32
_BLOCKS_IN_FLIGHT = 2
# A wave lasts minutes, so that starting its pool costs little.
_WAVE_CHARACTERS_A_WORKER, _MAX_WAVE_CHARACTERS = 8_000_000, 400_000_000
_WORKERS_A_GPU = 8
_RETRIES = 2  # Ray's default is to try for ever

# That bound has no other spelling yet; pyproject.toml keeps Ray below the release that removes this one.
warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")


def plan_pool(resources: Mapping[str, float], backend: Backend) -> tuple[int, dict[str, float]]:
    """How many workers fit, and what each takes. On `cuda` the encoder's layers run on a GPU and the rest
    of mining on the worker's CPU, so several workers share one GPU to keep it busy."""
    cpus, gpus = int(resources.get("CPU", 0)), int(resources.get("GPU", 0))
    if backend != "cuda":
        return cpus, {"num_cpus": 1}
    return min(cpus, gpus * _WORKERS_A_GPU), {"num_cpus": 1, "num_gpus": 1 / _WORKERS_A_GPU}


class RayBatch:
    def __init__(self, job: Job, backend: Backend, workers: int | None, joined: bool, verbose: bool) -> None:
        self._job, self._workers, self._verbose = job, workers, verbose
        files = tuple(ray.put(encoder_files(encoder)) for encoder in job.bundle.encoders) if joined else None
        self._shipment = Shipment(ray.put(job.bundle), files, backend, version("raysys"))
        fits, resources = plan_pool(ray.cluster_resources(), backend)
        if not fits and not workers:
            lacking = "GPU" if backend == "cuda" else "CPU"
            raise ClusterError(f"The Ray cluster has no {lacking}. Add one, or pass --workers if it will grow.")
        self._options: dict[str, Any] = resources | {"runtime_env": {"env_vars": worker_environment()}}
        context = ray.data.DataContext.get_current()
        context.enable_progress_bars = False
        context.print_on_execution_start = verbose

    def run(self, essays: Iterator[Essay]) -> Generator[Block, None, None]:
        """Finished blocks, in any order."""
        while wave := self._next_wave(essays):
            try:
                for block in self._in_pool(wave):
                    wave.pop(block.numbers[0], None)
                    yield block
            except ray.exceptions.RayError:
                # A worker died again and again. If an essay kills it, that essay is among the first unfinished.
                unfinished = iter(wave.values())
                suspects = islice(unfinished, self._pool_size() * _BLOCKS_IN_FLIGHT)
                yield from self._one_by_one(list(chain.from_iterable(suspects)))
                essays = chain(chain.from_iterable(unfinished), essays)

    def _pool_size(self) -> int:
        return self._workers or max(plan_pool(ray.cluster_resources(), self._shipment.backend)[0], 1)

    def _next_wave(self, essays: Iterator[Essay]) -> dict[int, list[Essay]]:
        """Blocks, by their first row."""
        workers, wave = self._pool_size(), []
        room = min(workers * _WAVE_CHARACTERS_A_WORKER, _MAX_WAVE_CHARACTERS)
        for essay in essays:
            wave.append(essay)
            room -= 1000 + len(essay.text) + sum(map(len, essay.kept.values()))  # a blank row takes room too
            if room <= 0:
                break
        size = max(1, min(_MAX_BLOCK_ROWS, len(wave) // (16 * workers)))
        return {wave[at].row: wave[at : at + size] for at in range(0, len(wave), size)}

    def _in_pool(self, wave: dict[int, list[Essay]]) -> Iterator[Block]:
        # Ray Data plans ten times a second, on a core that a worker could use. Full blocks last far longer.
        full = len(next(iter(wave.values()))) == _MAX_BLOCK_ROWS and self._shipment.backend != "cuda"
        streaming_executor_state.WAIT_FOR_TASK_COMPLETION_TIMEOUT_S = 0.3 if full else 0.1
        tables = [as_table([list(map(vars, essays))]) for essays in wave.values()]
        # One worker is enough to start, so a cluster that is partly busy does not stall the run.
        # With no stated number there is no upper bound, so the pool takes in nodes as they join.
        pool = ray.data.ActorPoolStrategy(
            min_size=1,
            initial_size=min(self._pool_size(), len(tables)),
            max_size=self._workers,
            max_tasks_in_flight_per_actor=_BLOCKS_IN_FLIGHT,
        )
        results = ray.data.from_blocks(tables).map_batches(
            Worker,
            fn_constructor_args=(self._job.task, self._shipment),
            batch_size=None,
            batch_format="pyarrow",
            compute=pool,
            max_restarts=_RETRIES,
            max_task_retries=_RETRIES,
            **self._options,
        )
        del tables
        for table in results.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
            yield from (Block(**json.loads(cell)) for cell in table["json"].to_pylist())

    def _one_by_one(self, essays: list[Essay]) -> Iterator[Block]:
        """A process runs one task at a time, so a death here is that of one essay alone."""
        remote = ray.remote(max_retries=_RETRIES, max_calls=0, **self._options)(work_on)
        answers = [remote.remote(self._job.task, self._shipment, [essay]) for essay in essays]
        for essay, answer in zip(essays, answers, strict=True):
            try:
                yield ray.get(answer)
            except (ray.exceptions.WorkerCrashedError, ray.exceptions.OutOfMemoryError) as error:
                yield self._job.failed(essay, f"internal fault: it ends its worker ({type(error).__name__})")
            except ray.exceptions.RayError as error:
                if self._verbose:
                    raise
                cause = getattr(error, "cause", None) or error
                advice = cause if isinstance(cause, RaysysError) else "Run with --verbose to see why."
                raise ClusterError(
                    f"The Ray workers cannot score ({type(cause).__name__}). {advice} Finished rows are kept."
                ) from error
