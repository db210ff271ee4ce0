"""Learn where paragraphs begin, from essays whose line breaks were taken out."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from raysys.encoder.networks import padded
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.passages import PLACES, length_features, opening_features, places
from raysys.support.arrays import Ints, Weights
from raysys.text.layout import MAX_PASSAGE_SENTENCES, Layout

_PENALTY = 1.5


def lost_passages(original: Layout, flat: Layout) -> Ints:
    """The bounds of the original's passages, among the sentences of its flat copy. A title joins what follows."""
    starts = original.starts[original.sentences[original.passages[1 + original.has_title : -1]]]
    inner = np.flatnonzero(np.isin(flat.starts[flat.sentences[:-1]], starts))
    return np.r_[0, inner, len(flat.sentences) - 1]


def train_passages(known: Sequence[tuple[Encoded, Ints]], penalty: float = _PENALTY) -> Weights:
    """From essays with their passages' bounds."""
    known = [(essay, bounds) for essay, bounds in known if np.diff(bounds).max() <= MAX_PASSAGE_SENTENCES]
    if not known:
        return {}
    counts = [int(bounds[-1]) for _, bounds in known]
    openings = torch.from_numpy(np.vstack([opening_features(essay) for essay, _ in known]))
    lengths = torch.from_numpy(np.vstack([length_features(essay.layout) for essay, _ in known]))
    place = torch.from_numpy(np.vstack([places(count) for count in counts]).clip(min=0))
    rows = padded([np.arange(a, b) for a, b in pairwise(np.cumsum([0, *counts]))], (max(counts),))
    truth = [(row, a, b - a - 1) for row, (_, bounds) in enumerate(known) for a, b in pairwise(bounds.tolist())]
    weights = {
        name: torch.zeros(features.shape[-1], len(PLACES), requires_grad=True)
        for name, features in (("openings", openings), ("lengths", lengths))
    }
    optimizer = torch.optim.LBFGS(weights.values(), max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        scores = lengths @ weights["lengths"] + (openings @ weights["openings"])[:, None]
        gains = torch.nn.functional.embedding(rows, scores.gather(2, place[..., None])[..., 0])
        total = _log_partition(gains, counts).sum() - gains[tuple(zip(*truth, strict=True))].sum()
        total = total + penalty * sum(weight.square().sum() for weight in weights.values())
        total.backward()
        return total

    optimizer.step(loss)
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def _log_partition(gains: Tensor, counts: list[int]) -> Tensor:
    """Over all divisions of each essay. `gains` is [essays, first sentence, sentences - 1]."""
    totals = gains.new_zeros(len(gains), 1)
    for end in range(1, gains.shape[1] + 1):
        starts = torch.arange(max(end - MAX_PASSAGE_SENTENCES, 0), end)
        reached = (totals[:, starts] + gains[:, starts, end - starts - 1]).logsumexp(1, keepdim=True)
        totals = torch.cat([totals, reached], dim=1)
    return totals[torch.arange(len(counts)), counts]
