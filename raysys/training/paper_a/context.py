"""Train the context LSTM to tell the component types apart."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.networks import padded
from raysys.graph import COMPONENT_TYPES
from raysys.mining.paper_a.context import context_windows
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.arrays import Floats, Ints, Weights
from raysys.training.optimiser import Optimiser, shuffled_batches, trained_weights
from raysys.training.paper_a.examples import Example

_INPUT_SIZE = 64
_DROPOUT = 0.3
_LEARNING_RATE = 3e-3
_BATCH = 32
_BATCHES_A_POOL = 4
_LENGTH_STEP = 8  # few distinct shapes keep torch's memory flat


class ContextNetwork(nn.Module):
    """An LSTM over a component and its context, with a head for the types that serves only to train it."""

    def __init__(self, width: int, settings: MinerSettings) -> None:
        super().__init__()
        self.pooling = settings.pooling
        self.dropout = nn.Dropout(_DROPOUT)
        self.reduce = nn.Linear(width, _INPUT_SIZE, bias=False)
        self.marks = nn.Embedding(2, _INPUT_SIZE)
        self.lstm = nn.LSTM(_INPUT_SIZE, settings.lstm_size, batch_first=True)
        self.types = nn.Linear(settings.lstm_size, len(COMPONENT_TYPES))

    def pool(self, vectors: Tensor, inside: Tensor, lengths: Tensor) -> Tensor:
        """Read word vectors, [batch, steps, width], and return each sequence's last or mean hidden state."""
        states, _ = self.lstm(self.dropout(self.reduce(vectors)) + self.marks(inside))
        if self.pooling == "last":
            return states[torch.arange(len(states)), lengths - 1]
        shares = (torch.arange(states.shape[1]) < lengths[:, None]) / lengths[:, None]
        return (shares[:, None] @ states)[:, 0]

    def forward(self, vectors: Tensor, inside: Tensor, lengths: Tensor) -> Tensor:
        """The logits of each component's type."""
        return self.types(self.dropout(self.pool(vectors, inside, lengths)))


class _Sequence(NamedTuple):
    """One component in its context, as the LSTM reads it."""

    essay_states: Floats  # of all its essay's tokens
    tokens: Ints  # those to read, in order
    inside: Ints  # 1 for each that is in the component itself
    type: int


def train_context(examples: Sequence[Example], settings: MinerSettings) -> Weights:
    """Train the LSTM, and return its weights without the head."""
    if settings.context == "none":
        return {}
    sequences = [sequence for example in examples for sequence in _sequences(example, settings)]
    width = examples[0].essay.states.shape[1]
    torch.manual_seed(settings.seed)
    network = ContextNetwork(width, settings)
    batches = _batches_of_like_length([len(sequence.tokens) for sequence in sequences], settings)
    optimiser = Optimiser(network, _LEARNING_RATE, len(batches))
    for step, indexes in enumerate(batches):
        batch = [sequences[index] for index in indexes]
        lengths = [len(sequence.tokens) for sequence in batch]
        padded_length = math.ceil(max(lengths) / _LENGTH_STEP) * _LENGTH_STEP
        vectors = padded([sequence.essay_states[sequence.tokens] for sequence in batch], (padded_length, width))
        inside = padded([sequence.inside for sequence in batch], (padded_length,))
        logits = network(vectors, inside, torch.tensor(lengths))
        functional.cross_entropy(logits, torch.tensor([sequence.type for sequence in batch])).backward()
        optimiser.update(step)
    return {name: value for name, value in trained_weights(network).items() if not name.startswith("types.")}


def _sequences(example: Example, settings: MinerSettings) -> list[_Sequence]:
    """What the LSTM reads for each labelled component of an essay."""
    essay = example.essay
    words, inside, lengths = context_windows(essay.layout, example.spans, settings.context)
    tokens = essay.tokens.token_of_word[words]
    return [
        _Sequence(essay.states, tokens[component, :length], inside[component, :length], example.types[component])
        for component, length in enumerate(lengths)
    ]


def _batches_of_like_length(lengths: list[int], settings: MinerSettings) -> list[list[int]]:
    """Deal the sequences into batches, for all the epochs.

    They are sorted by length only within small pools, which saves most padding and keeps the types mixed."""
    random = np.random.default_rng(settings.seed)
    batches = []
    for pool in shuffled_batches(len(lengths), _BATCHES_A_POOL * _BATCH, settings.lstm_epochs, settings.seed):
        pool.sort(key=lengths.__getitem__)
        batches += [pool[start : start + _BATCH] for start in random.permutation(range(0, len(pool), _BATCH))]
    return batches
