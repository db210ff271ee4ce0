"""Learn where paragraphs begin, from essays whose line breaks were taken out."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from raysys.encoder.networks import padded
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.passages import PLACES, length_features, opening_features, places
from raysys.support.arrays import Ints, Weights
from raysys.text.layout import MAX_PASSAGE_SENTENCES, Layout

_PENALTY = 1.5  # on the squared weights
_ITERATIONS = 60


def lost_passages(original: Layout, flat: Layout) -> Ints:
    """The original's passage bounds, in sentences of its `flat` copy without line breaks. A title joins the next."""
    inner_bounds = original.passages[1 + original.has_title : -1]
    offsets = original.starts[original.sentences[inner_bounds]]
    flat_sentence_offsets = flat.starts[flat.sentences[:-1]]
    return np.r_[0, np.flatnonzero(np.isin(flat_sentence_offsets, offsets)), len(flat.sentences) - 1]


def train_passages(known: Sequence[tuple[Encoded, Ints]]) -> Weights:
    """Fit the passage finder to essays with their passages' bounds, by maximum likelihood. With none, it is empty."""
    known = [(essay, bounds) for essay, bounds in known if np.diff(bounds).max() <= MAX_PASSAGE_SENTENCES]
    if not known:
        return {}
    sentence_counts = [int(bounds[-1]) for _, bounds in known]

    # These three have a row for each sentence of all the essays, and `rows` gives each essay's.
    openings = torch.from_numpy(np.vstack([opening_features(essay) for essay, _ in known]))
    lengths = torch.from_numpy(np.vstack([length_features(essay.layout) for essay, _ in known]))
    place = torch.from_numpy(np.vstack([places(count) for count in sentence_counts]).clip(min=0))
    row_bounds = np.cumsum([0, *sentence_counts])
    rows = padded([np.arange(first, last) for first, last in pairwise(row_bounds)], (max(sentence_counts),))

    true_passages = [
        (essay_index, first, last - first - 1)
        for essay_index, (_, bounds) in enumerate(known)
        for first, last in pairwise(bounds.tolist())
    ]
    true_indexes = tuple(zip(*true_passages, strict=True))
    weights = {
        "openings": torch.zeros(openings.shape[-1], len(PLACES), requires_grad=True),
        "lengths": torch.zeros(lengths.shape[-1], len(PLACES), requires_grad=True),
    }
    optimizer = torch.optim.LBFGS(weights.values(), max_iter=_ITERATIONS, line_search_fn="strong_wolfe")

    def loss_with_gradient() -> Tensor:
        optimizer.zero_grad()
        scores = lengths @ weights["lengths"] + (openings @ weights["openings"])[:, None]
        gains = functional.embedding(rows, scores.gather(2, place[..., None])[..., 0])
        loss = _log_partition(gains, sentence_counts).sum() - gains[true_indexes].sum()
        loss = loss + _PENALTY * sum(weight.square().sum() for weight in weights.values())
        loss.backward()
        return loss

    optimizer.step(loss_with_gradient)
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def _log_partition(gains: Tensor, sentence_counts: list[int]) -> Tensor:
    """For each essay, the log of the summed weight of all its divisions into passages.

    `gains` is [essays, first sentence, sentences - 1]."""
    totals = gains.new_zeros(len(gains), 1)  # a column for each number of sentences divided so far
    for end in range(1, gains.shape[1] + 1):
        starts = torch.arange(max(end - MAX_PASSAGE_SENTENCES, 0), end)
        reached = (totals[:, starts] + gains[:, starts, end - starts - 1]).logsumexp(1, keepdim=True)
        totals = torch.cat([totals, reached], dim=1)
    return totals[torch.arange(len(sentence_counts)), sentence_counts]
