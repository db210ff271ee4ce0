"""Start or stop a Ray cluster of two nodes on this machine, for trying out what a real one does.

    eval "$(python cluster/local.py start)"     # sets RAY_ADDRESS and the rest in this shell
    python cluster/local.py stop

It stays on loopback and asks for a token. Each node has one CPU and a cache of its own, as if on its
own disk. `ray start` cannot add a node to such a cluster, so Ray's `Cluster` class does.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import click
import psutil
from filelock import FileLock, Timeout

from raysys.distributed.runtime import LOOPBACK_SWITCH, keep_private, private_home
from raysys.support.files import cache_folder

STATE = cache_folder() / "local-cluster"
LOCK = FileLock(STATE / "lock")  # held for as long as the cluster lives
SECONDS_TO_STOP = 120
OBJECT_STORE_BYTES = 300 << 20


@click.group(help=__doc__)
def main() -> None:
    STATE.mkdir(parents=True, exist_ok=True)


def is_running() -> bool:
    try:
        with LOCK.acquire(timeout=0):
            return False
    except Timeout:
        return True


@main.command()
def start() -> None:
    """Start the cluster, and print the shell commands that point to it."""
    if is_running():
        raise click.ClickException("The local cluster is running already. Stop it first.")
    with (STATE / "log").open("w") as log:
        command = [sys.executable, __file__, "hold"]
        holder = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, start_new_session=True)
    for line in holder.stdout or ():
        if line.startswith(b"{"):
            click.echo("\n".join(f"export {name}={shlex.quote(value)}" for name, value in json.loads(line).items()))
            return
    raise click.ClickException(f"The cluster did not start. See {STATE / 'log'}.")


@main.command()
def stop() -> None:
    """Stop the cluster, and wait until it is gone."""
    if is_running():
        os.kill(int((STATE / "pid").read_text()), signal.SIGTERM)
        LOCK.acquire(timeout=SECONDS_TO_STOP)


@main.command(hidden=True)
def hold() -> None:
    """Run both nodes until SIGTERM comes. First print, as JSON, the variables that reach them."""
    keep_private()
    from ray.cluster_utils import Cluster

    with LOCK.acquire(timeout=0), tempfile.TemporaryDirectory(prefix="raysys-") as home:
        (STATE / "pid").write_text(str(os.getpid()))
        cluster = Cluster()
        try:
            with private_home(Path(home)):
                for number, role in enumerate([{"include_dashboard": True, "dashboard_port": 0}, {}]):
                    os.environ["RAYSYS_CACHE"] = str(STATE / f"node-{number}")
                    # In a shared folder, the second node would replace a job's working folder under its driver.
                    role |= {"runtime_env_dir_name": f"runtime_resources_{number}"}
                    cluster.add_node(
                        num_cpus=1, object_store_memory=OBJECT_STORE_BYTES, dashboard_agent_listen_port=0, **role
                    )
            access = {name: os.environ[name] for name in (LOOPBACK_SWITCH, "RAY_AUTH_MODE", "RAY_AUTH_TOKEN")}
            addresses = {"RAY_ADDRESS": cluster.address, "RAY_API_SERVER_ADDRESS": f"http://{cluster.webui_url}"}
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            click.echo(json.dumps(access | addresses))
            os.dup2(2, 1)  # `start` stops reading, so what follows goes to the log
            while True:
                signal.pause()
        finally:
            started = psutil.Process().children(recursive=True)
            cluster.shutdown()
            for process in started:  # a worker that is being replaced can outlive its node
                with suppress(psutil.NoSuchProcess):
                    process.kill()


if __name__ == "__main__":
    main()
