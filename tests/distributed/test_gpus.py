"""A rehearsal of each GPU path, on a Ray cluster that declares two GPUs. `stand_in_gpu.py` says what is left out."""

import json
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest
import yaml

import raysys
from tests.samples import ROOT, free_port, read_table, run_raysys, scored_rows, tiny_model, wait_for, write_table

ROWS = scored_rows()[:41]


@pytest.fixture
def two_gpus(spied):
    with Path(spied["SPY_FOLDER"], "sitecustomize.py").open("a") as file:
        file.write(Path(__file__).with_name("stand_in_gpu.py").read_text())
    return spied | {"RAY_OVERRIDE_RESOURCES": '{"GPU": 2}'}


def notes(environment, name):
    return [path.read_text() for path in Path(environment["SPY_FOLDER"]).glob(f"{name}-*")]


def succeed(environment, *arguments, **options):
    run = run_raysys(*arguments, env=environment, **options)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.mark.parametrize("suffix", ["csv", pytest.param("jsonl", marks=pytest.mark.slow)])
def test_scoring(two_gpus, model, model_folder, tmp_path, suffix):
    """The driver reads a spreadsheet, and the workers read JSONL."""
    essays = write_table(tmp_path / "essays.csv", ROWS)
    if suffix == "jsonl":
        lines = [json.dumps(row) for row in read_table(essays)]
        (essays := essays.with_suffix(".jsonl")).write_text("\n".join(lines))
    options = "--model", model_folder, "--backend", "cuda", "--workers", 2
    succeed(two_gpus, "score", essays, "-o", tmp_path / "scores.csv", *options)
    _, prompts, texts, _ = zip(*ROWS[1:], strict=True)
    on_the_cpu = [result.raw_score for result in model.score(texts, prompts)]
    assert [float(row["raw_score"]) for row in read_table(tmp_path / "scores.csv")] == pytest.approx(
        on_the_cpu, abs=0.1
    )
    assert notes(two_gpus, "on-gpu")


@pytest.mark.slow
def test_mining(two_gpus, model_folder, tmp_path):
    options = "--model", model_folder, "--backend", "cuda", "--workers", 2
    succeed(two_gpus, "mine", write_table(tmp_path / "essays.csv", ROWS), "-o", tmp_path / "graphs.csv", *options)
    assert {row["status"] for row in read_table(tmp_path / "graphs.csv")} == {"mined"} and notes(two_gpus, "on-gpu")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["default", "tuned", "paper"])
def test_training(two_gpus, scored_file, miner_bundle, miner_folder, checkpoint, tmp_path, kind):
    """The towers are named by relative paths, and one is a DeBERTa, which cannot run in bf16."""
    settings = {"epochs": 2, "ngram_bits": 10, "batch_size": 8}
    preset = "paper" if kind == "paper" else "default"
    if kind == "tuned":
        settings |= {"tune_encoder": True, "tuning": {"epochs": 1, "rank": 2}}
    if preset == "paper":
        for family in ("deberta-v2", "bert"):
            tiny_model(family, checkpoint, tmp_path / family)
        settings |= {"paper": {"base": "./deberta-v2", "structure": "bert", "window": 128}}
    (tmp_path / "settings.yaml").write_text(json.dumps(settings))
    options = "--miner", miner_folder, "--preset", preset, "--settings", "settings.yaml", "--gpu", "--workers", 2
    succeed(two_gpus, "train", scored_file, "-o", "model", *options, cwd=tmp_path)
    assert raysys.load(tmp_path / "model").score([ROWS[1][2]], "School")[0].status == "scored"
    assert list(map(json.loads, notes(two_gpus, "ddp"))) == [{"backend": "nccl", "holders": []}] * (
        4 if kind == "tuned" else 2
    )


@pytest.mark.slow
def test_tuning_a_readers_encoder(two_gpus, spans_file, scored_file, reader_settings, tmp_path):
    settings = reader_settings.model_dump() | {"epochs": 1, "tuning": {"epochs": 1, "rank": 2}}
    (tmp_path / "settings.yaml").write_text(json.dumps(settings))
    options = "--settings", "settings.yaml", "--tune-encoder", "--marks", scored_file, "--gpu", "--workers", 2
    succeed(two_gpus, "train-miner", spans_file, "-o", "miner", *options, cwd=tmp_path)
    assert "tuned" in (tmp_path / "miner" / "README.md").read_text()
    assert list(map(json.loads, notes(two_gpus, "ddp"))) == [{"backend": "nccl", "holders": []}] * 2


@pytest.mark.slow
def test_cross_validation(two_gpus, scored_file, miner_bundle, miner_folder, tmp_path):
    (quick := tmp_path / "quick.yaml").write_text("{epochs: 1, ngram_bits: 10, altered_copies: 0}")
    options = "--miner", miner_folder, "--preset", quick, "--folds", 3, "--gpu", "--workers", 2
    assert "quick: mean QWK" in succeed(two_gpus, "crossval", scored_file, "-o", tmp_path / "study", *options)
    assert set(notes(two_gpus, "on-gpu")) == {"0", "1"}


@pytest.mark.slow
def test_a_sweep(two_gpus, scored_file, miner_bundle, miner_folder, tmp_path):
    fixed = {"epochs": 1, "ngram_bits": 10, "altered_copies": 0}
    sweep = {"search": "grid", "folds_used": 1, "space": {"learning_rate": [1e-3, 3e-3]}, "settings": fixed}
    (space := tmp_path / "space.yaml").write_text(json.dumps(sweep))
    options = "--space", space, "--miner", miner_folder, "--gpu"
    succeed(two_gpus, "tune", "scorer", scored_file, "-o", tmp_path / "best.yaml", *options)
    assert yaml.safe_load((tmp_path / "best.yaml").read_text())["learning_rate"] in (1e-3, 3e-3)
    assert notes(two_gpus, "on-gpu")


@pytest.mark.slow
def test_serving(two_gpus, model, model_folder, tmp_path):
    port, log = free_port(), tmp_path / "log"
    (settings := tmp_path / "settings.yaml").write_text(json.dumps({"model": str(model_folder), "backend": "cuda"}))
    command = [sys.executable, "-m", "raysys", "serve", "--settings", settings, f"--port={port}"]
    with log.open("w") as output, subprocess.Popen(command, env=two_gpus, stdout=output, stderr=output) as server:
        try:
            wait_for(lambda: "Serving" in log.read_text() or server.poll() is not None, 180)
            essay = {"text": ROWS[1][2], "prompt": "School"}
            row = httpx2.post(f"http://127.0.0.1:{port}/v1/score", json=essay, timeout=60).json()
        finally:
            server.terminate()
    assert row["raw_score"] == pytest.approx(model.score([essay["text"]], "School")[0].raw_score, abs=0.1)
    assert notes(two_gpus, "on-gpu")


POOL = """
from raysys.distributed.runtime import ray_session
with ray_session(num_cpus=16):
    from raysys.distributed.gpus import workers_a_gpu
    print(*(workers_a_gpu(gigabytes << 30) for gigabytes in (0, 2, 100)))
"""


@pytest.mark.slow
def test_a_gpu_is_shared_by_as_many_workers_as_fit_and_have_a_cpu(two_gpus):
    environment = two_gpus | {"STAND_IN_GPU_BYTES": str(16 << 30)}
    assert subprocess.check_output([sys.executable, "-c", POOL], env=environment, timeout=200).split() == [
        b"8",
        b"3",
        b"1",
    ]


WITHOUT = "import runpy, sys; sys.modules |= dict.fromkeys(['ray', 'mlflow', 'pulp']); sys.argv.pop(0); "
WITHOUT += "runpy.run_path(sys.argv[0], run_name='__main__')"


@pytest.mark.slow
def test_the_gpu_check_needs_no_ray_and_no_hub(spied, tmp_path):
    command = [sys.executable, "-c", WITHOUT, ROOT / "benchmarks" / "gpu_check.py", "--rehearse"]
    environment = spied | {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=400)
    assert run.returncode == 0 and run.stdout.endswith("All checks passed.\n"), run.stdout + run.stderr
