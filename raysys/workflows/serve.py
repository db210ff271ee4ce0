"""`raysys serve`."""

import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from raysys.distributed.runtime import is_foreign, ray_session
from raysys.model.store import load_bundle
from raysys.reports.wording import Wording
from raysys.serving.engine import Engine
from raysys.serving.gate import is_loopback
from raysys.serving.settings import API_KEY_VARIABLE, ServeSettings
from raysys.support.errors import InputError
from raysys.support.machine import cores
from raysys.support.progress import QUIET, Progress
from raysys.workflows import given

# Calls that skip the object store, and less frequent housekeeping, halve what Serve adds to a request.
_LEAN_SERVE = {
    "RAY_SERVE_USE_GRPC_BY_DEFAULT": "1",
    "RAY_SERVE_METRICS_EXPORT_INTERVAL_MS": "2000",
    "RAY_SERVE_CONTROL_LOOP_INTERVAL_S": "0.5",
}


@contextmanager
def serving(
    host: str, port: int, settings: given.Values, verbose: bool = False, progress: Progress = QUIET, **overrides: object
) -> Iterator[str]:
    """Run the endpoint until the block ends. It yields a line that names the model and the address."""
    options = {name: value for name, value in overrides.items() if value}
    chosen = ServeSettings.checked(given.values_of(settings) | options)
    if not (is_loopback(host) or os.environ.get(API_KEY_VARIABLE) or chosen.allow_unauthenticated):
        raise InputError(f"Other machines can reach {host}. Set {API_KEY_VARIABLE}, or pass --allow-unauthenticated.")
    _check_free(host, port)
    bundle = load_bundle(chosen.model)
    engine = Engine(bundle, chosen.backend, Wording.load(chosen.wording))  # fails here and not in a replica
    if engine.facts.notice:
        progress.notice(engine.facts.notice)

    for name, value in _LEAN_SERVE.items():
        os.environ.setdefault(name, value)
    cpus = chosen.max_replicas or (chosen.min_replicas if chosen.min_replicas > cores() else None)
    is_ours = not is_foreign(None)
    with ray_session(None, verbose, num_cpus=cpus):
        from raysys.distributed import serve as service

        service.start(bundle, chosen, host, port, verbose)
        try:
            address = f"[{host}]" if ":" in host else host
            yield f"Serving the model {bundle.manifest.hash} at http://{address}:{port}"
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            service.stop(is_ours)


def _check_free(host: str, port: int) -> None:
    """Refuse an address that cannot be listened on, before Ray takes its time to start."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port} ({error.strerror}). Change --host or --port.") from error
