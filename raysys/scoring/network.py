"""The fused network of Yamaura, Fukuda and Uto, on the trunk's output and with features beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from raysys.arrays import Floats
from raysys.encoder.checkpoint import Checkpoint
from raysys.encoder.fitting import by_padded_length, padded, unpadded_mask
from raysys.encoder.layers import Branch
from raysys.scoring.scorer import HEAD_GAIN
from raysys.scoring.visibility import Structure

_HIDDEN = 64


@dataclass(frozen=True)
class Sample:
    states: Floats
    windows: list[slice]
    structure: Structure
    features: Floats  # standardized
    prompt: int
    target: float  # on 0 to 1


class FusedNetwork(nn.Module):
    """sigmoid(W [base; structure; features] + b). Each prompt's W is a shared head plus its own."""

    def __init__(self, checkpoint: Checkpoint, rank: int, features: int, mean_targets: Sequence[float]) -> None:
        super().__init__()
        self.width = checkpoint.width
        self.base, self.structure = Branch(checkpoint, rank=rank), Branch(checkpoint, rank=rank)
        self.hidden = nn.Linear(features, _HIDDEN)
        self.dropout = nn.Dropout(0.1)
        size = 2 * self.width + features + _HIDDEN
        self.shared_head = nn.Parameter(torch.zeros(size))
        self.heads = nn.Parameter(torch.zeros(len(mean_targets), size))
        self.biases = nn.Parameter(torch.tensor(mean_targets, dtype=torch.float32).logit(1e-3))

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        """Scores on 0 to 1, [samples]."""
        features = torch.from_numpy(np.stack([sample.features for sample in samples])).to(self.biases)
        prompts = [sample.prompt for sample in samples]
        inputs = torch.cat([self.dropout(self._towers(samples)), features, self.hidden(features).tanh()], dim=1)
        return ((inputs * (self.shared_head + self.heads[prompts])).sum(1) * HEAD_GAIN + self.biases[prompts]).sigmoid()

    def _towers(self, samples: Sequence[Sample]) -> Tensor:
        """[samples, 2 * width]: both towers' `[CLS]` vectors, averaged over windows by length."""
        device = self.biases.device
        windows = [(owner, window) for owner, sample in enumerate(samples) for window in sample.windows]
        pooled = torch.zeros(len(samples), 2 * self.width, device=device)
        for length, members in by_padded_length([window.stop - window.start for _, window in windows]).items():
            group = [windows[member] for member in members]
            sizes = [window.stop - window.start for _, window in group]
            states = padded([samples[o].states[w] for o, w in group], (length, self.width)).to(self.biases)
            visible = padded([samples[o].structure.visible(w) for o, w in group], (length, length))
            visible |= torch.eye(length, dtype=torch.bool)  # padding sees itself, or its row would be NaN
            base = self.base.summary(states, unpadded_mask(sizes, length).to(device))
            vectors = torch.cat([base, self.structure.summary(states, visible.to(device))], dim=1)
            owners = [owner for owner, _ in group]
            shares = torch.tensor([size / len(samples[o].states) for size, o in zip(sizes, owners, strict=True)])
            pooled = pooled.index_add(0, torch.tensor(owners, device=device), vectors * shares[:, None].to(device))
        return pooled
