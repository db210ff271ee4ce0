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
    WORD_REACH,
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
_DROPOUT = 0.15
_REDUCED_WIDTH = 64  # of each word, as its neighbours see it
_HIDDEN_WIDTH = 128
_TURN_SPREAD = 0.3  # of the first weights for a component's turn
_LINK_LOSS_WEIGHT = 0.5
_STANCE_LOSS_WEIGHT = 0.5


class TaggerNetwork(nn.Module):
    """The tagger in torch, for training. `Tagger` runs the same weights."""

    def __init__(self, checkpoint: Checkpoint, rank: int) -> None:
        super().__init__()
        self.places = nn.Embedding(PLACES, checkpoint.width)
        nn.init.zeros_(self.places.weight)
        self.branch = TrainableBranch(checkpoint, rank)
        self.dropout = nn.Dropout(_DROPOUT)
        # The head for each word's tag.
        self.reduce = nn.Linear(checkpoint.width, _REDUCED_WIDTH, bias=False)
        self.near = nn.Linear((2 * WORD_REACH + 1) * _REDUCED_WIDTH, _HIDDEN_WIDTH)
        self.whole = nn.Linear(checkpoint.width, _HIDDEN_WIDTH, bias=False)
        self.tags = nn.Linear(_HIDDEN_WIDTH, len(TAGS))
        # The heads for each component's labels.
        self.turns = nn.Embedding(TURNS, checkpoint.width)
        nn.init.normal_(self.turns.weight, std=_TURN_SPREAD)
        self.appeal = nn.Linear(checkpoint.width, 1)  # how likely it is as a link's target, at any distance
        self.types = nn.Linear(checkpoint.width, len(COMPONENT_TYPES))
        self.distances = nn.Linear(checkpoint.width, 2 * REACH + 1)
        self.stance = nn.Linear(checkpoint.width, 1)

    def word_states(self, essay: Encoded) -> Tensor:
        """Pass the essay's windows through the branch, and return each word's state, [words, width]."""
        windows = essay.tokens.slices()
        places = token_places(essay)
        lengths = [window.stop - window.start for window in windows]
        states_of_window: dict[int, Tensor] = {}
        for length, members in by_padded_length(lengths).items():
            states = padded([essay.states[windows[member]] for member in members], (length, essay.states.shape[1]))
            states = states + self.places(padded([places[windows[member]] for member in members], (length,)))
            visible = unpadded_mask([lengths[member] for member in members], length)
            with mixed_precision(states.device):
                states = self.branch(states, visible).float()
            states_of_window |= {member: row[: lengths[member]] for member, row in zip(members, states, strict=True)}
        token_states = torch.cat([states_of_window[index] for index in range(len(windows))])
        return _rows(token_states, essay.tokens.token_of_word)

    def tag_scores(self, words: Tensor, sentence_of_word: Ints) -> Tensor:
        """Score each word's tags, [words, TAGS], from its neighbours' states and the mean of its sentence's."""
        reduced = functional.pad(self.reduce(words), (0, 0, 0, 1))  # the last row is for a missing neighbour
        near = _rows(reduced, neighbours(sentence_of_word))
        in_sentence = functional.one_hot(torch.from_numpy(sentence_of_word)).float()  # [words, sentences]
        sentence_means = (in_sentence / in_sentence.sum(0)).T @ words
        whole = in_sentence @ self.whole(sentence_means)
        return self.tags((self.near(near.flatten(1)) + whole).relu())

    def loss(self, example: Example) -> Tensor:
        """The negative log likelihood of one essay's spans, and of its components' labels."""
        layout = example.essay.layout
        words = self.dropout(self.word_states(example.essay))
        scores = self.tag_scores(words, layout.sentence_of_word)
        true_tags = torch.from_numpy(_word_tags(example))
        log_likelihood = scores.gather(1, true_tags[:, None]).sum() - log_partition(scores, layout.sentences)
        return self._label_loss(words, example) - log_likelihood

    def label_scores(self, words: Tensor, spans: Ints, passage: Ints) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of each component's type, distance to its target, and stance, from which `Labels` are made."""
        order = np.arange(len(words))
        first, last = spans.T[..., None]
        shares = ((order >= first) & (order < last)) / (last - first)  # [components, words]
        components = torch.from_numpy(shares).float() @ words + self.turns(torch.from_numpy(turns(passage)))
        targets = possible_targets(passage)
        distances = self.distances(components) + _rows(self.appeal(components), targets)[..., 0]
        distances = distances.masked_fill(torch.from_numpy(targets < 0), IMPOSSIBLE)
        return self.types(components), distances, self.stance(components)

    def _label_loss(self, words: Tensor, example: Example) -> Tensor:
        """The loss on the types, targets and stances of the labelled components."""
        if not len(example.spans):
            return words.new_zeros(())
        passage = example.essay.layout.passage_of_word[example.spans[:, 0]]
        types, distances, stance = self.label_scores(words, example.spans, passage)
        type_loss = functional.cross_entropy(types, torch.from_numpy(example.types), reduction="sum")

        is_linked = (example.types == PREMISE) & (example.targets >= 0)
        is_true_distance = (possible_targets(passage) == example.targets[:, None]) & is_linked[:, None]
        link_loss = -distances.log_softmax(1)[torch.from_numpy(is_true_distance)].sum()

        attacks = torch.from_numpy(example.attacks).float()
        stance_loss = functional.binary_cross_entropy_with_logits(stance[:, 0], attacks, reduction="sum")
        return type_loss + _LINK_LOSS_WEIGHT * link_loss + _STANCE_LOSS_WEIGHT * stance_loss


def _rows(table: Tensor, indexes: Ints) -> Tensor:
    """Return `table[indexes]`. Plain indexing would sum its gradient in an order that varies from run to run."""
    return functional.embedding(torch.from_numpy(indexes % len(table)), table)


def log_partition(scores: Tensor, sentences: Ints) -> Tensor:
    """The log of the summed weight of all taggings that `best_spans` chooses among.

    Each word is a 2 x 2 step between the states "between spans" and "inside one". Multiplying the
    steps in pairs takes a logarithmic number of tensor operations.
    """
    steps = scores[:, [OUTSIDE, BEGIN, END, INSIDE]].unflatten(1, (2, 2))
    barred = torch.zeros_like(steps)
    barred[sentences[:-1], 1] = IMPOSSIBLE  # no span is still open where a sentence starts
    steps = steps + barred
    while len(steps) > 1:
        paired = len(steps) // 2 * 2
        products = (steps[0:paired:2, :, :, None] + steps[1:paired:2, None]).logsumexp(2)
        steps = torch.cat([products, steps[paired:]])
    return steps[0, 0, 0]


def train_tagger(
    versions_by_essay: Sequence[Sequence[Example]], checkpoint: Checkpoint, settings: MinerSettings, progress: Progress
) -> Weights:
    """Train the tagger, and return its weights. An essay's versions take turns from epoch to epoch."""
    network = TaggerNetwork(checkpoint, settings.adapter_rank)
    batches = shuffled_batches(len(versions_by_essay), _ESSAYS_PER_STEP, settings.tagger_epochs, settings.seed)
    optimiser = Optimiser(network, settings.tagger_learning_rate, len(batches))
    for step, batch in enumerate(batches):
        epoch = step * settings.tagger_epochs // len(batches)
        losses = []
        for index in batch:
            versions = versions_by_essay[index]
            losses.append(network.loss(versions[(index + epoch) % len(versions)]))
        loss = torch.stack(losses).mean()
        loss.backward()
        optimiser.update(step)
        progress.measure("tagger_loss", loss.item(), step)
        progress.advance("Training the tagger", step + 1, len(batches))
    return trained_weights(network)


def _word_tags(example: Example) -> Ints:
    """Each word's true tag. A span is cut at sentence ends, and single words are dropped, as the CRF requires."""
    layout = example.essay.layout
    tags = np.full(len(layout.words), OUTSIDE)
    for first, last in example.spans:
        last = min(last, layout.sentences[layout.sentence_of_word[first] + 1])
        if last - first > 1 and tags[first] == OUTSIDE:
            tags[first:last] = INSIDE
            tags[first] = BEGIN
            tags[last - 1] = END
    return tags
