"""What a sweep of the miner or the scorer searches, and how it measures a trial."""

from collections.abc import Callable, Sequence
from itertools import compress
from pathlib import Path
from typing import Literal, Self

import numpy as np

from raysys.essays.brat import AnnotatedEssay
from raysys.metrics.elements import element_figures
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Backend, Encoder
from raysys.mining.paper_a.settings import Metric, MinerSettings
from raysys.mining.reader.miner import Reader
from raysys.mining.settings import ReaderSettings
from raysys.model.store import Bundle
from raysys.scoring.settings import ScorerSettings
from raysys.support.errors import InputError
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.doc import make_doc
from raysys.text.languages import ENGLISH
from raysys.training.paper_a.classifiers import deal_folds
from raysys.training.paper_a.miner import check_enough, encode_examples
from raysys.training.paper_a.trial import measure
from raysys.training.reader import fit as reader
from raysys.training.reader.labelled import label_all
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.loop import alone
from raysys.training.scorer.make import open_preprocessor, pinned
from raysys.training.scorer.preparation import prepare
from raysys.training.scorer.splits import TEST
from raysys.training.search.crossval import Cell, prompt_qwks, rotating_splits
from raysys.training.search.sweep import Choice, Sweep
from raysys.training.store import InMemory
from raysys.training.vocabulary import make_vocabulary

PAPER_GRID = {"context": ["pf1", "pf2", "pb1", "pb2"], "lstm_size": [50, 100, 200], "pooling": ["last", "average"]}
_TYPE_SETTINGS = {"context", "lstm_size", "pooling", "lstm_epochs", "type_svm_c", "seed"}
_LINK_SETTINGS = _TYPE_SETTINGS | {"folds", "claim_feature", "link_svm_c", "objective", "link_bias"}
_ALL_SETTINGS = _LINK_SETTINGS | {"adapter_rank", "tagger_epochs", "tagger_learning_rate", "method"}


class MinerSweep(Sweep):
    metric: Metric = "type_f1"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        sweep = cls.checked({"space": PAPER_GRID} | cls.read_yaml(path))
        for corner in sweep.corners():
            sweep.settings_for(corner)
        felt = {"type_f1": _TYPE_SETTINGS, "link_f1": _LINK_SETTINGS}.get(sweep.metric, _ALL_SETTINGS)
        if idle := sorted(set(sweep.space) - felt):
            raise InputError(f"A sweep for {sweep.metric} cannot vary {idle[0]}. Remove it, or choose another metric.")
        return sweep

    def settings_for(self, choice: Choice) -> MinerSettings:
        return MinerSettings.checked(self.settings | choice)

    def objective(self, essays: Sequence[AnnotatedEssay], progress: Progress) -> Callable[[Choice, int], float]:
        """Word vectors and features are computed here, once for all trials."""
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
    metric: Literal["element_f1"] = "element_f1"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        sweep = cls.checked({"space": READER_GRID} | cls.read_yaml(path))
        for corner in sweep.corners():
            sweep.settings_for(corner)
        if idle := sorted(set(sweep.space) - _READER_SETTINGS):
            raise InputError(f"A sweep of the reader cannot vary {idle[0]}. Remove it.")
        return sweep

    def settings_for(self, choice: Choice) -> ReaderSettings:
        return ReaderSettings.checked(self.settings | choice)

    def objective(self, essays: Sequence[AnnotatedEssay], progress: Progress) -> Callable[[Choice, int], float]:
        """The essays are encoded here, once for all trials."""
        fixed = self.settings_for({})
        reader.check_enough(sum(bool(essay.graph.elements) for essay in essays))
        labelled, folds = (
            label_all(essays, fixed, None, progress),
            deal_folds(len(essays), self.folds, self.seed),
        )
        words = make_vocabulary([own.essay for own in labelled], fixed.word_vectors, self.seed)

        def objective(choice: Choice, fold: int) -> float:
            train, dev = reader.hold_out(list(compress(labelled, folds != fold)), self.seed)
            trained = reader.train_reader("", train, dev, words, self.settings_for(choice), alone(None), Progress())
            read, tested, found = Reader(trained), list(compress(essays, folds == fold)), []
            for essay, own in zip(tested, compress(labelled, folds == fold), strict=True):
                doc = make_doc(essay.text, fixed.language == ENGLISH)
                found.append(doc.restore(read(own.essay).graph(doc.layout, own.essay)).elements)
            return element_figures([e.text for e in tested], [e.graph.elements for e in tested], found)[self.metric]

        return objective


SCORER_SPACE = {
    "learning_rate": {"low": 5e-4, "high": 5e-3, "log": True},
    "ridge_penalty": {"low": 0.5, "high": 8.0, "log": True},
    "epochs": [2, 4, 6],
}
# These shape the data or the encoder's output, which all trials share.
_SHARED_SETTINGS = {"preset", "pool_prompts", "scale", "scales", "dev_share", "test_share", "encoder", "data_note"}
_SHARED_SETTINGS |= {"language", "from_scratch"}


class ScorerSweep(Sweep):
    metric: Literal["qwk"] = "qwk"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        sweep = cls.checked({"space": SCORER_SPACE, "search": "optuna", "trials": 12} | cls.read_yaml(path))
        if shared := sorted(set(sweep.space) & _SHARED_SETTINGS):
            raise InputError(f"A sweep cannot vary {shared[0]}. Compare its values with `raysys crossval`.")
        if sweep.folds < 3:
            raise InputError("A sweep of the scorer needs 3 folds or more: to train, to stop and to measure.")
        for corner in sweep.corners():
            sweep.settings_for(corner)
        return sweep

    def settings_for(self, choice: Choice) -> ScorerSettings:
        return ScorerSettings.checked(self.chosen(choice))


def scorer_objective(
    sweep: ScorerSweep, data: Dataset, base: Bundle, backend: Backend, work: Path, progress: Progress
) -> Callable[[Choice, int], float]:
    """The essays on which `raysys train` will measure these settings take no part."""
    fixed, data = sweep.settings_for({}), data.only(data.split != TEST)
    splits = [data.split_as(split, fixed) for split in rotating_splits(data, sweep.folds, sweep.seed)]
    preprocessor = open_preprocessor(base, fixed, backend)
    essays, encoder = (
        prepare(data.texts, preprocessor, work, progress).take(range(len(data.texts))),
        preprocessor.encoder,
    )

    def objective(choice: Choice, fold: int) -> float:
        fitted = Cell(splits[fold], pinned(sweep.settings_for(choice), encoder), backend).fit(
            InMemory(essays, threads=1), base
        )
        return float(np.nan_to_num(prompt_qwks(splits[fold], fitted.raw)).mean())

    return objective
