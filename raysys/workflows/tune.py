"""`raysys tune miner` and `raysys tune scorer`. If a sweep is cut short, the same call goes on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Unpack

import yaml

from raysys.distributed.runtime import ray_session
from raysys.essays.corpus import corpus_hash, read_corpus
from raysys.support.files import check_output, text_hash, whole_or_nothing
from raysys.support.progress import QUIET, Progress
from raysys.tracking import Run, tracked
from raysys.training.scorer.make import clear_work, load_base, work_folder
from raysys.training.search.searches import MinerSweep, ReaderSweep, ScorerSweep
from raysys.training.search.sweep import Choice, Objective, Trials
from raysys.workflows import given
from raysys.workflows.scored import Scored, ScoredFileOptions


@dataclass(frozen=True)
class Ranking:
    """What a sweep found. As text, it is what the command prints."""

    output: Path
    metric: str
    trials: Sequence[tuple[Choice, Sequence[float]]]  # the best first, each with a figure for each fold

    def __str__(self) -> str:
        lines = [
            f"{rank:>4}  {mean(figures):>{len(self.metric)}.3f}  {len(figures):>5}  {_describe(choice)}"
            for rank, (choice, figures) in enumerate(self.trials, 1)
        ]
        return "\n".join([f"rank  {self.metric}  folds  settings", *lines, f"Wrote the best settings to {self.output}"])

    def record(self, run: Run) -> None:
        """Give each trial a child run, and the parent the best trial's figure."""
        for choice, figures in self.trials:
            child = run.child(_describe(choice))
            child.describe(choice)
            child.measure(self.metric, mean(figures))
            for fold, value in enumerate(figures):
                child.measure(f"fold_{self.metric}", value, fold)
        _, best_figures = self.trials[0]
        run.measure(self.metric, mean(best_figures))


def _describe(choice: Choice) -> str:
    return ", ".join(f"{key}={value}" for key, value in choice.items())


@dataclass(frozen=True)
class _Search:
    """A sweep, with what it is measured on."""

    command: str  # as MLflow names the run
    sweep: MinerSweep | ReaderSweep | ScorerSweep
    make_objective: Callable[[Progress], Objective]  # slow, so it is called only after all checks
    hashes: dict[str, str]  # of the essays and any miner


@dataclass(frozen=True)
class _Cluster:
    """Where the trials run."""

    address: str | None
    verbose: bool
    gpu: bool = False


def tune_miner(
    corpus: Path,
    output: given.Place,
    *,
    overwrite: bool = False,
    space: Path | None = None,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
) -> Ranking:
    """Try settings on validation folds of the training essays, and write the best."""
    labelled = read_corpus(corpus)
    for note in labelled.notes:
        progress.notice(note)
    sweep = ReaderSweep.load(space) if labelled.has_elements else MinerSweep.load(space)
    hashes = {"data_hash": corpus_hash(labelled.train)}
    search = _Search("tune-miner", sweep, partial(sweep.objective, labelled.train), hashes)
    return _run_search(search, _Cluster(address, verbose), given.path_of(output), overwrite, progress)


def tune_scorer(
    data: given.Data,
    output: given.Place,
    *,
    overwrite: bool = False,
    split_column: str | None = None,
    space: Path | None = None,
    miner: str | None = None,
    gpu: bool = False,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
    **marks: Unpack[ScoredFileOptions],
) -> Ranking:
    """Try settings on folds of the essays that `train` does not hold out, and write the best."""
    scored = Scored(data, progress, **marks)
    path = given.path_of(output)
    sweep = ScorerSweep.load(space)
    sweep = sweep.model_copy(update={"settings": scored.with_scales(sweep.settings)})
    fixed = sweep.settings_for({})
    base = load_base(miner, fixed)  # no setting that a sweep may vary bears on it
    essays = scored.gather(fixed, split_column)
    essays = essays.split_as(essays.split, fixed)

    work = work_folder(path)
    make_objective = partial(sweep.objective, essays, base, "cuda" if gpu else "onnx", work)
    hashes = {"data_hash": text_hash([essays.hash, essays.split.tolist()]), "miner": base.manifest.hash}
    search = _Search("tune-scorer", sweep, make_objective, hashes)
    ranking = _run_search(search, _Cluster(address, verbose, gpu), path, overwrite, progress)
    clear_work(work)
    return ranking


def _run_search(search: _Search, cluster: _Cluster, output: Path, overwrite: bool, progress: Progress) -> Ranking:
    """Run the trials that are not finished, record them all, and write the best settings to `output`."""
    check_output(output, overwrite)
    sweep = search.sweep
    identity = text_hash([search.hashes, sweep.model_dump_json()])
    trials = Trials(output.with_name(f"{output.name}.trials.json"), identity)
    with tracked(search.command) as run:
        run.describe(sweep.model_dump() | search.hashes)
        objective = search.make_objective(progress)
        with ray_session(cluster.address, cluster.verbose):
            from raysys.distributed.tune import run_sweep

            run_sweep(sweep, objective, trials, progress, cluster.verbose, cluster.gpu)
        ranking = Ranking(output, sweep.metric, trials.ranked())
        ranking.record(run)
        best_choice, _ = ranking.trials[0]
        with whole_or_nothing(output, overwrite) as draft:
            draft.write_text(yaml.safe_dump(sweep.chosen(best_choice)))
    trials.path.unlink()
    return ranking
