"""`raysys train`."""

from collections.abc import Sequence
from functools import partial
from typing import Unpack

from raysys.model.pipeline import Model
from raysys.model.store import Bundle, check_destination, is_starter
from raysys.scoring.settings import TUNABLE_PRESETS, ScorerSettings
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.training.scorer.dataset import MOSTLY_HARD, Dataset
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.training.scorer.extension import extension_settings
from raysys.training.scorer.splits import TRAIN, UNUSED
from raysys.workflows import given
from raysys.workflows.computing import Cluster
from raysys.workflows.scored import (
    Scored,
    ScoredFileOptions,
    record_model,
    tell_where_it_is_stored,
)

_ESSAYS_FOR_TUNING = 1000  # its gain has not been measured on fewer


def train(
    data: given.Data | Sequence[given.Data],
    output: given.Place,
    *,
    overwrite: bool = False,
    preset: str | None = None,
    settings: given.Values = None,
    miner: Model | given.Place | None = None,
    language: str | None = None,
    from_scratch: bool = False,
    from_bundle: Model | given.Place | None = None,
    split_column: str | None = None,
    prompt_text: given.PromptText = None,
    tune_encoder: bool | None = None,
    gpu: bool = False,
    workers: int | None = None,
    storage: str | None = None,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
    **marks: Unpack[ScoredFileOptions],
) -> Model:
    """Fit a scorer on essays that people have scored, and save it. If cut short, the same call goes on.
    `data` is a table or a list of them, and may hold review sheets that have come back.

    With `from_bundle`, that model's prompts go on from what they know, new ones are added, and its other scores stay
    as they are. The new model is then compared with it, and a warning is given if it is worse."""
    folder = given.path_of(output)
    cluster = Cluster(gpu, workers, storage, address, verbose)
    with tracked("train", folder.name) as run:
        given.check_counts(workers=workers)
        if miner and from_bundle:
            raise InputError("--from keeps the bundle's own miner, and does not go with --miner.")
        parent = given.bundle_of(from_bundle) if from_bundle else None
        scored = Scored(data, progress, parent.scorer.prompts if parent else (), **marks)
        values = given.values_of(settings) | ({"preset": preset} if preset else {})
        values |= given.origin(language, from_scratch)
        if tune_encoder is not None:
            values["tune_encoder"] = tune_encoder
        chosen = scored.settings(extension_settings(parent, values) if parent else values)
        cluster.check_workers_fit(chosen.batch_size)
        check_destination(folder, overwrite)
        essays = scored.gather(chosen, split_column, earlier=_scales_of(parent))
        if not parent:
            essays = essays.split_as(essays.split, chosen)
            _describe_split(essays, progress)
            chosen = _with_tuning_decided(chosen, essays, gpu, progress)
        prompt_texts = given.texts_by_prompt(prompt_text, list(essays.scales))

        # Only now, so that bad input is refused before torch is imported.
        from raysys.training.scorer.make import TrainingRun, load_base, make_scorer, needed_encoders, work_folder
        from raysys.training.scorer.plan import make_plan
        from raysys.training.scorer.successor import make_successor

        plan = make_plan(essays, parent, chosen, progress) if parent else None
        if plan and plan.fresh:
            _describe_split(plan.fresh, progress)
        base = parent or load_base(given.bundle_of(miner) if miner else None, chosen)
        run.describe(chosen.model_dump() | {"gpu": gpu, "workers": workers})
        run.describe({"data_hash": essays.hash, "miner": base.manifest.hash})
        encoders = partial(needed_encoders, base, chosen)
        with cluster.computing(work_folder(folder), encoders) as compute, run.watching(progress) as watched:
            if plan:
                training = TrainingRun(chosen, prompt_texts, work_folder(folder), compute, watched)
                bundle = make_successor(plan, base, training, folder, overwrite)
            else:
                bundle = make_scorer(essays, base, chosen, folder, overwrite, watched, compute, prompt_texts)
        record_model(bundle, folder, run)
    tell_where_it_is_stored(run, progress)
    _warn_if_worse(bundle, progress)
    return Model(bundle, "onnx" if address else cluster.backend)  # this machine need not have a GPU


def _with_tuning_decided(settings: ScorerSettings, essays: Dataset, gpu: bool, progress: Progress) -> ScorerSettings:
    """Unless the user has chosen, the encoder is tuned where there is one, a GPU, and enough essays to gain by it."""
    if settings.tune_encoder is not None:
        return settings
    has_enough = (essays.split == TRAIN).sum() >= _ESSAYS_FOR_TUNING
    if not (gpu and has_enough and settings.preset in TUNABLE_PRESETS):
        return settings
    progress.notice("With a GPU, the encoder is tuned too. To keep it frozen, pass --no-tune-encoder.")
    return settings.model_copy(update={"tune_encoder": True})


def _scales_of(parent: Bundle | None) -> EarlierScales:
    """The scales that the new model is to keep. A starter's say nothing of the user's."""
    if parent is None or is_starter(parent):
        return EarlierScales()
    settings = parent.scorer.settings
    return EarlierScales(parent.scorer.prompts, settings.scale, list(settings.scales.values()), is_retrained=True)


def _describe_split(essays: Dataset, progress: Progress) -> None:
    """Tell the user what is unusual in the split of prompts that are trained from nothing."""
    for index, name in enumerate(essays.scales):
        if (essays.is_picked & essays.is_fair)[essays.prompts == index].any():  # for want of others
            progress.notice(MOSTLY_HARD.format(prompt=name))
    unused = int((essays.split == UNUSED).sum())
    if unused:
        progress.notice(f"{unused:,} copies of held-out essays take no part.")


def _warn_if_worse(bundle: Bundle, progress: Progress) -> None:
    """A caller in Python prints no summary, and must hear of this all the same."""
    parent = bundle.manifest.scorer.parent if bundle.manifest.scorer else None
    if parent and parent.verdict == "worse":
        progress.notice("The new model is worse than its parent. Its model card has the figures.")
