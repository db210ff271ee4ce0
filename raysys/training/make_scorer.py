"""From scored essays to a saved bundle."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.files import EncoderSettings
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.analyst import Analyst
from raysys.model.manifest import FORMAT_VERSION, ScorerEntry
from raysys.model.store import STARTERS, Bundle, load_bundle, save_bundle
from raysys.scoring.scorer import TrainedScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats
from raysys.support.files import remove
from raysys.support.progress import Progress
from raysys.text.markup import word_count
from raysys.training.dataset import Dataset
from raysys.training.loop import Trainer, alone
from raysys.training.preparation import prepare
from raysys.training.scorer import finish_scorer, fit_scores
from raysys.training.splits import TEST, TRAIN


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
    analyst, work = open_analyst(base, settings, backend), work_folder(output)
    prepared, settings = prepare(data.texts, analyst, work, progress), pinned(settings, analyst.encoder)
    trainer = trainer or alone(work, "cuda" if backend == "cuda" else "cpu")
    fitted = fit_scores(data, prepared, base, analyst, settings, trainer, progress)
    trained = finish_scorer(data, fitted, prepared.evidence, prompt_texts or {}, settings)
    bundle = save_scorer(data, base, trained, fitted.raw, output, overwrite)
    clear_work(work)
    return bundle


def load_base(miner: str | None, settings: ScorerSettings) -> Bundle:
    """The bundle to train on top of: the one named, or the starter that suits the preset."""
    return load_bundle(miner or STARTERS["starter-fast" if settings.preset == "fast" else "starter"])


def scorer_encoder(base: Bundle, settings: ScorerSettings) -> EncoderSettings | None:
    if settings.encoder or settings.preset != "default":
        return settings.encoder
    return base.manifest.miner.settings.encoder or EncoderSettings()


def check_towers(settings: ScorerSettings) -> None:
    """A wrong name should fail now, and not once every essay is mined."""
    if settings.kind == "paper":
        from raysys.scoring.paper_towers import WholeTowers

        WholeTowers(settings)


def open_analyst(base: Bundle, settings: ScorerSettings, backend: Backend) -> Analyst:
    check_towers(settings)
    return Analyst(base.miner, scorer_encoder(base, settings), backend)


def pinned(settings: ScorerSettings, encoder: EncoderSettings | None) -> ScorerSettings:
    return settings.model_copy(update={"encoder": encoder})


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
    report = report_files(validation, f"This model, {essays}")
    version = base.manifest.format_version if calibrated else FORMAT_VERSION  # calibration changes no weight
    return save_bundle(output, base.manifest.miner, entry, weights, overwrite, report, version)


def _judged(data: Dataset, prompt: int, column: int, raw: Floats) -> Judged:
    rows = np.flatnonzero((data.split == TEST) & (data.prompts == prompt) & ~np.isnan(data.marks[:, column]))
    essays = [Judgement(data.marks[at, column], raw[at, column], word_count(data.texts[at])) for at in rows]
    return Judged(list(data.scales)[prompt], data.scale(prompt, column), essays)
