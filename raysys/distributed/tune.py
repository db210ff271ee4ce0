"""Run a sweep on Ray Tune. Each round of a trial is one validation fold, and ASHA stops the weak early."""

import json
import os
import tempfile
from collections.abc import Callable
from statistics import mean
from typing import Any

from ray import tune
from ray.tune.schedulers import ASHAScheduler
from ray.tune.search import BasicVariantGenerator

from raysys.distributed.gpus import check_has_gpu
from raysys.support.errors import ClusterError
from raysys.support.progress import Progress
from raysys.training.search.sweep import Choice, Range, Sweep, Trials

Objective = Callable[[Choice, int], float]  # higher is better


def _trial(choice: Choice, objective: Objective, known: dict[str, list[float]], rounds: int) -> None:
    """Folds that an earlier run finished are reported again at once, so the search takes up where it was."""
    figures = list(known.get(Trials.key(choice), ()))
    for fold in range(rounds):
        if fold == len(figures):
            figures.append(objective(choice, fold))
        tune.report({"mean": mean(figures[: fold + 1]), "figures": json.dumps(figures[: fold + 1])})


class _Recorder(tune.Callback):
    """It runs in the driver, so the workers need no shared disk."""

    def __init__(self, found: Trials, size: int, progress: Progress) -> None:
        self._found, self._size, self._progress, self._done = found, size, progress, 0

    def __getstate__(self) -> dict[str, Any]:
        return {}  # Tune pickles its callbacks for a kind of restore that is not used here

    def on_trial_result(self, *, trial: Any, result: dict[str, Any], **_: Any) -> None:
        self._found.add(trial.config, json.loads(result["figures"]))

    def on_trial_complete(self, **_: Any) -> None:
        self._done += 1
        self._progress.advance("Trials", self._done, self._size)


def _domain(values: list[Any] | Range, grid: bool) -> Any:
    if isinstance(values, list):
        return tune.grid_search(values) if grid else tune.choice(values)
    if isinstance(values.low, int) and isinstance(values.high, int):
        return (tune.lograndint if values.log else tune.randint)(values.low, values.high + 1)
    return (tune.loguniform if values.log else tune.uniform)(values.low, values.high)


def _searcher(sweep: Sweep, found: Trials) -> Any:
    if sweep.search != "optuna":
        return BasicVariantGenerator(random_state=sweep.seed)
    import optuna
    from ray.tune.search.optuna import OptunaSearch

    optuna.logging.set_verbosity(optuna.logging.WARNING)
    # Its proposals depend on the order of the results, so those made before a kill are named again.
    earlier = [json.loads(key) for key in found.figures]
    return OptunaSearch(points_to_evaluate=earlier, seed=sweep.seed + len(earlier))


def run_sweep(
    sweep: Sweep, objective: Objective, found: Trials, progress: Progress, verbose: bool, gpu: bool = False
) -> None:
    """`objective` is sent to the workers once, with all the data that it holds."""
    os.environ.setdefault("TUNE_DISABLE_AUTO_CALLBACK_LOGGERS", "1")
    os.environ.setdefault("TUNE_DISABLE_SIGINT_HANDLER", "1")  # it would end the sweep as if it were whole
    os.environ.setdefault("RAY_AIR_NEW_OUTPUT", "0")  # the newer output cannot be silenced
    if gpu:
        check_has_gpu()
    grid = sweep.search == "grid"
    trial = tune.with_parameters(_trial, objective=objective, known=dict(found.figures), rounds=sweep.rounds)
    with tempfile.TemporaryDirectory(prefix="raysys-") as storage:
        results = tune.Tuner(
            tune.with_resources(trial, {"cpu": 1, "gpu": int(gpu)}),
            param_space={name: _domain(values, grid) for name, values in sweep.space.items()},
            tune_config=tune.TuneConfig(
                metric="mean",
                mode="max",
                num_samples=1 if grid else sweep.trials,
                search_alg=_searcher(sweep, found),
                scheduler=None if grid else ASHAScheduler(max_t=sweep.rounds, reduction_factor=2),
                reuse_actors=True,
            ),
            run_config=tune.RunConfig(
                storage_path=storage,
                verbose=int(verbose),
                callbacks=[_Recorder(found, sweep.size, progress)],
                failure_config=tune.FailureConfig(max_failures=1),
            ),
        ).fit()
    if results.errors:
        raise ClusterError(
            f"{len(results.errors)} of {sweep.size} trials failed ({type(results.errors[0]).__name__}). "
            "Run again with --verbose to see why; finished trials are kept."
        )
