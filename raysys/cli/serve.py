import os
import signal
import socket
import time
from contextlib import suppress
from pathlib import Path

import click

from raysys.cli.shared import Command, model_option, settings_option
from raysys.support.errors import RaysysError
from raysys.support.machine import cores

# Calls that skip the object store, and less frequent housekeeping, halve what Serve adds to a request.
_LEAN_SERVE = {
    "RAY_SERVE_USE_GRPC_BY_DEFAULT": "1",
    "RAY_SERVE_METRICS_EXPORT_INTERVAL_MS": "2000",
    "RAY_SERVE_CONTROL_LOOP_INTERVAL_S": "0.5",
}


@click.command(cls=Command)
@model_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--watch", is_flag=True, help="Change to a new model when the one at --model is replaced.")
@click.option("--allow-unauthenticated", is_flag=True, help="Answer other machines without RAYSYS_API_KEY.")
@settings_option
@click.option("--verbose", is_flag=True, help="Show Ray's own logs.")
def serve(host: str, port: int, settings_file: Path | None, verbose: bool, **given: object) -> None:
    """Score essays over HTTP, with a page that shows the argument.

    With RAYSYS_API_KEY set, every route that takes essays needs it as a bearer token.
    """
    from raysys.cli.display import notice
    from raysys.distributed.runtime import ray_session
    from raysys.model.store import load_bundle
    from raysys.serving.engine import Engine
    from raysys.serving.gate import is_loopback
    from raysys.serving.settings import API_KEY_VARIABLE, ServeSettings

    from_file = ServeSettings.read_yaml(settings_file)
    settings = ServeSettings.checked(from_file | {name: value for name, value in given.items() if value})
    if not (is_loopback(host) or os.environ.get(API_KEY_VARIABLE) or settings.allow_unauthenticated):
        raise RaysysError(f"Other machines can reach {host}. Set {API_KEY_VARIABLE}, or pass --allow-unauthenticated.")
    _check_free(host, port)
    bundle = load_bundle(settings.model)
    if starter_notice := Engine(bundle, settings.backend).facts.notice:  # fails here and not in a replica
        notice(starter_notice)

    for name, value in _LEAN_SERVE.items():
        os.environ.setdefault(name, value)
    cpus = settings.max_replicas or (settings.min_replicas if settings.min_replicas > cores() else None)
    with suppress(KeyboardInterrupt), ray_session(None, verbose, num_cpus=cpus):
        from raysys.distributed import serve as service

        service.start(bundle, settings, host, port, verbose)
        click.echo(f"Serving the model {bundle.manifest.hash} at http://{f'[{host}]' if ':' in host else host}:{port}")
        try:
            while True:
                time.sleep(3600)
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            service.stop()


def _check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise RaysysError(f"Cannot listen on {host}:{port} ({error.strerror}). Change --host or --port.") from error
