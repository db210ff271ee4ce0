"""One real `raysys serve`, put through its paces in order; the last test stops it."""

import json
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx2
import psutil
import pytest

import raysys
from raysys.support.progress import Progress
from raysys.training.scorer.make import make_scorer
from tests.samples import ROOT, free_port, made_up_essay, wait_for
from tests.serving.uploads import outcome_of, upload_form

KEY = {"Authorization": "Bearer open-sesame"}
ESSAYS = [made_up_essay(900 + seed, 1 + seed % 4)[0] + " Zanzibar." for seed in range(8)]


@pytest.fixture(scope="module")
def server(tmp_path_factory, model_folder, spied_module):
    folder = tmp_path_factory.mktemp("serve")
    port, log = free_port(), folder / "log"
    shutil.copytree(model_folder, folder / "model")
    (folder / "settings.yaml").write_text("min_replicas: 2\nwording: words.yaml")
    (folder / "words.yaml").write_text("labels: {class_report: Informe}")
    options = f"--model model --watch --port {port} --settings settings.yaml"
    with log.open("w") as output:
        process = psutil.Popen(
            [sys.executable, "-m", "raysys", "serve", *options.split()],
            cwd=folder,
            env=spied_module | {"RAYSYS_API_KEY": "open-sesame"},
            stdout=output,
            stderr=output,
        )
    try:
        wait_for(lambda: "Serving" in log.read_text() or process.poll() is not None, 180)
        assert process.poll() is None, log.read_text()
        url = f"http://127.0.0.1:{port}"
        with httpx2.Client(base_url=url, headers=KEY, timeout=90) as client:
            yield SimpleNamespace(**locals())
    finally:
        if process.poll() is None:
            process.terminate()
            process.wait(90)


@contextmanager
def under_load(server):
    """Yields the growing list of (essay, answer). Every request must succeed."""
    answers, stop = [], threading.Event()

    def ask(essay):
        while not stop.is_set():
            response = server.client.post("/v1/score", json={"text": essay, "prompt": "Town"})
            assert response.status_code == 200, response.text
            answers.append((essay, response.json()))

    with ThreadPoolExecutor(len(ESSAYS)) as pool:
        clients = [pool.submit(ask, essay) for essay in ESSAYS]
        try:
            wait_for(lambda: len(answers) > 20)
            yield answers
        finally:
            stop.set()
            for client in clients:
                client.result()


def assert_right(answers, *models):
    expected = {(m.hash, essay): m.score([essay], "Town")[0] for m in models for essay in ESSAYS}
    for essay, row in answers:
        result = expected[row["model"], essay]
        assert (row["raw_score"], row["graph"]) == (result.raw_score, result.graph.to_dict())


def replicas(server):
    children = server.process.children(recursive=True)
    return [
        child for child in children if child.status() != "zombie" and ":ModelReplica" in "".join(child.cmdline()[:1])
    ]


def test_a_list_equals_the_python_call_and_needs_the_key(server, model):
    body = {"essays": [{"text": essay} for essay in ESSAYS], "prompt": "Town"}
    assert_right(zip(ESSAYS, server.client.post("/v1/score", json=body).json()["results"], strict=True), model)
    assert httpx2.post(f"{server.url}/v1/score", json=body).status_code == 401
    assert server.client.get("/readyz").json() == {"status": "ready", "model": model.hash}


def test_clients_that_hang_up_leave_no_place_taken(server):
    body = json.dumps({"essays": [{"text": ESSAYS[0] * 40}] * 16, "prompt": "Town"}).encode()
    head = f"POST /v1/score HTTP/1.1\r\nHost: x\r\nAuthorization: {KEY['Authorization']}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    for sent in [body] * 6 + [body[:100]]:
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(head.encode() + sent)
            time.sleep(0.1)

    def whole_queue_is_free():
        full = {"essays": [{"text": ESSAYS[0]}] * 32, "prompt": "Town"}
        with ThreadPoolExecutor(2) as pool:
            return all(pool.map(lambda _: server.client.post("/v1/score", json=full).is_success, range(2)))

    assert wait_for(whole_queue_is_free)


def test_schemathesis_finds_no_500(server):
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", "not_a_server_error,response_schema_conformance", "--max-examples", "40", "--seed", "1"]
    command += ["--header", f"Authorization: {KEY['Authorization']}"]
    run = subprocess.run(command, cwd=server.folder, capture_output=True, text=True, timeout=240)
    assert run.returncode == 0, run.stdout


def test_an_upload_comes_back_in_the_schools_words(server):
    answer = outcome_of(server.client.post("/page/class", **upload_form({"Ann.txt": ESSAYS[1]}, prompt="Town")))
    assert answer["summary"].startswith("Ann.txt. Essays: 1.") and "Informe" in answer["report"]


def test_no_request_is_lost_when_a_replica_is_killed(server, model):
    with under_load(server) as answers:
        victim = replicas(server)[0]
        victim.kill()
        wait_for(lambda: len(replicas(server)) == 2 and victim not in replicas(server))
        count = len(answers)
        wait_for(lambda: len(answers) > count + 50)
    assert_right(answers, model)


def test_no_request_fails_when_the_model_is_replaced(server, model, dataset, miner_bundle, scorer_settings):
    settings = scorer_settings.model_copy(update={"seed": 1, "epochs": 1})
    make_scorer(dataset, miner_bundle, settings, server.folder / "next", False, Progress())
    successor = raysys.load(server.folder / "next")
    with under_load(server) as answers:
        shutil.copy(server.folder / "next" / "manifest.json", server.folder / "model")  # a copy that is half done
        time.sleep(3)
        assert {row["model"] for _, row in answers} == {model.hash}
        shutil.copytree(server.folder / "next", server.folder / "model", dirs_exist_ok=True)
        wait_for(lambda: {row["model"] for _, row in answers[-40:]} == {successor.hash})
    assert_right(answers, model, successor)


def test_a_watch_outlasts_any_error_in_loading(monkeypatch):
    from raysys.distributed import serve

    def run_out_of_memory(location):
        raise MemoryError

    monkeypatch.setattr(serve, "load_bundle", run_out_of_memory)
    engine = SimpleNamespace(facts=SimpleNamespace(model="old"))
    replica = SimpleNamespace(_settings=SimpleNamespace(model="starter-fast"), _engine=engine)
    serve.ModelReplica._follow(replica)
    assert replica._engine is engine


def test_metrics_reach_prometheus(server):
    assert wait_for(lambda: "ray_raysys_essays_total" in server.client.get("/metrics").text)
    assert httpx2.get(f"{server.url}/metrics").status_code == 401


def test_sigterm_refuses_with_503_and_leaves_no_process_and_no_essay_in_any_log(server):
    family = server.process.children(recursive=True)
    arguments = [argument for child in family if child.status() != "zombie" for argument in child.cmdline()]
    logs = Path(next(a for a in arguments if a.startswith("--log_dir=")).partition("=")[2])
    server.process.send_signal(signal.SIGTERM)
    statuses = set()
    with suppress(httpx2.TransportError):
        while True:
            statuses.add(server.client.post("/v1/score", json={"text": ESSAYS[0], "prompt": "Town"}).status_code)
    assert server.process.wait(90) == 0 and statuses - {200} == {503}
    _, alive = psutil.wait_procs(family, timeout=20)
    assert [child for child in alive if child.status() != "zombie"] == []
    assert not [path for path in [server.log, *logs.rglob("*")] if path.is_file() and b"Zanzibar" in path.read_bytes()]


QUEUES = """
from raysys.distributed.serve import build
ingress = build({"model": "starter-fast", "max_queue": 64})._bound_deployment
print(ingress.max_ongoing_requests, ingress.max_queued_requests)
"""


def test_serves_own_queues_are_bounded_and_hold_more_than_ours(spied):
    ongoing, queued = map(int, subprocess.check_output([sys.executable, "-c", QUEUES], env=spied, timeout=100).split())
    assert 64 < ongoing <= 256 and 0 < queued <= 128


DEPLOY = """
import subprocess, sys, time
from pathlib import Path
import httpx2
from raysys.distributed.runtime import ray_session

with ray_session(num_cpus=1, include_dashboard=True, dashboard_port=0):
    import ray
    url = "http://" + ray._private.worker.global_worker.node.webui_url
    subprocess.run([Path(sys.executable).with_name("serve"), "deploy", "--address", url, sys.argv[1]], check=True)
    for _ in range(150):
        time.sleep(1)
        try:
            print("answer", httpx2.post(sys.argv[2], json={"text": "Parks help."}).raise_for_status().text)
            break
        except httpx2.HTTPError:
            pass
"""


@pytest.mark.slow
def test_serve_deploy_builds_the_application(starter, tmp_path, spied):
    port, config = free_port(), tmp_path / "serve.yaml"
    config.write_text((ROOT / "jobs" / "serve.yaml").read_text().replace("8000", str(port)))
    command = [sys.executable, "-c", DEPLOY, config, f"http://127.0.0.1:{port}/v1/score"]
    run = subprocess.run(command, env=spied, capture_output=True, text=True, timeout=300)
    assert json.loads(run.stdout.partition("answer ")[2])["model"] == starter.hash, run.stderr
