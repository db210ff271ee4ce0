"""The fused network of Yamaura, Fukuda and Uto, with features beside the towers and a head for each score."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from raysys.format1.encoder.checkpoint import EncoderSettings, open_checkpoint
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.scorer import HEAD_GAIN
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.towers import AdapterTowers
from raysys.support.arrays import Floats
from raysys.training.descent import mixed_precision

_HIDDEN = 64


@dataclass(frozen=True)
class Sample:
    essay: Digest
    features: Floats  # standardized
    prompt: int
    targets: Floats  # on 0 to 1: the score, then any traits, with NaN where one is missing


class FusedNetwork(nn.Module):
    """sigmoid(W [base; structure; features] + b). Each W is a head that all prompts share, plus its own.

    `mean_targets` is [prompts, scores].
    """

    def __init__(self, settings: ScorerSettings, encoder: EncoderSettings, features: int, mean_targets: Floats) -> None:
        super().__init__()
        self.towers: nn.Module
        if settings.preset == "paper":
            from raysys.scoring.paper_towers import WholeTowers

            self.towers = WholeTowers(settings)
        else:
            self.towers = AdapterTowers(open_checkpoint(encoder), settings)
        self.hidden = nn.Linear(features, _HIDDEN) if settings.features else None
        self.dropout, self._mixed = nn.Dropout(settings.dropout), settings.mixed_precision
        size = self.towers.width + (features + _HIDDEN) * settings.features
        self.shared_head = nn.Parameter(torch.zeros(size))
        self.heads = nn.Parameter(torch.zeros(*mean_targets.shape, size))
        self.biases = nn.Parameter(torch.tensor(mean_targets, dtype=torch.float32).logit(1e-3))

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        """On 0 to 1, [samples, scores]."""
        with mixed_precision(self.biases.device, self._mixed):
            inputs = self.dropout(self.towers([sample.essay for sample in samples]).float())
        if self.hidden:
            features = torch.from_numpy(np.stack([sample.features for sample in samples])).to(inputs)
            inputs = torch.cat([inputs, features, self.hidden(features).tanh()], dim=1)
        prompts = [sample.prompt for sample in samples]
        heads = self.shared_head + self.heads[prompts]
        return ((inputs[:, None] * heads).sum(2) * HEAD_GAIN + self.biases[prompts]).sigmoid()
