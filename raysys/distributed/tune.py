"""Run a sweep on Ray Tune. Each round of a trial is one validation fold, and ASHA stops the weak early."""

import json
import os
import tempfile
from statistics import mean
from typing import Any

from ray import tune
from ray.tune.schedulers import ASHAScheduler
from ray.tune.search import BasicVariantGenerator

from raysys.distributed.gpus import check_has_gpu
from raysys.support.errors import ClusterError
from raysys.support.progress import Progress
from raysys.training.search.sweep import Choice, Objective, Range, Sweep, Trials


def run_sweep(
    sweep: Sweep, objective: Objective, trials: Trials, progress: Progress, verbose: bool, gpu: bool = False
) -> None:
    """Run the sweep's trials, and add their figures to `trials`.

    `objective` is sent to the workers once, with all the data that it holds.
    """
    os.environ.setdefault("TUNE_DISABLE_AUTO_CALLBACK_LOGGERS", "1")
    os.environ.setdefault("TUNE_DISABLE_SIGINT_HANDLER", "1")  # it would end the sweep as if it were whole
    os.environ.setdefault("RAY_AIR_NEW_OUTPUT", "0")  # the newer output cannot be silenced
    if gpu:
        check_has_gpu()
    is_grid = sweep.search == "grid"
    trainable = tune.with_parameters(_run_trial, objective=objective, known=dict(trials.figures), rounds=sweep.rounds)
    with tempfile.TemporaryDirectory(prefix="raysys-") as storage:
        results = tune.Tuner(
            tune.with_resources(trainable, {"cpu": 1, "gpu": int(gpu)}),
            param_space={name: _search_domain(values, is_grid) for name, values in sweep.space.items()},
            tune_config=tune.TuneConfig(
                metric="mean",
                mode="max",
                num_samples=1 if is_grid else sweep.trials,
                search_alg=_searcher(sweep, trials),
                scheduler=None if is_grid else ASHAScheduler(max_t=sweep.rounds, reduction_factor=2),
                reuse_actors=True,
            ),
            run_config=tune.RunConfig(
                storage_path=storage,
                verbose=int(verbose),
                callbacks=[_Recorder(trials, sweep.size, progress)],
                failure_config=tune.FailureConfig(max_failures=1),
            ),
        ).fit()
    if results.errors:
        raise ClusterError(
            f"{len(results.errors)} of {sweep.size} trials failed ({type(results.errors[0]).__name__}). "
            "Run again with --verbose to see why; finished trials are kept."
        )


def _run_trial(choice: Choice, objective: Objective, known: dict[str, list[float]], rounds: int) -> None:
    """Measure a choice fold by fold, and report after each.

    Folds that an earlier run finished are `known`, and are reported again at once, so the search takes up where it was.
    """
    known_figures = known.get(Trials.key(choice), [])
    figures = []
    for fold in range(rounds):
        figures.append(known_figures[fold] if fold < len(known_figures) else objective(choice, fold))
        tune.report({"mean": mean(figures), "figures": json.dumps(figures)})


class _Recorder(tune.Callback):
    """Saves the trials' figures as they come. It runs in the driver, so the workers need no shared disk."""

    def __init__(self, trials: Trials, trial_count: int, progress: Progress) -> None:
        self._trials = trials
        self._trial_count = trial_count
        self._progress = progress
        self._finished = 0

    def __getstate__(self) -> dict[str, Any]:
        return {}  # Tune pickles its callbacks for a kind of restore that is not used here

    def on_trial_result(self, *, trial: Any, result: dict[str, Any], **_: Any) -> None:
        self._trials.add(trial.config, json.loads(result["figures"]))

    def on_trial_complete(self, **_: Any) -> None:
        self._finished += 1
        self._progress.advance("Trials", self._finished, self._trial_count)


def _search_domain(values: list[Any] | Range, is_grid: bool) -> Any:
    """Describe a setting's values as Tune takes them."""
    if isinstance(values, list):
        return tune.grid_search(values) if is_grid else tune.choice(values)
    if isinstance(values.low, int) and isinstance(values.high, int):
        whole_numbers = tune.lograndint if values.log else tune.randint
        return whole_numbers(values.low, values.high + 1)  # Tune leaves out the upper end
    real_numbers = tune.loguniform if values.log else tune.uniform
    return real_numbers(values.low, values.high)


def _searcher(sweep: Sweep, trials: Trials) -> Any:
    """Return the algorithm that proposes the choices."""
    if sweep.search != "optuna":
        return BasicVariantGenerator(random_state=sweep.seed)
    import optuna
    from ray.tune.search.optuna import OptunaSearch

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    # Its proposals depend on the order of the results, so those made before a kill are named again.
    earlier = [json.loads(key) for key in trials.figures]
    return OptunaSearch(points_to_evaluate=earlier, seed=sweep.seed + len(earlier))
