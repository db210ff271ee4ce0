from collections import ChainMap
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING

import click

from raysys.cli.scored import Scored, gpu_option, miner_option, scored_options, split_option
from raysys.cli.shared import PATH, Command, cluster_options, output_options
from raysys.support.files import check_output, text_hash, whole_or_nothing
from raysys.support.progress import Progress

if TYPE_CHECKING:
    from raysys.tracking import Run
    from raysys.training.sweep import Trials
    from raysys.workflows.tune import MinerSweep, ReaderSweep, ScorerSweep


@click.group()
def tune() -> None:
    """Search for the best settings, on Ray Tune."""


@tune.command(cls=Command)
@click.argument("corpus", type=PATH)
@output_options("The YAML file to write the best settings to, for `train-miner --settings`.", PATH)
@click.option("--space", "space_file", type=PATH, help="A YAML file of what to search.  [default: a grid of LSTMs]")
@cluster_options
def miner(
    corpus: Path, output: Path, overwrite: bool, space_file: Path | None, address: str | None, verbose: bool
) -> None:
    """Try settings of the miner on validation folds of the training essays.

    The corpus's test essays take no part. If a sweep is cut short, the same command goes on from where it was.
    """
    from raysys.essays.corpus import corpus_hash, read_corpus
    from raysys.workflows.tune import MinerSweep, ReaderSweep

    labelled = read_corpus(corpus)
    sweep, essays = (ReaderSweep if labelled.has_elements else MinerSweep).load(space_file), labelled.train
    objective = partial(sweep.objective, essays)
    _run("tune-miner", sweep, objective, {"data_hash": corpus_hash(essays)}, output, overwrite, address, verbose)


@tune.command(cls=Command)
@output_options("The YAML file to write the best settings to, for `train --settings`.", PATH)
@scored_options
@split_option
@click.option("--space", "space_file", type=PATH, help="A YAML file of what to search.  [default: a small search]")
@miner_option
@gpu_option
@cluster_options
def scorer(
    scored: Scored,
    output: Path,
    overwrite: bool,
    split_column: str | None,
    space_file: Path | None,
    miner: str | None,
    gpu: bool,
    address: str | None,
    verbose: bool,
) -> None:
    """Try settings of the scorer on folds of scored essays.

    The essays that `raysys train` holds out take no part. If a sweep is cut short, the same command goes on.
    """
    from raysys.workflows.train import clear_work, load_base, work_folder
    from raysys.workflows.tune import ScorerSweep, scorer_objective

    sweep, work = ScorerSweep.load(space_file), work_folder(output)
    sweep = sweep.model_copy(update={"settings": scored.with_scales(sweep.settings)})
    base = load_base(miner, scored.settings(dict(ChainMap(*sweep.corners(), sweep.settings))))
    data = scored.gather(sweep.settings_for({}), split_column)
    data = data.split_as(data.split, sweep.settings_for({}))
    facts = {"data_hash": text_hash([data.hash, data.split.tolist()]), "miner": base.manifest.hash}
    objective = partial(scorer_objective, sweep, data, base, "cuda" if gpu else "onnx", work)
    _run("tune-scorer", sweep, objective, facts, output, overwrite, address, verbose, gpu)
    clear_work(work)


def _run(
    command: str,
    sweep: "MinerSweep | ReaderSweep | ScorerSweep",
    make_objective: Callable[[Progress], Callable[..., float]],
    facts: dict[str, str],
    output: Path,
    overwrite: bool,
    address: str | None,
    verbose: bool,
    gpu: bool = False,
) -> None:
    import yaml

    from raysys.cli.display import show_progress
    from raysys.distributed.runtime import ray_session
    from raysys.tracking import tracked
    from raysys.training.sweep import Trials

    check_output(output, overwrite)
    found = Trials(output.with_name(f"{output.name}.trials.json"), text_hash([facts, sweep.model_dump_json()]))
    with tracked(command) as run:
        run.describe(sweep.model_dump() | facts)
        with show_progress(run) as progress:
            objective = make_objective(progress)
            with ray_session(address, verbose):
                from raysys.distributed.tune import run_sweep

                run_sweep(sweep, objective, found, progress, verbose, gpu)
        _report(found, sweep.metric, run)
        with whole_or_nothing(output, overwrite) as draft:
            draft.write_text(yaml.safe_dump(sweep.settings | found.ranked()[0][0]))
        click.echo(f"Wrote the best settings to {output}")
    found.path.unlink()


def _report(found: "Trials", metric: str, run: "Run") -> None:
    click.echo(f"rank  {metric}  folds  settings")
    for rank, (choice, figures) in enumerate(found.ranked(), 1):
        name = ", ".join(f"{key}={value}" for key, value in choice.items())
        click.echo(f"{rank:>4}  {mean(figures):>{len(metric)}.3f}  {len(figures):>5}  {name}")
        child = run.child(name)
        child.describe(choice)
        child.measure(metric, mean(figures))
        for fold, value in enumerate(figures):
            child.measure(f"fold_{metric}", value, fold)
    run.measure(metric, mean(found.ranked()[0][1]))
