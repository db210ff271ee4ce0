"""The training loop of the reader and the scorers: plain torch, resumable, alone or as one of several workers.

The training samples are dealt into as many lanes as a batch has samples, and a batch takes one from each lane.
A worker owns whole lanes. So it needs only its own samples, and the batches do not depend on the number of workers.
"""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

import numpy as np
import torch
from torch import Tensor, distributed, nn

from raysys.encoder.devices import torch_device
from raysys.support.arrays import Weights
from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing
from raysys.support.progress import Progress
from raysys.training.optimiser import Optimiser

RECIPE = 10  # raise it when the same settings come to give other scores, so that no kept result is taken for new
_STEPS_PER_SAVE = 100
_SLOW_SAVE_SECONDS = 1
_MOST_SHARE_SAVING = 0.05  # of a run's time, if saving is slow


class State(TypedDict):
    """How far a run has come. It is saved as a checkpoint."""

    step: int  # how many are done
    best_figure: float
    worse_epochs: int  # since the best one
    curves: list[tuple[str, float, int]]  # each point's name, value and step
    best: NotRequired[dict[str, Tensor]]  # the weights after the best epoch
    network: NotRequired[dict[str, Any]]  # the latest weights
    optimizer: NotRequired[dict[str, Any]]


class Learner(nn.Module):
    """A network with its loss. `forward(samples, epoch)` gives that loss, summed over the samples."""

    def outcomes(self, samples: Sequence[Any]) -> list[Any]:
        """Run the network on these dev samples, and return what `figures` needs to know of them."""
        raise NotImplementedError

    def figures(self, outcomes: list[Any]) -> dict[str, float]:
        """Sum up the outcomes of all dev samples. The epoch with the highest first figure is kept."""
        raise NotImplementedError


@dataclass(frozen=True)
class TrainingTask:
    """A network to train, with its samples and its schedule."""

    name: str  # a hash of all that shapes the result, under which a run is resumed
    stage: str  # as the user is told
    build: Callable[[], Learner]
    lanes: dict[int, Sequence[Any]]  # the training samples
    dev: Sequence[Any]
    batch_size: int
    epochs: int
    patience: int
    seed: int
    learning_rate: float
    rates: Mapping[str, float] = field(default_factory=dict)  # as `Optimiser` takes them

    @property
    def steps_per_epoch(self) -> int:
        return len(next(iter(self.lanes.values())))

    def shard(self, rank: int, workers: int) -> "TrainingTask":
        """Return the same task with only the samples of the worker `rank`."""
        lanes = {number: lane for number, lane in self.lanes.items() if number % workers == rank}
        return replace(self, lanes=lanes, dev=self.dev[rank::workers])

    def batch(self, step: int) -> list[Any]:
        """Return the samples of a step, one from each lane. Every lane is shuffled afresh for each epoch."""
        epoch, position = divmod(step, self.steps_per_epoch)
        samples = []
        for number, lane in self.lanes.items():
            order = np.random.default_rng([self.seed, number, epoch]).permutation(len(lane))
            samples.append(lane[order[position]])
        return samples


Trainer = Callable[[TrainingTask, Progress], Weights]  # runs a task, and returns the weights of its best epoch


def deal_lanes(samples: Sequence[Any], batch_size: int, seed: int) -> dict[int, Sequence[Any]]:
    """Deal the samples at random into `batch_size` lanes. A few are dealt twice, so that all lanes are as long."""
    order = np.random.default_rng(seed).permutation(len(samples))
    lane_length = math.ceil(len(samples) / batch_size)
    lanes = np.resize(order, (lane_length, batch_size)).T
    return {number: [samples[index] for index in lane] for number, lane in enumerate(lanes)}


def alone(work: Path | None, gpu: bool = False) -> Trainer:
    """Return a trainer that runs in this process. With a `work` folder, a run that is cut short goes on from there."""

    def trainer(task: TrainingTask, progress: Progress) -> Weights:
        device = torch_device(gpu)
        if work is None:
            return best_weights(train_network(task, device, None, lambda state: None, progress))
        checkpoint = _Checkpoint(work / f"network-{task.name}.pt")
        return best_weights(train_network(task, device, checkpoint.read(), checkpoint.save, progress))

    return trainer


@dataclass
class _Checkpoint:
    """The file in which a run in this process keeps its state."""

    path: Path
    next_due: float = -math.inf  # on the monotonic clock

    def read(self) -> State | None:
        return read_state(self.path) if self.path.exists() else None

    def save(self, state: State) -> None:
        """Write the state, unless the last write was slow and is recent. Writing a BERT can outlast a GPU's epoch."""
        started = time.monotonic()
        if started < self.next_due:
            return
        with whole_or_nothing(self.path, overwrite=True) as draft:
            torch.save(state, draft)
        seconds = time.monotonic() - started
        if seconds > _SLOW_SAVE_SECONDS:
            self.next_due = started + seconds / _MOST_SHARE_SAVING


def read_state(path: Path) -> State:
    return torch.load(path, map_location="cpu", weights_only=True)


def best_weights(state: State) -> Weights:
    return {name: value.numpy() for name, value in state["best"].items()}


def train_network(
    task: TrainingTask, device: torch.device, state: State | None, save: Callable[[State], None], progress: Progress
) -> State:
    """Train until the epochs or the patience run out, and return the last state.

    From a saved `state` it reaches the same weights as an unbroken run. Within a process group, each worker calls
    this with its own shard of the task.
    """
    steps = task.epochs * task.steps_per_epoch
    torch.manual_seed(task.seed)
    network = task.build().to(device)
    optimiser = Optimiser(network, task.learning_rate, steps, task.rates)
    if state:
        network.load_state_dict(state["network"])
        optimiser.optimizer.load_state_dict(state["optimizer"])
    else:
        state = State(step=0, best_figure=-np.inf, worse_epochs=0, curves=[])
    for point in state["curves"]:  # so that the curves are whole, however often the run was resumed
        progress.measure(*point)
    synchronised = _synchronised(network)

    while state["step"] < steps and state["worse_epochs"] < task.patience:
        points_before = len(state["curves"])
        loss = _take_step(synchronised, optimiser, task, state["step"])
        state["step"] += 1
        state["curves"].append(("train_loss", loss, state["step"]))

        ends_epoch = state["step"] % task.steps_per_epoch == 0
        if ends_epoch:
            _judge_epoch(network, task, state)
        if ends_epoch or state["step"] % _STEPS_PER_SAVE == 0:
            save({**state, "network": network.state_dict(), "optimizer": optimiser.optimizer.state_dict()})
        for point in state["curves"][points_before:]:
            progress.measure(*point)
        progress.advance(task.stage, state["step"], steps)
    return state


def _synchronised(network: Learner) -> nn.Module:
    """Wrap the network so that it shares its gradients with the other workers, if there are any."""
    if not distributed.is_initialized():
        return network
    return nn.parallel.DistributedDataParallel(network, broadcast_buffers=False, find_unused_parameters=True)


def _take_step(network: nn.Module, optimiser: Optimiser, task: TrainingTask, step: int) -> float:
    """Learn from one batch, and return its mean loss over all workers."""
    first_lane = next(iter(task.lanes))
    # Dropout then differs between steps and workers, and is the same in a resumed run.
    torch.manual_seed(task.seed + step * task.batch_size + first_lane)
    network.train()
    loss = network(task.batch(step), step // task.steps_per_epoch) / task.batch_size
    workers = distributed.get_world_size() if distributed.is_initialized() else 1
    (loss * workers).backward()  # DDP averages the workers' gradients, and their sum is wanted
    optimiser.update(step)
    total_loss = sum(_gather_from_workers([loss.item()]))
    if not np.isfinite(total_loss):
        raise InputError("The training loss is no longer a number. Lower learning_rate.")
    return total_loss


def _gather_from_workers(items: list[Any]) -> list[Any]:
    """Join this worker's list with those of all the others."""
    if not distributed.is_initialized():
        return items
    lists: list[Any] = [None] * distributed.get_world_size()
    distributed.all_gather_object(lists, items)
    return [item for workers_items in lists for item in workers_items]


@torch.no_grad()
def _judge_epoch(network: Learner, task: TrainingTask, state: State) -> None:
    """Measure the network on the dev samples, and keep its weights in `state` if they are the best so far."""
    network.eval()
    batch_size = len(task.lanes)  # this worker's share of a batch
    dev = list(task.dev)
    outcomes = []
    for start in range(0, len(dev), batch_size):
        outcomes += network.outcomes(dev[start : start + batch_size])
    figures = network.figures(_gather_from_workers(outcomes))
    state["curves"] += [(name, value, state["step"]) for name, value in figures.items()]

    deciding_figure = next(iter(figures.values()))
    if deciding_figure >= state["best_figure"]:
        state["best_figure"] = deciding_figure
        state["best"] = {name: value.to("cpu", copy=True) for name, value in network.state_dict().items()}
        state["worse_epochs"] = 0
    else:
        state["worse_epochs"] += 1
