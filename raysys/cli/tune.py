from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING

import click

from raysys.cli.shared import PATH, Command, cluster_options, output_options

if TYPE_CHECKING:
    from raysys.sweep import Trials
    from raysys.tracking import Run


@click.group()
def tune() -> None:
    """Search for the best settings, on Ray Tune."""


@tune.command(cls=Command)
@click.argument("corpus", type=PATH)
@output_options("The YAML file to write the best settings to, for `train-miner --settings`.", PATH)
@click.option("--space", "space_file", type=PATH, help="A YAML file of what to search.  [default: the paper's grid]")
@cluster_options
def miner(
    corpus: Path, output: Path, overwrite: bool, space_file: Path | None, address: str | None, verbose: bool
) -> None:
    """Try settings of the miner on validation folds of the training essays.

    The corpus's test essays take no part. If a sweep is cut short, the same command goes on from where it was.
    """
    import yaml

    from raysys.cli.display import show_progress
    from raysys.distributed.runtime import ray_session
    from raysys.essays.corpus import corpus_hash, read_corpus
    from raysys.files import check_output, text_hash, whole_or_nothing
    from raysys.sweep import Trials
    from raysys.tracking import tracked
    from raysys.tuning import MinerSweep, miner_objective

    sweep, essays = MinerSweep.load(space_file), read_corpus(corpus).train
    check_output(output, overwrite)
    identity = text_hash([corpus_hash(essays), sweep.model_dump_json()])
    found = Trials(output.with_name(f"{output.name}.trials.json"), identity)
    with tracked("tune-miner") as run:
        run.describe(sweep.model_dump() | {"data_hash": corpus_hash(essays)})
        with show_progress(run) as progress:
            objective = miner_objective(sweep, essays, progress)
            with ray_session(address, verbose):
                from raysys.distributed.tune import run_sweep

                run_sweep(sweep, objective, found, progress, verbose)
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
