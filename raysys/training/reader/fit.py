"""Fit the whole reader: its network, and then what turns the network's output into elements."""

from collections.abc import Sequence

import numpy as np

from raysys.mining.reader.elements import Candidates
from raysys.mining.reader.links import NEAREST
from raysys.mining.reader.miner import Reader, TrainedReader
from raysys.mining.settings import ReaderSettings
from raysys.support.arrays import Floats, Weights, halved, nest
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.training.reader.elements import fit_choice, fit_ratings
from raysys.training.reader.labelled import Labelled
from raysys.training.reader.network import reader_lesson
from raysys.training.scorer.loop import Trainer

LEAST_ESSAYS = 20
_BLURS, _ESSAYS_FOR_BLUR = (0, 0.2, 0.35, 0.5, 0.6, 0.7), 1000


def check_enough(marked: int) -> None:
    if marked < LEAST_ESSAYS:
        raise InputError(f"Only {marked} training essays have a marked element. Label {LEAST_ESSAYS} or more.")


def hold_out(essays: Sequence[Labelled], seed: int) -> tuple[list[Labelled], list[Labelled]]:
    """Training and dev essays, for a corpus that names no dev part."""
    shuffled = [essays[at] for at in np.random.default_rng(seed).permutation(len(essays))]
    count = min(-(-len(essays) // 8), 1000)
    return shuffled[count:], shuffled[:count]


def train_reader(
    name: str,
    train: Sequence[Labelled],
    dev: Sequence[Labelled],
    words: tuple[Weights, Floats],
    settings: ReaderSettings,
    trainer: Trainer,
    progress: Progress,
) -> TrainedReader:
    """It links to the nearest claim. The run is resumed under `name`, and `words` come from `make_vocabulary`."""
    vocabulary, table = words
    network = trainer(reader_lesson(name, train, dev, vocabulary["hashes"], table, settings), progress)
    weights = nest("vocabulary", vocabulary) | halved(network) | nest("links", NEAREST)
    return TrainedReader(settings, weights | fit_around(Reader(TrainedReader(settings, weights)), train, dev))


def fit_around(reader: Reader, train: Sequence[Labelled], dev: Sequence[Labelled]) -> Weights:
    outputs = [reader.outputs(own.essay) for own in dev]
    candidates = [
        Candidates.of(roles, edges, own.essay.sizes) for (roles, edges, _), own in zip(outputs, dev, strict=True)
    ]
    weights = nest("choice", fit_choice(dev, candidates)) | nest(
        "ratings", fit_ratings(dev, [own[2] for own in outputs])
    )
    # The blur at which essays that the network learnt from are read no better than new ones.
    sample = train[:: -(-len(train) // _ESSAYS_FOR_BLUR)]
    losses = np.maximum.accumulate([role_loss(reader, sample, blur) for blur in _BLURS])
    return weights | {"blur": np.interp([role_loss(reader, dev)], losses, _BLURS)}


def role_loss(reader: Reader, essays: Sequence[Labelled], blur: float = 0.0) -> float:
    """The mean log loss of a clause's role, in the median essay, since a few are marked very oddly."""
    losses = [-(own.targets()[0] * np.log(reader.outputs(own.essay, blur)[0] + 1e-9)).sum(axis=1) for own in essays]
    return float(np.median([own.mean() for own in losses]))
