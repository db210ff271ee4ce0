"""From labelled data to a saved bundle."""

import math
import os
import shutil
from pathlib import Path

from raysys.bundle.manifest import MinerEntry, ScorerEntry
from raysys.bundle.store import Bundle, save_bundle
from raysys.encoder.checkpoint import open_checkpoint
from raysys.encoder.runtime import Backend, Encoder
from raysys.essays.brat import Corpus
from raysys.files import text_hash
from raysys.metrics.graphs import graph_f1
from raysys.mining.miner import Miner
from raysys.mining.settings import MinerSettings
from raysys.mining.train import train_miner
from raysys.progress import Progress
from raysys.scoring.dataset import Dataset
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.train import train_scorer
from raysys.scoring.trunk_cache import encode_and_mine


def make_miner(
    corpus: Corpus, settings: MinerSettings, output: Path, overwrite: bool, progress: Progress
) -> Bundle:
    encoder = Encoder(open_checkpoint(settings.encoder), threads=_cores())
    trained = train_miner(corpus.train, encoder, settings, progress)
    mine = Miner(trained, encoder.runtime)
    predicted = [mine(encoder(essay.text)) for essay in corpus.test]
    entry = MinerEntry(
        settings=trained.settings,
        data_hash=text_hash((essay.text, essay.graph.to_dict()) for essay in corpus.train),
        train_essays=len(corpus.train),
        test_essays=len(corpus.test),
        figures=graph_f1([essay.graph for essay in corpus.test], predicted) if predicted else {},
    )
    return save_bundle(output, entry, None, {"miner": trained.weights}, overwrite)


def make_scorer(
    data: Dataset,
    base: Bundle,
    settings: ScorerSettings,
    output: Path,
    overwrite: bool,
    progress: Progress,
    backend: Backend = "onnx",
) -> Bundle:
    """Train over the miner of `base`. A run that was cut short goes on from its folder beside `output`."""
    encoder = Encoder(open_checkpoint(base.miner.settings.encoder), backend)
    work = output.with_name(f"{output.name}.work") / f"{base.manifest.hash}-{backend}"
    workers = _cores() if backend == "onnx" else 1  # torch's thread count is one setting for the process
    mined = encode_and_mine(data.texts, encoder, Miner(base.miner, encoder.runtime), work, workers, progress)
    trained, figures = train_scorer(data, mined, encoder, settings, work, progress)
    entry = ScorerEntry(
        settings=settings,
        data_hash=data.hash,
        prompts=trained.prompts,
        figures={
            prompt: {name: None if math.isnan(value) else value for name, value in measured.items()}
            for prompt, measured in figures.items()
        },
    )
    weights = {"miner": base.miner.weights, "scorer": trained.weights}
    bundle = save_bundle(output, base.manifest.miner, entry, weights, overwrite)
    shutil.rmtree(work)
    if not any(work.parent.iterdir()):
        work.parent.rmdir()
    return bundle


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
