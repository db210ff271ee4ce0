"""What a sweep of the miner or the scorer searches, and how it measures a trial."""

from collections.abc import Sequence
from itertools import compress
from pathlib import Path
from typing import Literal, Self

import numpy as np

from raysys.encoder.exports import Backend
from raysys.essays.brat import AnnotatedEssay
from raysys.metrics.elements import element_figures
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.settings import Metric, MinerSettings
from raysys.mining.reader.miner import Reader, TrainedReader
from raysys.mining.settings import ReaderSettings
from raysys.model.store import Bundle
from raysys.scoring.settings import ScorerSettings
from raysys.support.errors import InputError
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.doc import make_doc
from raysys.text.languages import ENGLISH
from raysys.training.loop import alone
from raysys.training.paper_a.classifiers import deal_folds
from raysys.training.paper_a.miner import check_enough, encode_examples
from raysys.training.paper_a.trial import measure
from raysys.training.reader import fit as reader
from raysys.training.reader.labelled import Labelled, label_for_training
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.make import open_preprocessor, pinned
from raysys.training.scorer.preparation import prepare
from raysys.training.scorer.splits import TEST
from raysys.training.search.crossval import Cell
from raysys.training.search.folds import MIN_FOLDS, rotating_splits
from raysys.training.search.predictions import prompt_qwks
from raysys.training.search.sweep import Choice, Objective, Sweep
from raysys.training.store import InMemory
from raysys.training.vocabulary import make_vocabulary

PAPER_GRID = {"context": ["pf1", "pf2", "pb1", "pb2"], "lstm_size": [50, 100, 200], "pooling": ["last", "average"]}
# The settings that can move each metric of paper A's miner.
_TYPE_SETTINGS = {"context", "lstm_size", "pooling", "lstm_epochs", "type_svm_c", "seed"}
_LINK_SETTINGS = _TYPE_SETTINGS | {"folds", "claim_feature", "link_svm_c", "objective", "link_bias"}
_ALL_SETTINGS = _LINK_SETTINGS | {"adapter_rank", "tagger_epochs", "tagger_learning_rate", "method"}


class MinerSweep(Sweep):
    """A sweep of paper A's miner."""

    metric: Metric = "type_f1"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        """Read and check a `--space` file. The default is the paper's grid."""
        sweep = cls.checked({"space": PAPER_GRID} | cls.read_yaml(path))
        for corner in sweep.corners():
            sweep.settings_for(corner)
        effective = {"type_f1": _TYPE_SETTINGS, "link_f1": _LINK_SETTINGS}.get(sweep.metric, _ALL_SETTINGS)
        idle = sorted(set(sweep.space) - effective)
        if idle:
            raise InputError(f"A sweep for {sweep.metric} cannot vary {idle[0]}. Remove it, or choose another metric.")
        return sweep

    def settings_for(self, choice: Choice) -> MinerSettings:
        return MinerSettings.checked(self.settings | choice)

    def objective(self, essays: Sequence[AnnotatedEssay], progress: Progress) -> Objective:
        """Compute word vectors and features once for all trials, and return the function that measures a trial."""
        fixed = self.settings_for({})
        check_enough(essays, max(self.folds, 2 * fixed.folds))
        encoder = Encoder(open_checkpoint(fixed.encoder), threads=cores())
        augment = fixed.augment and self.metric in ("component_f1", "relation_f1")  # the others train no tagger
        examples = encode_examples([essay for essay in essays if essay.graph.components], encoder, progress, augment)
        folds = deal_folds(len(examples), self.folds, self.seed)
        return lambda choice, fold: measure(examples, folds == fold, self.settings_for(choice), self.metric)


READER_GRID = {"lstm_size": [64, 128], "context": [1, 3, "essay"]}
_READER_SETTINGS = {"lstm_size", "context", "epochs", "batch_size", "learning_rate", "dropout", "seed"}


class ReaderSweep(Sweep):
    """A sweep of the reader."""

    metric: Literal["element_f1"] = "element_f1"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        """Read and check a `--space` file. The default is a grid of the LSTM's size and context."""
        sweep = cls.checked({"space": READER_GRID} | cls.read_yaml(path))
        for corner in sweep.corners():
            sweep.settings_for(corner)
        if sweep.settings_for({}).tune_encoder:
            raise InputError("A sweep of the reader keeps the encoder frozen. Remove `tune_encoder`.")
        shared = sorted(set(sweep.space) - _READER_SETTINGS)
        if shared:
            raise InputError(f"A sweep of the reader cannot vary {shared[0]}. Remove it.")
        return sweep

    def settings_for(self, choice: Choice) -> ReaderSettings:
        return ReaderSettings.checked(self.settings | choice)

    def objective(self, essays: Sequence[AnnotatedEssay], progress: Progress) -> Objective:
        """Encode the essays once for all trials, and return the function that measures a trial."""
        fixed = self.settings_for({})
        reader.check_enough(essays)
        examples = label_for_training(essays, fixed, None, progress)
        words = make_vocabulary([labelled.essay for labelled in examples], fixed.word_vectors, self.seed)
        fold_of_essay = deal_folds(len(essays), self.folds, self.seed)

        def measure_trial(choice: Choice, fold: int) -> float:
            tested = fold_of_essay == fold
            train, dev = reader.hold_out(list(compress(examples, ~tested)), self.seed)
            trained = reader.train_reader("", train, dev, words, self.settings_for(choice), alone(None), Progress())
            return _element_f1(trained, list(compress(essays, tested)), list(compress(examples, tested)))

        return measure_trial


def _element_f1(trained: TrainedReader, essays: Sequence[AnnotatedEssay], encoded: Sequence[Labelled]) -> float:
    """Measure a reader on essays that are already `encoded`."""
    readings = Reader(trained).read([labelled.essay for labelled in encoded])
    found_elements = []
    for essay, labelled, reading in zip(essays, encoded, readings, strict=True):
        doc = make_doc(essay.text, trained.settings.language == ENGLISH)
        graph = reading.graph(doc.layout, labelled.essay)
        found_elements.append(doc.restore(graph).elements)
    texts = [essay.text for essay in essays]
    marked_elements = [essay.graph.elements for essay in essays]
    return element_figures(texts, marked_elements, found_elements)["element_f1"]


SCORER_SPACE = {
    "learning_rate": {"low": 5e-4, "high": 5e-3, "log": True},
    "ridge_penalty": {"low": 0.5, "high": 8.0, "log": True},
    "epochs": [2, 4, 6],
}
# These shape the data or the encoder's output, which all trials share.
_SHARED_SETTINGS = {"preset", "pool_prompts", "scale", "scales", "dev_share", "test_share", "encoder", "data_note"}
_SHARED_SETTINGS |= {"language", "from_scratch"}


class ScorerSweep(Sweep):
    """A sweep of the scorer."""

    metric: Literal["qwk"] = "qwk"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        """Read and check a `--space` file. The default is a small search by Optuna."""
        sweep = cls.checked({"space": SCORER_SPACE, "search": "optuna", "trials": 12} | cls.read_yaml(path))
        shared = sorted(set(sweep.space) & _SHARED_SETTINGS)
        if shared:
            raise InputError(f"A sweep cannot vary {shared[0]}. Compare its values with `raysys crossval`.")
        if sweep.folds < MIN_FOLDS:
            raise InputError(
                f"A sweep of the scorer needs {MIN_FOLDS} folds or more: to train, to stop and to measure."
            )
        for corner in sweep.corners():
            sweep.settings_for(corner)
        return sweep

    def settings_for(self, choice: Choice) -> ScorerSettings:
        return ScorerSettings.checked(self.chosen(choice))

    def objective(self, data: Dataset, base: Bundle, backend: Backend, work: Path, progress: Progress) -> Objective:
        """Mine the essays once for all trials, and return the function that measures a trial.

        The test essays, on which `raysys train` will measure the best settings, take no part.
        """
        fixed = self.settings_for({})
        data = data.only(data.split != TEST)
        splits = [data.split_as(split, fixed) for split in rotating_splits(data, self.folds, self.seed)]
        preprocessor = open_preprocessor(base, fixed, backend)
        essays = prepare(data.texts, preprocessor, work, progress).take(range(len(data.texts)))
        encoder = preprocessor.encoder

        def measure_trial(choice: Choice, fold: int) -> float:
            cell = Cell(splits[fold], pinned(self.settings_for(choice), encoder), backend)
            fitted = cell.fit(InMemory(essays, threads=1), base)
            return float(np.nan_to_num(prompt_qwks(splits[fold], fitted.raw)).mean())

        return measure_trial
