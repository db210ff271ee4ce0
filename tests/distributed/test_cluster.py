"""A real cluster of two nodes, from cluster/local.py, for each way of reading a batch. The last test kills a node."""

import json
import shlex
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pyarrow as pa
import pytest
import yaml
from pyarrow import parquet

import raysys
from raysys.support.locations import location, names_in
from tests.batch.stores import local_s3
from tests.distributed.conftest import spied_environment
from tests.distributed.sabotage import sabotage
from tests.samples import EXAMPLES, ROOT, made_up_essay, read_table, run_raysys, scored_rows, wait_for, write_table

# Each node notes that it has drawn a batch for training.
NOTE_TRAINING = """
if "default_worker" in sys.argv[0]:
    import numpy.random
    def drawn(seed=None, real=numpy.random.default_rng):
        if isinstance(seed, list):
            (FOLDER / f"trained-{Path(os.environ['RAYSYS_CACHE']).name}").touch()
        return real(seed)
    numpy.random.default_rng = drawn
"""
# Two parts can be finished, however the input is cut, and then at least three hold their workers.
ROWS = [[f"{number:03}", "Town", made_up_essay(number, 1)[0] + " HOLD" * (number >= 128)] for number in range(320)]
ROWS[2][2] = read_table(EXAMPLES)[0]["essay"]
ROWS[290][2] = ROWS[2][2] + " Again."  # a near copy in another shard
ROWS[7][2] = ""
HEADER = ["essay_id", "prompt", "essay"]
WAYS = ["disk", *(pytest.param(way, marks=pytest.mark.slow) for way in ("s3", "driver"))]


def save(rows, place, way):
    """One spreadsheet for the driver to read, or else shards."""
    if way == "driver":
        return write_table(place.with_suffix(".csv"), [HEADER, *rows])
    place.mkdir()
    for number, shard in enumerate((rows[:64], rows[64:200], rows[200:])):
        with (place / f"part-{number}.parquet").open("wb") as file:
            parquet.write_table(pa.table(dict(zip(HEADER, map(list, zip(*shard, strict=True)), strict=True))), file)
    return place


@pytest.fixture(scope="module", params=WAYS)
def cluster(request, model_folder, tmp_path_factory):
    way = request.param
    folder = tmp_path_factory.mktemp("cluster")
    stack = ExitStack()
    spying = spied_environment(tmp_path_factory)
    env = next(spying)
    spy = Path(env["SPY_FOLDER"])
    root = folder
    sabotage(env, NOTE_TRAINING)
    if way == "s3":
        env |= stack.enter_context(local_s3())
        root = location("s3://exam")
    calm = raysys.score_file(save(ROWS, folder / "calm", "driver"), folder / "calm.parquet", model=model_folder)
    calm = parquet.read_table(calm.path).to_pylist()
    essays = save(ROWS, root / "essays", way)
    script = [sys.executable, ROOT / "cluster" / "local.py"]
    state = folder / "cache" / "local-cluster"
    env |= {"RAYSYS_CACHE": str(state.parent)}
    exports = subprocess.check_output([*script, "start"], env=env, text=True, timeout=200)
    env |= dict(word.split("=", 1) for word in shlex.split(exports) if "=" in word)
    holder = psutil.Process(int((state / "pid").read_text()))
    try:
        yield SimpleNamespace(**locals())
    finally:
        family = holder.children(recursive=True)
        subprocess.run([*script, "stop"], env=env, check=True)
        stack.close()
    assert all(child.status() == "zombie" for child in psutil.wait_procs(family, timeout=30)[1])
    next(spying, None)


@pytest.fixture
def output(cluster, request):
    return cluster.root / f"{request.node.originalname[5:25]}.parquet"


def scoring(essays, output, model_folder):
    return ["score", str(essays), "-o", str(output), "--rows-per-file", "120", "--model", model_folder]


def rows_in(output):
    names = sorted(names_in(output))
    assert names == ["_SUCCESS", *(f"part-00000{number}.parquet" for number in range(3))]
    return [
        row
        for name in names[1:]
        for row in parquet.read_table(pa.BufferReader((output / name).read_bytes())).to_pylist()
    ]


def record_of(output):
    names_in(output.parent)
    return json.loads(output.with_name(f"{output.name}.run.json").read_text())


@pytest.fixture
def hold(cluster):
    """Workers stop at the word HOLD until this file goes."""
    for stale in cluster.spy.glob("held-*"):
        stale.unlink()
    (path := cluster.spy / "hold").touch()
    yield path
    path.unlink(missing_ok=True)


def both_held(cluster, process):
    wait_for(lambda: len(list(cluster.spy.glob("held-*"))) == 2 or process.poll() is not None)
    return [psutil.Process(int(path.name[5:])) for path in cluster.spy.glob("held-*")]


@contextmanager
def held(cluster, arguments):
    """A run that is under way, with both workers in the middle of an essay."""
    for stale in cluster.spy.glob("held-*"):
        stale.unlink()
    driver = subprocess.Popen([sys.executable, "-m", "raysys", *arguments], env=cluster.env)
    try:
        yield driver, both_held(cluster, driver)
    finally:
        driver.kill()
        driver.wait()


def submit(cluster, *job):
    if cluster.way != "disk":
        pytest.skip("one cluster is enough for jobs")
    command = [Path(sys.executable).with_name("ray"), "job", "submit", "--working-dir", ROOT / "jobs", "--"]
    return subprocess.Popen([*command, sys.executable, *job], env=cluster.env)


def test_a_submitted_job_trains_and_both_nodes_encode_and_learn(cluster, hold, miner_bundle, miner_folder, tmp_path):
    (tmp_path / "quick.yaml").write_text("{epochs: 1, ngram_bits: 10}")
    rows = [[id_, prompt, f"{text} HOLD", score] for id_, prompt, text, score in scored_rows()[1:]]
    scored = write_table(tmp_path / "scored.csv", [scored_rows()[0], *rows])
    job = submit(
        cluster,
        "train.py",
        scored,
        "-o",
        tmp_path / "model",
        "--miner",
        miner_folder,
        "--settings",
        tmp_path / "quick.yaml",
    )
    assert {Path(worker.parent().environ()["RAYSYS_CACHE"]).name for worker in both_held(cluster, job)} == {
        "node-0",
        "node-1",
    }
    hold.unlink()
    assert job.wait(300) == 0 and raysys.load(tmp_path / "model").prompts == ("School", "Town")
    assert (
        len(list(cluster.spy.glob("trained-node-?")))
        == len(list(cluster.state.glob("node-?/onnx/encoder-*.onnx")))
        == 2
    )


@pytest.mark.slow
def test_a_submitted_job_tunes(cluster, corpus_folder, miner_settings, tmp_path):
    space = {"lstm_size": {"low": 4, "high": 12}, "type_svm_c": {"low": 0.01, "high": 1.0, "log": True}}
    sweep = {"search": "optuna", "trials": 4, "folds": 3, "space": space, "settings": miner_settings.model_dump()}
    (tmp_path / "space.yaml").write_text(json.dumps(sweep))
    job = submit(
        cluster, "tune_miner.py", corpus_folder, "-o", tmp_path / "best.yaml", "--space", tmp_path / "space.yaml"
    )
    assert job.wait(200) == 0 and 4 <= yaml.safe_load((tmp_path / "best.yaml").read_text())["lstm_size"] <= 12


@pytest.mark.slow
def test_a_submitted_job_uses_both_nodes_and_brings_its_model(cluster, hold, model_folder, output):
    job = submit(cluster, "score.py", *scoring(cluster.essays, output, model_folder)[1:])
    both_held(cluster, job)  # or the first worker to start might do it all
    hold.unlink()
    assert job.wait(200) == 0 and rows_in(output) == cluster.calm
    assert (len(record_of(output)["rows_by_node"]), record_of(output)["read_by"]) == (2, "workers")
    assert len(list(cluster.state.glob("node-?/encoders/*/model.safetensors"))) == 2


def test_an_essay_that_ends_its_worker_is_one_error_row_and_reaches_no_log(cluster, model_folder, output):
    essays = save([*ROWS[:5], ["x", "Town", "A POISON Zanzibar"], *ROWS[5:]], cluster.root / "poisoned", cluster.way)
    run = run_raysys(*scoring(essays, output, model_folder), env=cluster.env)
    assert run.returncode == 1 and "Traceback" not in run.stderr, run.stderr
    rows = rows_in(output)
    assert rows.pop(5)["status"] == "error" and rows == cluster.calm
    raylet = next(child for child in cluster.holder.children() if child.name() == "raylet")
    logs = Path(next(word for word in raylet.cmdline() if word.startswith("--log_dir=")).partition("=")[2])
    assert not [path for path in logs.rglob("*") if path.is_file() and b"Zanzibar" in path.read_bytes()]
    assert "Zanzibar" not in run.stdout + run.stderr


def test_a_killed_driver_and_then_a_killed_worker_and_node(cluster, hold, model_folder, output):
    arguments = scoring(cluster.essays, output, model_folder)
    work = output.with_name(f"{output.name}.work")
    with held(cluster, arguments) as (driver, workers):
        wait_for(lambda: sum(name.startswith("rows-") for name in names_in(work)) == 2)
    assert driver.returncode == -9 and not output.exists() and not psutil.wait_procs(workers, timeout=60)[1]
    cut_short = work / "rows-000000065.json"
    cut_short.write_bytes(cut_short.read_bytes()[:1000])

    with held(cluster, arguments) as (driver, workers):
        on_head, on_other = sorted(workers, key=lambda worker: worker.parent().environ()["RAYSYS_CACHE"])
        for process in [on_head, node := on_other.parent(), *node.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        hold.unlink()
        assert driver.wait(300) == 0
    record = record_of(output)
    assert rows_in(output) == cluster.calm and cluster.calm[2]["near_copy_of"] == "290"
    assert record["rows_resumed"] == 64 and not names_in(work)
    assert record["read_by"] == ("driver" if cluster.way == "driver" else "workers")
