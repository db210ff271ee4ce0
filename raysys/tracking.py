"""Record runs in MLflow: settings, hashes and figures, and never an essay or an id."""

import logging
import math
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

_LOG = logging.getLogger(__name__)
EXPERIMENT = "raysys"


@dataclass
class Run:
    """Gathers a run's facts in memory. They are stored in one go, so MLflow never slows the work."""

    params: dict[str, Any] = field(default_factory=dict)
    points: list[tuple[str, float, int, int]] = field(default_factory=list)

    def describe(self, settings: Mapping[str, Any], prefix: str = "") -> None:
        for name, value in settings.items():
            if isinstance(value, Mapping):
                self.describe(value, f"{prefix}{name}.")
            else:
                self.params[prefix + name] = value

    def measure(self, name: str, value: float | None, step: int = 0) -> None:
        if value is not None and math.isfinite(value):
            self.points.append((re.sub(r"[^\w.\- ]", "_", name)[:200], float(value), _now(), step))


@contextmanager
def tracked(command: str) -> Iterator[Run]:
    run, started, status = Run(), _now(), "FAILED"
    try:
        yield run
        status = "FINISHED"
    except KeyboardInterrupt:
        status = "KILLED"
        raise
    finally:
        try:
            _store(command, run, started, status)
        except Exception as error:  # the scores or the model are already safe, and must stay so
            _LOG.warning("MLflow did not record this run (%s). Check MLFLOW_TRACKING_URI.", type(error).__name__)


def _store(command: str, run: Run, started: int, status: str) -> None:
    ended = _now()
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    from mlflow import MlflowClient
    from mlflow.entities import Metric, Param

    uri, folder = os.environ.get("MLFLOW_TRACKING_URI"), Path("mlruns").resolve()
    if not uri:
        folder.mkdir(exist_ok=True)
    with nullcontext() if uri else FileLock(folder / "mlflow.lock"):  # SQLite takes one writer
        client = MlflowClient(uri or f"sqlite:///{folder / 'mlflow.db'}")
        name = os.environ.get("MLFLOW_EXPERIMENT_NAME", EXPERIMENT)
        experiment = client.get_experiment_by_name(name)
        experiment_id = experiment.experiment_id if experiment else client.create_experiment(name)
        run_id = client.create_run(experiment_id, started, {"command": command}, command).info.run_id
        params = [Param(key, str(value)) for key, value in run.params.items()]
        client.log_batch(run_id, [Metric(*point) for point in run.points], params)
        client.set_terminated(run_id, status, ended)


def _now() -> int:
    return int(time.time() * 1000)
