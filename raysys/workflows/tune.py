"""`raysys tune miner` and `raysys tune scorer`. If a sweep is cut short, the same call goes on."""

from collections import ChainMap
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
from raysys.training.search.searches import MinerSweep, ReaderSweep, ScorerSweep, scorer_objective
from raysys.training.search.sweep import Choice, Trials
from raysys.workflows import given
from raysys.workflows.scored import Scored, ScoredFileOptions


@dataclass(frozen=True)
class Ranking:
    output: Path
    metric: str
    trials: Sequence[tuple[Choice, Sequence[float]]]  # the best first, each with a figure for each fold

    def __str__(self) -> str:
        lines = [
            f"{rank:>4}  {mean(figures):>{len(self.metric)}.3f}  {len(figures):>5}  {_name(choice)}"
            for rank, (choice, figures) in enumerate(self.trials, 1)
        ]
        return "\n".join([f"rank  {self.metric}  folds  settings", *lines, f"Wrote the best settings to {self.output}"])

    def record(self, run: Run) -> None:
        for choice, figures in self.trials:
            child = run.child(_name(choice))
            child.describe(choice)
            child.measure(self.metric, mean(figures))
            for fold, value in enumerate(figures):
                child.measure(f"fold_{self.metric}", value, fold)
        run.measure(self.metric, mean(self.trials[0][1]))


def _name(choice: Choice) -> str:
    return ", ".join(f"{key}={value}" for key, value in choice.items())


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
    sweep = (ReaderSweep if labelled.has_elements else MinerSweep).load(space)
    objective, facts = partial(sweep.objective, labelled.train), {"data_hash": corpus_hash(labelled.train)}
    return _run("tune-miner", sweep, objective, facts, given.path_of(output), overwrite, address, verbose, progress)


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
    scored, sweep, work = Scored(data, progress, **marks), ScorerSweep.load(space), work_folder(given.path_of(output))
    sweep = sweep.model_copy(update={"settings": scored.with_scales(sweep.settings)})
    base = load_base(miner, scored.settings(sweep.chosen(dict(ChainMap(*sweep.corners())))))
    essays = scored.gather(sweep.settings_for({}), split_column)
    essays = essays.split_as(essays.split, sweep.settings_for({}))
    facts = {"data_hash": text_hash([essays.hash, essays.split.tolist()]), "miner": base.manifest.hash}
    objective = partial(scorer_objective, sweep, essays, base, "cuda" if gpu else "onnx", work)
    ranking = _run(
        "tune-scorer", sweep, objective, facts, given.path_of(output), overwrite, address, verbose, progress, gpu
    )
    clear_work(work)
    return ranking


def _run(
    command: str,
    sweep: MinerSweep | ReaderSweep | ScorerSweep,
    make_objective: Callable[[Progress], Callable[..., float]],
    facts: dict[str, str],
    output: Path,
    overwrite: bool,
    address: str | None,
    verbose: bool,
    progress: Progress,
    gpu: bool = False,
) -> Ranking:
    check_output(output, overwrite)
    found = Trials(output.with_name(f"{output.name}.trials.json"), text_hash([facts, sweep.model_dump_json()]))
    with tracked(command) as run:
        run.describe(sweep.model_dump() | facts)
        objective = make_objective(progress)
        with ray_session(address, verbose):
            from raysys.distributed.tune import run_sweep

            run_sweep(sweep, objective, found, progress, verbose, gpu)
        ranking = Ranking(output, sweep.metric, found.ranked())
        ranking.record(run)
        with whole_or_nothing(output, overwrite) as draft:
            draft.write_text(yaml.safe_dump(sweep.chosen(ranking.trials[0][0])))
    found.path.unlink()
    return ranking
