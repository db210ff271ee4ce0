"""A run is first queued in a file, and leaves the queue once MLflow has it. So a record that the store could not take,
or whose process was killed, is delivered with the next run."""

import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock, Timeout

from raysys.support.files import cache_folder, text_hash, whole_or_nothing
from raysys.tracking.store import Record, store_run

_OVERDUE_SECONDS = 120
_LINGER_SECONDS = 30
_POLL_SECONDS = 0.5
# Importing MLflow is nearly all the cost, so it is spared collecting garbage and tidying up at the end.
_DELIVER = "import gc, os; gc.disable(); from raysys.tracking.queue import linger; linger(); os._exit(0)"


def now() -> int:
    """In milliseconds, as MLflow counts time."""
    return int(time.time() * 1000)


def queue_folder() -> Path:
    """The folder of the current store's queue. A URI may hold a password, so only its hash names it."""
    uri = os.environ.get("MLFLOW_TRACKING_URI")
    return cache_folder() / "runs" / text_hash([uri])[:16] if uri else Path("mlruns/queue").resolve()


def store_lock() -> FileLock:
    """To be held while writing to the store, since SQLite takes one writer."""
    return FileLock(queue_folder() / "lock")


class Entry:
    """A run's file. It ends in `.running` while the run's process holds its lock, and in `.json` once it is queued.
    The system frees the lock of a process that is killed, which is how another finds that out."""

    def __init__(self, path: Path | None = None) -> None:
        self._running = path or queue_folder() / f"{now()}-{uuid.uuid4().hex}.running"
        self._lock = FileLock(self._running.with_suffix(".lock"), timeout=0, thread_local=False)
        self.queued = self._running.with_suffix(".json")

    def save(self, record: Record) -> None:
        self._running.parent.mkdir(parents=True, exist_ok=True)
        self._lock.acquire()
        with whole_or_nothing(self._running, overwrite=True) as draft:
            draft.write_text(json.dumps(asdict(record)))

    def close(self) -> None:
        """Queue the record that was last saved. Raises Timeout if it is another's, and that run is under way."""
        self._lock.acquire()
        try:
            self._running.rename(self.queued)
        finally:
            self._lock.release(force=True)
            Path(self._lock.lock_file).unlink(missing_ok=True)


def is_overdue() -> bool:
    """Whether a record has waited so long that the background must be failing, and the user should hear why."""
    starts = (int(path.name.partition("-")[0]) for path in _queued())
    return any(now() - start > 1000 * _OVERDUE_SECONDS for start in starts)


def deliver_now(entry: Entry) -> str | None:
    """Queue this entry, deliver the whole queue, and return the id that MLflow gave its run."""
    with store_lock():
        entry.close()
        return _deliver().get(entry.queued)


def deliver_in_background() -> None:
    """Start a process that delivers the queue, unless there is one."""
    with suppress(Timeout):
        with _courier_lock():
            pass
        quiet = subprocess.DEVNULL
        subprocess.Popen([sys.executable, "-P", "-c", _DELIVER], stdin=quiet, stdout=quiet, stderr=quiet)


def linger() -> None:
    """Deliver, and stay a while for more, so that a series of small jobs pays for MLflow's start once."""
    with suppress(Timeout):
        while _queued():  # again once the lock is free, for a job that has just found it held
            with _courier_lock():
                last_delivery = time.monotonic()
                while time.monotonic() - last_delivery < _LINGER_SECONDS and queue_folder().exists():
                    if _queued():
                        with store_lock():
                            _deliver()
                        last_delivery = time.monotonic()
                    time.sleep(_POLL_SECONDS)


def _deliver() -> dict[Path, str]:
    """Store every queued record, and return their runs' ids by file. The caller holds the `store_lock`."""
    for path in queue_folder().glob("*.running"):
        with suppress(Timeout, FileNotFoundError):  # it is under way, or has just ended
            Entry(path).close()
    run_ids = {}
    for path in reversed(_queued()):  # so that an old record which the store refuses holds up no other
        run_ids[path] = store_run(Record(**json.loads(path.read_bytes())))
        path.unlink()
    return run_ids


def _queued() -> list[Path]:
    """The records that wait for delivery, oldest first."""
    return sorted(queue_folder().glob("[0-9]*.json"))


def _courier_lock() -> FileLock:
    """The lock that the background process holds."""
    return FileLock(queue_folder() / "courier", timeout=0)
