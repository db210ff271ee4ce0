"""From scored essays to a saved bundle."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.files import MULTILINGUAL_ENCODER, EncoderSettings
from raysys.model.manifest import ScorerEntry, language_of
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import STARTERS, Bundle, blank_bundle, load_bundle
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import LSTM, ScorerSettings
from raysys.support.arrays import Floats, under
from raysys.support.errors import InputError
from raysys.support.files import cache_folder, remove, text_hash
from raysys.support.locations import is_local
from raysys.support.progress import Progress
from raysys.text.hashing import source_runs
from raysys.text.languages import ENGLISH
from raysys.training.loop import Trainer, alone
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.finish import finish_scorer
from raysys.training.scorer.fit import fit_scores
from raysys.training.scorer.preparation import prepare
from raysys.training.scorer.saving import HeldOut, Validation, save_with_report
from raysys.training.scorer.splits import TEST, TRAIN
from raysys.training.store import InMemory, StoreFactory
from raysys.training.tuning.for_scorer import tune_for_scorer

HELD_OUT = "on the essays held out of its training"


@dataclass(frozen=True)
class Compute:
    """Where the work is done. By default, in this process and on the CPU."""

    backend: Backend = "onnx"
    trainer: Trainer | None = None
    make_store: StoreFactory = InMemory


@dataclass(frozen=True)
class TrainingRun:
    """What every step of one training run needs."""

    settings: ScorerSettings
    prompt_texts: Mapping[str, str]  # by the name of the prompt
    work: Path  # a run that was cut short goes on from this folder
    compute: Compute
    progress: Progress


_HERE = Compute()


def make_scorer(
    data: Dataset,
    base: Bundle,
    settings: ScorerSettings,
    output: Path,
    overwrite: bool,
    progress: Progress,
    compute: Compute = _HERE,
    prompt_texts: Mapping[str, str] | None = None,
) -> Bundle:
    """Train a scorer over the miner of `base`, and save it. A run that was cut short goes on from its folder beside
    `output`."""
    run = TrainingRun(settings, prompt_texts or {}, work_folder(output), compute, progress)
    trained, held_out = train_scorer(data, base, run)
    bundle = save_scorer(data, base, trained, held_out.raw, held_out.gaps, output, overwrite)
    clear_work(run.work)
    return bundle


def train_scorer(data: Dataset, base: Bundle, run: TrainingRun, frozen: bool = False) -> tuple[TrainedScorer, HeldOut]:
    """A scorer for the prompts of `data`, and its scores of the test essays. If `frozen`, the weights that all prompts
    share stay as the scorer of `base` has them."""
    compute = run.compute
    preprocessor = open_preprocessor(base, run.settings, compute.backend)
    settings = pinned(run.settings, preprocessor.encoder)
    by_prompt = [source_runs(run.prompt_texts.get(name, "")) for name in data.scales]
    sources = [by_prompt[prompt] for prompt in data.prompts]
    kept = run.work if compute.make_store is InMemory else None  # other nodes need not have this folder
    trainer = compute.trainer or alone(run.work, gpu=compute.backend == "cuda")
    if frozen:
        preprocessor = preprocessor.tuned(under("tuning", base.scorer.weights))
    elif settings.tune_encoder:
        preprocessor = tune_for_scorer(preprocessor, data, sources, settings, compute.make_store, trainer, run.progress)
    prepared = prepare(data.texts, preprocessor, kept, run.progress, compute.make_store, sources)
    fitted = fit_scores(data, prepared, base, preprocessor, settings, trainer, run.progress, frozen)
    shared = base.scorer if frozen else None
    trained = prepared.digest(partial(finish_scorer, data, fitted, run.prompt_texts, settings, shared))
    return trained, HeldOut(data, data.split == TEST, fitted.raw, fitted.gaps)


def save_scorer(
    data: Dataset, base: Bundle, trained: TrainedScorer, raw: Floats, gaps: Floats, output: Path, overwrite: bool
) -> Bundle:
    """Save it with the figures and report of the test essays, whose `raw` scores and `gaps` are [essays, scores]."""
    held_out = HeldOut(data, data.split == TEST, raw, gaps)
    judged = [held_out.judged(index, prompt) for index, prompt in enumerate(trained.prompts)]
    validation = Validation.of(judged, HELD_OUT)
    counts = np.bincount(data.prompts[data.split == TRAIN], minlength=len(trained.prompts)).tolist()
    figures = {
        prompt.name: validation.prompt_figures(prompt, count, {})
        for prompt, count in zip(trained.prompts, counts, strict=True)
    }
    entry = ScorerEntry(settings=trained.settings, data_hash=data.hash, prompts=trained.prompts, figures=figures)
    return save_with_report(base, entry, trained.weights, validation, output, overwrite)


def work_folder(output: Path) -> Path:
    """Where a run keeps its checkpoints: beside the output, or in the cache if that is in a store, since they are
    written often."""
    if not is_local(output):
        return cache_folder() / "work" / text_hash([str(output)])[:24]
    return output.resolve().with_name(f"{output.resolve().name}.work")


def clear_work(work: Path) -> None:
    """Remove what training has put in its work folder, and the folder if that was all."""
    for path in [*work.glob("mined-*"), *work.glob("network-*")]:
        remove(path)
    if work.is_dir() and not any(work.iterdir()):
        work.rmdir()


def load_base(miner: Bundle | str | None, settings: ScorerSettings) -> Bundle:
    """The bundle to train on top of: the one named, or the starter that suits the preset. From scratch, it is the
    miner alone of the one named, or nothing."""
    if not miner and not settings.inherits:
        return blank_bundle(settings.language)
    starter = STARTERS["starter-fast" if settings.preset == "fast" else "starter"]
    base = miner if isinstance(miner, Bundle) else load_bundle(miner or starter)
    language = language_of(base.manifest.miner.settings)
    if language != settings.language:
        raise InputError(
            f"That miner reads `{language}`, and the essays are in `{settings.language}`. "
            "Check --language, or leave out --miner."
        )
    return base if settings.inherits else replace(base, manifest=base.manifest.model_copy(update={"scorer": None}))


def scorer_encoder(base: Bundle, settings: ScorerSettings) -> EncoderSettings | None:
    """The encoder that the scorer is to read: the one named, or for the default preset, the miner's or the usual."""
    if settings.encoder or settings.preset != "default":
        return settings.encoder
    usual = EncoderSettings.checked({} if settings.language == ENGLISH else MULTILINGUAL_ENCODER)
    return base.manifest.miner.settings.encoder or usual


def check_towers(settings: ScorerSettings) -> None:
    """Open the paper's towers, so that a wrong name fails now, and not once every essay is mined."""
    if settings.kind == "paper":
        from raysys.scoring.paper_b.towers import WholeTowers

        WholeTowers(settings)


def open_preprocessor(base: Bundle, settings: ScorerSettings, backend: Backend) -> Preprocessor:
    """What cuts, encodes and mines the essays for a scorer with these settings."""
    check_towers(settings)
    return Preprocessor(base.miner, scorer_encoder(base, settings), backend)


def needed_encoders(base: Bundle, settings: ScorerSettings) -> list[EncoderSettings | None]:
    """The encoders that a worker needs in order to train a scorer with these settings."""
    return [*base.encoders, open_preprocessor(base, settings, "onnx").encoder]


def pinned(settings: ScorerSettings, encoder: EncoderSettings | None) -> ScorerSettings:
    """The settings with each encoder named so that any worker finds it, whatever its working folder."""
    absolute = {}
    for tower in ("base", "structure"):
        name = getattr(settings.paper, tower)
        if name != LSTM and Path(name).is_dir():
            absolute[tower] = str(Path(name).resolve())
    return settings.model_copy(update={"encoder": encoder, "paper": settings.paper.model_copy(update=absolute)})
