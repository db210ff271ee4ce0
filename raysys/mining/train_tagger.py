"""Train the extraction tagger: adapters on the miner's branch, a small head, and a CRF's loss."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.arrays import Ints, Weights
from raysys.encoder.checkpoint import Checkpoint
from raysys.encoder.fitting import Descent, by_padded_length, padded, shuffled_batches, trained_weights, unpadded_mask
from raysys.encoder.layers import Branch
from raysys.encoder.runtime import Encoded
from raysys.graph import COMPONENT_TYPES
from raysys.mining.examples import Example
from raysys.mining.extraction import BEGIN, END, INSIDE, OUTSIDE, PLACES, TAGS, neighbours, token_places
from raysys.mining.settings import MinerSettings
from raysys.progress import Progress

_ESSAYS_PER_STEP = 2
_IMPOSSIBLE = -1e4


class TaggerNetwork(nn.Module):
    def __init__(self, checkpoint: Checkpoint, rank: int) -> None:
        super().__init__()
        self.places = nn.Embedding(PLACES, checkpoint.width)
        nn.init.zeros_(self.places.weight)
        self.branch = Branch(checkpoint, rank=rank)
        self.dropout = nn.Dropout(0.15)
        self.reduce = nn.Linear(checkpoint.width, 64, bias=False)
        self.near = nn.Linear(5 * 64, 128)
        self.whole = nn.Linear(checkpoint.width, 128, bias=False)
        self.tags = nn.Linear(128, len(TAGS))
        self.types = nn.Linear(checkpoint.width, len(COMPONENT_TYPES) + 1)  # a side task, used only here

    def word_states(self, essay: Encoded) -> Tensor:
        """[words, width]"""
        windows, places = essay.tokens.slices(), token_places(essay)
        lengths = [window.stop - window.start for window in windows]
        outputs: dict[int, Tensor] = {}
        for length, members in by_padded_length(lengths).items():
            states = padded([essay.states[windows[m]] for m in members], (length, essay.states.shape[1]))
            states = states + self.places(padded([places[windows[m]] for m in members], (length,)))
            states = self.branch(states, unpadded_mask([lengths[m] for m in members], length))
            outputs |= {member: row[: lengths[member]] for member, row in zip(members, states, strict=True)}
        return _rows(torch.cat([outputs[member] for member in sorted(outputs)]), essay.tokens.token_of_word)

    def tag_scores(self, words: Tensor, sentence_of_word: Ints) -> Tensor:
        """[words, TAGS], from each word's neighbours and the mean of its sentence."""
        near = _rows(functional.pad(self.reduce(words), (0, 0, 0, 1)), neighbours(sentence_of_word))
        members = functional.one_hot(torch.from_numpy(sentence_of_word)).float()
        whole = members @ self.whole((members / members.sum(0)).T @ words)
        return self.tags((self.near(near.flatten(1)) + whole).relu())

    def loss(self, example: Example) -> Tensor:
        layout = example.essay.layout
        tags, types = map(torch.from_numpy, _word_labels(example))
        words = self.dropout(self.word_states(example.essay))
        scores = self.tag_scores(words, layout.sentence_of_word)
        likelihood = scores.gather(1, tags[:, None]).sum() - log_partition(scores, layout.sentences)
        return 0.05 * functional.cross_entropy(self.types(words), types, reduction="sum") - likelihood


def _rows(table: Tensor, indexes: Ints) -> Tensor:
    """`table[indexes]`, whose own gradient is summed in an order that varies with the threads' timing."""
    return functional.embedding(torch.from_numpy(indexes % len(table)), table)


def log_partition(scores: Tensor, sentences: Ints) -> Tensor:
    """The log of the summed weight of all taggings that `best_spans` chooses among.

    Each word is a 2 x 2 step between the states "between spans" and "inside one". Multiplying the
    steps in pairs takes a logarithmic number of tensor operations.
    """
    steps = scores[:, [OUTSIDE, BEGIN, END, INSIDE]].unflatten(1, (2, 2))
    barred = torch.zeros_like(steps)
    barred[sentences[:-1], 1] = _IMPOSSIBLE
    steps = steps + barred
    while len(steps) > 1:
        paired = len(steps) // 2 * 2
        products = (steps[0:paired:2, :, :, None] + steps[1:paired:2, None]).logsumexp(2)
        steps = torch.cat([products, steps[paired:]])
    return steps[0, 0, 0]


def train_tagger(
    examples: Sequence[Example], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> Weights:
    network = TaggerNetwork(checkpoint, settings.adapter_rank)
    batches = shuffled_batches(len(examples), _ESSAYS_PER_STEP, settings.tagger_epochs, settings.seed)
    descent = Descent(network, settings.tagger_learning_rate, len(batches))
    for step, batch in enumerate(batches):
        loss = torch.stack([network.loss(examples[index]) for index in batch]).mean()
        loss.backward()
        descent.update(step)
        progress.measure("tagger_loss", loss.item(), step)
        progress.advance("Training the tagger", step + 1, len(batches))
    return {name: value for name, value in trained_weights(network).items() if not name.startswith("types.")}


def _word_labels(example: Example) -> tuple[Ints, Ints]:
    """Tags and types. A span is cut at sentence ends, and single words are dropped, as the CRF requires."""
    layout = example.essay.layout
    tags, types = np.full(len(layout.words), OUTSIDE), np.full(len(layout.words), len(COMPONENT_TYPES))
    for (first, last), kind in zip(example.spans, example.types, strict=True):
        types[first:last] = kind
        last = min(last, layout.sentences[layout.sentence_of_word[first] + 1])
        if last - first > 1 and tags[first] == OUTSIDE:
            tags[first:last], tags[first], tags[last - 1] = INSIDE, BEGIN, END
    return tags, types
