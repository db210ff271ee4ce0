"""Join a Ray cluster, or start a private one that stays on this machine and calls nobody."""

import logging
import os
import secrets
import signal
import site
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from raysys.support.errors import ClusterError
from raysys.support.files import cache_folder
from raysys.support.privacy import NO_TELEMETRY

LOOPBACK_SWITCH = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"
_STARTS = 3  # how often to try
_OUTPUT_DESCRIPTORS = (1, 2)  # standard output and standard error
WITHOUT_METRICS: dict[str, Any] = {"_system_config": {"enable_metrics_collection": False}}  # nobody scrapes a batch


def worker_environment() -> dict[str, str]:
    """The environment variables that switch off telemetry, for workers, which may inherit none from us."""
    return {name: os.environ[name] for name in (*NO_TELEMETRY, "AWS_EC2_METADATA_DISABLED") if name in os.environ}


def auth_headers() -> dict[str, str]:
    """The headers for an HTTP request to Ray itself, with the token from wherever Ray's manual says it may be."""
    file = Path(os.environ.get("RAY_AUTH_TOKEN_PATH") or Path.home() / ".ray" / "auth_token")
    token = os.environ.get("RAY_AUTH_TOKEN") or (file.read_text().strip() if file.exists() else "")
    return {"Authorization": f"Bearer {token}"} if token else {}


def _is_connected() -> bool:
    return "ray" in sys.modules and sys.modules["ray"].is_initialized()


def is_foreign(address: str | None) -> bool:
    """Whether `ray_session` would use a cluster that somebody else started. Ask before it does."""
    return bool(address) or _is_connected()


@contextmanager
def ray_session(address: str | None = None, verbose: bool = False, **private: Any) -> Iterator[None]:
    """Be connected to Ray within this block: to the cluster at `address`, or else to a private one.

    `private` holds arguments of `ray.init` for a private cluster, such as `num_cpus`.
    Ray reads some settings as it is imported, so import it, and modules that do, inside this block.
    A caller who is connected to Ray already keeps that connection, as it is.
    """
    if _is_connected():
        yield
        return
    joins = address not in (None, "", "local")
    if not joins:
        keep_private()
    if not verbose:
        os.environ.setdefault("RAY_DATA_LOG_LEVEL", "CRITICAL")
        os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")
    import ray

    on_sigterm = signal.getsignal(signal.SIGTERM)
    logs = {"logging_level": logging.INFO if verbose else logging.ERROR, "log_to_driver": verbose}
    with ExitStack() as stack:
        home = None if joins else Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="raysys-")))
        stack.callback(ray.shutdown)
        with nullcontext() if verbose else _muted():
            if home is None:
                _join(address, logs)
            else:
                _start(home, logs | {"include_dashboard": False} | private)
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, on_sigterm)  # Ray installs its own, which skips a clean stop
        yield


def _join(address: str | None, options: dict[str, Any]) -> None:
    """Connect to a cluster that somebody else started."""
    import ray

    try:
        ray.init(address, **options)
    except (ConnectionError, ValueError, ray.exceptions.AuthenticationError) as error:
        raise ClusterError(
            f"Cannot join the Ray cluster at {address} ({type(error).__name__}). "
            "Check --address, RAY_ADDRESS and RAY_AUTH_TOKEN."
        ) from error


def _start(home: Path, options: dict[str, Any]) -> None:
    """Start a private cluster with this folder as its home, and try again if it times out."""
    import ray

    for _ in range(_STARTS):  # Ray waits 30 seconds, and has no setting for that
        try:
            with private_home(home):
                ray.init("local", **options)
            return
        except Exception as error:  # Ray raises a bare one
            if "timed out" not in str(error).lower():
                raise
    raise ClusterError("Ray did not start in time. The machine may be too busy; try again when it is less so.")


def keep_private() -> None:
    """Make the cluster that this process starts stay on loopback, and ask for a token."""
    if "ray" in sys.modules and LOOPBACK_SWITCH not in os.environ:
        raise ClusterError(
            "Ray was imported too early for a private cluster to stay on loopback. "
            "Connect it with ray.init() first, or give an address."
        )
    os.environ.setdefault(LOOPBACK_SWITCH, "0")
    os.environ.setdefault("RAY_task_events_report_interval_ms", "0")  # only a dashboard reads them
    os.environ.setdefault("RAY_AUTH_MODE", "token")
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))


@contextmanager
def _muted() -> Iterator[None]:
    """Discard this process's output within this block, even what Ray's C++ core writes past Python's streams."""
    saved = {stream: os.dup(stream) for stream in _OUTPUT_DESCRIPTORS}
    with Path(os.devnull).open("w") as nowhere:
        for stream in saved:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, copy in saved.items():
            os.dup2(copy, stream)
            os.close(copy)


@contextmanager
def private_home(home: Path) -> Iterator[None]:
    """Give the processes that start within this block another home, while caches and keys stay where they are.

    Ray's head asks the clouds' metadata addresses who hosts it, even with statistics off, unless its home holds a
    cluster file. This one does.
    """
    from huggingface_hub.constants import HF_HOME

    (home / "ray_bootstrap_config.yaml").write_text("{}\n")
    changes = {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "HF_HOME": HF_HOME,
        "PYTHONUSERBASE": site.getuserbase(),
        "RAYSYS_CACHE": str(cache_folder()),
    }
    for name, file in (("AWS_SHARED_CREDENTIALS_FILE", "credentials"), ("AWS_CONFIG_FILE", "config")):
        changes[name] = os.environ.get(name, str(Path.home() / ".aws" / file))
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in changes:
            del os.environ[name]
        os.environ.update(before)
