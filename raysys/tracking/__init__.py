"""Record runs in MLflow: settings, hashes and figures, and never an essay or an id."""

import json
import logging
import math
import os
import threading
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

from raysys.support.errors import ModelError
from raysys.support.files import whole_or_nothing
from raysys.support.progress import Progress
from raysys.tracking.queue import deliver, deliver_in_background, is_overdue, now, queue_folder
from raysys.tracking.store import find_experiment, log_to, open_client

_LOG = logging.getLogger(__name__)
EXPERIMENT = "raysys"
_SECONDS_BETWEEN_UPDATES = 15


@dataclass
class Run:
    """Gathers a run's facts in memory. MLflow gets them afterwards or in a thread, so it never slows the work."""

    params: dict[str, str] = field(default_factory=dict)
    points: dict[tuple[str, int], tuple[str, float, int, int]] = field(default_factory=dict)  # by name and step
    children: list[tuple[str, "Run"]] = field(default_factory=list)
    model: Path | None = None  # a bundle to store with the run
    outputs: dict[str, str] = field(default_factory=dict)  # its columns, with MLflow's names for their types
    in_background: bool = False  # for a small job, which takes less time than MLflow takes to start
    command: str = ""
    started: int = field(default_factory=now)
    # Once MLflow shows the run under way.
    run_id: str | None = None
    points_sent: int = 0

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
            self.points.setdefault((name, step), (name, float(value), now(), step))

    @contextmanager
    def watching(self, progress: Progress) -> Iterator[Progress]:
        """`progress`, with its curves recorded here too, and shown in MLflow as they grow."""
        over = threading.Event()

        def update_now_and_then() -> None:
            while not over.wait(_SECONDS_BETWEEN_UPDATES):
                with suppress(Exception):  # the whole record is queued in the end, and says why if it fails
                    self._update()

        (thread := threading.Thread(target=update_now_and_then, daemon=True)).start()
        try:
            yield _Watched(progress, self)
        finally:
            over.set()
            thread.join()

    def _update(self) -> None:
        if points := list(self.points.values())[self.points_sent :]:
            queue_folder().mkdir(parents=True, exist_ok=True)
            with FileLock(queue_folder() / "lock"):
                client, tags = open_client(), {"command": self.command}
                self.run_id = (
                    self.run_id
                    or client.create_run(
                        find_experiment(client, _experiment()), self.started, tags, self.command
                    ).info.run_id
                )
                log_to(client, self.run_id, {} if self.points_sent else dict(self.params), points)
            self.points_sent += len(points)


@dataclass
class _Watched(Progress):
    shown: Progress
    run: Run

    def advance(self, stage: str, done: int, total: int) -> None:
        self.shown.advance(stage, done, total)

    def measure(self, name: str, value: float, step: int) -> None:
        self.run.measure(name, value, step)
        self.shown.measure(name, value, step)

    def notice(self, text: str) -> None:
        self.shown.notice(text)


@contextmanager
def tracked(command: str) -> Iterator[Run]:
    run, status = Run(command=command), "FAILED"
    try:
        yield run
        status = "FINISHED"
    except KeyboardInterrupt:
        status = "KILLED"
        raise
    finally:
        try:
            _enqueue(run, status)
            if run.in_background and not is_overdue():
                deliver_in_background()
            else:
                deliver()
        except ModelError as error:
            _LOG.warning("MLflow has not recorded this run yet. %s", error)
        except Exception as error:  # the scores or the model are already safe, and must stay so
            _LOG.warning("MLflow has not recorded this run yet (%s). Check MLFLOW_TRACKING_URI.", type(error).__name__)


def _experiment() -> str:
    return os.environ.get("MLFLOW_EXPERIMENT_NAME", EXPERIMENT)


def _enqueue(run: Run, status: str) -> None:
    facts = {"experiment": _experiment(), "command": run.command, "started": run.started, "ended": now()}
    facts |= {"status": status, "begun": run.run_id, "points_sent": run.points_sent}
    with whole_or_nothing(queue_folder() / f"{run.started}-{uuid.uuid4().hex}.json") as draft:
        named = [(run.command, run), *run.children]
        runs = [(name, own.params, list(own.points.values())) for name, own in named]
        model = {"model": run.model and str(run.model.resolve()), "outputs": run.outputs}
        draft.write_text(json.dumps(facts | {"runs": runs} | model))
