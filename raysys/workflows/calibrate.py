"""`raysys calibrate`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from raysys.model.pipeline import Model
from raysys.model.store import STARTER_NOTICE, check_destination, is_starter
from raysys.scoring.prompts import Prompt
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.training.scorer import calibration
from raysys.training.scorer.earlier_scales import EarlierScales
from raysys.workflows import given
from raysys.workflows.marking import names_traits
from raysys.workflows.scored import (
    Scored,
    ScoredFileOptions,
    record_model,
    tell_where_it_is_stored,
)


def calibrate(
    data: given.Data | Sequence[given.Data],
    output: given.Place,
    *,
    overwrite: bool = False,
    model: Model | given.Place | None = None,
    progress: Progress = QUIET,
    **marks: Unpack[ScoredFileOptions],
) -> Model:
    """Map a model to the scale, mean and spread of 20 or more marks a prompt, and save it. Its ranking stays."""
    folder = given.path_of(output)
    with tracked("calibrate", folder.name) as run:
        base = given.bundle_of(model)
        if names_traits(marks):
            raise InputError("A model is calibrated to one score. For traits, use `raysys train`.")
        scored = Scored(data, progress, list(map(_without_traits, base.scorer.prompts)), **marks)
        check_destination(folder, overwrite)
        earlier = EarlierScales(() if is_starter(base) else base.scorer.prompts)  # a starter's scale is not the user's
        essays = scored.gather(scored.settings({}), least=calibration.MIN_ESSAYS, earlier=earlier, with_traits=False)
        if is_starter(base):
            progress.notice(STARTER_NOTICE)
        run.describe({"data_hash": essays.hash, "calibrated_from": base.manifest.hash})
        bundle = calibration.calibrate(essays, base, folder, overwrite, progress)
        record_model(bundle, folder, run)
    tell_where_it_is_stored(run, progress)
    return Model(bundle)


def _without_traits(prompt: Prompt) -> Prompt:
    """The prompt with no traits in its marking, so that a file's columns for them are not read."""
    return prompt.model_copy(update={"marking": prompt.marking and replace(prompt.marking, traits=())})
