"""What 3bbbf1a wrote, in bundle format 2, still opens and gives what it gave."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import mlflow
import pandas
import pytest
from mlflow.pyfunc import scoring_server

import raysys
from raysys.tracking import tracked
from tests.compat.release import assert_holds, client_of, read_rows, run, unpack
from tests.samples import scored_rows, write_table

STORED = Path(__file__).with_name("3bbbf1a")
RESULTS = json.loads((STORED / "results.json").read_bytes())
ESSAYS = {row["essay_id"]: row["essay"] for row in read_rows(STORED / "essays.csv")}
SCORERS = ("fast", "default", "paper", "german")
BACKENDS = pytest.mark.parametrize("backend", ["torch", "onnx"])


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    return unpack(STORED, tmp_path_factory.mktemp("release"))


def assert_scores_as(model, bundle, backend):
    expected = {key: dict(result) for key, result in RESULTS[bundle][backend].items()}
    for key, result in expected.items():
        if result["left_out"] or key == "repeated":  # the release counted words that it did not read
            del result["words"]
    results = model.score([ESSAYS[key] for key in expected], [result["prompt"] for result in expected.values()])
    assert (model.hash, list(model.prompts)) == (RESULTS[bundle]["hash"], RESULTS[bundle]["prompts"])
    assert_holds(dict(zip(expected, results, strict=True)), expected, backend)


@BACKENDS
@pytest.mark.parametrize("bundle", SCORERS)
def test_a_bundle_keeps_its_hash_and_its_results(bundle, backend):
    assert_scores_as(raysys.load(bundle, backend=backend), bundle, backend)


@BACKENDS
@pytest.mark.parametrize("bundle", ["reader", "paper_a"])
def test_a_miner_alone_keeps_its_hash_and_its_graphs(bundle, backend):
    model, expected = raysys.load(bundle, backend=backend), RESULTS[bundle][backend]
    assert model.hash == RESULTS[bundle]["hash"]
    assert_holds({key: model.mine(ESSAYS[key]) for key in expected}, expected, backend)


def test_a_bundle_that_gains_a_prompt_scores_its_old_ones_as_it_did(tmp_path):
    header, *rows = scored_rows()
    farm = [(essay_id, "Farm", *rest) for essay_id, prompt, *rest in rows if prompt == "Town"]
    table = write_table(tmp_path / "farm.csv", [header, *farm])
    extended = raysys.train(table, tmp_path / "model", from_bundle="fast", settings={"epochs": 1})
    stored = raysys.load("fast")
    before, after = (model.score(ESSAYS.values(), stored.prompts[0]) for model in (stored, extended))
    assert [result.raw_score for result in after] == [result.raw_score for result in before]
    assert "Farm" in extended.prompts


def test_a_bundle_is_served():
    expected = RESULTS["default"]["onnx"]
    essays = [{"essay_id": key, "text": ESSAYS[key], "prompt": own["prompt"]} for key, own in expected.items()]
    answers = client_of("default").post("/v1/score", json={"essays": essays}).json()["results"]
    assert [row["score"] for row in answers] == [own["score"] for own in expected.values()]


@pytest.mark.parametrize(
    ("sheets", "stored"),
    [(["scores.review.csv"], "merged.csv"), (["scores.review.csv", "merged.adjudication.csv"], "final.csv")],
)
def test_stored_scores_merge_with_their_sheets(tmp_path, sheets, stored):
    run("merge", "scores.csv", *sheets, "-o", tmp_path / "merged.csv")
    now, then = read_rows(tmp_path / "merged.csv"), read_rows(stored)
    assert {row["score_source"] for row in then} >= {"machine", "human", "pending", "code"}
    assert [{name: row[name] for name in then[0]} for row in now] == then


@pytest.mark.parametrize("sheet_is_beside", [True, False])
def test_rows_of_a_stored_sheet_that_have_not_come_back_are_pending(tmp_path, sheet_is_beside):
    sheet = read_rows("scores.review.csv")
    doubtful = [row for row in sheet if row["why"] == "uncertain"]
    pandas.DataFrame(doubtful[-1:]).to_csv(tmp_path / "part.csv", index=False)
    scores = "scores.csv" if sheet_is_beside else shutil.copy("scores.csv", tmp_path)
    final = raysys.merge(scores, tmp_path / "part.csv", tmp_path / "final.csv").to_pandas()
    # Without the sheet, nothing tells which essays were drawn for the audit.
    sent = {row["essay_id"] for row in sheet if sheet_is_beside or row["why"] != "audit"}
    assert set(final.essay_id[final.score_source != "machine"]) == sent


def test_a_stored_sheet_is_refused_for_other_essays_or_with_its_keys_sorted_apart(tmp_path):
    batch, sheet = pandas.read_csv("batch.csv", dtype=str), pandas.read_csv("scores.review.csv", dtype=str)
    raysys.score_file(batch.assign(essay=list(batch.essay[::-1])), tmp_path / "other.csv", model="fast")
    with pytest.raises(raysys.InputError, match="rows 2, 3, 4"):
        raysys.merge(tmp_path / "other.csv", "scores.review.csv", tmp_path / "final.csv")
    with pytest.raises(raysys.InputError, match="sorted without the others"):
        raysys.merge("scores.csv", sheet.assign(key=sorted(sheet.key)), tmp_path / "final.csv")


def test_a_stored_merger_is_summed_up(tmp_path):
    written = raysys.summary("final.csv", tmp_path / "summary", by="prompt", min_group=2)
    assert sum(written.counts.values()) == len(read_rows("batch.csv"))


def test_the_store_keeps_its_runs_and_its_model():
    stored = RESULTS["mlflow"]
    recorded = mlflow.MlflowClient().get_run(stored["run_id"]).data
    assert (recorded.params, recorded.metrics) == (stored["params"], stored["metrics"])
    assert_scores_as(raysys.load("models:/exam@live"), "fast", "onnx")


def test_the_stores_model_predicts_through_mlflow():
    expected = RESULTS["fast"]["onnx"]
    frame = pandas.DataFrame([{"essay": ESSAYS[key], "prompt": own["prompt"]} for key, own in expected.items()])
    scored = mlflow.pyfunc.load_model("models:/exam@live").predict(frame)
    assert list(scored["score"]) == [own["score"] for own in expected.values()]
    assert list(scored["trait_style"]) == [own["traits"]["style"] for own in expected.values()]


RECORD = {"essay_id": "007", "text": ESSAYS["short"], "prompt": "Town"}


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        *((json.dumps({"inputs": own}), "application/json") for own in ([RECORD], RECORD)),
        (json.dumps({"instances": [RECORD, RECORD | {"text": ""}]}), "application/json"),
        (json.dumps({"dataframe_records": [RECORD, RECORD | {"text": None}]}), "application/json"),
        (pandas.DataFrame([RECORD]).to_csv(index=False), "text/csv"),
    ],
)
def test_mlflows_server_takes_each_kind_of_request_and_answers_in_strict_json(body, kind):
    served = mlflow.pyfunc.load_model("models:/exam@live")
    answer = scoring_server.invocations(body, kind, served, served.metadata.get_input_schema()).response
    first, *empty = json.loads(answer, parse_constant=pytest.fail)["predictions"]
    assert (first["essay_id"], first["score"], first["reason"]) == ("007", 2, None)
    assert all((row["score"], row["reason"]) == (None, "empty") for row in empty)


def test_a_store_that_a_newer_mlflow_migrated_says_so(unpacked, tmp_path, monkeypatch, caplog):
    with closing(sqlite3.connect(store := shutil.copy(unpacked / "mlflow" / "mlflow.db", tmp_path))) as database:
        database.executescript("UPDATE alembic_version SET version_num = 'ffffffffffff'")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{store}")
    with pytest.raises(raysys.ModelError, match="Upgrade mlflow here"):
        raysys.load("models:/exam@live")
    with tracked("score"):
        pass
    assert "Upgrade mlflow here" in caplog.text
