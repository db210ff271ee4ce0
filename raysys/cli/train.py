from pathlib import Path
from typing import TYPE_CHECKING

import click

from raysys.cli.scored import Scored, gpu_option, miner_option, scored_options, split_option, sum_up
from raysys.cli.shared import (
    PATH,
    Command,
    cluster_options,
    output_options,
    prompt_text_option,
    read_prompt_texts,
    settings_option,
)
from raysys.support.errors import RaysysError

if TYPE_CHECKING:
    from raysys.support.arrays import Weights
    from raysys.support.progress import Progress
    from raysys.training.loop import Lesson


@click.command(cls=Command)
@output_options("The folder to write the model to.", PATH)
@scored_options
@split_option
@click.option("--preset", type=click.Choice(["default", "fast", "large", "paper"]), help="The kind of model.")
@settings_option
@miner_option
@prompt_text_option
@gpu_option
@click.option("--workers", type=click.IntRange(1), help="Train on Ray Train, with this many CPUs or GPUs.")
@click.option("--storage", metavar="PATH|URI", help="Where their checkpoints go.  [default: beside the output]")
@cluster_options
def train(
    scored: Scored,
    output: Path,
    overwrite: bool,
    split_column: str | None,
    preset: str | None,
    settings_file: Path | None,
    miner: str | None,
    prompt_text: tuple[str, ...],
    gpu: bool,
    workers: int | None,
    storage: str | None,
    address: str | None,
    verbose: bool,
) -> None:
    """Fit a scorer on essays that people have scored.

    Each prompt needs 30 essays or more. If a run is cut short, the same command goes on from where it was.
    """
    from raysys.cli.display import notice, show_progress
    from raysys.distributed.runtime import WITHOUT_METRICS, ray_session
    from raysys.model.store import check_destination
    from raysys.scoring.settings import ScorerSettings
    from raysys.tracking import tracked
    from raysys.training.splits import UNUSED

    chosen = ScorerSettings.read_yaml(settings_file) | ({"preset": preset} if preset else {})
    settings = scored.settings(chosen)
    if workers and workers > settings.batch_size:
        raise RaysysError(f"A batch has {settings.batch_size} essays, so --workers can be no more. Raise batch_size.")
    check_destination(output, overwrite)
    data = scored.gather(settings, split_column)
    data = data.split_as(data.split, settings)
    if unused := int((data.split == UNUSED).sum()):
        notice(f"{unused:,} copies of held-out essays take no part.")
    prompt_texts = read_prompt_texts(prompt_text, list(data.scales))

    from raysys.workflows.train import load_base, make_scorer, work_folder

    base = load_base(miner, settings)

    def on_ray(lesson: "Lesson", progress: "Progress") -> "Weights":
        place = storage if storage and "://" in storage else str(Path(storage or work_folder(output)).resolve())
        with ray_session(address, verbose, num_cpus=workers, **WITHOUT_METRICS):
            from raysys.distributed.train import OnRayTrain

            return OnRayTrain(workers or 1, gpu, place, bool(address), verbose)(lesson, progress)

    with tracked("train") as run:
        run.describe(settings.model_dump() | {"gpu": gpu, "workers": workers})
        run.describe({"data_hash": data.hash, "miner": base.manifest.hash})
        with show_progress(run) as progress:
            trainer = on_ray if workers else None
            bundle = make_scorer(
                data, base, settings, output, overwrite, progress, "cuda" if gpu else "onnx", prompt_texts, trainer
            )
        sum_up(bundle.manifest, output, "held-out essays", run)
