import os
import sqlite3
from contextlib import closing

from click.testing import CliRunner
from mlflow import MlflowClient

import raysys
from raysys.cli import main
from raysys.tracking import tracked
from tests.samples import FACTS


def test_both_training_commands_chain_and_are_recorded(
    tmp_path, monkeypatch, corpus_folder, scored_file, miner_settings, scorer_settings, model
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI")
    (tmp_path / "miner.yaml").write_text(miner_settings.model_dump_json())
    (tmp_path / "scorer.yaml").write_text(scorer_settings.model_dump_json())
    commands = [
        ["train-miner", str(corpus_folder), "-o", "miner", "--settings", "miner.yaml"],
        ["train", str(scored_file), "-o", "model", "--miner", "miner", "--settings", "scorer.yaml"],
    ]
    miner, scorer = (CliRunner().invoke(main, command, catch_exceptions=False) for command in commands)
    assert "component_f1" in miner.stdout and "Prompt 'Town': QWK" in scorer.stdout
    assert "Prompt 'School' is scored 10.5 to 12 in steps of 0.5" in scorer.stderr
    assert raysys.load("model").hash == model.hash  # the same data and settings give the same model

    store = tmp_path / "mlruns" / "mlflow.db"
    client = MlflowClient(f"sqlite:///{store}")
    runs = {r.info.run_name: r for r in client.search_runs([client.get_experiment_by_name("raysys").experiment_id])}
    assert runs["train-miner"].data.metrics["component_f1"] > 0
    recorded = runs["train"].data
    assert (recorded.params["model_hash"], recorded.params["epochs"]) == (model.hash, "3")
    assert len(recorded.params["data_hash"]) == 64 and recorded.metrics["qwk.Town"] > 0.8
    assert len(client.get_metric_history(runs["train"].info.run_id, "dev_loss")) == 3
    with closing(sqlite3.connect(store)) as database:
        assert not any(phrase in line for line in database.iterdump() for phrase in FACTS)


def test_a_store_that_fails_costs_a_warning_and_not_the_run(monkeypatch, caplog):
    monkeypatch.setitem(os.environ, "MLFLOW_TRACKING_URI", "nonsense://store")
    with tracked("score") as run:
        run.measure("rows", 1)
    assert "MLflow has not recorded this run" in caplog.text
