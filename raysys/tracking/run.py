"""Gather the facts of one run, and hand them to MLflow when it ends, however it ends."""

import base64
import logging
import math
import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from raysys.support.errors import ModelError
from raysys.support.progress import Progress
from raysys.tracking import queue, store
from raysys.tracking.store import Point, Record

_LOG = logging.getLogger(__name__)
_EXPERIMENT = "raysys"
_SECONDS_BETWEEN_UPDATES = 15
_CUT_SHORT = "the process was ended"  # the error of a run that never got to say how it went


@dataclass
class Run:
    """Gathers a run's facts in memory. MLflow gets them afterwards or in a thread, so it never slows the work."""

    command: str = ""
    subject: str = ""  # a few words for the run's name, such as the name of its output
    params: dict[str, str] = field(default_factory=dict)
    points: dict[tuple[str, int], Point] = field(default_factory=dict)  # by name and step
    tags: dict[str, str] = field(default_factory=dict)
    artifacts: dict[str, bytes] = field(default_factory=dict)  # by file name
    children: list[tuple[str, "Run"]] = field(default_factory=list)
    model: Path | None = None  # a bundle to store with the run
    outputs: dict[str, str] = field(default_factory=dict)  # its columns, with MLflow's names for their types
    in_background: bool = False  # for a small job, which takes less time than MLflow takes to start
    started: int = field(default_factory=queue.now)
    entry: queue.Entry = field(default_factory=queue.Entry)
    # Once MLflow shows the run.
    run_id: str | None = None
    points_sent: int = 0

    @property
    def name(self) -> str:
        """Such as `train model-2 2026-03-02 10:15:07`, in local time."""
        start = datetime.fromtimestamp(self.started // 1000).astimezone()
        return " ".join(filter(None, [self.command, self.subject, f"{start:%Y-%m-%d %H:%M:%S}"]))

    def child(self, name: str) -> "Run":
        """A new run within this one, such as a trial of a sweep."""
        child = Run()
        self.children.append((name, child))
        return child

    def describe(self, settings: Mapping[str, Any], prefix: str = "") -> None:
        """Record parameters. Those of a nested mapping get dotted names, and a later value replaces an earlier."""
        for name, value in settings.items():
            if isinstance(value, Mapping):
                self.describe(value, f"{prefix}{name}.")
            else:
                self.params[prefix + name] = str(value)

    def measure(self, name: str, value: float | None, step: int = 0) -> None:
        """Record a figure, unless it is undefined or that step has one already."""
        if value is not None and math.isfinite(value):
            self.points.setdefault((name, step), (name, float(value), queue.now(), step))

    def tag(self, name: str, text: str | None) -> None:
        """Record a result in words, such as a verdict, if there is one."""
        if text:
            self.tags[name] = text

    def attach(self, file_name: str, content: bytes) -> None:
        """Store a file, such as a report, with the run."""
        self.artifacts[file_name] = content

    @contextmanager
    def watching(self, progress: Progress) -> Iterator[Progress]:
        """Yield `progress`, with its curves recorded here too, and shown in MLflow as they grow."""
        is_over = threading.Event()

        def update_now_and_then() -> None:
            while not is_over.wait(_SECONDS_BETWEEN_UPDATES):
                with suppress(Exception):  # the whole record is queued in the end, and says why if it fails
                    self._send_new_points()

        thread = threading.Thread(target=update_now_and_then, daemon=True)
        thread.start()
        try:
            yield _Watched(progress, self)
        finally:
            is_over.set()
            thread.join()

    def _send_new_points(self) -> None:
        points = list(self.points.values())[self.points_sent :]
        if not points:
            return
        with queue.store_lock():
            client = store.open_client()
            self.run_id = self.run_id or store.create_run(client, self.record("RUNNING"), self.name)
            params = {} if self.points_sent else dict(self.params)
            store.log_to(client, self.run_id, params, points)
        self.points_sent += len(points)
        self.save_as_cut_short()

    def save_as_cut_short(self) -> None:
        """Leave the record that is to stand if this process is killed."""
        record = self.record("FAILED")
        record.tags["error"] = _CUT_SHORT
        self.entry.save(record)

    def record(self, status: str) -> Record:
        """All that is known so far, as the queue keeps it."""
        named_runs = [(self.name, self), *self.children]
        return Record(
            experiment=os.environ.get("MLFLOW_EXPERIMENT_NAME", _EXPERIMENT),
            command=self.command,
            started=self.started,
            ended=queue.now(),
            status=status,
            runs=[(name, dict(run.params), list(run.points.values())) for name, run in named_runs],
            model=str(self.model.resolve()) if self.model else None,
            outputs=self.outputs,
            begun=self.run_id,
            points_sent=self.points_sent,
            tags=dict(self.tags),
            artifacts={name: base64.b64encode(content).decode() for name, content in self.artifacts.items()},
        )


@dataclass
class _Watched(Progress):
    """Passes everything on to `shown`, and the curves to `run` too."""

    shown: Progress
    run: Run

    def advance(self, stage: str, done: int, total: int) -> None:
        self.shown.advance(stage, done, total)

    def measure(self, name: str, value: float, step: int) -> None:
        self.run.measure(name, value, step)
        self.shown.measure(name, value, step)

    def notice(self, text: str) -> None:
        self.shown.notice(text)

    def finding(self, text: str) -> None:
        self.shown.finding(text)


@contextmanager
def tracked(command: str, subject: str = "") -> Iterator[Run]:
    """Yield a run, and record it as finished, failed or killed. A store that fails costs only a warning."""
    run = Run(command, subject)
    with suppress(Exception):  # if the queue takes no files, the end of the run says so
        run.save_as_cut_short()
    try:
        yield run
    except BaseException as error:
        run.tag("error", type(error).__name__)  # its message might quote an essay or an id
        run.in_background = True  # the user is waiting to read that message
        _hand_over(run, "KILLED" if isinstance(error, KeyboardInterrupt) else "FAILED")
        raise
    _hand_over(run, "FINISHED")


def _hand_over(run: Run, status: str) -> None:
    try:
        run.entry.save(run.record(status))
        if run.in_background and not queue.is_overdue():
            run.entry.close()
            queue.deliver_in_background()
        else:
            run.run_id = queue.deliver_now(run.entry)
    except ModelError as error:
        _LOG.warning("MLflow has not recorded this run yet. %s", error)
    except Exception as error:  # the scores or the model are already safe, and must stay so
        _LOG.warning("MLflow has not recorded this run yet (%s). Check MLFLOW_TRACKING_URI.", type(error).__name__)
