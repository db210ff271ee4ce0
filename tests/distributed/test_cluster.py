"""A real cluster of two nodes, from cluster/local.py. The last test kills one of them."""

import json
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import raysys
from raysys.format1.mining.settings import MinerSettings
from tests.samples import ROOT, read_table, run_raysys, scored_rows, wait_for, write_table

# In every process of the cluster: one word ends the worker, and one holds it while a file exists.
SABOTAGE = """
import signal, time, unicodedata
def sabotage(form, text, normalize=unicodedata.normalize):
    if text == "POISON" and "default_worker" in sys.argv[0]:
        os.kill(os.getpid(), signal.SIGSEGV)
    while text == "HOLD" and (FOLDER / "hold").exists():
        (FOLDER / f"held-{os.getpid()}").touch()
        time.sleep(0.1)
    return normalize(form, text)
unicodedata.normalize = sabotage
"""
ROWS = [[id_, prompt, text + " HOLD" * (int(id_) >= 60)] for id_, prompt, text, _ in scored_rows()[1:97]]
HEADER = ["essay_id", "prompt", "essay"]


@pytest.fixture(scope="module")
def cluster(spied_module, model_folder, tmp_path_factory):
    folder, spy = tmp_path_factory.mktemp("cluster"), Path(spied_module["SPY_FOLDER"])
    with (spy / "sitecustomize.py").open("a") as file:
        file.write(SABOTAGE)
    essays = write_table(folder / "essays.csv", [HEADER, *ROWS])
    run_raysys("score", essays, "-o", folder / "calm.csv", "--model", model_folder, check=True)
    script, state = [sys.executable, ROOT / "cluster" / "local.py"], folder / "cache" / "local-cluster"
    env = spied_module | {"RAYSYS_CACHE": str(state.parent)}
    exports = subprocess.check_output([*script, "start"], env=env, text=True, timeout=200)
    env |= dict(word.split("=", 1) for word in shlex.split(exports) if "=" in word)
    holder = psutil.Process(int((state / "pid").read_text()))
    try:
        yield SimpleNamespace(calm=(folder / "calm.csv").read_bytes(), **locals())
    finally:
        family = holder.children(recursive=True)
        subprocess.run([*script, "stop"], env=env, check=True)
    assert all(child.status() == "zombie" for child in psutil.wait_procs(family, timeout=30)[1])


@pytest.fixture
def held(cluster, model_folder, tmp_path):
    """A run that is under way, with both workers in the middle of an essay."""
    for stale in cluster.spy.glob("held-*"):
        stale.unlink()
    hold, output = cluster.spy / "hold", tmp_path / "out.csv"
    hold.touch()
    arguments = ["score", cluster.essays, "-o", output, "--model", model_folder]
    driver = subprocess.Popen([sys.executable, "-m", "raysys", *arguments], env=cluster.env)
    try:
        wait_for(lambda: len(list(cluster.spy.glob("held-*"))) == 2 or driver.poll() is not None)
        workers = [psutil.Process(int(path.name[5:])) for path in cluster.spy.glob("held-*")]
        yield SimpleNamespace(**locals())
    finally:
        hold.unlink(missing_ok=True)
        driver.kill()
        driver.wait()


def record_of(output):
    return json.loads(output.with_name("out.csv.run.json").read_text())


def submit(cluster, *job):
    command = [Path(sys.executable).with_name("ray"), "job", "submit", "--working-dir", ROOT / "jobs", "--"]
    return subprocess.Popen([*command, sys.executable, *job], env=cluster.env)


def test_a_submitted_job_uses_both_nodes_and_brings_its_model(cluster, model_folder, tmp_path):
    (cluster.spy / "hold").touch()  # or the first worker to start might do it all
    job = submit(cluster, "score.py", cluster.essays, "-o", tmp_path / "out.csv", "--model", model_folder)
    wait_for(lambda: len(list(cluster.spy.glob("held-*"))) == 2 or job.poll() is not None)
    (cluster.spy / "hold").unlink()
    assert job.wait(200) == 0 and (tmp_path / "out.csv").read_bytes() == cluster.calm
    assert len(record_of(tmp_path / "out.csv")["rows_by_node"]) == 2
    assert len(list(cluster.state.glob("node-?/encoders/*/model.safetensors"))) == 2


def test_a_submitted_job_trains(cluster, scored_file, miner_bundle, miner_folder, tmp_path):
    (tmp_path / "quick.yaml").write_text("{epochs: 1, adapter_rank: 2, ngram_bits: 10}")
    options = "--miner", miner_folder, "--settings", tmp_path / "quick.yaml", "--workers", "2"
    assert submit(cluster, "train.py", scored_file, "-o", tmp_path / "model", *options).wait(200) == 0
    assert raysys.load(tmp_path / "model").prompts == ("School", "Town")


@pytest.mark.slow
def test_a_submitted_job_tunes(cluster, corpus_folder, miner_settings, tmp_path):
    space = {"lstm_size": {"low": 4, "high": 12}, "type_svm_c": {"low": 0.01, "high": 1.0, "log": True}}
    sweep = {"search": "optuna", "trials": 4, "folds": 3, "space": space, "settings": miner_settings.model_dump()}
    (tmp_path / "space.yaml").write_text(json.dumps(sweep))
    job = submit(
        cluster, "tune_miner.py", corpus_folder, "-o", tmp_path / "best.yaml", "--space", tmp_path / "space.yaml"
    )
    assert job.wait(200) == 0 and 4 <= MinerSettings.from_yaml(tmp_path / "best.yaml").lstm_size <= 12


def test_a_killed_worker(cluster, held):
    held.workers[0].kill()
    held.hold.unlink()
    assert held.driver.wait(200) == 0 and held.output.read_bytes() == cluster.calm


def test_a_killed_driver(cluster, held):
    wait_for(lambda: list(held.output.parent.glob("out.csv.work/rows-*")))
    held.driver.kill()
    held.hold.unlink()
    assert held.driver.wait() == -9 and not held.output.exists()
    run_raysys(*held.arguments, env=cluster.env, check=True)
    assert held.output.read_bytes() == cluster.calm and 0 < record_of(held.output)["rows_resumed"] <= 60


def test_an_essay_that_ends_its_worker_is_one_error_row_and_reaches_no_log(cluster, model_folder, tmp_path):
    essays = write_table(tmp_path / "a.csv", [HEADER, *ROWS[:5], ["x", "Town", "A POISON Zanzibar"], *ROWS[5:]])
    run = run_raysys("score", essays, "-o", tmp_path / "out.csv", "--model", model_folder, env=cluster.env)
    assert run.returncode == 1 and "Traceback" not in run.stderr, run.stderr
    rows = read_table(tmp_path / "out.csv")
    assert rows.pop(5)["status"] == "error" and rows == read_table(cluster.folder / "calm.csv")
    raylet = next(child for child in cluster.holder.children() if child.name() == "raylet")
    logs = Path(next(word for word in raylet.cmdline() if word.startswith("--log_dir=")).partition("=")[2])
    assert not [path for path in logs.rglob("*") if path.is_file() and b"Zanzibar" in path.read_bytes()]
    assert "Zanzibar" not in run.stdout + run.stderr


def test_a_killed_node(cluster, held):
    (node,) = (w.parent() for w in held.workers if w.parent().environ()["RAYSYS_CACHE"].endswith("node-1"))
    for process in [node, *node.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    held.hold.unlink()
    assert held.driver.wait(200) == 0 and held.output.read_bytes() == cluster.calm
