"""From labelled data to a saved bundle."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from raysys.essays.corpus import Corpus, corpus_hash
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.format1.encoder.checkpoint import open_checkpoint
from raysys.format1.encoder.runtime import Backend, Encoder
from raysys.format1.mining.miner import Miner
from raysys.format1.mining.settings import MinerSettings
from raysys.format1.scoring.reader import Reader
from raysys.format1.scoring.scorer import TrainedScorer
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.metrics.graphs import graph_f1
from raysys.model.manifest import MinerEntry, ScorerEntry
from raysys.model.store import Bundle, save_bundle
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats
from raysys.support.files import remove
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.markup import word_count
from raysys.training.cache import prepare
from raysys.training.dataset import Dataset
from raysys.training.loop import Trainer, alone
from raysys.training.paper_a.miner import check_enough, encode_examples, train_miner
from raysys.training.scorer import finish_scorer, fit_scores
from raysys.training.splits import TEST, TRAIN


def make_miner(corpus: Corpus, settings: MinerSettings, output: Path, overwrite: bool, progress: Progress) -> Bundle:
    check_enough(corpus.train, settings.folds)
    encoder = Encoder(open_checkpoint(settings.encoder), threads=cores())
    examples = encode_examples(corpus.train, encoder, progress, settings.augment)
    trained = train_miner(examples, encoder.checkpoint, settings, progress)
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


def work_folder(output: Path) -> Path:
    return output.resolve().with_name(f"{output.resolve().name}.work")


def clear_work(work: Path) -> None:
    """Only what training puts there is removed."""
    for path in [*work.glob("mined-*"), *work.glob("network-*")]:
        remove(path)
    if work.is_dir() and not any(work.iterdir()):
        work.rmdir()


def make_scorer(
    data: Dataset,
    base: Bundle,
    settings: ScorerSettings,
    output: Path,
    overwrite: bool,
    progress: Progress,
    backend: Backend = "onnx",
    prompt_texts: Mapping[str, str] | None = None,
    trainer: Trainer | None = None,
) -> Bundle:
    """Train over the miner of `base`. A run that was cut short goes on from its folder beside `output`."""
    reader, work = open_reader(base, settings, backend), work_folder(output)
    prepared = prepare(data.texts, reader, work, progress)
    trainer = trainer or alone(work, "cuda" if backend == "cuda" else "cpu")
    fitted = fit_scores(data, prepared.digests, reader.encoder, settings, trainer, progress)
    trained = finish_scorer(data, fitted, prepared.evidence, prompt_texts or {}, pinned(settings, reader))
    bundle = save_scorer(data, base, trained, fitted.raw, output, overwrite)
    clear_work(work)
    return bundle


def open_reader(base: Bundle, settings: ScorerSettings, backend: Backend) -> Reader:
    if settings.preset == "paper":
        from raysys.scoring.paper_towers import WholeTowers

        WholeTowers(settings)  # a wrong name should fail now, and not once every essay is mined
    return Reader(base.miner, settings.encoder, backend)


def pinned(settings: ScorerSettings, reader: Reader) -> ScorerSettings:
    return settings.model_copy(update={"encoder": settings.encoder and reader.encoder.checkpoint.settings})


def save_scorer(
    data: Dataset,
    base: Bundle,
    trained: TrainedScorer,
    raw: Floats,
    output: Path,
    overwrite: bool,
    calibrated: bool = False,
) -> Bundle:
    """With the figures and the report for the test essays, whose `raw` scores are [essays, scores]."""
    validation = validate([_judged(data, prompt, 0, raw) for prompt in range(len(data.scales))], Thresholds())
    figures = {}
    for index, (name, measured) in enumerate(validation["prompts"].items()):
        fitted_on = np.count_nonzero((data.prompts == index) & (data.split == (TEST if calibrated else TRAIN)))
        figures[name] = {"train_essays": fitted_on, "test_essays": measured["essays"]}
        figures[name] |= {figure: measured[figure] for figure in ("qwk", "exact")}
        for trait in trained.prompts[index].traits:
            judged = _judged(data, index, trait.column, raw)
            qwk = quadratic_weighted_kappa(judged.human, judged.rounded) if judged.essays else np.nan
            figures[name][f"trait_qwk.{trait.name}"] = None if np.isnan(qwk) else float(qwk)
    entry = ScorerEntry(
        settings=trained.settings,
        data_hash=data.hash,
        prompts=trained.prompts,
        figures=figures,
        calibrated_from=base.manifest.hash if calibrated else None,
    )
    essays = "cross-validated on the marked essays" if calibrated else "on the essays held out of its training"
    weights = {"miner": base.miner.weights, "scorer": trained.weights}
    return save_bundle(
        output, base.manifest.miner, entry, weights, overwrite, report_files(validation, f"This model, {essays}")
    )


def _judged(data: Dataset, prompt: int, column: int, raw: Floats) -> Judged:
    rows = np.flatnonzero((data.split == TEST) & (data.prompts == prompt) & ~np.isnan(data.marks[:, column]))
    essays = [Judgement(data.marks[at, column], raw[at, column], word_count(data.texts[at])) for at in rows]
    return Judged(list(data.scales)[prompt], data.scale(prompt, column), essays)
