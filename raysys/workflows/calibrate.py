"""`raysys calibrate`."""

from dataclasses import replace
from typing import Unpack

from raysys.model.pipeline import Model
from raysys.model.store import STARTER_NOTICE, check_destination, is_starter
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.training.scorer import calibration
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.workflows import given
from raysys.workflows.scored import Scored, ScoredFileOptions, record_model


def calibrate(
    data: given.Data,
    output: given.Place,
    *,
    overwrite: bool = False,
    model: Model | given.Place | None = None,
    progress: Progress = QUIET,
    **marks: Unpack[ScoredFileOptions],
) -> Model:
    """Map a model to the scale, mean and spread of 20 or more marks a prompt, and save it. Its ranking stays."""
    base, folder = given.bundle_of(model), given.path_of(output)
    known = [
        own.model_copy(update={"marking": own.marking and replace(own.marking, traits=())})
        for own in base.scorer.prompts
    ]
    scored = Scored(data, progress, known, **marks)
    if scored.marking.traits:
        raise InputError("A model is calibrated to one score. For traits, use `raysys train`.")
    check_destination(folder, overwrite)
    earlier = None if is_starter(base) else EarlierScales(base.scorer.prompts)  # a starter's is not the user's
    essays = scored.gather(scored.settings({}), least=calibration.MIN_ESSAYS, earlier=earlier)
    if is_starter(base):
        progress.notice(STARTER_NOTICE)
    with tracked("calibrate") as run:
        run.describe({"data_hash": essays.hash, "calibrated_from": base.manifest.hash})
        bundle = calibration.calibrate(essays, base, folder, overwrite, progress)
        record_model(bundle, folder, run)
    return Model(bundle)
