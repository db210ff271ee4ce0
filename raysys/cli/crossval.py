import json
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from raysys.cli.scored import Scored, gpu_option, miner_option, scored_options
from raysys.cli.shared import PATH, Command, cluster_options
from raysys.support.errors import RaysysError
from raysys.support.files import check_output, whole_or_nothing

if TYPE_CHECKING:
    from raysys.scoring.settings import ScorerSettings
    from raysys.tracking import Run


@click.command(cls=Command)
@click.option("-o", "--output", type=PATH, default="crossval", show_default=True, help="The folder for the results.")
@scored_options
@click.option(
    "--preset",
    "presets",
    multiple=True,
    default=["default"],
    metavar="NAME|FILE",
    help="A preset, or a YAML file of settings. Repeat it to compare others with the first.",
)
@click.option("--folds", default="5", show_default=True, metavar="N|FILE", help="Seeded folds, or a table of yours.")
@click.option("--keep-models", is_flag=True, help="Save each cell's model too.")
@miner_option
@gpu_option
@click.option("--workers", type=click.IntRange(1), help="The CPUs of a private cluster.  [default: all]")
@cluster_options
def crossval(
    scored: Scored,
    output: Path,
    presets: tuple[str, ...],
    folds: str,
    keep_models: bool,
    miner: str | None,
    gpu: bool,
    workers: int | None,
    address: str | None,
    verbose: bool,
) -> None:
    """Cross-validate one or more kinds of model, on Ray.

    Finished cells are kept in the output folder, so the same command repeats none.
    """
    from raysys.cli.display import show_progress
    from raysys.distributed.runtime import WITHOUT_METRICS, ray_session
    from raysys.tracking import tracked
    from raysys.workflows.crossval import Study, given_splits, rotating_splits
    from raysys.workflows.train import load_base

    variants = _variants(presets, scored)
    bases = {load_base(miner, own).manifest.hash for own in variants.values()}
    if folds.isdecimal() and int(folds) < 3:
        raise RaysysError("--folds must be 3 or more: to train, to stop and to measure.")
    first = next(iter(variants.values()))
    data = scored.gather(first)
    given = rotating_splits(data, int(folds), first.seed) if folds.isdecimal() else given_splits(data, Path(folds))
    splits = [data.split_as(split, first) for split in given]
    check_output(output / "figures.json", overwrite=True)
    study = Study(variants, splits, miner, "cuda" if gpu else "onnx", output, keep_models)

    with tracked("crossval") as run, ExitStack() as stack:
        run.describe({"data_hash": data.hash, "miner": ", ".join(sorted(bases)), "folds": len(splits)})
        progress = stack.enter_context(show_progress(run))

        def on_ray(cells: Any, essays: Any, base: Any) -> Any:
            with ray_session(address, verbose, num_cpus=workers, **WITHOUT_METRICS):
                from raysys.distributed.crossval import fit_cells

                yield from fit_cells(cells, essays, base, keep_models, bool(address), verbose)

        figures = study.run(on_ray, progress)
        stack.close()
        with whole_or_nothing(output / "figures.json", overwrite=True) as draft:
            draft.write_text(json.dumps(figures, indent=2) + "\n")
        _report(figures, variants, run)
        click.echo(f"Wrote the figures, and each variant's predictions, to {output}")


def _variants(presets: tuple[str, ...], scored: Scored) -> dict[str, "ScorerSettings"]:
    from raysys.scoring.settings import PRESETS, ScorerSettings

    variants = {}
    for preset in presets:
        values = {"preset": preset} if preset in PRESETS else ScorerSettings.read_yaml(Path(preset))
        variants[Path(preset).stem] = scored.settings(values)
    if len(variants) < len(presets):
        raise RaysysError("Two presets or files have the same name. Rename one.")
    if len({own.model_dump_json(include={"pool_prompts", "scale", "scales"}) for own in variants.values()}) > 1:
        raise RaysysError("The variants differ in their prompts or scales, so they cannot be compared.")
    return variants


def _report(figures: dict[str, dict[str, Any]], variants: dict[str, "ScorerSettings"], run: "Run") -> None:
    for name, own in figures.items():
        tested = "" if own.get("p") is None else f"; p = {own['p']:.3f} against {next(iter(figures))}"
        low, high = own["interval"]
        click.echo(f"{name}: mean QWK {own['mean']:.3f} (95% interval {low:.3f} to {high:.3f}){tested}")
        child = run.child(name)
        child.describe(variants[name].model_dump())
        child.measure("mean_qwk", own["mean"])
        for prompt, qwk in own["qwk"].items():
            child.measure(f"qwk.{prompt}", qwk)
            click.echo(f"  Prompt {prompt!r}: {qwk:.3f}")
