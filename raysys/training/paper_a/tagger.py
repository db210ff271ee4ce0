"""Train the tagger: adapters on the miner's branch, with a CRF for the spans and a head for each label."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.devices import mixed_precision
from raysys.encoder.networks import padded
from raysys.graph import COMPONENT_TYPES
from raysys.mining.paper_a.assemble import PREMISE
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.mining.paper_a.encoder.layers import TrainableBranch
from raysys.mining.paper_a.encoder.runtime import Encoded
from raysys.mining.paper_a.extraction import (
    BEGIN,
    END,
    IMPOSSIBLE,
    INSIDE,
    OUTSIDE,
    PLACES,
    REACH,
    TAGS,
    TURNS,
    neighbours,
    possible_targets,
    token_places,
    turns,
)
from raysys.mining.paper_a.settings import MinerSettings
from raysys.support.arrays import Ints, Weights
from raysys.support.progress import Progress
from raysys.training.optimiser import (
    Optimiser,
    by_padded_length,
    shuffled_batches,
    trained_weights,
    unpadded_mask,
)
from raysys.training.paper_a.examples import Example

_ESSAYS_PER_STEP = 2


class TaggerNetwork(nn.Module):
    def __init__(self, checkpoint: Checkpoint, rank: int) -> None:
        super().__init__()
        self.places = nn.Embedding(PLACES, checkpoint.width)
        nn.init.zeros_(self.places.weight)
        self.branch = TrainableBranch(checkpoint, rank)
        self.dropout = nn.Dropout(0.15)
        self.reduce = nn.Linear(checkpoint.width, 64, bias=False)
        self.near = nn.Linear(5 * 64, 128)
        self.whole = nn.Linear(checkpoint.width, 128, bias=False)
        self.tags = nn.Linear(128, len(TAGS))
        self.turns = nn.Embedding(TURNS, checkpoint.width)
        nn.init.normal_(self.turns.weight, std=0.3)
        self.appeal = nn.Linear(checkpoint.width, 1)  # as a target, at whatever distance
        self.types = nn.Linear(checkpoint.width, len(COMPONENT_TYPES))
        self.distances = nn.Linear(checkpoint.width, 2 * REACH + 1)
        self.stance = nn.Linear(checkpoint.width, 1)

    def word_states(self, essay: Encoded) -> Tensor:
        """[words, width]"""
        windows, places = essay.tokens.slices(), token_places(essay)
        lengths = [window.stop - window.start for window in windows]
        outputs: dict[int, Tensor] = {}
        for length, members in by_padded_length(lengths).items():
            states = padded([essay.states[windows[m]] for m in members], (length, essay.states.shape[1]))
            states = states + self.places(padded([places[windows[m]] for m in members], (length,)))
            with mixed_precision(states.device):
                states = self.branch(states, unpadded_mask([lengths[m] for m in members], length)).float()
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
        words = self.dropout(self.word_states(example.essay))
        scores, tags = self.tag_scores(words, layout.sentence_of_word), torch.from_numpy(_word_tags(example))
        likelihood = scores.gather(1, tags[:, None]).sum() - log_partition(scores, layout.sentences)
        return self._label_loss(words, example) - likelihood

    def label_scores(self, words: Tensor, spans: Ints, passage: Ints) -> tuple[Tensor, Tensor, Tensor]:
        """The logits behind `Labels`."""
        order, (first, last) = np.arange(len(words)), spans.T[..., None]
        means = torch.from_numpy(((order >= first) & (order < last)) / (last - first)).float() @ words
        means, targets = means + self.turns(torch.from_numpy(turns(passage))), possible_targets(passage)
        distances = self.distances(means) + _rows(self.appeal(means), targets)[..., 0]
        return self.types(means), distances.masked_fill(torch.from_numpy(targets < 0), IMPOSSIBLE), self.stance(means)

    def _label_loss(self, words: Tensor, example: Example) -> Tensor:
        if not len(example.spans):
            return words.new_zeros(())
        passage = example.essay.layout.passage_of_word[example.spans[:, 0]]
        types, distances, stance = self.label_scores(words, example.spans, passage)
        linked = (example.types == PREMISE) & (example.targets >= 0)
        truth = torch.from_numpy((possible_targets(passage) == example.targets[:, None]) & linked[:, None])
        attacks = torch.from_numpy(example.attacks).float()
        return (
            functional.cross_entropy(types, torch.from_numpy(example.types), reduction="sum")
            - distances.log_softmax(1)[truth].sum() / 2
            + functional.binary_cross_entropy_with_logits(stance[:, 0], attacks, reduction="sum") / 2
        )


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
    barred[sentences[:-1], 1] = IMPOSSIBLE
    steps = steps + barred
    while len(steps) > 1:
        paired = len(steps) // 2 * 2
        products = (steps[0:paired:2, :, :, None] + steps[1:paired:2, None]).logsumexp(2)
        steps = torch.cat([products, steps[paired:]])
    return steps[0, 0, 0]


def train_tagger(
    versions: Sequence[Sequence[Example]], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> Weights:
    """Each essay is given in one or more `versions`, which take turns from epoch to epoch."""
    network = TaggerNetwork(checkpoint, settings.adapter_rank)
    batches = shuffled_batches(len(versions), _ESSAYS_PER_STEP, settings.tagger_epochs, settings.seed)
    optimiser = Optimiser(network, settings.tagger_learning_rate, len(batches))
    for step, batch in enumerate(batches):
        epoch = step * settings.tagger_epochs // len(batches)
        loss = torch.stack([network.loss(versions[at][(at + epoch) % len(versions[at])]) for at in batch]).mean()
        loss.backward()
        optimiser.update(step)
        progress.measure("tagger_loss", loss.item(), step)
        progress.advance("Training the tagger", step + 1, len(batches))
    return trained_weights(network)


def _word_tags(example: Example) -> Ints:
    """A span is cut at sentence ends, and single words are dropped, as the CRF requires."""
    layout = example.essay.layout
    tags = np.full(len(layout.words), OUTSIDE)
    for first, last in example.spans:
        last = min(last, layout.sentences[layout.sentence_of_word[first] + 1])
        if last - first > 1 and tags[first] == OUTSIDE:
            tags[first:last], tags[first], tags[last - 1] = INSIDE, BEGIN, END
    return tags
