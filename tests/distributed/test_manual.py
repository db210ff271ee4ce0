"""Each command in docs/batches.md and docs/serving.md, run on the local cluster and a local S3."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from s3fs import S3FileSystem

import raysys
from tests.batch.stores import local_s3
from tests.distributed.test_cluster_files import answer_at
from tests.samples import ROOT, free_port, scored_rows, wait_for, write_table

pytestmark = pytest.mark.slow


def commands_in(page, **changes):
    """With a path or a port of the test's own for each that the page names."""
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    text = re.sub("|".join(changes), lambda found: str(changes[found[0]]), "".join(blocks))
    return [shlex.split(line, comments=True) for line in text.splitlines()]


def with_our_programs(environment):
    return environment | {"PATH": f"{Path(sys.executable).parent}:{environment['PATH']}"}


@contextmanager
def local_cluster(environment, folder):
    script = [sys.executable, ROOT / "cluster" / "local.py"]
    environment = environment | {"RAYSYS_CACHE": str(folder)}
    exports = subprocess.check_output([*script, "start"], env=environment, text=True, timeout=200)
    try:
        yield environment | dict(word.split("=", 1) for word in shlex.split(exports) if "=" in word)
    finally:
        subprocess.run([*script, "stop"], env=environment, check=True)


def run(command, environment, folder=ROOT):
    result = subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True, timeout=400)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_page_on_batches(spied, starter, model_folder, scored_file, corpus_folder, miner_settings, tmp_path):
    shutil.copytree(corpus_folder, tmp_path / "corpus")
    shutil.copy(scored_file, tmp_path / "scored.csv")
    sweep = {"folds": 3, "folds_used": 1, "space": {"lstm_size": [4, 8]}, "settings": miner_settings.model_dump()}
    (tmp_path / "space.yaml").write_text(json.dumps(sweep))
    with local_s3() as variables:
        store = S3FileSystem(use_listings_cache=False)
        store.put(f"{model_folder}/", "exam/model", recursive=True)
        store.put_file(write_table(tmp_path / "part.csv", scored_rows()[:41]), "exam/essays/part-0.csv")
        environment = with_our_programs(spied) | variables | {"HF_HUB_OFFLINE": "1"}  # `starter` has filled its cache
        with local_cluster(environment, tmp_path / "cache") as environment:
            for command in commands_in("batches.md", **{"/data": tmp_path}):
                run(command, environment)
        record = json.loads(store.cat("exam/scores.parquet.run.json"))
        assert (record["statuses"], record["read_by"]) == ({"scored": 40}, "workers")
        assert raysys.load("s3://exam/new-model").prompts == ("School", "Town")
    assert "lstm_size" in (tmp_path / "best.yaml").read_text()


def test_the_page_on_serving(spied, tmp_path):
    port = free_port()
    environment = with_our_programs(spied)
    model = raysys.load("starter-fast").hash
    shutil.copytree(ROOT / "raysys" / "model" / "starters" / "fast", tmp_path / "model")
    (tmp_path / "jobs").mkdir()
    config = (ROOT / "jobs" / "serve.yaml").read_text().replace("8000", str(port))
    (tmp_path / "jobs" / "serve.yaml").write_text(config + "      model: starter-fast\n")
    alone, ask, serve_run, serve_deploy = commands_in(
        "serving.md", **{"8000": port, "/models/exam": tmp_path / "model"}
    )

    with running([*alone, f"--port={port}"], environment, tmp_path, "Serving"):
        assert json.loads(run(ask, environment))["model"] == model
    with local_cluster(environment, tmp_path / "cache") as environment:
        run(serve_deploy, environment | {"RAY_DASHBOARD_ADDRESS": environment["RAY_API_SERVER_ADDRESS"]}, tmp_path)
        assert answer_at(port, {"text": "Parks help."})["model"] == model
        # This application takes the other's place, behind the proxy that is already on the test's port.
        with running([*serve_run[:2], "--name=raysys", *serve_run[2:]], environment, tmp_path, "is ready"):
            assert answer_at(port, {"text": "Parks help."})["model"] == model


@contextmanager
def running(command, environment, folder, sign):
    log = folder / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, env=environment, cwd=folder, stdout=output, stderr=output) as process,
    ):
        try:
            wait_for(lambda: sign in log.read_text() or process.poll() is not None, 180)
            assert process.poll() is None, log.read_text()
            yield
        finally:
            process.terminate()
