"""Tune the encoder on a user's marks, before the rest of the scorer is trained on its vectors."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from torch import Tensor

from raysys.encoder.exports import weights_hash
from raysys.model.preprocessor import Preprocessor
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Ints, Weights
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.training.loop import RECIPE, Learner, Trainer, TrainingTask, deal_lanes
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.splits import DEV, TRAIN
from raysys.training.store import StoreFactory
from raysys.training.tuning.encoder import LearningEncoder, learnt_differences
from raysys.training.tuning.marks import HEAD_RATE, MarkedSample, MarkedSampleMaker, MarksHead, example_rows


def tune_for_scorer(
    preprocessor: Preprocessor,
    data: Dataset,
    sources: Sequence[Ints],
    settings: ScorerSettings,
    make_store: StoreFactory,
    trainer: Trainer,
    progress: Progress,
) -> Preprocessor:
    """Return the preprocessor with the scorer's encoder tuned on the training essays. If that is the reader's too,
    it goes on from what the reader taught it. `sources` has the `source_runs` of each essay's prompt."""
    assert settings.encoder is not None
    earlier = preprocessor.inherited_tuning
    make_samples = MarkedSampleMaker.of(data, settings.encoder, preprocessor.english)
    essays = make_store(list(zip(data.texts, sources, strict=True)))
    samples = essays.map(make_samples, "Tokenizing", progress)

    train_rows = np.flatnonzero(data.split == TRAIN).tolist()
    examples = list(samples.take(example_rows(train_rows)))
    lanes = deal_lanes(train_rows, settings.batch_size, settings.seed)
    facts = [
        RECIPE,
        data.hash,
        data.split.tolist(),
        make_samples.targets.tolist(),
        settings.model_dump_json(exclude={"data_note"}),
        weights_hash(earlier),
        *(source.tobytes() for source in sources),
    ]
    task = TrainingTask(
        name="tuning-" + text_hash(facts)[:24],
        stage="Tuning the encoder",
        build=partial(_Tuner, settings, earlier, len(data.scales), examples),
        lanes={number: samples.take(rows) for number, rows in lanes.items()},
        dev=samples.take(np.flatnonzero(data.split == DEV).tolist()),
        batch_size=settings.batch_size,
        epochs=settings.tuning.epochs,
        patience=settings.patience,
        seed=settings.seed,
        learning_rate=settings.tuning.learning_rate,
        rates={"marks_head.": HEAD_RATE},
    )
    return preprocessor.tuned(learnt_differences(trainer(task, progress), earlier))


class _Tuner(Learner):
    """The encoder with a head for the marks."""

    def __init__(
        self, settings: ScorerSettings, earlier: Weights, prompt_count: int, examples: Sequence[MarkedSample]
    ) -> None:
        super().__init__()
        assert settings.encoder is not None
        self.encoder = LearningEncoder(settings.encoder, settings.tuning.rank, earlier)
        self.marks_head = MarksHead(self.encoder, prompt_count, examples)

    def forward(self, samples: Sequence[MarkedSample], epoch: int) -> Tensor:
        return self.marks_head(self.encoder, samples).sum()

    def outcomes(self, samples: Sequence[MarkedSample]) -> list[float]:
        return self.marks_head(self.encoder, samples).tolist()

    def figures(self, outcomes: list[float]) -> dict[str, float]:
        return {"tuning_dev_variance_explained": 1 - float(np.mean(outcomes))}
