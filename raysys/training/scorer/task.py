"""What the scorer's network is to learn: each essay with its marks and its altered copies."""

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
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.loop import TrainingTask, deal_lanes
from raysys.training.scorer.network import LEARNERS, Sample, Start
from raysys.training.scorer.preparation import Prepared, alter, lenders, needs_of
from raysys.training.scorer.splits import DEV, TRAIN
from raysys.training.store import Store

RECIPE = 7  # raise it when the same settings come to give other scores, so that no kept result is taken for new
_MOST_COPIES = 30_000  # they are held in memory


@dataclass(frozen=True)
class _Sampling:
    prompts: Ints
    targets: Floats
    split: Ints
    copies: int
    others: list[Clauses]
    preprocessor: Preprocessor
    settings: ScorerSettings

    def __call__(self, essays: dict[int, Prepared]) -> list[Sample]:
        learnt, settings = {at: own for at, own in essays.items() if self.split[at] == TRAIN}, self.settings
        copies = alter(learnt, self.copies, self.others, self.preprocessor, settings.seed) if self.copies else {}
        return [
            Sample(
                own.for_training.ablated(settings),
                int(self.prompts[at]),
                self.targets[at],
                [(change, essay.ablated(settings)) for change, essay in copies.get(at, ())],
            )
            for at, own in essays.items()
        ]


def scorer_task(
    data: Dataset, prepared: Store[Prepared], start: Start, preprocessor: Preprocessor, progress: Progress
) -> TrainingTask:
    settings = start.settings
    train, dev = (np.flatnonzero(data.split == part).tolist() for part in (TRAIN, DEV))
    epochs = settings.epochs_for(len(train))
    count = min(settings.altered_copies, epochs, -(-_MOST_COPIES // len(train)))
    others = prepared.digest(partial(lenders, train)) if count else []
    sampling = _Sampling(data.prompts, data.targets, data.split, count, others, preprocessor, settings)
    samples = prepared.map(sampling, "Altering essays", progress, needs_of(preprocessor) if count else "python")

    finished = [name for name in start.weights if name.startswith("body.") and "shared_head" in start.weights]
    shaping = settings.model_dump_json(exclude={"data_note", "ngram_bits", "ridge_penalty", "order_cost"})
    origin = [preprocessor.name, weights_hash(start.weights), *["frozen"] * start.frozen]
    # A prompt's text and a scale are no part of the data, but shape what is read and what is aimed at.
    learnt = [prepared.digest(_hash_of_what_is_read), data.targets.tolist()]
    lanes = deal_lanes(train, settings.batch_size, settings.seed)
    return TrainingTask(
        name=text_hash([RECIPE, data.hash, data.split.tolist(), shaping, *origin, *learnt])[:24],
        stage="Training the scorer",
        build=partial(LEARNERS[settings.kind], start),
        lanes={number: samples.take(rows) for number, rows in lanes.items()},
        dev=samples.take(dev),
        batch_size=settings.batch_size,
        epochs=epochs,
        patience=settings.patience,
        seed=settings.seed,
        learning_rate=settings.learning_rate,
        rates={".pretrained.": settings.paper.learning_rate}
        | dict.fromkeys(finished, settings.learning_rate * settings.inherited_rate_for(len(train))),
    )


def _hash_of_what_is_read(essays: Sequence[Prepared]) -> str:
    return text_hash(own.essay.text for own in essays)
