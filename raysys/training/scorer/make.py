"""From scored essays to a saved bundle."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.files import MULTILINGUAL_ENCODER, EncoderSettings
from raysys.evaluation.checks import Figures, Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.model.manifest import FORMAT_VERSION, ScorerEntry, language_of
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import STARTERS, Bundle, blank_bundle, load_bundle, save_bundle
from raysys.scoring.prompts import Target
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import LSTM, ScorerSettings
from raysys.support.arrays import Floats
from raysys.support.errors import InputError
from raysys.support.files import cache_folder, remove, text_hash
from raysys.support.locations import is_local
from raysys.support.progress import Progress
from raysys.text.hashing import source_runs
from raysys.text.languages import ENGLISH
from raysys.text.visible import word_count
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.extension import joined
from raysys.training.scorer.fit import finish_scorer, fit_scores
from raysys.training.scorer.loop import Trainer, alone
from raysys.training.scorer.preparation import prepare
from raysys.training.scorer.splits import TEST, TRAIN
from raysys.training.store import InMemory, StoreFactory


def work_folder(output: Path) -> Path:
    """Beside the output, or in the cache if that is in a store, since checkpoints are written often."""
    if not is_local(output):
        return cache_folder() / "work" / text_hash([str(output)])[:24]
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
    extend: bool = False,
    make_store: StoreFactory = InMemory,
) -> Bundle:
    """Train over the miner of `base`, or `extend` its scorer by the prompts of `data`.
    A run that was cut short goes on from its folder beside `output`."""
    preprocessor, work = open_preprocessor(base, settings, backend), work_folder(output)
    settings, texts = pinned(settings, preprocessor.encoder), prompt_texts or {}
    sources = [source_runs(texts.get(name, "")) for name in data.scales]
    kept = work if make_store is InMemory else None  # other nodes need not have this folder
    prepared = prepare(data.texts, preprocessor, kept, progress, make_store, [sources[at] for at in data.prompts])
    trainer = trainer or alone(work, gpu=backend == "cuda")
    fitted = fit_scores(data, prepared, base, preprocessor, settings, trainer, progress, extend)
    trained = prepared.digest(partial(finish_scorer, data, fitted, texts, settings, base.scorer if extend else None))
    bundle = save_scorer(
        data, base, trained, fitted.raw, fitted.gaps, output, overwrite, "extended" if extend else "trained"
    )
    clear_work(work)
    return bundle


def load_base(miner: Bundle | str | None, settings: ScorerSettings) -> Bundle:
    """The bundle to train on top of: the one named, or the starter that suits the preset. From scratch, it is the
    miner alone of the one named, or nothing."""
    if not miner and not settings.inherits:
        return blank_bundle(settings.language)
    starter = STARTERS["starter-fast" if settings.preset == "fast" else "starter"]
    base = miner if isinstance(miner, Bundle) else load_bundle(miner or starter)
    if (language := language_of(base.manifest.miner.settings)) != settings.language:
        raise InputError(
            f"That miner reads `{language}`, and the essays are in `{settings.language}`. "
            "Check --language, or leave out --miner."
        )
    return base if settings.inherits else replace(base, manifest=base.manifest.model_copy(update={"scorer": None}))


def scorer_encoder(base: Bundle, settings: ScorerSettings) -> EncoderSettings | None:
    if settings.encoder or settings.preset != "default":
        return settings.encoder
    usual = EncoderSettings.checked({} if settings.language == ENGLISH else MULTILINGUAL_ENCODER)
    return base.manifest.miner.settings.encoder or usual


def check_towers(settings: ScorerSettings) -> None:
    """A wrong name should fail now, and not once every essay is mined."""
    if settings.kind == "paper":
        from raysys.scoring.paper_b.towers import WholeTowers

        WholeTowers(settings)


def open_preprocessor(base: Bundle, settings: ScorerSettings, backend: Backend) -> Preprocessor:
    check_towers(settings)
    return Preprocessor(base.miner, scorer_encoder(base, settings), backend)


def pinned(settings: ScorerSettings, encoder: EncoderSettings | None) -> ScorerSettings:
    """With each encoder named so that any worker finds it, whatever its working folder."""
    folders = {name: getattr(settings.paper, name) for name in ("base", "structure")}
    absolute = {name: str(Path(own).resolve()) for name, own in folders.items() if own != LSTM and Path(own).is_dir()}
    return settings.model_copy(update={"encoder": encoder, "paper": settings.paper.model_copy(update=absolute)})


def save_scorer(
    data: Dataset,
    base: Bundle,
    trained: TrainedScorer,
    raw: Floats,
    gaps: Floats,
    output: Path,
    overwrite: bool,
    how: Literal["trained", "calibrated", "extended"] = "trained",
) -> Bundle:
    """With the figures and the report for the test essays, whose `raw` scores and `gaps` are [essays, scores]."""
    judged, calibrated, figures = [], how == "calibrated", {}
    for index, prompt in enumerate(trained.prompts):
        own, *traits = (_judged(data, index, target, raw, gaps) for target in prompt.targets)
        judged.append(replace(own, traits=[trait for trait in traits if trait.essays]))
    validation = validate(judged, Thresholds())
    for index, (name, measured) in enumerate(validation["prompts"].items()):
        fitted_on = np.count_nonzero((data.prompts == index) & (data.split == (TEST if calibrated else TRAIN)))
        figures[name] = {"train_essays": fitted_on, "test_essays": measured["essays"], "exact": measured["exact"]}
        figures[name] |= _qwk("qwk", measured)
        for trait in trained.prompts[index].traits:
            figures[name] |= _qwk(f"trait_qwk.{trait.name}", measured["traits"].get(trait.name))
    if how == "extended" and base.manifest.scorer:
        trained = joined(base.scorer, trained)
        figures = {name: (base.manifest.scorer.figures | figures)[name] for name in trained.names}
    entry = ScorerEntry(
        settings=trained.settings,
        data_hash=data.hash,
        prompts=trained.prompts,
        figures=figures,
        calibrated_from=base.manifest.hash if calibrated else None,
    )
    essays = "cross-validated on the marked essays" if calibrated else "on the essays held out of its training"
    weights = {"miner": base.miner.weights, "scorer": trained.weights}
    report = report_files(validation, f"The model {output.resolve().name}, {essays}")
    version = base.manifest.format_version if calibrated else FORMAT_VERSION  # calibration changes no weight
    return save_bundle(output, base.manifest.miner, entry, weights, overwrite, report, version)


def _qwk(name: str, measured: Figures | None) -> dict[str, float | None]:
    """With the ends of its 95% interval."""
    keys = {name: "value", f"low_{name}": "low", f"high_{name}": "high"}
    return {own: measured["checks"]["qwk"][key] if measured else None for own, key in keys.items()}


def _judged(data: Dataset, prompt: int, target: Target, raw: Floats, gaps: Floats) -> Judged:
    column, essays = target.column, []
    for at in np.flatnonzero((data.split == TEST) & (data.prompts == prompt) & ~np.isnan(data.marks[:, column])):
        ratings = () if data.ratings is None else tuple(data.ratings[at, column].tolist())
        essay = Judgement(data.marks[at, column], raw[at, column], word_count(data.texts[at]), ratings)
        if target.uncertainty:
            low, high, priority = target.uncertainty.assess(raw[at, column], gaps[at, column], target.scale)
            essay = replace(essay, interval=(low, high), priority=None if column else priority)
        essays.append(essay)
    return Judged(target.name, target.scale, essays, data.rule(column))
