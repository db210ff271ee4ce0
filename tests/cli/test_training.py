import json
import os
import shutil
import sqlite3
from contextlib import closing

import mlflow
import pandas
import pytest
from click.testing import CliRunner
from mlflow import MlflowClient

import raysys
from raysys.cli import main
from raysys.tracking import tracked
from tests.samples import FACTS, made_up_essay, read_table, scored_rows, write_table


def test_both_training_commands_chain_and_are_recorded(
    tmp_path, monkeypatch, spans_file, scored_file, reader_settings, scorer_settings, model
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI")
    (tmp_path / "miner.yaml").write_text(reader_settings.model_dump_json())
    (tmp_path / "scorer.yaml").write_text(scorer_settings.model_dump_json())
    commands = [
        ["train-miner", str(spans_file), "-o", "miner", "--settings", "miner.yaml"],
        ["train", str(scored_file), "-o", "model", "--miner", "miner", "--settings", "scorer.yaml"],
    ]
    miner, scorer = (CliRunner().invoke(main, command, catch_exceptions=False) for command in commands)
    assert "element_f1" in miner.stdout and "Prompt 'Town': QWK" in scorer.stdout
    assert "Prompt 'School' is scored 10.5 to 12 in steps of 0.5" in scorer.stderr
    assert raysys.load("model").hash == model.hash  # the same data and settings give the same model

    store = tmp_path / "mlruns" / "mlflow.db"
    client = MlflowClient(f"sqlite:///{store}")
    stored = client.search_runs([client.get_experiment_by_name("raysys").experiment_id])
    runs = {run.data.tags["command"]: run for run in stored}
    assert runs["train-miner"].data.metrics["element_f1"] > 0
    recorded = runs["train"].data
    assert (recorded.params["model_hash"], recorded.params["epochs"]) == (model.hash, "3")
    assert len(recorded.params["data_hash"]) == 64 and recorded.metrics["qwk.Town"] > 0.8
    assert len(client.get_metric_history(runs["train"].info.run_id, "dev_qwk")) == 3
    with closing(sqlite3.connect(store)) as database:
        assert not any(phrase in line for line in database.iterdump() for phrase in FACTS)


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def with_traits(tmp_path_factory, miner_bundle, miner_folder, scorer_settings):
    """From two raters, with a code, and a trait that only one prompt has."""
    folder, rows = (
        tmp_path_factory.mktemp("traits"),
        [["essay_id", "prompt", "essay", "first", "second", "Use of Facts"]],
    )
    for number, prompt, essay, score in scored_rows()[1:]:
        rows.append(
            [number, prompt, essay, "OT" if number == "007" else score, score, 5 - score if prompt == "Town" else ""]
        )
    (folder / "settings.yaml").write_text(scorer_settings.model_dump_json())
    options = ["--rater-columns", "first,second", "--resolve", "sum", "--codes", "OT", "--score-column", "Use of Facts"]
    options += ["--miner", miner_folder, "--settings", folder / "settings.yaml", "--scale", "Town=0:8"]
    run = invoke("train", write_table(folder / "scored.csv", rows), "-o", folder / "model", *options)
    assert "Left out: 1 with a condition code" in run.stderr and "  Use of Facts: QWK" in run.stdout, run.output
    assert "Prompt 'Town' is scored 0 to 8; Use of Facts, 1 to 4." in run.stderr
    return folder / "model"


def test_a_trait_is_a_column_of_its_own(with_traits, tmp_path):
    essay = made_up_essay(500, 1)[0]
    essays = write_table(
        tmp_path / "a.csv", [["prompt", "essay", "trait_x"], ["Town", essay, "a"], ["School", essay, "b"]]
    )
    invoke("score", essays, "-o", tmp_path / "out.csv", "--model", with_traits, "--keep", "trait_x")
    rows = [(row["score"], row["trait_Use of Facts"], row["input_trait_x"]) for row in read_table(tmp_path / "out.csv")]
    assert rows == [("2", "4", "a"), ("21", "", "b")]
    assert raysys.load(with_traits).score([essay], "Town")[0].traits == {"Use of Facts": 4}


def test_a_trained_model_can_be_registered_and_loaded_by_its_alias(with_traits):
    client, model = MlflowClient(), raysys.load(with_traits)
    experiment = client.get_experiment_by_name("raysys").experiment_id
    (run,) = client.search_runs([experiment], f"params.model_hash = '{model.hash}' and tags.command = 'train'")
    version = mlflow.register_model(f"runs:/{run.info.run_id}/model", "exam").version
    client.set_registered_model_alias("exam", "live", version)
    assert raysys.load("models:/exam@live").hash == raysys.load(f"models:/exam/{version}").hash == model.hash

    frame = pandas.DataFrame({"Essay": [made_up_essay(500, 3)[0], None], "prompt": "Town"})
    stored = mlflow.pyfunc.load_model("models:/exam@live")
    scored = stored.predict(frame)
    assert stored.metadata.get_output_schema().input_names() == list(scored)
    assert scored["status"].tolist() == ["scored", "unscorable"]
    assert scored["raw_score"][0] == model.score([frame["Essay"][0]], "Town")[0].raw_score
    with pytest.raises(raysys.RaysysError, match="MLflow has no raysys model at models:/exam@gone"):
        raysys.load("models:/exam@gone")


def test_calibration_gives_the_teachers_scale_and_keeps_the_ranking(model_folder, model, tmp_path):
    essays = [made_up_essay(600 + number, 1 + number % 4)[0] for number in range(24)]
    rows = [["prompt", "essay", "mark"], *(["Town", e, f"{8 + at % 4 * 3} / 20"] for at, e in enumerate(essays))]
    base = shutil.copytree(model_folder, tmp_path / "base")
    run = invoke("calibrate", write_table(tmp_path / "a.csv", rows), "-o", tmp_path / "mine", "--model", base)
    shutil.rmtree(base)
    assert "on 24 essays, cross-validated" in run.stdout, run.output
    mine = raysys.load(tmp_path / "mine")
    ours, theirs = (pandas.Series([r.raw_score for r in each.score(essays, "Town")]) for each in (mine, model))
    assert mine.prompts == ("Town",) and ours.corr(theirs) > 0.99 and ours.mean() == pytest.approx(12.5, abs=0.01)
    assert json.loads((tmp_path / "mine" / "report.json").read_text())["prompts"]["Town"]["qwk"] > 0.9

    few = invoke(
        "calibrate", write_table(tmp_path / "b.csv", rows[:9]), "-o", tmp_path / "few", "--model", model_folder
    )
    assert few.exit_code == 1 and "has 8 scored essays. Give it 20 or more" in few.stderr


def test_a_store_that_fails_costs_a_warning_and_not_the_run(monkeypatch, caplog):
    monkeypatch.setitem(os.environ, "MLFLOW_TRACKING_URI", "nonsense://store")
    with tracked("score") as run:
        run.measure("rows", 1)
    assert "MLflow has not recorded this run" in caplog.text
