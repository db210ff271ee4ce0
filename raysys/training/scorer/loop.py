"""The training loop of the reader and the scorers: plain torch, resumable, alone or as one of several workers.

The training samples are dealt into as many lanes as a batch has samples, and a batch takes one from each lane.
A worker owns whole lanes. So it needs only its own samples, and the batches do not depend on the number of workers.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import distributed, nn

from raysys.encoder.devices import torch_device
from raysys.support.arrays import Weights
from raysys.support.errors import InputError
from raysys.support.files import whole_or_nothing
from raysys.support.progress import Progress
from raysys.training.optimiser import Optimiser

State = dict[str, Any]
_STEPS_PER_SAVE = 100


class Learner(nn.Module):
    """A network with its loss. `forward(samples, epoch)` gives that loss, summed over the samples."""

    def outcomes(self, samples: Sequence[Any]) -> list[Any]:
        """What `figures` needs to know of these dev samples."""
        raise NotImplementedError

    def figures(self, outcomes: list[Any]) -> dict[str, float]:
        """The epoch with the highest first figure is kept."""
        raise NotImplementedError


@dataclass(frozen=True)
class TrainingTask:
    """What a network is to learn. `name` is a hash of it, under which a run is resumed."""

    name: str
    stage: str  # as the user is told
    build: Callable[[], Learner]
    lanes: dict[int, Sequence[Any]]
    dev: Sequence[Any]
    batch_size: int
    epochs: int
    patience: int
    seed: int
    learning_rate: float
    rates: Mapping[str, float] = field(default_factory=dict)  # as `Optimiser` takes them

    def shard(self, rank: int, workers: int) -> "TrainingTask":
        lanes = {number: lane for number, lane in self.lanes.items() if number % workers == rank}
        return replace(self, lanes=lanes, dev=self.dev[rank::workers])


Trainer = Callable[[TrainingTask, Progress], Weights]


def deal_lanes(samples: Sequence[Any], batch_size: int, seed: int) -> dict[int, Sequence[Any]]:
    """All of one length; a few samples are dealt twice to make it so."""
    order = np.random.default_rng(seed).permutation(len(samples))
    table = np.resize(order, (-(-len(samples) // batch_size), batch_size))
    return {number: [samples[at] for at in lane] for number, lane in enumerate(table.T)}


def alone(work: Path | None, gpu: bool = False) -> Trainer:
    """In this process. With a `work` folder, a run that is cut short goes on from there."""

    def trainer(task: TrainingTask, progress: Progress) -> Weights:
        saved = work and work / f"network-{task.name}.pt"

        def save(state: State) -> None:
            if saved:
                with whole_or_nothing(saved, overwrite=True) as draft:
                    torch.save(state, draft)

        state = read_state(saved) if saved and saved.exists() else None
        return best_weights(train_network(task, torch_device(gpu), state, save, progress))

    return trainer


def read_state(path: Path) -> State:
    return torch.load(path, map_location="cpu", weights_only=True)


def best_weights(state: State) -> Weights:
    return {name: value.numpy() for name, value in state["best"].items()}


def train_network(
    task: TrainingTask, device: torch.device, state: State | None, save: Callable[[State], None], progress: Progress
) -> State:
    """From a saved `state` it reaches the same weights as an unbroken run. Within a process group, each worker
    calls this with its own shard."""
    together, (first_lane, lane) = distributed.is_initialized(), next(iter(task.lanes.items()))
    torch.manual_seed(task.seed)
    network, steps = task.build().to(device), task.epochs * len(lane)
    optimiser = Optimiser(network, task.learning_rate, steps, task.rates)
    if state:
        network.load_state_dict(state["network"])
        optimiser.optimizer.load_state_dict(state["optimizer"])
    state = state or {"step": 0, "best_figure": -np.inf, "worse_epochs": 0, "curves": []}
    for point in state["curves"]:  # so that they are whole, however often the run was resumed
        progress.measure(*point)
    shared: nn.Module = network
    if together:
        shared = nn.parallel.DistributedDataParallel(network, broadcast_buffers=False, find_unused_parameters=True)

    while (step := state["step"]) < steps and state["worse_epochs"] < task.patience:
        torch.manual_seed(task.seed + step * task.batch_size + first_lane)
        (epoch, position), told = divmod(step, len(lane)), len(state["curves"])
        loss = shared.train()(_batch(task, epoch, position), epoch) / task.batch_size
        # DDP averages the workers' gradients, and their sum is wanted.
        (loss * (distributed.get_world_size() if together else 1)).backward()
        optimiser.update(step)
        state["step"] = done = step + 1
        state["curves"].append(("train_loss", sum(_from_all([loss.item()])), done))
        if not np.isfinite(state["curves"][-1][1]):
            raise InputError("The training loss is no longer a number. Lower learning_rate.")
        if done % len(lane) == 0:
            _judge_epoch(network.eval(), task, state)
        if done % len(lane) == 0 or done % _STEPS_PER_SAVE == 0:
            save(state | {"network": network.state_dict(), "optimizer": optimiser.optimizer.state_dict()})
        for point in state["curves"][told:]:
            progress.measure(*point)
        progress.advance(task.stage, done, steps)
    return state


def _batch(task: TrainingTask, epoch: int, position: int) -> list[Any]:
    return [
        lane[np.random.default_rng([task.seed, number, epoch]).permutation(len(lane))[position]]
        for number, lane in task.lanes.items()
    ]


def _from_all(own: list[Any]) -> list[Any]:
    if not distributed.is_initialized():
        return own
    gathered: list[Any] = [None] * distributed.get_world_size()
    distributed.all_gather_object(gathered, own)
    return [item for part in gathered for item in part]


@torch.no_grad()
def _judge_epoch(network: Learner, task: TrainingTask, state: State) -> None:
    size, dev = len(task.lanes), list(task.dev)
    batches = (dev[start : start + size] for start in range(0, len(dev), size))
    figures = network.figures(_from_all([outcome for batch in batches for outcome in network.outcomes(batch)]))
    state["curves"] += [(name, value, state["step"]) for name, value in figures.items()]
    state["worse_epochs"] += 1
    if (figure := next(iter(figures.values()))) >= state["best_figure"]:
        best = {name: value.to("cpu", copy=True) for name, value in network.state_dict().items()}
        state |= {"best_figure": figure, "worse_epochs": 0, "best": best}
