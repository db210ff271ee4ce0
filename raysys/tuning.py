"""What a sweep of the miner searches, and how it measures a trial."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self

from raysys.encoder.checkpoint import open_checkpoint
from raysys.encoder.runtime import Encoder
from raysys.errors import RaysysError
from raysys.essays.brat import AnnotatedEssay
from raysys.machine import cores
from raysys.mining.settings import Metric, MinerSettings
from raysys.mining.train import check_enough, encode_examples
from raysys.mining.train_classifiers import deal_folds
from raysys.mining.trial import measure
from raysys.progress import Progress
from raysys.sweep import Choice, Sweep

PAPER_GRID = {"context": ["pf1", "pf2", "pb1", "pb2"], "lstm_size": [50, 100, 200], "pooling": ["last", "average"]}
_TYPE_SETTINGS = {"context", "lstm_size", "pooling", "lstm_epochs", "type_svm_c", "seed"}
_LINK_SETTINGS = _TYPE_SETTINGS | {"folds", "claim_feature", "link_svm_c", "objective", "link_bias"}
_ALL_SETTINGS = _LINK_SETTINGS | {"adapter_rank", "tagger_epochs", "tagger_learning_rate"}


class MinerSweep(Sweep):
    metric: Metric = "type_f1"

    @classmethod
    def load(cls, path: Path | None) -> Self:
        sweep = cls.checked({"space": PAPER_GRID} | cls.read_yaml(path))
        for corner in sweep.corners():
            sweep.settings_for(corner)
        felt = {"type_f1": _TYPE_SETTINGS, "link_f1": _LINK_SETTINGS}.get(sweep.metric, _ALL_SETTINGS)
        if idle := sorted(set(sweep.space) - felt):
            raise RaysysError(f"A sweep for {sweep.metric} cannot vary {idle[0]}. Remove it, or choose another metric.")
        return sweep

    def settings_for(self, choice: Choice) -> MinerSettings:
        return MinerSettings.checked(self.settings | choice)


def miner_objective(
    sweep: MinerSweep, essays: Sequence[AnnotatedEssay], progress: Progress
) -> Callable[[Choice, int], float]:
    """Word vectors and features are computed here, once for all trials."""
    fixed = sweep.settings_for({})
    check_enough(essays, max(sweep.folds, 2 * fixed.folds))
    encoder = Encoder(open_checkpoint(fixed.encoder), threads=cores())
    examples = encode_examples([essay for essay in essays if essay.graph.components], encoder, progress)
    folds = deal_folds(len(examples), sweep.folds, sweep.seed)
    return lambda choice, fold: measure(examples, folds == fold, sweep.settings_for(choice), sweep.metric)
