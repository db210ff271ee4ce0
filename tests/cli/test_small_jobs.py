import json
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest
from click.testing import CliRunner
from mlflow import MlflowClient

import raysys
from raysys.cli import main
from raysys.tracking import tracked
from raysys.workflows import running
from tests.samples import scored_rows, wait_for, write_table


def test_check_says_what_a_run_would_do(model_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_table(Path("a.csv"), [*scored_rows()[:4], ["001", "town", "<p>Yes</p>", 1], ["", "Town", "-", 1]])
    result = CliRunner().invoke(main, ["check", "a.csv", "--model", model_folder], catch_exceptions=False)
    lines = result.stdout.splitlines()
    assert lines[1] == "Columns: text = 'essay', id = 'essay_id', prompt = 'prompt'"
    assert lines[2].startswith("Rows: 5, of which 4 can be scored")
    assert lines[3:-1] == [
        "Prompt 'School': 2 essays, scored 10.5 to 12 in steps of 0.5",
        "Prompt 'Town': 2 essays, scored 1 to 4",
        "Essays in HTML, which are read without their markup: 1",
        "Unscorable, empty: row 5",
        "Repeated id: row 4",
        "No id: row 5",
    ]
    assert lines[-1].startswith("Expected time: about") and [path.name for path in tmp_path.iterdir()] == ["a.csv"]


def test_a_small_job_loads_no_heavy_library_and_is_still_recorded(model_folder, model, tmp_path, monkeypatch, caplog):
    monkeypatch.delenv("MLFLOW_TRACKING_URI")
    write_table(tmp_path / "a.csv", scored_rows()[:4])
    program = (
        "import sys, raysys.cli; raysys.cli.main(sys.argv[1:], standalone_mode=False);"
        "print({'ray', 'torch', 'mlflow', 'sklearn', 'pandas'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, "score", "a.csv", "-o", "b.csv", "--model", model_folder]
    assert subprocess.check_output(command, cwd=tmp_path, text=True).endswith("set()\n")
    wait_for(lambda: not list(tmp_path.glob("mlruns/queue/*.json")))
    client = MlflowClient(f"sqlite:///{tmp_path}/mlruns/mlflow.db")
    (run,) = client.search_runs([client.get_experiment_by_name("raysys").experiment_id])
    assert run.data.params["data_hash"] == json.loads((tmp_path / "b.csv.run.json").read_text())["input_hash"]
    assert b"gardens" not in (tmp_path / "mlruns" / "mlflow.db").read_bytes()

    # The process that delivered it is still there, so the next job starts none.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(subprocess, "Popen", None)
    raysys.score_file("a.csv", "c.csv", model=model)
    wait_for(lambda: len(client.search_runs([run.info.experiment_id])) == 2)
    assert "has not recorded" not in caplog.text


@pytest.mark.parametrize(("pace", "starts_ray"), [(1e-5, False), (1.0, True)])
def test_ray_starts_only_when_the_forecast_says_that_it_pays(model, tmp_path, monkeypatch, pace, starts_ray):
    monkeypatch.setattr(running, "seconds_a_word", lambda model: pace)
    monkeypatch.setattr(running, "cores", lambda: 4)
    monkeypatch.setattr(running, "ray_session", lambda *_, **__: sys.exit("Ray"))
    with pytest.raises(SystemExit, match="Ray") if starts_ray else nullcontext():
        assert raysys.score_file(
            write_table(tmp_path / "a.csv", scored_rows()), tmp_path / "b.csv", model=model
        ).counts == {"scored": 120}


def test_a_record_that_the_store_could_not_take_goes_with_the_next_run(monkeypatch, caplog):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "outage")
    with monkeypatch.context() as patch:
        patch.setattr(MlflowClient, "create_run", lambda *_: 1 / 0)
        with tracked("first"):
            pass
    assert "has not recorded" in caplog.text
    with tracked("second"):
        pass
    client = MlflowClient()
    runs = client.search_runs([client.get_experiment_by_name("outage").experiment_id])
    assert [run.data.tags["command"] for run in runs] == ["second", "first"]
