"""The fused network's training loop: plain torch, resumable, keeping the epoch that is best on dev."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from raysys.arrays import Weights
from raysys.encoder.fitting import Descent, shuffled_batches, trained_weights
from raysys.files import whole_or_nothing
from raysys.progress import Progress
from raysys.scoring.network import FusedNetwork, Sample
from raysys.scoring.settings import ScorerSettings

_STEPS_PER_SAVE = 25


def train_network(
    network: FusedNetwork,
    train: Sequence[Sample],
    dev: Sequence[Sample],
    settings: ScorerSettings,
    saved: Path,
    progress: Progress,
) -> Weights:
    """Goes on from `saved` if that exists, to the same weights as an unbroken run."""
    batches = shuffled_batches(len(train), settings.batch_size, settings.epochs, settings.seed)
    descent = Descent(network, settings.learning_rate, len(batches))
    state: dict[str, Any] = {"step": 0, "best_loss": torch.inf}
    if saved.exists():
        state = torch.load(saved, weights_only=True)
        network.load_state_dict(state["network"])
        descent.optimizer.load_state_dict(state["optimizer"])

    for step in range(state["step"], len(batches)):
        torch.manual_seed(settings.seed + step)
        loss = _squared_errors(network.train(), [train[index] for index in batches[step]]).mean()
        loss.backward()
        descent.update(step)
        done = step + 1
        progress.measure("train_loss", loss.item(), done)
        epoch_ends = done % (len(batches) // settings.epochs) == 0
        if epoch_ends:
            dev_loss = _dev_loss(network, dev, settings.batch_size)
            progress.measure("dev_loss", dev_loss, done)
            if dev_loss < state["best_loss"]:
                state |= {"best_loss": dev_loss, "best": {k: v.clone() for k, v in network.state_dict().items()}}
        if epoch_ends or done % _STEPS_PER_SAVE == 0:
            state |= {"step": done, "network": network.state_dict(), "optimizer": descent.optimizer.state_dict()}
            with whole_or_nothing(saved, overwrite=True) as draft:
                torch.save(state, draft)
        progress.advance("Training the towers", done, len(batches))
    network.load_state_dict(state["best"])
    return trained_weights(network)


def _squared_errors(network: FusedNetwork, samples: Sequence[Sample]) -> torch.Tensor:
    scores = network(samples)
    return (scores - scores.new_tensor([sample.target for sample in samples])) ** 2


@torch.no_grad()
def _dev_loss(network: FusedNetwork, dev: Sequence[Sample], size: int) -> float:
    errors = [_squared_errors(network.eval(), dev[start : start + size]) for start in range(0, len(dev), size)]
    return torch.cat(errors).mean().item()
