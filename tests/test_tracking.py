import json
import re
import subprocess
import sys

import mlflow
import pytest

import raysys
from raysys.tracking import tracked
from raysys.tracking.queue import now, queue_folder
from raysys.tracking.registry import pinned_uri
from tests.samples import wait_for


def test_any_prompts_name_is_recorded_even_after_the_experiment_is_deleted(monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "doomed")
    client = mlflow.MlflowClient()
    client.delete_experiment(client.create_experiment("doomed"))
    with tracked("train") as run:
        run.describe({"scales": {"Does it work?": {"low": 1}}})
        run.measure("qwk.Does it work?", 0.5)
    (stored,) = client.search_runs([client.get_experiment_by_name("doomed-2").experiment_id])
    assert (stored.data.params, stored.data.metrics) == ({"scales.Does it work_.low": "1"}, {"qwk.Does it work_": 0.5})


@pytest.mark.parametrize("deleted", [False, True])
def test_curves_show_while_the_run_goes_and_each_point_is_stored_once(monkeypatch, deleted):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", f"live-{deleted}")
    monkeypatch.setattr("raysys.tracking.run._SECONDS_BETWEEN_UPDATES", 0.05)
    client = mlflow.MlflowClient()
    experiment = [client.create_experiment(f"live-{deleted}")]
    with tracked("train") as run, run.watching(raysys.Progress()) as progress:
        progress.measure("loss", 0.9, 1)
        (seen,) = wait_for(lambda: [own for own in client.search_runs(experiment) if own.data.metrics])
        assert (seen.info.status, seen.data.metrics) == ("RUNNING", {"loss": 0.9})
        if deleted:
            client.delete_run(seen.info.run_id)
        for step, loss in ((1, 0.9), (2, 0.5)):
            progress.measure("loss", loss, step)
    (stored,) = client.search_runs(experiment)
    assert stored.info.status == "FINISHED"
    assert [own.value for own in client.get_metric_history(stored.info.run_id, "loss")] == [0.9, 0.5]


def test_the_latest_version_loads_and_requires_no_package_of_our_name(model, model_folder, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "registered")
    with tracked("train") as run:
        run.describe({"model_hash": model.hash})
        run.model = model_folder
    client = mlflow.MlflowClient()
    (stored,) = client.search_runs([client.get_experiment_by_name("registered").experiment_id])
    client.create_registered_model("newest")
    for source in ("missing", "model"):
        client.create_model_version("newest", f"{stored.info.artifact_uri}/{source}")
    assert raysys.load("models:/newest/latest").hash == model.hash
    assert pinned_uri("models:/newest/latest") == "models:/newest/2" and pinned_uri("folder") == "folder"
    assert "raysys" not in mlflow.artifacts.load_text(f"{stored.info.artifact_uri}/model/requirements.txt")


def runs_of(experiment):
    client = mlflow.MlflowClient()
    stored = client.search_runs([client.get_experiment_by_name(experiment).experiment_id])
    return {run.data.tags["command"]: run for run in stored}


def test_a_run_has_a_name_of_its_own_a_verdict_and_a_report(monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "reported")
    with tracked("evaluate", "model-2 on march.csv") as run:
        run.tag("verdict", "fail")
        run.attach("report.html", b"<p>\xc3\xa9</p>")
    stored = runs_of("reported")["evaluate"]
    assert re.fullmatch(r"evaluate model-2 on march.csv \d{4}-\d\d-\d\d \d\d:\d\d:\d\d", stored.info.run_name)
    assert (stored.info.run_id, stored.data.tags["verdict"]) == (run.run_id, "fail")
    assert mlflow.artifacts.load_text(f"{stored.info.artifact_uri}/report.html") == "<p>\xe9</p>"


def test_runs_that_fail_or_are_killed_are_recorded_as_failed_and_one_under_way_is_left_alone(monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "failing")
    monkeypatch.setattr("raysys.tracking.queue.deliver_in_background", lambda: None)
    with pytest.raises(raysys.InputError), tracked("refused"):
        raise raysys.InputError("The essay of Ann Smith is empty.")
    killed = "import os, raysys.tracking\nwith raysys.tracking.tracked('killed'): os.kill(os.getpid(), 9)"
    subprocess.run([sys.executable, "-c", killed], check=False)
    with tracked("long"):
        with tracked("next"):
            pass
        runs = runs_of("failing")
    statuses = {command: run.info.status for command, run in runs.items()}
    assert statuses == {"refused": "FAILED", "killed": "FAILED", "next": "FINISHED"}
    assert runs["refused"].data.tags["error"] == "InputError" and "Smith" not in repr(runs)
    assert runs_of("failing")["long"].info.status == "FINISHED"


def test_a_record_that_an_earlier_release_queued_is_delivered(monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "earlier")
    record = {"experiment": "earlier", "command": "mine", "started": now(), "ended": now(), "status": "FINISHED"}
    record |= {"runs": [["mine", {"rows": "3"}, []]], "model": None}
    queue_folder().mkdir(parents=True, exist_ok=True)
    (queue_folder() / "draft").write_text(json.dumps(record))
    (queue_folder() / "draft").rename(queue_folder() / f"{now()}-old.json")
    with tracked("next"):
        pass
    assert runs_of("earlier")["mine"].data.params == {"rows": "3"}
