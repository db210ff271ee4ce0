import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
from scipy import stats

import raysys
from raysys.evaluation.comparison import compare
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.store import load_bundle
from raysys.support.progress import Progress
from raysys.training.optimiser import Optimiser
from raysys.training.scorer.make import make_scorer
from raysys.training.search.crossval import Site, Study, Variant
from tests.samples import read_table, run_raysys, scored_rows, wait_for, write_table

# Each step draws its batch from a generator seeded with (seed, lane, epoch). The workers note those draws.
# In epoch 1 one worker dies, once; in epoch 2 they wait while a file exists.
SABOTAGE = """
if "default_worker" in " ".join(sys.argv):
    import time, numpy.random
    def sabotage(seed=None, real=numpy.random.default_rng):
        if isinstance(seed, list) and seed[1] == 1:
            with (FOLDER / "epochs").open("a") as file:
                file.write(str(seed[2]))
            if seed[2] == 1 and not (FOLDER / "died").exists():
                (FOLDER / "died").touch()
                os.kill(os.getpid(), 9)
            while seed[2] == 2 and (FOLDER / "hold").exists():
                time.sleep(0.1)
        return real(seed)
    numpy.random.default_rng = sabotage
"""


@pytest.mark.slow
def test_two_workers_reach_the_weights_of_one_though_a_worker_and_the_driver_die(
    dataset, scored_file, miner_bundle, miner_folder, scorer_settings, tmp_path, spied
):
    settings = scorer_settings.model_copy(update={"dropout": 0.0, "learning_rate": 1e-3})
    one = make_scorer(dataset, miner_bundle, settings, tmp_path / "one", False, Progress()).scorer.weights
    spy = Path(spied["SPY_FOLDER"])
    with (spy / "sitecustomize.py").open("a") as file:
        file.write(SABOTAGE)
    (spy / "hold").touch()
    (tmp_path / "settings.yaml").write_text(settings.model_dump_json())
    arguments = ["train", scored_file, "-o", tmp_path / "two", "--miner", miner_folder, "--workers", "2"]
    arguments += ["--settings", tmp_path / "settings.yaml"]
    with subprocess.Popen([sys.executable, "-m", "raysys", *arguments], env=spied) as driver:
        try:
            wait_for(
                lambda: (
                    driver.poll() is not None
                    or (len(list(tmp_path.glob("two.work/*/checkpoint*.json"))) and "2" in (spy / "epochs").read_text())
                ),
                seconds=300,  # spans starting Ray, two epochs, and replacing the dead worker
            )
        finally:
            driver.kill()
    wait_for(lambda: not any("SPY_FOLDER" in env and env["SPY_FOLDER"] == str(spy) for env in environments()))
    (spy / "hold").unlink()
    run = run_raysys(*arguments, env=spied)
    assert run.returncode == 0 and not (tmp_path / "two.work").exists(), run.stderr
    assert (spy / "died").exists() and (spy / "epochs").read_text().count("0") == 12  # the first epoch ran once
    two = load_bundle(tmp_path / "two").scorer.weights
    assert np.abs(one["network.heads"]).max() > 1e-3
    for name in one:
        # Adam magnifies the rounding in a gradient that is all but zero, and the large weights are stored in fp16.
        assert np.isclose(two[name], one[name], rtol=2e-3, atol=2e-4).mean() > 0.99 if one[name].size else True, name


# Trains twice. It is interrupted after the first training, and then in the middle of the second.
INTERRUPTED = """
import os, signal, sys, time
import raysys
from raysys.distributed.runtime import ray_session
from raysys.support.progress import Progress

class Interrupting(Progress):
    is_pressed = False

    def advance(self, stage, done, total):
        if stage == "Training the scorer" and not self.is_pressed:
            self.is_pressed = True
            os.kill(os.getpid(), signal.SIGINT)

scored, miner, folder = sys.argv[1:]
with ray_session(num_cpus=2):
    import ray
    from raysys.distributed import train

    def watched(actor_options, real=train.Queue):
        place = actor_options["scheduling_strategy"]
        print("pinned", place.node_id == ray.get_runtime_context().get_node_id() and not place.soft)
        return real(actor_options=actor_options)

    train.Queue = watched
    for epochs, progress in ((1, Progress()), (200, Interrupting())):
        try:
            settings = {"epochs": epochs, "patience": 200, "ngram_bits": 10, "altered_copies": 0}
            raysys.train(scored, f"{folder}/{epochs}", miner=miner, settings=settings, workers=1, progress=progress)
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(30)
        except KeyboardInterrupt:
            print("interrupted", os.path.exists(f"{folder}/{epochs}"))
"""


@pytest.mark.slow
def test_ctrl_c_ends_training_and_still_works_after_it(scored_file, miner_bundle, miner_folder, tmp_path, spied):
    # A process in the background starts with Ctrl-C ignored.
    program = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler){INTERRUPTED}"
    command = [sys.executable, "-c", program, scored_file, miner_folder, tmp_path]
    lines = subprocess.check_output(command, env=spied, text=True, timeout=300).splitlines()
    assert lines == ["pinned True", "interrupted True", "pinned True", "interrupted False"]


def environments():
    return [
        p.info["environ"] or {} for p in psutil.process_iter(["environ", "name"]) if p.info["name"].startswith("ray::")
    ]


@pytest.mark.slow
def test_cross_validation_on_given_folds_resumes(
    scored_file, miner_bundle, miner_folder, scorer_settings, tmp_path, spied
):
    rows, parts = scored_rows()[1:], ["test", "dev", "train"]
    table = [[row[0], *(parts[(at // 8 + fold) % 3] for fold in range(3))] for at, row in enumerate(rows)]
    folds = write_table(
        tmp_path / "folds.csv", [row[::-1] for row in [["essay_id", "fold0", "fold1", "fold2"], *table]]
    )
    for name, towers in (("hybrid", "both"), ("plain", "none")):
        (tmp_path / f"{name}.yaml").write_text(scorer_settings.model_copy(update={"towers": towers}).model_dump_json())
    arguments = ["crossval", scored_file, "-o", tmp_path / "cv", "--folds", folds, "--miner", miner_folder]
    arguments += ["--preset", tmp_path / "hybrid.yaml", "--preset", tmp_path / "plain.yaml", "--keep-models"]
    first = run_raysys(*arguments, env=spied)
    assert first.returncode == 0 and "plain: mean QWK" in first.stdout, first.stderr

    predicted = {row["essay_id"]: row for row in read_table(tmp_path / "cv" / "hybrid.csv")}
    assert [int(predicted[row[0]]["fold"]) for row in table] == [row.index("test") - 1 for row in table]
    town = [
        [(r[3], float(predicted[r[0]]["score"])) for r in rows[1::2] if predicted[r[0]]["fold"] == f] for f in "012"
    ]
    figures = json.loads((tmp_path / "cv" / "figures.json").read_text())["hybrid"]
    assert np.isclose(figures["qwk"]["Town"], np.mean([quadratic_weighted_kappa(*np.transpose(own)) for own in town]))
    (result,) = raysys.load(tmp_path / "cv" / "hybrid-0").score([rows[1][2]], "Town")
    assert abs(result.raw_score - float(predicted["001"]["raw_score"])) < 0.02

    again = run_raysys(*arguments, env=spied)
    assert again.stdout == first.stdout and "Cells" not in again.stderr


def test_a_cell_that_is_cut_short_goes_on_from_its_checkpoint(
    dataset, miner_bundle, scorer_settings, tmp_path, monkeypatch
):
    steps, update = [], Optimiser.update

    def dies_once(optimiser, step):
        steps.append(step)
        if len(steps) == 20:
            raise KeyboardInterrupt
        update(optimiser, step)

    monkeypatch.setattr(Optimiser, "update", dies_once)
    study = Study({"hybrid": Variant(scorer_settings, miner_bundle)}, [dataset], "onnx", tmp_path)
    with pytest.raises(KeyboardInterrupt):
        study.run(Site(), Progress())
    assert study.run(Site(), Progress())["hybrid"]["mean"] > 0.8
    assert steps[19:21] == [19, 12]
    assert [path.suffix for path in (tmp_path / "cells").iterdir()] == [".json"]


def test_variants_are_compared_over_prompts_on_the_same_draws():
    random = np.random.default_rng(0)
    human = random.integers(5, size=(2, 4, 200))
    good, poor = (np.stack([human, (human + random.normal(0, noise, human.shape)).round()], 2) for noise in (0.5, 1))
    figures = compare({"good": good, "poor": poor, "same": good}, list("abcd"))
    columns = [list(figures[name]["qwk"].values()) for name in ("good", "poor")]
    assert np.isclose(figures["poor"]["p"], stats.ttest_rel(*columns).pvalue) and figures["poor"]["p"] < 0.01
    assert figures["good"]["interval"][0] < figures["good"]["mean"] < figures["good"]["interval"][1]
    assert (figures["same"]["p"], figures["same"]["difference_interval"]) == (None, [0, 0])
