"""What the scorer's network is to learn: each essay with its marks and its altered copies."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.exports import weights_hash
from raysys.model.preprocessor import Preprocessor
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Ints
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.training.loop import RECIPE, TrainingTask, deal_lanes
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.network import LEARNERS, Sample, Start
from raysys.training.scorer.preparation import Prepared, alter, lenders, needs_of
from raysys.training.scorer.splits import DEV, TRAIN
from raysys.training.store import Store

_MAX_COPIES = 30_000  # of all essays together, since they are held in memory
_NOT_OF_THE_NETWORK = {"data_note", "ngram_bits", "ridge_penalty", "order_cost"}  # settings


def scorer_task(
    data: Dataset, prepared: Store[Prepared], start: Start, preprocessor: Preprocessor, progress: Progress
) -> TrainingTask:
    """Make the altered copies of the training essays, and return the task of learning from essays and copies."""
    settings = start.settings
    train_rows = np.flatnonzero(data.split == TRAIN).tolist()
    dev_rows = np.flatnonzero(data.split == DEV).tolist()
    epochs = settings.epochs_for(len(train_rows))

    copies = min(settings.altered_copies, epochs, math.ceil(_MAX_COPIES / len(train_rows)))
    others = prepared.digest(partial(lenders, train_rows)) if copies else []
    make_samples = _SampleMaker(data.prompts, data.targets, data.split, copies, others, preprocessor, settings)
    needs = needs_of(preprocessor) if copies else "python"
    samples = prepared.map(make_samples, "Altering essays", progress, needs)

    lanes = deal_lanes(train_rows, settings.batch_size, settings.seed)
    return TrainingTask(
        name=_task_name(data, prepared, start, preprocessor),
        stage="Training the scorer",
        build=partial(LEARNERS[settings.kind], start),
        lanes={number: samples.take(rows) for number, rows in lanes.items()},
        dev=samples.take(dev_rows),
        batch_size=settings.batch_size,
        epochs=epochs,
        patience=settings.patience,
        seed=settings.seed,
        learning_rate=settings.learning_rate,
        rates=_special_rates(start, len(train_rows)),
    )


@dataclass(frozen=True)
class _SampleMaker:
    """Turns prepared essays into samples. The arrays have a row for each essay of the dataset."""

    prompts: Ints
    targets: Floats
    split: Ints
    copies: int  # of each training essay
    others: list[Clauses]  # from which filler may be borrowed
    preprocessor: Preprocessor
    settings: ScorerSettings

    def __call__(self, essays: dict[int, Prepared]) -> list[Sample]:
        copies_by_row = {}
        if self.copies:
            training = {row: prepared for row, prepared in essays.items() if self.split[row] == TRAIN}
            copies_by_row = alter(training, self.copies, self.others, self.preprocessor, self.settings.seed)
        samples = []
        for row, prepared in essays.items():
            essay = prepared.for_training.ablated(self.settings)
            altered = [(change, copy.ablated(self.settings)) for change, copy in copies_by_row.get(row, ())]
            samples.append(Sample(essay, int(self.prompts[row]), self.targets[row], altered))
        return samples


def _special_rates(start: Start, training_essays: int) -> dict[str, float]:
    """Return the learning rates of the weights that have learnt before: a transformer's, and a finished scorer's."""
    settings = start.settings
    rates = {".pretrained.": settings.paper.learning_rate}
    from_finished_scorer = "shared_head" in start.weights
    if from_finished_scorer:
        inherited_rate = settings.learning_rate * settings.inherited_rate_for(training_essays)
        rates |= {name: inherited_rate for name in start.weights if name.startswith("body.")}
    return rates


def _task_name(data: Dataset, prepared: Store[Prepared], start: Start, preprocessor: Preprocessor) -> str:
    """Hash all that shapes the trained network, so that a run resumes only from its own checkpoints."""
    facts = [
        RECIPE,
        data.hash,
        data.split.tolist(),
        start.settings.model_dump_json(exclude=_NOT_OF_THE_NETWORK),
        preprocessor.name,
        weights_hash(start.weights),
        start.frozen,
        # A prompt's text and a scale are no part of the data, but shape what is read and what is aimed at.
        prepared.digest(_hash_of_what_is_read),
        data.targets.tolist(),
    ]
    return text_hash(facts)[:24]


def _hash_of_what_is_read(essays: Sequence[Prepared]) -> str:
    return text_hash(prepared.essay.text for prepared in essays)
