"""Train the context LSTM to tell the component types apart."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.arrays import Weights
from raysys.encoder.fitting import Descent, padded, shuffled_batches, trained_weights
from raysys.graph import COMPONENT_TYPES
from raysys.mining.context import MAX_STEPS, context_windows
from raysys.mining.examples import Example
from raysys.mining.settings import MinerSettings

_INPUT_SIZE = 64


class ContextNetwork(nn.Module):
    def __init__(self, width: int, size: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.3)
        self.reduce = nn.Linear(width, _INPUT_SIZE, bias=False)
        self.marks = nn.Embedding(2, _INPUT_SIZE)
        self.lstm = nn.LSTM(_INPUT_SIZE, size, batch_first=True)
        self.types = nn.Linear(size, len(COMPONENT_TYPES))

    def pool(self, vectors: Tensor, inside: Tensor, lengths: Tensor) -> Tensor:
        """[batch, steps, width] to each sequence's last hidden state, [batch, size]."""
        states, _ = self.lstm(self.dropout(self.reduce(vectors)) + self.marks(inside))
        return states[torch.arange(len(states)), lengths - 1]

    def forward(self, vectors: Tensor, inside: Tensor, lengths: Tensor) -> Tensor:
        return self.types(self.dropout(self.pool(vectors, inside, lengths)))


def train_context(examples: Sequence[Example], settings: MinerSettings) -> Weights:
    rows = []
    for example in examples:
        vectors = example.essay.word_vectors
        rows += [
            (vectors, *row)
            for row in zip(*context_windows(example.essay.layout, example.spans), example.types, strict=True)
        ]
    width = examples[0].essay.states.shape[1]
    network = ContextNetwork(width, settings.lstm_size)
    batches = shuffled_batches(len(rows), 32, settings.lstm_epochs, settings.seed)
    descent = Descent(network, 3e-3, len(batches))
    for step, batch in enumerate(batches):
        essays, words, inside, lengths, types = zip(*(rows[index] for index in batch), strict=True)
        inputs = padded([essay[read] for essay, read in zip(essays, words, strict=True)], (MAX_STEPS, width))
        logits = network(inputs, padded(inside, (MAX_STEPS,)), torch.tensor(lengths))
        functional.cross_entropy(logits, torch.tensor(types)).backward()
        descent.update(step)
    return {name: value for name, value in trained_weights(network).items() if not name.startswith("types.")}
