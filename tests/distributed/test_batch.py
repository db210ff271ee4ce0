import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from mlflow import MlflowClient
from pyarrow import parquet

from raysys import Graph
from raysys.support.privacy import NO_TELEMETRY
from tests.distributed.sabotage import sabotage
from tests.samples import read_table, run_raysys, scored_rows, write_table

BAD = [["empty", "Town", "", 1], ["long", "Town", "word " * 20_001, 1], ["digits", "Town", "123", 1]]
ROWS = [*scored_rows()[:20], *BAD, *scored_rows()[20:40]]


@pytest.fixture
def essays(tmp_path):
    return write_table(tmp_path / "essays.csv", ROWS)


def worker_settings(environment):
    return [json.loads(path.read_text()) for path in Path(environment["SPY_FOLDER"]).glob("worker-*")]


@pytest.mark.parametrize("cpus", [pytest.param(1, marks=pytest.mark.slow), 4])
def test_a_batch_equals_the_python_call_on_any_cluster(essays, model_folder, model, tmp_path, spied, cpus):
    output = tmp_path / "out.parquet"
    run = run_raysys("score", essays, "-o", output, "--model", model_folder, "--graphs", "--workers", cpus, env=spied)
    assert run.returncode == 0, run.stderr
    assert run.stdout.startswith("42 rows: 3 unscorable, ") and str(output) in run.stdout
    assert all(line.startswith("Essays: ") for line in run.stderr.splitlines())

    ids, prompts, texts, _ = zip(*ROWS[1:], strict=True)
    rows = parquet.read_table(output).to_pylist()
    assert tuple(row["essay_id"] for row in rows) == ids
    for row, result in zip(rows, model.score(texts, prompts), strict=True):
        assert all(row[name] == getattr(result, name) for name in ("prompt", "score", "raw_score", "status", "reason"))
        assert (row["graph"] and Graph.from_dict(row["graph"]), row["model"]) == (result.graph, model.hash)

    workers = worker_settings(spied)
    assert workers and all(settings.items() >= NO_TELEMETRY.items() for settings in workers)
    client = MlflowClient(os.environ["MLFLOW_TRACKING_URI"])
    recorded = client.search_runs([client.get_experiment_by_name("raysys").experiment_id])[0].data
    assert (recorded.params["model_hash"], recorded.params["workers"], recorded.metrics["rows"]) == (
        model.hash,
        str(cpus),
        42,
    )


@pytest.mark.slow
def test_mine_runs_a_miner_alone(essays, miner_bundle, miner_folder, model, tmp_path, spied):
    options = "--model", miner_folder, "--workers", "1", "--solver", "ilp"
    (shards := tmp_path / "shards").mkdir()
    run = run_raysys(
        "mine", essays.rename(shards / "essays.csv").parent, "-o", tmp_path / "out.jsonl", *options, env=spied
    )
    assert run.returncode == 0, run.stderr
    rows = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert len(rows) == 42 and rows[19]["reason"] == "empty"
    assert Graph.from_dict(rows[0]["graph"]) == model.mine(ROWS[1][2])
    assert "driver" not in json.loads((tmp_path / "out.jsonl.run.json").read_text())["rows_by_node"]


@pytest.mark.slow
def test_a_fault_of_ours_is_one_error_row_and_a_failing_exit(essays, model_folder, tmp_path, spied):
    sabotage(spied)
    write_table(essays, [*ROWS[:3], ["fault", "Town", "A SECRET essay", 1], ROWS[3]])
    run = run_raysys("score", essays, "-o", tmp_path / "out.csv", "--model", model_folder, "--workers", 1, env=spied)
    assert run.returncode == 1 and "1 errors" in run.stdout and "SECRET" not in run.stdout + run.stderr
    assert [row["status"] for row in read_table(tmp_path / "out.csv")] == ["scored", "scored", "error", "scored"]


GROW = """
import sys, tempfile
from pathlib import Path
from raysys.distributed.runtime import keep_private, private_home

keep_private()
import ray
from ray.cluster_utils import Cluster
from raysys.batch.job import Job
from raysys.batch.tasks import ScoreTask
from raysys.model.store import load_bundle
from raysys.batch.journal import Journal
from raysys.batch.runner import Backlog
from raysys.distributed.batch import PoolRunner
from raysys.distributed.worker import Pool
from raysys.essays.readers import Source

with private_home(Path(tempfile.mkdtemp())):
    cluster = Cluster(True, True, {"include_dashboard": False})
job = Job(ScoreTask(), load_bundle(sys.argv[1]), Source(Path(sys.argv[2])))
journal = Journal(Path(sys.argv[2]).parent)
backlog = Backlog(job.task, job.bundle, journal, job.shards, job.rows_left(journal))
nodes = set()
for receipt in PoolRunner(Pool.of([job.bundle], "onnx", None, False, False)).work_off(backlog):
    if not nodes:
        cluster.add_node()
    nodes.add(receipt.node)
    if len(nodes) == 2:
        print("grew")
        break
ray.shutdown()
cluster.shutdown()
"""


@pytest.mark.slow
def test_the_pool_takes_in_a_node_that_joins_during_a_wave(model_folder, tmp_path, spied):
    sabotage(spied)
    essays = write_table(tmp_path / "slow.csv", [["prompt", "essay"], *[["Town", "A SLOW one"]] * 3000])
    run = subprocess.run(
        [sys.executable, "-c", GROW, model_folder, essays], env=spied, capture_output=True, timeout=200
    )
    assert b"grew" in run.stdout, run.stderr


OWN_RAY = """
import sys, pandas, raysys
from raysys.distributed.runtime import ray_session
with ray_session(num_cpus=1):
    import fsspec, ray, raysys.essays.pieces
    raysys.essays.pieces._LARGE_TABLE_BYTES = 0  # so that the workers check the input too, if they can
    frame = pandas.read_csv(sys.argv[1], dtype=str)
    options = {"model": sys.argv[2], "workers": 1, "second_column": "score"}
    for path in ("memory://unshared.jsonl", "shared.jsonl"):
        with fsspec.open(path, "w") as file:
            frame.to_json(file, orient="records", lines=True)
        raysys.score_file(path, f"{path.rpartition('/')[2]}.csv", review_fraction=0.2, **options)
    print(ray.get(ray.remote(lambda: "still here").remote()))
"""


def test_a_callers_cluster_is_left_open_and_with_no_shared_storage_the_driver_reads(
    essays, model_folder, tmp_path, spied
):
    program = [sys.executable, "-c", OWN_RAY, essays, model_folder]
    run = subprocess.run(program, env=spied, capture_output=True, text=True, cwd=tmp_path)
    assert run.stdout.endswith("still here\n") and "cannot reach the input" in run.stderr, run.stderr
    hashes = set()
    for name, reader in (("unshared", "driver"), ("shared", "workers")):
        record = json.loads((tmp_path / f"{name}.jsonl.csv.run.json").read_text())
        assert record["read_by"] == reader and "driver" not in record["rows_by_node"]
        hashes.add(record["input_hash"])
    assert len(hashes) == 1
    for suffix in ("csv", "review.csv"):
        assert read_table(tmp_path / f"shared.jsonl.{suffix}") == read_table(tmp_path / f"unshared.jsonl.{suffix}")
