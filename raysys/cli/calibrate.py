from pathlib import Path

import click

from raysys.cli.scored import Scored, scored_options, sum_up
from raysys.cli.shared import PATH, Command, model_option, output_options
from raysys.support.errors import RaysysError


@click.command(cls=Command)
@output_options("The folder to write the model to.", PATH)
@scored_options
@model_option
def calibrate(scored: Scored, output: Path, overwrite: bool, model: str | None) -> None:
    """Map a model to your own marks, from 20 or more essays a prompt.

    The model goes on ranking essays as it did. Only its scale, mean and spread become yours.
    """
    from raysys.cli.display import notice, show_progress
    from raysys.model.store import STARTER_NOTICE, check_destination, is_starter, load_bundle
    from raysys.scoring.settings import ScorerSettings
    from raysys.tracking import tracked
    from raysys.workflows import calibrate as calibration

    if scored.marking.traits:
        raise RaysysError("A model is calibrated to one score. For traits, use `raysys train`.")
    base = load_bundle(model)
    check_destination(output, overwrite)
    data = scored.gather(ScorerSettings.checked(scored.with_scales({})), least=calibration.MIN_ESSAYS)
    if is_starter(base):
        notice(STARTER_NOTICE)
    with tracked("calibrate") as run:
        run.describe({"data_hash": data.hash, "calibrated_from": base.manifest.hash})
        with show_progress(run) as progress:
            bundle = calibration.calibrate(data, base, output, overwrite, progress)
        sum_up(bundle.manifest, output, "essays, cross-validated", run)
