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
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Ints
from raysys.training.reader.labelled import Labelled
from raysys.training.scorer.loop import Learner, TrainingTask

_FLAT_EVERY = 8  # many exports lose their line breaks, so one essay in so many is read without them
# These are few, and the rest of the argument turns on them.
_EDGE_WEIGHTS = torch.tensor([1.0 + (role in ("position", "counterclaim", "rebuttal")) for role in ROLES] * 2)
Group = Sequence[Labelled]


class _Reading(Learner):
    """A sample is a group of essays of like length, so that the LSTM meets little padding."""

    def __init__(self, settings: ReaderSettings, vocabulary: Ints, table: Floats, meaning_width: int) -> None:
        super().__init__()
        self._vocabulary, self._settings = vocabulary, settings
        self.network = ReaderNetwork(settings, len(vocabulary), meaning_width)
        self.network.encoder.words.table.weight.data = torch.tensor(table)

    def forward(self, samples: Sequence[Group], epoch: int) -> Tensor:
        group = [own if (at + epoch) % _FLAT_EVERY else own.without_paragraphs() for at, own in enumerate(samples[0])]
        roles, edges, ratings = self._losses(group)
        return (roles + edges + ratings) / (40 * self._settings.batch_size)  # about a mean over clauses

    def _losses(self, group: Group) -> tuple[Tensor, Tensor, Tensor]:
        inputs = reader_inputs([own.essay for own in group], self._vocabulary, self._settings.context)
        roles, edges, effectiveness = self.network(as_tensors(inputs, "cpu"))
        true_roles, true_edges = (
            torch.from_numpy(np.vstack(own)) for own in zip(*map(Labelled.targets, group), strict=True)
        )
        rated = torch.block_diag(*(torch.tensor(own.shares(), dtype=torch.float32) for own in group))
        ratings = torch.from_numpy(np.concatenate([own.ratings for own in group]))
        return (
            functional.cross_entropy(roles, true_roles, reduction="sum"),
            functional.binary_cross_entropy_with_logits(edges, true_edges, _EDGE_WEIGHTS, reduction="sum"),
            functional.cross_entropy(
                rated / rated.sum(1, keepdim=True) @ effectiveness, ratings, ignore_index=-1, reduction="sum"
            ),
        )

    def outcomes(self, samples: Sequence[Group]) -> list[list[float]]:
        return [[sum(len(own.essay) for own in samples[0]), *map(float, self._losses(samples[0]))]]

    def figures(self, outcomes: list[list[float]]) -> dict[str, float]:
        clauses, roles, edges, ratings = np.sum(outcomes, axis=0).tolist()
        return {"dev_log_likelihood": -(roles + edges) / clauses, "dev_effectiveness_loss": ratings / clauses}


def reader_lesson(
    name: str, train: Group, dev: Group, vocabulary: Ints, table: Floats, settings: ReaderSettings
) -> TrainingTask:
    random, size = np.random.default_rng(settings.seed), settings.batch_size

    def grouped(essays: Group) -> list[Group]:
        order = np.argsort([len(own.essay) * random.uniform(0.9, 1.1) for own in essays])
        return [[essays[at] for at in order[start : start + size]] for start in range(0, len(essays), size)]

    return TrainingTask(
        name=name,
        stage="Training the reader",
        build=partial(_Reading, settings, vocabulary, table, train[0].essay.meanings.shape[1]),
        lanes={0: grouped(train)},
        dev=grouped(dev),
        batch_size=1,
        epochs=settings.epochs,
        patience=settings.epochs,
        seed=settings.seed,
        learning_rate=settings.learning_rate,
    )
