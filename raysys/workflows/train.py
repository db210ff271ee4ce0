"""`raysys train`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any, Unpack

from raysys.distributed.runtime import WITHOUT_METRICS, is_foreign, ray_session
from raysys.encoder.exports import Backend
from raysys.model.pipeline import Model
from raysys.model.store import Bundle, check_destination, is_starter
from raysys.scoring.prompts import GENERAL
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.training.scorer.extension import extension_settings
from raysys.training.scorer.splits import UNUSED
from raysys.workflows import given
from raysys.workflows.scored import Scored, ScoredFileOptions, record_model


def train(
    data: given.Data,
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
    gpu: bool = False,
    workers: int | None = None,
    storage: str | None = None,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
    **marks: Unpack[ScoredFileOptions],
) -> Model:
    """Fit a scorer on essays that people have scored, and save it. If cut short, the same call goes on.
    With `from_bundle`, their prompts join or replace that model's, and its other scores stay as they are."""
    given.check_counts(workers=workers)
    if miner and from_bundle:
        raise InputError("--from keeps the bundle's own miner, and does not go with --miner.")
    extended, folder = given.bundle_of(from_bundle) if from_bundle else None, given.path_of(output)
    scored = Scored(data, progress, extended.scorer.prompts if extended else (), **marks)
    values = given.values_of(settings) | ({"preset": preset} if preset else {}) | given.origin(language, from_scratch)
    chosen = scored.settings(extension_settings(extended, values) if extended else values)
    if workers and workers > chosen.batch_size:
        raise InputError(f"A batch has {chosen.batch_size} essays, so --workers can be no more. Raise batch_size.")
    check_destination(folder, overwrite)
    essays = scored.gather(chosen, split_column, earlier=_scales_of(extended))
    if extended and list(essays.scales) == [GENERAL] and GENERAL not in extended.scorer.names:
        raise InputError("This model has several prompts. Say which one the essays answer, with --prompt or a column.")
    essays = essays.split_as(essays.split, chosen)
    if unused := int((essays.split == UNUSED).sum()):
        progress.notice(f"{unused:,} copies of held-out essays take no part.")
    prompt_texts = given.texts_by_prompt(prompt_text, list(essays.scales))

    # Only now, so that bad input is refused before torch is imported.
    from raysys.training.scorer.make import load_base, make_scorer, open_preprocessor, work_folder

    base, joined = extended or load_base(given.bundle_of(miner) if miner else None, chosen), is_foreign(address)
    backend: Backend = "cuda" if gpu else "onnx"
    with tracked("train") as run, ExitStack() as stack:
        run.describe(chosen.model_dump() | {"gpu": gpu, "workers": workers})
        run.describe({"data_hash": essays.hash, "miner": base.manifest.hash})
        where: dict[str, Any] = {}
        if workers or address:
            encoders = [*base.encoders, open_preprocessor(base, chosen, backend).encoder]
            place = storage if storage and "://" in storage else str(Path(storage or work_folder(folder)).resolve())
            stack.enter_context(ray_session(address, verbose, num_cpus=workers, **WITHOUT_METRICS))
            from raysys.distributed.store import cluster_store_factory
            from raysys.distributed.train import OnRayTrain

            where = {
                "trainer": OnRayTrain(workers, gpu, place, joined, verbose),
                "make_store": cluster_store_factory(encoders, joined, verbose),
            }
        watched = stack.enter_context(run.watching(progress))
        bundle = make_scorer(
            essays, base, chosen, folder, overwrite, watched, backend, prompt_texts, extend=bool(extended), **where
        )
        record_model(bundle, folder, run)
    return Model(bundle, "onnx" if address else backend)  # this machine need not have a GPU


def _scales_of(extended: Bundle | None) -> EarlierScales | None:
    """A starter's scale says nothing of the user's."""
    if extended is None or is_starter(extended):
        return None
    return EarlierScales(extended.scorer.prompts, extended.scorer.settings.scale, extended.scorer.settings.scales)
