"""Record runs in MLflow: settings, hashes and figures, and never an essay or an id.

A run is first queued in a file, and leaves the queue once MLflow has it. So a record that the store
could not take is delivered with the next run.
"""

import json
import logging
import math
import os
import re
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

from raysys.files import cache_folder, text_hash, whole_or_nothing

_LOG = logging.getLogger(__name__)
EXPERIMENT = "raysys"
_OVERDUE_SECONDS = 120
_DELIVER = "from raysys.tracking import deliver; deliver()"


@dataclass
class Run:
    """Gathers a run's facts in memory. They are stored in one go, so MLflow never slows the work."""

    params: dict[str, str] = field(default_factory=dict)
    points: list[tuple[str, float, int, int]] = field(default_factory=list)
    children: list[tuple[str, "Run"]] = field(default_factory=list)
    in_background: bool = False  # for a small job, which takes less time than MLflow takes to start

    def child(self, name: str) -> "Run":
        self.children.append((name, Run()))
        return self.children[-1][1]

    def describe(self, settings: Mapping[str, Any], prefix: str = "") -> None:
        for name, value in settings.items():
            if isinstance(value, Mapping):
                self.describe(value, f"{prefix}{name}.")
            else:
                self.params[prefix + name] = str(value)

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
            _enqueue(command, run, started, status)
            if run.in_background and not _is_overdue():
                quiet = subprocess.DEVNULL
                subprocess.Popen([sys.executable, "-P", "-c", _DELIVER], stdin=quiet, stdout=quiet, stderr=quiet)
            else:
                deliver()
        except Exception as error:  # the scores or the model are already safe, and must stay so
            _LOG.warning("MLflow has not recorded this run yet (%s). Check MLFLOW_TRACKING_URI.", type(error).__name__)


def _queue() -> Path:
    """One for each store. A URI may hold a password, so only its hash is kept."""
    uri = os.environ.get("MLFLOW_TRACKING_URI")
    return cache_folder() / "runs" / text_hash([uri])[:16] if uri else Path("mlruns/queue").resolve()


def _enqueue(command: str, run: Run, started: int, status: str) -> None:
    experiment = os.environ.get("MLFLOW_EXPERIMENT_NAME", EXPERIMENT)
    facts = {"experiment": experiment, "command": command, "started": started, "ended": _now(), "status": status}
    with whole_or_nothing(_queue() / f"{started}-{uuid.uuid4().hex}.json") as draft:
        runs = [(name, own.params, own.points) for name, own in [(command, run), *run.children]]
        draft.write_text(json.dumps(facts | {"runs": runs}))


def _is_overdue() -> bool:
    """Then the background is failing, and the user should hear why."""
    return any(_now() - int(path.name.partition("-")[0]) > 1000 * _OVERDUE_SECONDS for path in _queued())


def _queued() -> list[Path]:
    return sorted(_queue().glob("[0-9]*.json"))


def deliver() -> None:
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "ERROR")
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    with FileLock(_queue() / "lock"):  # SQLite takes one writer
        for path in reversed(_queued()):  # so that an old record which the store refuses holds up no other
            _store(**json.loads(path.read_bytes()))
            path.unlink()


def _store(experiment: str, command: str, started: int, ended: int, status: str, runs: list[Any]) -> None:
    """The first of `runs` is the parent of the others."""
    from mlflow import MlflowClient
    from mlflow.entities import Metric, Param

    client = MlflowClient(os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{_queue().parent / 'mlflow.db'}")
    found = client.get_experiment_by_name(experiment)
    experiment_id = found.experiment_id if found else client.create_experiment(experiment)
    tags = {"command": command}
    for name, params, points in runs:
        run_id = client.create_run(experiment_id, started, tags, name).info.run_id
        client.log_batch(run_id, [Metric(*point) for point in points], [Param(*pair) for pair in params.items()])
        client.set_terminated(run_id, status, ended)
        tags = {"mlflow.parentRunId": run_id} | tags


def _now() -> int:
    return int(time.time() * 1000)
