"""Train the reader's network on essays with marked elements."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from raysys.encoder.networks import as_tensors
from raysys.graph import ROLES
from raysys.mining.reader.inputs import reader_inputs
from raysys.mining.reader.network import ReaderNetwork
from raysys.mining.reading import NOT_RATED
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Ints
from raysys.training.loop import Learner, TrainingTask
from raysys.training.reader.labelled import Labelled

Essays = Sequence[Labelled]

FLAT_EVERY = 8  # many exports lose their line breaks, so one essay in so many is read without them
TYPICAL_CLAUSES = 40  # of an essay; dividing by it makes the loss about a mean over clauses
_LENGTH_JITTER = (0.9, 1.1)  # essays are grouped by their length times a factor from this range
# Elements of these roles are few, and the rest of the argument turns on them, so their edges count for more.
_PIVOTAL_ROLES = ("position", "counterclaim", "rebuttal")
_PIVOTAL_WEIGHT = 2.0
_ROLE_WEIGHTS = [_PIVOTAL_WEIGHT if role in _PIVOTAL_ROLES else 1.0 for role in ROLES]
_EDGE_WEIGHTS = torch.tensor(_ROLE_WEIGHTS + _ROLE_WEIGHTS)  # of starts, then of ends


def reader_task(
    name: str, train: Essays, dev: Essays, vocabulary: Ints, table: Floats, settings: ReaderSettings
) -> TrainingTask:
    """Return the task of training the reader's network, whose word vectors start as `table`.

    To the loop, a whole batch is one sample. So a batch can hold essays of like length, and the LSTM meets little
    padding.
    """
    random = np.random.default_rng(settings.seed)
    meaning_width = train[0].essay.meanings.shape[1]
    return TrainingTask(
        name=name,
        stage="Training the reader",
        build=partial(_ReaderLearner, settings, vocabulary, table, meaning_width),
        lanes={0: _batches_of_like_length(train, settings.batch_size, random)},
        dev=_batches_of_like_length(dev, settings.batch_size, random),
        batch_size=1,
        epochs=settings.epochs,
        patience=settings.epochs,
        seed=settings.seed,
        learning_rate=settings.learning_rate,
    )


def _batches_of_like_length(essays: Essays, size: int, random: np.random.Generator) -> list[Essays]:
    order = np.argsort([len(labelled.essay) * random.uniform(*_LENGTH_JITTER) for labelled in essays])
    return [[essays[index] for index in order[start : start + size]] for start in range(0, len(essays), size)]


def reader_losses(logits: tuple[Tensor, Tensor, Tensor], essays: Essays) -> tuple[Tensor, Tensor, Tensor]:
    """Return the summed log losses of the clauses' roles, of their edges, and of the elements' effectiveness.
    `logits` are what `ReaderNetwork` gives for these essays."""
    role_logits, edge_logits, rating_logits = logits
    device = role_logits.device
    targets = [labelled.targets() for labelled in essays]
    true_roles = torch.as_tensor(np.vstack([roles for roles, _ in targets]), device=device)
    true_edges = torch.as_tensor(np.vstack([edges for _, edges in targets]), device=device)
    true_ratings = torch.as_tensor(np.concatenate([labelled.ratings for labelled in essays]), device=device)
    # An element's logits of effectiveness are its clauses', weighted by their words inside it.
    shared_words = torch.block_diag(*(role_logits.new_tensor(labelled.shared_words()) for labelled in essays))
    clause_weights = shared_words / shared_words.sum(1, keepdim=True)
    edge_weights = _EDGE_WEIGHTS.to(device)
    return (
        functional.cross_entropy(role_logits, true_roles, reduction="sum"),
        functional.binary_cross_entropy_with_logits(edge_logits, true_edges, edge_weights, reduction="sum"),
        functional.cross_entropy(clause_weights @ rating_logits, true_ratings, ignore_index=NOT_RATED, reduction="sum"),
    )


class _ReaderLearner(Learner):
    """The reader's network with its losses. It is given one sample at a time, which is a batch of essays."""

    def __init__(self, settings: ReaderSettings, vocabulary: Ints, table: Floats, meaning_width: int) -> None:
        super().__init__()
        self._vocabulary = vocabulary
        self._settings = settings
        self.network = ReaderNetwork(settings, len(vocabulary), meaning_width)
        self.network.encoder.words.table.weight.data = torch.tensor(table)

    def forward(self, samples: Sequence[Essays], epoch: int) -> Tensor:
        (batch,) = samples
        batch = [self._maybe_swapped(labelled) for labelled in batch]
        essays = [
            labelled.without_paragraphs() if (index + epoch) % FLAT_EVERY == 0 else labelled
            for index, labelled in enumerate(batch)
        ]
        role_loss, edge_loss, rating_loss = self._losses(essays)
        return (role_loss + edge_loss + rating_loss) / (TYPICAL_CLAUSES * self._settings.batch_size)

    def _maybe_swapped(self, labelled: Labelled) -> Labelled:
        """Return the essay's copy with other topic words, with the chance `topic_swap`, or else the essay itself."""
        if labelled.swapped is not None and torch.rand(()) < self._settings.topic_swap:
            return labelled.swapped
        return labelled

    def _losses(self, essays: Essays) -> tuple[Tensor, Tensor, Tensor]:
        inputs = reader_inputs([labelled.essay for labelled in essays], self._vocabulary, self._settings.context)
        device = self.network.roles.weight.device
        return reader_losses(self.network(as_tensors(inputs, device)), essays)

    def outcomes(self, samples: Sequence[Essays]) -> list[list[float]]:
        """Return one row for the batch: its number of clauses, and its three losses."""
        (batch,) = samples
        clauses = sum(len(labelled.essay) for labelled in batch)
        return [[clauses, *map(float, self._losses(batch))]]

    def figures(self, outcomes: list[list[float]]) -> dict[str, float]:
        clauses, role_loss, edge_loss, rating_loss = np.sum(outcomes, axis=0).tolist()
        return {
            "dev_log_likelihood": -(role_loss + edge_loss) / clauses,
            "dev_effectiveness_loss": rating_loss / clauses,
        }
