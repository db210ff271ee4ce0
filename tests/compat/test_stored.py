"""What the release wrote still opens, and gives what it gave."""

import json
from pathlib import Path

import mlflow
import pandas
import pytest

import raysys
from tests.compat.release import (
    COLUMNS,
    CORRECTED,
    ESSAYS,
    RESULTS,
    SCORERS,
    assert_holds,
    assert_in_order,
    client_of,
    expected_results,
    expected_rows,
    read_rows,
    run,
)

BACKENDS = pytest.mark.parametrize("backend", ["torch", "onnx"])


def assert_scores_as(model, bundle, backend):
    expected = expected_results(bundle, backend)
    results = model.score([ESSAYS[key] for key in expected], [result["prompt"] for result in expected.values()])
    assert_holds(dict(zip(expected, results, strict=True)), expected, backend)
    assert [set(result.traits) for result in results] == [set(result["traits"]) for result in expected.values()]


def assert_mines_as_the_miner(model, backend):
    expected = RESULTS["miner"][backend]
    assert_holds({key: model.mine(ESSAYS[key]).to_dict() for key in expected}, expected, backend)


def by_id(rows):
    return {row["essay_id"]: row for row in rows}


@BACKENDS
@pytest.mark.parametrize("bundle", SCORERS)
def test_a_bundle_keeps_its_hash_and_its_scores(bundle, backend):
    model = raysys.load(bundle, backend=backend)
    assert (model.hash, list(model.prompts)) == (RESULTS[bundle]["hash"], RESULTS[bundle]["prompts"])
    assert_scores_as(model, bundle, backend)


@BACKENDS
def test_a_miner_alone_keeps_its_hash_and_its_graphs(backend):
    model = raysys.load("miner", backend=backend)
    assert (model.hash, model.prompts) == (RESULTS["miner"]["hash"], ())
    assert_mines_as_the_miner(model, backend)


def test_a_bundle_gives_feedback_that_needs_no_parts():
    (result,) = raysys.load("trained").score([ESSAYS["plain-0"] + " I beleive thier story."], "Town", feedback=True)
    assert result.explanation is None and [note.kind for note in result.feedback] == ["spelling"]


def test_a_stored_graph_is_read_back():
    for stored in RESULTS["miner"]["torch"].values():
        assert_holds(raysys.Graph.from_dict(stored), stored, "torch")


def test_a_batch_gives_the_releases_rows(tmp_path):
    options = ["--model=trained", "--backend=torch", "--review-fraction=0.8", "--audit-fraction=0.05"]
    run("score", "essays.csv", "-o", tmp_path / "scores.csv", *options)
    numbers = ("raw_score", "review_priority")
    now, then = (
        [row | {name: float(row[name]) if row[name] else None for name in numbers} for row in read_rows(path)]
        for path in (tmp_path / "scores.csv", "scores.csv")
    )
    for ours, theirs in zip(now, then, strict=True):
        if ours["essay_id"] in CORRECTED["trained"]:
            assert ours["left_out"] == "prompt_text"
        else:
            words_read = "55" if ours["essay_id"] == "repeated" else theirs["words"]
            assert_holds(ours, theirs | {"words": words_read}, "torch")
    # A sheet that is out with the raters fits the same batch scored again.
    run("merge", tmp_path / "scores.csv", "scores.review.csv", "-o", tmp_path / "merged.csv")
    marked = [row["essay_id"] for row in read_rows(tmp_path / "merged.csv") if row["score_source"] == "human"]
    assert marked == [row["essay_id"] for row in read_rows("merged.csv") if row["score_source"] == "human"]


@pytest.mark.parametrize("bundle", ["miner", *SCORERS])
def test_a_bundle_mines_a_file(bundle, tmp_path):
    run("mine", "essays.csv", "-o", tmp_path / "graphs.jsonl", "--model", bundle)
    expected = {
        key: {"graph": graph, "model": RESULTS[bundle]["hash"]} for key, graph in RESULTS["miner"]["onnx"].items()
    }
    assert_holds(by_id(read_rows(tmp_path / "graphs.jsonl")), expected, "onnx")


@pytest.mark.parametrize("bundle", SCORERS)
def test_a_bundle_is_served(bundle):
    client, expected = client_of(bundle), expected_rows(bundle, "onnx")
    essays = [{"essay_id": key, "text": ESSAYS[key], "prompt": row["prompt"]} for key, row in expected.items()]
    assert_holds(by_id(client.post("/v1/score", json={"essays": essays}).json()["results"]), expected, "onnx")
    graphs = {key: {"graph": row["graph"]} for key, row in expected.items()}
    assert_holds(by_id(client.post("/v1/mine", json={"essays": essays}).json()["results"]), graphs, "onnx")
    manifest = json.loads(Path(bundle, "manifest.json").read_bytes())
    prompts = [{"name": prompt["name"], **prompt["scale"]} for prompt in manifest["scorer"]["prompts"]]
    assert_holds(client.get("/v1/model").json(), {"model": RESULTS[bundle]["hash"], "prompts": prompts}, "onnx")


@pytest.mark.parametrize("bundle", SCORERS)
def test_a_bundle_is_calibrated(bundle, tmp_path):
    run("calibrate", "marked.csv", "-o", tmp_path / "model", "--model", bundle)
    marked, model = pandas.read_csv("marked.csv").head(12), raysys.load(tmp_path / "model")
    ours, theirs = (
        pandas.Series([result.raw_score for result in each.score(list(marked["essay"]), "Town")])
        for each in (model, raysys.load(bundle))
    )
    assert model.prompts == ("Town",) and ours.corr(theirs) > 0.98
    assert ours.mean() == pytest.approx(marked["mark"].mean(), abs=0.75)  # the marks run from 8 to 17
    assert_mines_as_the_miner(model, "onnx")


@pytest.mark.parametrize("bundle", ["miner", "trained"])
def test_a_bundle_lends_its_miner_to_training(bundle, tmp_path):
    # The encoder is named, so that the test never needs the default one from the hub.
    (tmp_path / "settings.yaml").write_text("epochs: 1\nencoder: {name: ./encoder, trunk_layers: 1, window: 64}")
    run("train", "marked.csv", "-o", tmp_path / "model", "--miner", bundle, "--settings", tmp_path / "settings.yaml")
    model = raysys.load(tmp_path / "model")
    assert model.score([ESSAYS["plain-0"]], "Town")[0].status == "scored"
    assert_mines_as_the_miner(model, "onnx")
    client = mlflow.MlflowClient()
    assert client.search_runs(
        [client.get_experiment_by_name("raysys").experiment_id], f"params.model_hash = '{model.hash}'"
    )


def test_stored_scores_merge_with_their_review_sheet(tmp_path):
    run("merge", "scores.csv", "scores.review.csv", "-o", tmp_path / "merged.csv")
    now, then = read_rows(tmp_path / "merged.csv"), read_rows("merged.csv")
    assert {row["score_source"] for row in then} == {"machine", "human", "pending"}
    assert [{name: row[name] for name in then[0]} for row in now] == then
    assert_in_order(now[0], COLUMNS["merge"])


def test_the_store_keeps_its_runs():
    client, stored = mlflow.MlflowClient(), RESULTS["mlflow"]
    runs = client.search_runs([client.get_experiment_by_name("raysys").experiment_id])
    assert {each.info.run_name for each in runs} >= set(stored["runs"])
    recorded = client.get_run(stored["run_id"]).data
    assert (recorded.params, recorded.metrics) == (stored["params"], stored["metrics"])


@pytest.mark.parametrize("uri", ["models:/exam@live", "models:/exam/1", "runs:/{run_id}/model"])
def test_the_stores_model_loads(uri):
    model = raysys.load(uri.format(**RESULTS["mlflow"]))
    assert model.hash == RESULTS["trained"]["hash"]
    assert_scores_as(model, "trained", "onnx")


def test_the_stores_model_predicts_through_mlflow():
    expected = expected_rows("trained", "onnx")
    frame = pandas.DataFrame(
        [{"essay_id": key, "essay": ESSAYS[key], "prompt": row["prompt"]} for key, row in expected.items()]
    )
    scored = mlflow.pyfunc.load_model("models:/exam@live").predict(frame)
    assert_in_order(scored.columns, COLUMNS["pyfunc"])
    for row in expected.values():
        del row["graph"]
    assert_holds(by_id(json.loads(scored.to_json(orient="records"))), expected, "onnx")
