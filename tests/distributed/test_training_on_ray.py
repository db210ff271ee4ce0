"""A tiny sweep, cross-validation and run with two workers, on one start of Ray. Each is held against the same work
done without Ray. test_train.py and test_tune.py have the slow tests, in which processes are killed."""

import json
import subprocess
import sys

import numpy as np
import pytest
import yaml

from raysys.essays.readers import Source
from raysys.model.store import load_bundle
from raysys.scoring.settings import ScorerSettings
from raysys.support.progress import Progress
from raysys.training.scorer.dataset import build_dataset
from raysys.training.scorer.make import load_base, make_scorer
from raysys.training.search.crossval import Site, Study, Variant
from raysys.training.search.folds import rotating_splits
from tests.samples import ROOT, read_table, scored_rows, write_table

SMALL = {"preset": "fast", "from_scratch": True, "ngram_bits": 10}
LEXICAL = SMALL | {"towers": "none", "rescale": False}
# Each worker draws its own dropout, so only without it can two match one.
NETWORK = SMALL | {"epochs": 2, "batch_size": 8, "altered_copies": 1, "dropout": 0.0, "learning_rate": 1e-3}
SWEEP = {"search": "grid", "folds_used": 2, "space": {"ridge_penalty": [1e9, 1.0]}, "settings": LEXICAL}

PROGRAM = """
import json, sys
from pathlib import Path

import raysys
from raysys.distributed.runtime import WITHOUT_METRICS, ray_session
from raysys.workflows.crossval import crossval
from raysys.workflows.tune import tune_scorer

folder = Path(sys.argv[1])
essays = folder / "essays.csv"
with ray_session(num_cpus=2, **WITHOUT_METRICS):
    ranking = tune_scorer(essays, folder / "best.yaml", space=folder / "sweep.yaml")
    (folder / "ranking.json").write_text(json.dumps(ranking.trials))
    crossval(essays, folder / "study", preset=str(folder / "lexical.yaml"), folds=3)
    raysys.train(essays, folder / "two", settings=folder / "network.yaml", workers=2)
"""


@pytest.fixture(scope="module")
def on_ray(tmp_path_factory, spied_module):
    """The folder with all that the program wrote."""
    folder = tmp_path_factory.mktemp("on-ray")
    write_table(folder / "essays.csv", scored_rows())
    for name, values in {"sweep": SWEEP, "lexical": LEXICAL, "network": NETWORK}.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(values))
    command = [sys.executable, "-c", PROGRAM, folder]
    run = subprocess.run(command, env=spied_module, cwd=ROOT, capture_output=True, text=True, timeout=900)
    assert run.returncode == 0, run.stderr
    return folder


def dataset_in(folder, settings):
    return build_dataset(Source(folder / "essays.csv").read(prompts=True, scores=True), settings)


def test_a_sweep_ranks_first_the_setting_that_learns(on_ray):
    (best, best_qwks), (worst, worst_qwks) = json.loads((on_ray / "ranking.json").read_text())
    assert (best, worst) == ({"ridge_penalty": 1.0}, {"ridge_penalty": 1e9})
    assert len(best_qwks) == len(worst_qwks) == 2
    assert min(best_qwks) > 0.8 > max(worst_qwks)
    assert yaml.safe_load((on_ray / "best.yaml").read_text()) == LEXICAL | best
    assert not list(on_ray.glob("best.yaml.*"))


def test_cross_validation_predicts_what_it_does_in_one_process(on_ray, tmp_path):
    settings = ScorerSettings.checked(LEXICAL)
    data = dataset_in(on_ray, settings)
    splits = [data.split_as(split, settings) for split in rotating_splits(data, 3, settings.seed)]
    Study({"lexical": Variant(settings, load_base(None, settings))}, splits, "onnx", tmp_path).run(Site(), Progress())

    rows, expected = read_table(on_ray / "study" / "lexical.csv"), read_table(tmp_path / "lexical.csv")
    assert sorted(row["essay_id"] for row in rows) == sorted(data.ids)
    for row, expected_row in zip(rows, expected, strict=True):
        assert float(row.pop("raw_score")) == pytest.approx(float(expected_row.pop("raw_score")), abs=1e-3)
        assert row == expected_row
    assert json.loads((on_ray / "study" / "figures.json").read_text())["lexical"]["mean"] > 0.8


def test_two_workers_reach_the_weights_of_one(on_ray, tmp_path):
    settings = ScorerSettings.checked(NETWORK)
    data, base = dataset_in(on_ray, settings), load_base(None, settings)
    one = make_scorer(data, base, settings, tmp_path / "one", False, Progress()).scorer.weights
    two = load_bundle(on_ray / "two").scorer.weights
    assert one.keys() == two.keys()
    assert np.abs(one["network.heads"]).max() > 1e-3  # they start at 0
    for name, weights in one.items():
        # Adam magnifies the rounding in a gradient that is all but zero, and the large weights are stored in fp16.
        differing = np.count_nonzero(~np.isclose(two[name], weights, rtol=2e-3, atol=2e-4))
        assert differing <= 0.01 * weights.size, name
