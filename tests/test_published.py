"""The published figures follow from the published predictions, and those from today's code and starters."""

import json

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

import raysys
from raysys.essays.readers import Source
from tests.samples import ROOT, read_table

RESULTS = ROOT / "benchmarks" / "results"


def published(name):
    return json.loads((RESULTS / f"{name}.json").read_text())


def test_the_table_on_asap_follows_from_the_published_predictions(shared_data):
    table, rows = published("asap_default"), read_table(RESULTS / "asap_default.csv")
    predicted = {(row["essay_id"], int(row["fold"])): float(row["score"]) for row in rows}
    parts = {row["essay_id"]: row for row in read_table(shared_data / "asap" / "folds.csv")}
    for prompt, figure in table["qwk"].items():
        essays, kappas = list(Source(shared_data / "asap" / f"prompt{prompt}.tsv").read(scores=True)), []
        for fold in range(len(table["mean_by_fold"])):
            pairs = [(e.score, predicted.pop((e.id, fold))) for e in essays if parts[e.id][f"fold{fold}"] == "test"]
            kappas.append(cohen_kappa_score(*np.array(pairs, int).T, labels=range(61), weights="quadratic"))
        assert np.mean(kappas) == pytest.approx(figure, abs=1e-4)
    assert not predicted
    assert np.mean(list(table["qwk"].values())) == pytest.approx(table["mean"], abs=1e-4)


@pytest.fixture(scope="module")
def persuade(shared_data):
    return list(Source(shared_data / "persuade" / "test.csv").read(scores=True))


def test_the_ablation_follows_from_the_published_predictions(persuade):
    rows, human = read_table(RESULTS / "ablation.csv"), np.array([essay.score for essay in persuade], float)
    for name, figures in published("ablation")["variants"].items():
        errors = np.array([row[name] for row in rows], float) - human
        assert np.sqrt(np.mean(errors**2)) == pytest.approx(figures["rmse"], abs=1e-4)


def test_the_fast_starter_still_gives_the_published_predictions(persuade):
    results = raysys.load("starter-fast").score(essay.text for essay in persuade[::12])
    recorded = [float(row["starter-fast"]) for row in read_table(RESULTS / "starter.csv")[::12]]
    assert [result.raw_score for result in results] == pytest.approx(recorded, abs=2e-3)


@pytest.mark.parametrize("name", ["starter", "starter-fast"])
def test_each_starter_is_the_one_that_was_measured(name):
    assert {published(study)[name]["model"] for study in ("starter", "gaming")} == {raysys.load(name).hash}


def test_the_default_starter_still_gives_the_published_predictions(persuade, starter):
    """On average, since int8 arithmetic differs slightly between types of CPU."""
    results = starter.score(essay.text for essay in persuade[::24])
    recorded = np.array([row["starter"] for row in read_table(RESULTS / "starter.csv")[::24]], float)
    assert np.abs([result.raw_score for result in results] - recorded).mean() < 0.02
