"""Run the scorer's training loop on Ray Train: DDP, over gloo on CPUs and NCCL on GPUs."""

import signal
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ray
import torch
from ray import train
from ray.train.torch import TorchConfig, TorchTrainer, get_device
from ray.util.queue import Queue
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from raysys.distributed.runtime import worker_environment
from raysys.support.arrays import Weights
from raysys.support.errors import ClusterError
from raysys.support.progress import Progress
from raysys.training.scorer.loop import State, TrainingTask, best_weights, read_state, train_network

_STATE = "state.pt"
_MAX_FAILURES = 3
_LEAST_ESSAYS_A_WORKER = 4  # of a batch; with fewer, a CPU mostly waits for the others


class _Relay(Progress):
    def __init__(self, queue: Queue) -> None:
        self._queue, self._news = queue, list[tuple[Any, ...]]()

    def advance(self, stage: str, done: int, total: int) -> None:
        self._queue.put([*self._news, ("advance", stage, done, total)])
        self._news = []

    def measure(self, name: str, value: float, step: int) -> None:
        self._news.append(("measure", name, value, step))


def _pass_on(queue: Queue, progress: Progress) -> None:
    for news in iter(queue.get, None):
        for method, *arguments in news:
            getattr(progress, method)(*arguments)


def _read(checkpoint: train.Checkpoint) -> State:
    with checkpoint.as_directory() as folder:
        return read_state(Path(folder) / _STATE)


def _worker(given: dict[str, Any]) -> None:
    rank, checkpoint = train.get_context().get_world_rank(), train.get_checkpoint()
    task = ray.get(given["shards"][rank])

    def save(state: State) -> None:
        with tempfile.TemporaryDirectory() as folder:
            if rank == 0:
                torch.save(state, Path(folder) / _STATE)
            train.report({"step": state["step"]}, train.Checkpoint.from_directory(folder) if rank == 0 else None)
        # A report is only queued, and would be lost with its worker.
        train.get_all_reported_checkpoints(train.CheckpointConsistencyMode.COMMITTED)

    progress = _Relay(given["queue"]) if rank == 0 else Progress()
    state = train_network(task, get_device(), checkpoint and _read(checkpoint), save, progress)
    progress.advance(task.stage, state["step"], state["step"])  # which sends any points that are left


def _fit(trainer: TorchTrainer) -> train.Result:
    """On Ctrl-C, Ray's own handler stops the workers and then exits as if all were well. It also stays in place."""
    if threading.current_thread() is not threading.main_thread():
        return trainer.fit()
    on_interrupt = signal.getsignal(signal.SIGINT)
    try:
        return trainer.fit()
    except SystemExit:
        raise KeyboardInterrupt from None
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


@dataclass(frozen=True)
class OnRayTrain:
    """A `Trainer`. Checkpoints go to `storage`, which every node must reach. The run is named after the task,
    so that the same command takes it up after the driver was killed."""

    workers: int | None  # None is as many as the cluster has and a batch can use
    gpu: bool
    storage: str
    joined: bool
    verbose: bool

    def __call__(self, task: TrainingTask, progress: Progress) -> Weights:
        devices = int(ray.cluster_resources().get("GPU" if self.gpu else "CPU", 0))
        workers = self.workers or max(min(devices, task.batch_size // _LEAST_ESSAYS_A_WORKER), 1)
        if self.gpu and devices < workers and not (self.joined and self.workers):  # a cluster may grow to a stated size
            raise ClusterError(f"Training needs {workers} GPUs, and Ray finds {devices}. Check --workers and --gpu.")
        # On any other node, it could be lost with that node.
        here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
        environment = {"env_vars": worker_environment()}
        queue = Queue(actor_options={"num_cpus": 0, "scheduling_strategy": here, "runtime_env": environment})
        given = {
            "shards": [ray.put(task.shard(rank, workers)) for rank in range(workers)],
            "queue": queue,
        }
        trainer = TorchTrainer(
            _worker,
            train_loop_config=given,
            torch_config=TorchConfig(backend="nccl" if self.gpu else "gloo"),
            scaling_config=train.ScalingConfig(num_workers=workers, use_gpu=self.gpu),
            run_config=train.RunConfig(
                name=f"network-{task.name}",
                storage_path=self.storage,
                failure_config=train.FailureConfig(max_failures=_MAX_FAILURES),
                checkpoint_config=train.CheckpointConfig(num_to_keep=1),
                worker_runtime_env=environment,
            ),
        )
        with ThreadPoolExecutor(1) as relay:
            relay.submit(_pass_on, queue, progress)
            try:
                result = _fit(trainer)
            except train.TrainingFailedError as error:
                if self.verbose:
                    raise
                raise ClusterError(
                    "The training workers failed again and again. Run with --verbose to see why; checkpoints are kept."
                ) from error
            finally:
                queue.put(None)
        return best_weights(_read(result.checkpoint))
