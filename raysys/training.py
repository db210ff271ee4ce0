"""From labelled data to a saved bundle."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from raysys.arrays import Floats
from raysys.bundle.manifest import MinerEntry, ScorerEntry
from raysys.bundle.store import Bundle, save_bundle
from raysys.encoder.checkpoint import open_checkpoint
from raysys.encoder.runtime import Backend, Encoder
from raysys.essays.corpus import Corpus, corpus_hash
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.machine import cores
from raysys.metrics.graphs import graph_f1
from raysys.mining.miner import Miner
from raysys.mining.settings import MinerSettings
from raysys.mining.train import check_enough, encode_examples, train_miner
from raysys.progress import Progress
from raysys.scoring.dataset import TEST, TRAIN, Dataset
from raysys.scoring.settings import ScorerSettings
from raysys.scoring.train import train_scorer
from raysys.scoring.trunk_cache import encode_and_mine
from raysys.text.markup import word_count


def make_miner(corpus: Corpus, settings: MinerSettings, output: Path, overwrite: bool, progress: Progress) -> Bundle:
    check_enough(corpus.train, settings.folds)
    encoder = Encoder(open_checkpoint(settings.encoder), threads=cores())
    trained = train_miner(encode_examples(corpus.train, encoder, progress), encoder.checkpoint, settings, progress)
    mine = Miner(trained, encoder.runtime)
    predicted = [mine(encoder(essay.text)) for essay in corpus.test]
    entry = MinerEntry(
        settings=trained.settings,
        data_hash=corpus_hash(corpus.train),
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
    prompt_texts: Mapping[str, str] | None = None,
) -> Bundle:
    """Train over the miner of `base`. A run that was cut short goes on from its folder beside `output`."""
    encoder = Encoder(open_checkpoint(base.miner.settings.encoder), backend)
    work = output.with_name(f"{output.name}.work") / f"{base.manifest.hash}-{backend}"
    workers = cores() if backend == "onnx" else 1  # torch's thread count is one setting for the process
    mined = encode_and_mine(data.texts, encoder, Miner(base.miner, encoder.runtime), work, workers, progress)
    trained, test_scores = train_scorer(data, mined, prompt_texts or {}, encoder, settings, work, progress)
    validation = validate(_held_out(data, test_scores), Thresholds())
    figures = {
        name: {
            "train_essays": np.count_nonzero((data.prompts == index) & (data.split == TRAIN)),
            "test_essays": measured["essays"],
            "qwk": measured["qwk"],
            "exact": measured["exact"],
        }
        for index, (name, measured) in enumerate(validation["prompts"].items())
    }
    entry = ScorerEntry(settings=settings, data_hash=data.hash, prompts=trained.prompts, figures=figures)
    weights = {"miner": base.miner.weights, "scorer": trained.weights}
    report = report_files(validation, "This model, on the essays held out of its training")
    bundle = save_bundle(output, base.manifest.miner, entry, weights, overwrite, report)
    shutil.rmtree(work)
    if not any(work.parent.iterdir()):
        work.parent.rmdir()
    return bundle


def _held_out(data: Dataset, machine: Floats) -> list[Judged]:
    essays: list[list[Judgement]] = [[] for _ in data.scales]
    for at, raw in zip(np.flatnonzero(data.split == TEST), machine, strict=True):
        essays[data.prompts[at]].append(Judgement(data.scores[at], raw, word_count(data.texts[at])))
    return [Judged(name, scale, own) for (name, scale), own in zip(data.scales.items(), essays, strict=True)]
