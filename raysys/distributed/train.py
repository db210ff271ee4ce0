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
from raysys.training.loop import State, TrainingTask, best_weights, read_state, train_network

_STATE_FILE = "state.pt"
_MAX_FAILURES = 3
_MIN_ESSAYS_A_WORKER = 4  # of a batch; with fewer, a CPU mostly waits for the others


@dataclass(frozen=True)
class OnRayTrain:
    """A `Trainer` that spreads each batch over several workers.

    Checkpoints go to `storage`, which every node must reach. The run is named after the task, so that the same command
    takes it up after the driver was killed.
    """

    workers: int | None  # None is as many as the cluster has and a batch can use
    gpu: bool
    storage: str
    joined: bool  # whether somebody else started the cluster
    verbose: bool

    def __call__(self, task: TrainingTask, progress: Progress) -> Weights:
        queue = _queue_on_this_node()
        trainer = self._torch_trainer(task, queue)
        with ThreadPoolExecutor(1) as relay:
            relay.submit(_relay_progress, queue, progress)
            try:
                result = _fit_interruptibly(trainer)
            except train.TrainingFailedError as error:
                if self.verbose:
                    raise
                raise ClusterError(
                    "The training workers failed again and again. Run with --verbose to see why; checkpoints are kept."
                ) from error
            finally:
                queue.put(None)  # which ends the relay
        return best_weights(_read_checkpoint(result.checkpoint))

    def _worker_count(self, batch_size: int) -> int:
        """Return how many workers to ask for, or refuse if the cluster has too few GPUs."""
        devices = int(ray.cluster_resources().get("GPU" if self.gpu else "CPU", 0))
        workers = self.workers or max(min(devices, batch_size // _MIN_ESSAYS_A_WORKER), 1)
        may_grow = self.joined and self.workers  # a cluster may grow to a stated size
        if self.gpu and devices < workers and not may_grow:
            raise ClusterError(f"Training needs {workers} GPUs, and Ray finds {devices}. Check --workers and --gpu.")
        return workers

    def _torch_trainer(self, task: TrainingTask, queue: Queue) -> TorchTrainer:
        """Set up Ray's trainer, with a shard of the task for each worker."""
        workers = self._worker_count(task.batch_size)
        shards = [ray.put(task.shard(rank, workers)) for rank in range(workers)]
        return TorchTrainer(
            _train_on_worker,
            train_loop_config={"shards": shards, "queue": queue},
            torch_config=TorchConfig(backend="nccl" if self.gpu else "gloo"),
            scaling_config=train.ScalingConfig(num_workers=workers, use_gpu=self.gpu),
            run_config=train.RunConfig(
                name=f"network-{task.name}",
                storage_path=self.storage,
                failure_config=train.FailureConfig(max_failures=_MAX_FAILURES),
                checkpoint_config=train.CheckpointConfig(num_to_keep=1),
                worker_runtime_env={"env_vars": worker_environment()},
            ),
        )


def _fit_interruptibly(trainer: TorchTrainer) -> train.Result:
    """Run the trainer so that Ctrl-C raises `KeyboardInterrupt`, both now and afterwards.

    Ray's own handler stops the workers and then exits as if all were well. It also stays in place.
    """
    if threading.current_thread() is not threading.main_thread():
        return trainer.fit()
    callers_handler = signal.getsignal(signal.SIGINT)
    try:
        return trainer.fit()
    except SystemExit:
        raise KeyboardInterrupt from None
    finally:
        signal.signal(signal.SIGINT, callers_handler)


def _train_on_worker(config: dict[str, Any]) -> None:
    """Run the loop on this worker's shard, from the last checkpoint if there is one. Worker 0 saves and reports."""
    rank = train.get_context().get_world_rank()
    task = ray.get(config["shards"][rank])
    checkpoint = train.get_checkpoint()
    saved_state = _read_checkpoint(checkpoint) if checkpoint else None
    progress = _QueuedProgress(config["queue"]) if rank == 0 else Progress()
    state = train_network(task, get_device(), saved_state, _save_checkpoint, progress)
    # Marks the stage as done, even if it stopped early, and with that sends the measurements that are still waiting.
    progress.advance(task.stage, state["step"], state["step"])


def _save_checkpoint(state: State) -> None:
    """Hand worker 0's state to Ray, and wait until it is stored. Every worker must call this."""
    with tempfile.TemporaryDirectory() as folder:
        checkpoint = None
        if train.get_context().get_world_rank() == 0:
            torch.save(state, Path(folder) / _STATE_FILE)
            checkpoint = train.Checkpoint.from_directory(folder)
        train.report({"step": state["step"]}, checkpoint)
    # A report is only queued, and would be lost with its worker.
    train.get_all_reported_checkpoints(train.CheckpointConsistencyMode.COMMITTED)


def _read_checkpoint(checkpoint: train.Checkpoint) -> State:
    with checkpoint.as_directory() as folder:
        return read_state(Path(folder) / _STATE_FILE)


def _queue_on_this_node() -> Queue:
    """Make a queue on the driver's node. On any other, it could be lost with that node."""
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
    runtime_env = {"env_vars": worker_environment()}
    return Queue(actor_options={"num_cpus": 0, "scheduling_strategy": here, "runtime_env": runtime_env})


class _QueuedProgress(Progress):
    """Sends a worker's calls to the driver, each as a method's name and its arguments. One step's go together."""

    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._unsent: list[tuple[Any, ...]] = []

    def advance(self, stage: str, done: int, total: int) -> None:
        self._queue.put([*self._unsent, ("advance", stage, done, total)])
        self._unsent = []

    def measure(self, name: str, value: float, step: int) -> None:
        self._unsent.append(("measure", name, value, step))


def _relay_progress(queue: Queue, progress: Progress) -> None:
    """Repeat on the driver's `progress` the calls that `_QueuedProgress` sends, until a None arrives."""
    for calls in iter(queue.get, None):
        for method, *arguments in calls:
            getattr(progress, method)(*arguments)
