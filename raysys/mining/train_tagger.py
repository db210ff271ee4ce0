"""Train the extraction tagger: adapters on the miner's branch, and a linear layer over each word."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from raysys.arrays import Floats, Ints, Weights
from raysys.encoder.checkpoint import Checkpoint
from raysys.encoder.fitting import (
    Descent,
    by_padded_length,
    padded,
    shuffled_batches,
    trained_weights,
    unpadded_mask,
)
from raysys.encoder.layers import Branch
from raysys.graph import COMPONENT_TYPES
from raysys.mining.examples import Example
from raysys.mining.extraction import BEGIN, END, INSIDE, OUTSIDE, PLACES, TAGS, token_places
from raysys.mining.settings import MinerSettings
from raysys.progress import Progress

_WINDOWS_PER_STEP = 8
_UNLABELLED = -100


class TaggerNetwork(nn.Module):
    def __init__(self, checkpoint: Checkpoint, rank: int) -> None:
        super().__init__()
        self.places = nn.Embedding(PLACES, checkpoint.width)
        nn.init.zeros_(self.places.weight)
        self.branch = Branch(checkpoint, rank=rank, dropout=0.1)
        self.dropout = nn.Dropout(0.1)
        self.tags = nn.Linear(checkpoint.width, len(TAGS))
        self.types = nn.Linear(checkpoint.width, len(COMPONENT_TYPES))  # a side task, used only here

    def loss(self, states: Tensor, labels: Tensor, visible: Tensor) -> Tensor:
        """Summed over words. `labels` is [batch, tokens, (place, tag, type)]."""
        places, tags, types = labels.unbind(-1)
        states = self.branch(self.dropout(states) + self.places(places.clamp(min=0)), visible).flatten(0, 1)
        tag_loss = functional.cross_entropy(self.tags(states), tags.flatten(), reduction="sum")
        return tag_loss + 0.2 * functional.cross_entropy(self.types(states), types.flatten(), reduction="sum")


def train_tagger(
    examples: Sequence[Example], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> Weights:
    windows = [window for example in examples for window in _labelled_windows(example)]
    network = TaggerNetwork(checkpoint, settings.adapter_rank)
    batches = shuffled_batches(len(windows), _WINDOWS_PER_STEP, settings.tagger_epochs, settings.seed)
    descent = Descent(network, settings.tagger_learning_rate, len(batches))
    for step, batch in enumerate(batches):
        lengths = [len(windows[index][0]) for index in batch]
        total = 0.0
        for length, members in by_padded_length(lengths).items():
            states, labels = zip(*(windows[batch[member]] for member in members), strict=True)
            loss = network.loss(
                padded(states, (length, checkpoint.width)),
                padded(labels, (length, 3), _UNLABELLED),
                unpadded_mask([lengths[member] for member in members], length),
            ) / sum(lengths)
            loss.backward()
            total += loss.item()
        descent.update(step)
        progress.measure("tagger_loss", total, step)
        progress.advance("Training the tagger", step + 1, len(batches))
    return {name: value for name, value in trained_weights(network).items() if not name.startswith("types.")}


def _labelled_windows(example: Example) -> list[tuple[Floats, Ints]]:
    essay = example.essay
    by_word = np.tile([OUTSIDE, _UNLABELLED], (len(essay.layout.words), 1))
    for (first, last), kind in zip(example.spans, example.types, strict=True):
        by_word[first:last] = INSIDE, kind
        by_word[first, 0], by_word[last - 1, 0] = BEGIN, END
    labels = np.full((len(essay.states), 3), _UNLABELLED)
    labels[:, 0] = token_places(essay)
    labels[essay.tokens.token_of_word, 1:] = by_word
    return [(essay.states[window], labels[window]) for window in essay.tokens.slices()]
