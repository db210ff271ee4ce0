"""Train the context LSTM to tell the component types apart."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.networks import padded
from raysys.graph import COMPONENT_TYPES
from raysys.mining.paper_a.context import context_windows
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.arrays import Weights
from raysys.training.optimiser import Optimiser, shuffled_batches, trained_weights
from raysys.training.paper_a.examples import Example

_INPUT_SIZE = 64
_BATCH = 32
_LENGTH_STEP = 8  # few distinct shapes keep torch's memory flat


class ContextNetwork(nn.Module):
    def __init__(self, width: int, settings: MinerSettings) -> None:
        super().__init__()
        self.pooling = settings.pooling
        self.dropout = nn.Dropout(0.3)
        self.reduce = nn.Linear(width, _INPUT_SIZE, bias=False)
        self.marks = nn.Embedding(2, _INPUT_SIZE)
        self.lstm = nn.LSTM(_INPUT_SIZE, settings.lstm_size, batch_first=True)
        self.types = nn.Linear(settings.lstm_size, len(COMPONENT_TYPES))

    def pool(self, vectors: Tensor, inside: Tensor, lengths: Tensor) -> Tensor:
        """[batch, steps, width] to each sequence's last or mean hidden state, [batch, size]."""
        states, _ = self.lstm(self.dropout(self.reduce(vectors)) + self.marks(inside))
        if self.pooling == "last":
            return states[torch.arange(len(states)), lengths - 1]
        shares = (torch.arange(states.shape[1]) < lengths[:, None]) / lengths[:, None]
        return (shares[:, None] @ states)[:, 0]

    def forward(self, vectors: Tensor, inside: Tensor, lengths: Tensor) -> Tensor:
        return self.types(self.dropout(self.pool(vectors, inside, lengths)))


def train_context(examples: Sequence[Example], settings: MinerSettings) -> Weights:
    if settings.context == "none":
        return {}
    rows = []
    for example in examples:
        essay = example.essay
        words, inside, lengths = context_windows(essay.layout, example.spans, settings.context)
        for tokens, marks, length, kind in zip(
            essay.tokens.token_of_word[words], inside, lengths, example.types, strict=True
        ):
            rows.append((essay.states, tokens[:length], marks[:length], length, kind))
    width = examples[0].essay.states.shape[1]
    torch.manual_seed(settings.seed)
    network = ContextNetwork(width, settings)
    batches = _batches_of_like_length([row[3] for row in rows], settings)
    optimiser = Optimiser(network, 3e-3, len(batches))
    for step, batch in enumerate(batches):
        states, tokens, inside, lengths, types = zip(*(rows[index] for index in batch), strict=True)
        steps = max(lengths) + -max(lengths) % _LENGTH_STEP
        inputs = padded([essay[read] for essay, read in zip(states, tokens, strict=True)], (steps, width))
        logits = network(inputs, padded(inside, (steps,)), torch.tensor(lengths))
        functional.cross_entropy(logits, torch.tensor(types)).backward()
        optimiser.update(step)
    return {name: value for name, value in trained_weights(network).items() if not name.startswith("types.")}


def _batches_of_like_length(lengths: list[int], settings: MinerSettings) -> list[list[int]]:
    """Sorted only within small pools, which saves most padding and keeps the types mixed."""
    random, batches = np.random.default_rng(settings.seed), []
    for pool in shuffled_batches(len(lengths), 4 * _BATCH, settings.lstm_epochs, settings.seed):
        pool.sort(key=lengths.__getitem__)
        batches += [pool[start : start + _BATCH] for start in random.permutation(range(0, len(pool), _BATCH))]
    return batches
