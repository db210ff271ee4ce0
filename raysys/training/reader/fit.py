"""Fit the whole reader: its network, and then what turns the network's output into elements."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from raysys.essays.brat import AnnotatedEssay
from raysys.mining.reader.elements import find_candidates
from raysys.mining.reader.links import NEAREST
from raysys.mining.reader.miner import Reader, TrainedReader
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Weights, halved, nest
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.training.loop import Trainer
from raysys.training.reader.elements import fit_choice, fit_ratings
from raysys.training.reader.labelled import Labelled
from raysys.training.reader.network import reader_task

AnyEssay = TypeVar("AnyEssay", AnnotatedEssay, Labelled)
_MIN_ESSAYS = 20
_DEV_SHARE = 1 / 8
_MAX_DEV_ESSAYS = 1000
_BLURS_TO_TRY = (0, 0.2, 0.35, 0.5, 0.6, 0.7)
_MAX_ESSAYS_FOR_BLUR = 1000
_LOG_EPSILON = 1e-9


def check_enough(essays: Sequence[AnnotatedEssay]) -> None:
    """Refuse a corpus in which too few essays have a marked element."""
    marked = sum(bool(essay.graph.elements) for essay in essays)
    if marked < _MIN_ESSAYS:
        raise InputError(f"Only {marked} training essays have a marked element. Label {_MIN_ESSAYS} or more.")


def hold_out(essays: Sequence[AnyEssay], seed: int) -> tuple[list[AnyEssay], list[AnyEssay]]:
    """Split essays at random into training and dev essays, for a corpus that names no dev part."""
    shuffled = [essays[index] for index in np.random.default_rng(seed).permutation(len(essays))]
    dev_count = min(math.ceil(len(essays) * _DEV_SHARE), _MAX_DEV_ESSAYS)
    return shuffled[dev_count:], shuffled[:dev_count]


def train_reader(
    name: str,
    train: Sequence[Labelled],
    dev: Sequence[Labelled],
    words: tuple[Weights, Floats],
    settings: ReaderSettings,
    trainer: Trainer,
    progress: Progress,
) -> TrainedReader:
    """Train a reader that links evidence to the nearest claim.

    The run is resumed under `name`, and `words` come from `make_vocabulary`.
    """
    vocabulary, table = words
    network = trainer(reader_task(name, train, dev, vocabulary["hashes"], table, settings), progress)
    weights = nest("vocabulary", vocabulary) | halved(network) | nest("links", NEAREST)
    unfinished = Reader(TrainedReader(settings, weights))
    weights |= _fit_elements(unfinished, dev)
    weights["blur"] = _fit_blur(unfinished, train, dev)
    return TrainedReader(settings, weights)


def _fit_elements(reader: Reader, dev: Sequence[Labelled]) -> Weights:
    """Fit how the network's output becomes elements and their ratings."""
    essays = [labelled.essay for labelled in dev]
    roles, edges, rating_logits = zip(*reader.run_network(essays), strict=True)
    candidates = find_candidates(roles, edges, [essay.sizes for essay in essays])
    return nest("choice", fit_choice(dev, candidates)) | nest("ratings", fit_ratings(dev, rating_logits))


def _fit_blur(reader: Reader, train: Sequence[Labelled], dev: Sequence[Labelled]) -> Floats:
    """Find the blur at which the essays that the network learnt from are read no better than new ones."""
    sample = train[:: math.ceil(len(train) / _MAX_ESSAYS_FOR_BLUR)]
    losses = [role_loss(reader, sample, blur) for blur in _BLURS_TO_TRY]
    rising_losses = np.maximum.accumulate(losses)  # as interpolation needs them
    return np.interp([role_loss(reader, dev)], rising_losses, _BLURS_TO_TRY)


def role_loss(reader: Reader, essays: Sequence[Labelled], blur: float = 0.0) -> float:
    """Return the mean log loss of a clause's role. It is the median essay's, since a few are marked very oddly."""
    outputs = reader.run_network([labelled.essay for labelled in essays], blur)
    essay_losses = []
    for labelled, output in zip(essays, outputs, strict=True):
        true_roles, _ = labelled.targets()
        clause_losses = -(true_roles * np.log(output.roles + _LOG_EPSILON)).sum(axis=1)
        essay_losses.append(clause_losses.mean())
    return float(np.median(essay_losses))
