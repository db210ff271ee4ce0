"""The fused network's training loop: plain torch, resumable, alone or as one of several workers.

The training essays are dealt into as many lanes as a batch has essays, and a batch takes one from each lane.
A worker owns whole lanes. So it needs only its own essays, and the batches do not depend on the number of workers.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import distributed, nn

from raysys.format1.encoder.checkpoint import EncoderSettings
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.scoring.network import FusedNetwork, Sample
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights
from raysys.support.errors import RaysysError
from raysys.support.files import whole_or_nothing
from raysys.support.progress import Progress
from raysys.training.descent import Descent

State = dict[str, Any]
_STEPS_PER_SAVE = 50


@dataclass(frozen=True)
class Lesson:
    """What the network is to learn. `name` is a hash of it, under which a run is resumed."""

    name: str
    settings: ScorerSettings
    encoder: EncoderSettings
    mean_targets: Floats
    lanes: dict[int, Sequence[Sample]]
    dev: Sequence[Sample]

    def shard(self, rank: int, workers: int) -> "Lesson":
        lanes = {number: lane for number, lane in self.lanes.items() if number % workers == rank}
        return replace(self, lanes=lanes, dev=self.dev[rank::workers])


Trainer = Callable[[Lesson, Progress], Weights]


def deal_lanes(samples: Sequence[Sample], settings: ScorerSettings) -> dict[int, Sequence[Sample]]:
    """All of one length; a few essays are dealt twice to make it so."""
    order = np.random.default_rng(settings.seed).permutation(len(samples))
    table = np.resize(order, (-(-len(samples) // settings.batch_size), settings.batch_size))
    return {number: [samples[at] for at in lane] for number, lane in enumerate(table.T)}


def alone(work: Path | None, device: str = "cpu") -> Trainer:
    """In this process. With a `work` folder, a run that is cut short goes on from there."""

    def trainer(lesson: Lesson, progress: Progress) -> Weights:
        saved = work and work / f"network-{lesson.name}.pt"

        def save(state: State) -> None:
            if saved:
                with whole_or_nothing(saved, overwrite=True) as draft:
                    torch.save(state, draft)

        state = read_state(saved) if saved and saved.exists() else None
        return best_weights(train_network(lesson, torch.device(device), state, save, progress), progress)

    return trainer


def read_state(path: Path) -> State:
    return torch.load(path, map_location="cpu", weights_only=True)


def best_weights(state: State, progress: Progress) -> Weights:
    """The curves are kept in the state and reported here, so they are whole however often the run was resumed."""
    for point in state["curves"]:
        progress.measure(*point)
    return {name: value.numpy() for name, value in state["best"].items()}


def train_network(
    lesson: Lesson, device: torch.device, state: State | None, save: Callable[[State], None], progress: Progress
) -> State:
    """From a saved `state` it reaches the same weights as an unbroken run. Within a process group, each worker
    calls this with its own shard."""
    settings, together = lesson.settings, distributed.is_initialized()
    first_lane, lane = next(iter(lesson.lanes.items()))
    torch.manual_seed(settings.seed)
    network = FusedNetwork(settings, lesson.encoder, len(lane[0].features), lesson.mean_targets).to(device)
    steps = settings.epochs_for(len(lane) * settings.batch_size) * len(lane)
    descent = Descent(network, settings.learning_rate, steps, {".pretrained.": settings.paper.learning_rate})
    if state:
        network.load_state_dict(state["network"])
        descent.optimizer.load_state_dict(state["optimizer"])
    state = state or {"step": 0, "best_qwk": -2.0, "worse_epochs": 0, "curves": []}
    shared: nn.Module = network
    if together:
        shared = nn.parallel.DistributedDataParallel(network, broadcast_buffers=False, find_unused_parameters=True)

    while (step := state["step"]) < steps and state["worse_epochs"] < settings.patience:
        torch.manual_seed(settings.seed + step * settings.batch_size + first_lane)
        loss = _loss(shared.train(), _batch(lesson, *divmod(step, len(lane)))) / settings.batch_size
        # DDP averages the workers' gradients, and their sum is wanted.
        (loss * (distributed.get_world_size() if together else 1)).backward()
        descent.update(step)
        state["step"] = done = step + 1
        state["curves"].append(("train_loss", sum(_from_all([loss.item()])), done))
        if not np.isfinite(state["curves"][-1][1]):
            raise RaysysError("The training loss is no longer a number. Lower learning_rate.")
        if done % len(lane) == 0:
            _judge_epoch(network, lesson, state)
        if done % len(lane) == 0 or done % _STEPS_PER_SAVE == 0:
            save(state | {"network": network.state_dict(), "optimizer": descent.optimizer.state_dict()})
        progress.advance("Training the towers", done, steps)
    return state


def _batch(lesson: Lesson, epoch: int, position: int) -> list[Sample]:
    return [
        lane[np.random.default_rng([lesson.settings.seed, number, epoch]).permutation(len(lane))[position]]
        for number, lane in lesson.lanes.items()
    ]


def _loss(network: nn.Module, samples: Sequence[Sample]) -> torch.Tensor:
    """Summed over essays. The score counts for as much as all the traits together."""
    scores = network(samples)
    targets = scores.new_tensor(np.stack([sample.targets for sample in samples]))
    errors = (scores - torch.where(targets.isnan(), scores.detach(), targets)) ** 2
    return errors[:, 0].sum() + errors[:, 1:].sum() / max(errors.shape[1] - 1, 1)


def _from_all(own: list[Any]) -> list[Any]:
    if not distributed.is_initialized():
        return own
    gathered: list[Any] = [None] * distributed.get_world_size()
    distributed.all_gather_object(gathered, own)
    return [item for part in gathered for item in part]


@torch.no_grad()
def _judge_epoch(network: FusedNetwork, lesson: Lesson, state: State) -> None:
    """Keep the weights if the mean QWK over the prompts' dev essays is the best so far."""
    rows, size = [], len(lesson.lanes)
    for start in range(0, len(lesson.dev), size):
        batch = lesson.dev[start : start + size]
        rows += [(s.prompt, s.targets[0], x) for s, x in zip(batch, network.eval()(batch)[:, 0].tolist(), strict=True)]
    prompts, human, machine = np.transpose(_from_all(rows))
    kappas = [quadratic_weighted_kappa(human[prompts == p], machine[prompts == p]) for p in np.unique(prompts)]
    qwk = float(np.nan_to_num(kappas).mean())
    state["curves"] += [
        ("dev_qwk", qwk, state["step"]),
        ("dev_loss", float(np.mean((human - machine) ** 2)), state["step"]),
    ]
    state["worse_epochs"] += 1
    if qwk >= state["best_qwk"]:
        best = {name: value.to("cpu", copy=True) for name, value in network.state_dict().items()}
        state |= {"best_qwk": qwk, "worse_epochs": 0, "best": best}
