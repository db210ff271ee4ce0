"""Each file in cluster/ starts Ray, with the commands and the environment that its orchestrator would take from it.

Only the orchestrator is left out. The nodes are processes on loopback, each with a folder for its disk.
"""

import json
import re
import secrets
import shlex
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2
import psutil
import pytest
import yaml
from s3fs import S3FileSystem

from raysys.distributed.runtime import LOOPBACK_SWITCH
from tests.batch.stores import local_s3
from tests.distributed.test_manifests import manifest
from tests.samples import ROOT, free_port, scored_rows, wait_for, write_table

pytestmark = pytest.mark.slow
DOCKERFILE = (ROOT / "cluster" / "Dockerfile").read_text().replace("\\\n", " ")
IMAGE_ENVIRONMENT = dict(pair.split("=") for line in re.findall("(?m)^ENV (.*)", DOCKERFILE) for pair in line.split())
USERS_HOME = "home/" + re.findall("(?m)^USER (.*)", DOCKERFILE)[-1]
# `ray start` refuses to add a node to a cluster that is kept on loopback. This lifts that check and no other.
RAY = """
from types import SimpleNamespace
from ray.scripts import scripts
scripts.ray_constants = SimpleNamespace(**vars(scripts.ray_constants) | {"ENABLE_RAY_CLUSTER": True})
scripts.main()
"""


@dataclass
class Node:
    """What the orchestrator gives a container."""

    start: list[str]  # the arguments of `ray start`
    environment: dict[str, str]
    files: dict[str, str]


def kuberay_nodes(cluster, credentials):
    token = secrets.token_hex(32)

    def node(group, role):
        (container,) = group["template"]["spec"]["containers"]
        environment = credentials if container.get("envFrom") else {}
        if cluster.get("authOptions", {}).get("mode") == "token":
            environment = environment | {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": token}
        return Node([role, *(f"--{name}={value}" for name, value in group["rayStartParams"].items())], environment, {})

    return node(cluster["headGroupSpec"], "--head"), node(cluster["workerGroupSpecs"][0], "--address=$RAY_HEAD_IP:6379")


def launcher_nodes(config, credentials):
    # `ray up` mounts the token under the image's HOME, or else under /root.
    files = {IMAGE_ENVIRONMENT.get("HOME", "/root").lstrip("/") + "/.ray/auth_token": secrets.token_hex(32)}
    variables = dict(option.removeprefix("--env ").split("=") for option in config["docker"]["run_options"])
    assert variables.pop("AWS_EC2_METADATA_DISABLED") == "false"  # or no node could use its role; here keys stand in

    def node(role):
        words = shlex.split(config[f"{role}_start_ray_commands"][-1].rpartition("ray start")[2])
        start = [word for word in words if not word.startswith(("--autoscaling-config", "--object-manager-port"))]
        kind = config["available_node_types"][role]
        has_role = "IamInstanceProfile" in kind["node_config"]
        cpus = [f"--num-cpus={kind['resources']['CPU']}"] if kind["resources"] else []
        return Node(start + cpus, variables | (credentials if has_role else {}), files)

    return node("head"), node("worker")


@contextmanager
def started(nodes, spied, folder):
    """Yields the head's environment, with the address of its job server."""
    port, dashboard = free_port(), free_port()
    machine = {name: value for name, value in spied.items() if not name.startswith(("AWS_", "RAY_", "XDG_"))}
    machine |= {"PATH": f"{Path(sys.executable).parent}:{spied['PATH']}", "AWS_EC2_METADATA_DISABLED": "true"}
    environments = []
    with ExitStack() as stack:
        for number, node in enumerate(nodes):
            disk = folder / f"node-{number}"
            for name, content in (node.files | {f"{USERS_HOME}/ray_bootstrap_config.yaml": "{}"}).items():
                (disk / name).parent.mkdir(parents=True, exist_ok=True)
                (disk / name).write_text(content)
            own = {"HOME": str(disk / USERS_HOME), "RAYSYS_CACHE": str(disk / "cache"), LOOPBACK_SWITCH: "0"}
            environments.append(machine | IMAGE_ENVIRONMENT | node.environment | own)
            arguments = [word.replace("$RAY_HEAD_IP", "127.0.0.1").replace("6379", str(port)) for word in node.start]
            arguments += [f"--port={port}", f"--dashboard-port={dashboard}"] if number == 0 else ["--num-cpus=2"]
            arguments += ["--dashboard-agent-listen-port=0", f"--object-store-memory={300 << 20}", "--block"]
            arguments += [f"--min-worker-port={20000 + 500 * number}", f"--max-worker-port={20499 + 500 * number}"]
            log = disk / "log"
            command = [sys.executable, "-u", *(["-c", RAY] if number else ["-m", "ray.scripts.scripts"]), "start"]
            output = stack.enter_context(log.open("w"))
            process = psutil.Popen([*command, *arguments], env=environments[-1], stdout=output, stderr=output)
            stack.callback(end, process)
            wait_for(lambda log=log, process=process: "--block" in log.read_text() or process.poll() is not None)
            assert process.poll() is None, log.read_text()
        yield environments[0] | {"RAY_API_SERVER_ADDRESS": f"http://127.0.0.1:{dashboard}"}


def end(process):
    if process.poll() is None:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        for left in psutil.wait_procs(family, timeout=20)[1]:
            left.kill()


@pytest.fixture
def credentials(model_folder, tmp_path):
    """For a store that holds what the files name."""
    with local_s3() as variables:
        store = S3FileSystem(use_listings_cache=False)
        store.put(f"{model_folder}/", "exam/model", recursive=True)
        store.put_file(write_table(tmp_path / "essays.csv", scored_rows()[:21]), "exam/essays/part-0.csv")
        yield variables


def assert_runs_the_job(environment):
    entrypoint = manifest("rayjob.yaml")["spec"]["entrypoint"].replace("/opt/raysys", str(ROOT))
    command = ["ray", "job", "submit", "--", *shlex.split(entrypoint)]
    job = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert job.returncode == 0, job.stdout + job.stderr
    record = json.loads(S3FileSystem(use_listings_cache=False).cat("exam/scores.parquet.run.json"))
    assert (record["statuses"], record["read_by"]) == ({"scored": 20}, "workers")


def test_the_rayjob(spied, credentials, tmp_path):
    nodes = kuberay_nodes(manifest("rayjob.yaml")["spec"]["rayClusterSpec"], credentials)
    with started(nodes, spied, tmp_path) as head:
        assert_runs_the_job(head)


def test_the_launchers_file(spied, credentials, tmp_path):
    with started(launcher_nodes(manifest("aws.yaml"), credentials), spied, tmp_path) as head:
        assert_runs_the_job(head)


def test_the_rayservice(spied, credentials, model, tmp_path):
    service, port = manifest("rayservice.yaml")["spec"], free_port()
    config = yaml.safe_load(service["serveConfigV2"])
    config["http_options"] = {"host": "127.0.0.1", "port": port}
    config["proxy_location"] = "HeadOnly"  # two on one machine would want the same port
    (tmp_path / "serve.yaml").write_text(json.dumps(config))
    nodes = kuberay_nodes(service["rayClusterConfig"], credentials | {"RAYSYS_API_KEY": "key"})
    with started(nodes, spied, tmp_path) as head:
        assert_runs_the_job(head)
        deploy = ["serve", "deploy", "--address", head["RAY_API_SERVER_ADDRESS"], tmp_path / "serve.yaml"]
        subprocess.run(deploy, env=head, check=True, timeout=120)
        assert answer_at(port, {"text": "Parks help.", "prompt": "Town"}, "key")["model"] == model.hash


def answer_at(port, essay, key=""):
    def ask():
        try:
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            return (
                httpx2.post(f"http://127.0.0.1:{port}/v1/score", json=essay, headers=headers).raise_for_status().json()
            )
        except httpx2.HTTPError:
            return None

    return wait_for(ask, 180)
