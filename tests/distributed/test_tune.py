import json
import subprocess
import sys

import pytest
import yaml
from mlflow import MlflowClient

from raysys import RaysysError
from raysys.mining.paper_a.settings import MinerSettings
from raysys.mining.settings import ReaderSettings
from raysys.scoring.settings import ScorerSettings
from raysys.training.search.searches import MinerSweep
from tests.samples import ROOT, run_raysys, wait_for


def best_in(folder):
    return yaml.safe_load((folder / "best.yaml").read_text())


@pytest.mark.slow
def test_a_sweep_survives_a_kill_and_is_one_parent_run(corpus_folder, miner_settings, tmp_path, spied):
    space = {"context": ["pf1", "pb1"], "lstm_size": [4, 6, 8]}
    (tmp_path / "space.yaml").write_text(
        json.dumps({"folds": 3, "space": space, "settings": miner_settings.model_dump()})
    )
    arguments = ["tune", "miner", corpus_folder, "-o", tmp_path / "best.yaml", "--space", tmp_path / "space.yaml"]
    env, saved = spied | {"MLFLOW_EXPERIMENT_NAME": "sweep"}, tmp_path / "best.yaml.trials.json"
    with subprocess.Popen([sys.executable, "-m", "raysys", *arguments], env=env) as first:
        wait_for(lambda: saved.exists() or first.poll() is not None)
        first.kill()

    # No real fold gives this figure, so it wins only if it is taken up and not measured again.
    state = json.loads(saved.read_text())
    planted = next(iter(state["figures"]))
    state["figures"][planted][0] = 10
    saved.write_text(json.dumps(state))
    run = run_raysys(*arguments, env=env)
    assert run.returncode == 0 and len(run.stdout.splitlines()) == 8 and not saved.exists(), run.stdout + run.stderr
    assert MinerSettings.checked(best_in(tmp_path)) == miner_settings.model_copy(update=json.loads(planted))

    client = MlflowClient()
    runs = client.search_runs([client.get_experiment_by_name("sweep").experiment_id])
    parents = [run for run in runs if "mlflow.parentRunId" not in run.data.tags]
    killed, parent = sorted(parents, key=lambda run: run.info.status)
    assert (killed.info.status, parent.info.status) == ("FAILED", "FINISHED")
    children = [run for run in runs if run.data.tags.get("mlflow.parentRunId") == parent.info.run_id]
    assert len(children) == 6 and parent.data.metrics["type_f1"] == max(r.data.metrics["type_f1"] for r in children) > 3


@pytest.mark.slow
def test_a_sweep_of_the_scorer_finds_the_setting_that_learns(scored_file, miner_bundle, miner_folder, tmp_path, spied):
    fixed = {"towers": "none", "rescale": False, "ngram_bits": 10}
    sweep = {"search": "grid", "folds_used": 1, "space": {"ridge_penalty": [1e9, 1.0]}, "settings": fixed}
    (tmp_path / "space.yaml").write_text(yaml.safe_dump(sweep))
    options = "--space", tmp_path / "space.yaml", "--miner", miner_folder
    run = run_raysys("tune", "scorer", scored_file, "-o", tmp_path / "best.yaml", *options, env=spied)
    assert run.returncode == 0, run.stderr
    assert ScorerSettings.checked(best_in(tmp_path)) == ScorerSettings(ridge_penalty=1, **fixed)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["best.yaml", "space.yaml"]


@pytest.mark.slow
def test_a_sweep_of_the_reader_searches_its_size_and_context(spans_file, reader_settings, tmp_path, spied):
    fixed = reader_settings.model_dump() | {"epochs": 3, "encoder": None, "word_vectors": None}
    sweep = {"folds_used": 1, "space": {"lstm_size": [1, 16], "context": [1, "essay"]}, "settings": fixed}
    (tmp_path / "space.yaml").write_text(json.dumps(sweep))
    options = "-o", tmp_path / "best.yaml", "--space", tmp_path / "space.yaml"
    run = run_raysys("tune", "miner", spans_file, *options, env=spied)
    assert run.returncode == 0 and "element_f1" in run.stdout and len(run.stdout.splitlines()) == 6, run.stderr
    assert ReaderSettings.checked(best_in(tmp_path)).lstm_size == 16


def test_the_default_is_the_papers_grid_and_the_example_is_sound():
    assert (MinerSweep.load(None).size, MinerSweep.load(ROOT / "jobs" / "miner_search.yaml").size) == (24, 30)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("space: {lstm_sise: [1]}", "unknown key 'lstm_sise'"),
        ("space: {context: [pf1, pf3]}", "context"),
        ("space: {link_bias: [1, 2]}", "type_f1 cannot vary link_bias"),
        ("space: {lstm_size: {low: 1, high: 9}}", "a grid takes lists"),
        ("space: {lstm_size: []}", "is empty"),
    ],
)
def test_a_bad_space_is_refused_before_any_trial(tmp_path, text, message):
    (tmp_path / "space.yaml").write_text(text)
    with pytest.raises(RaysysError, match=message):
        MinerSweep.load(tmp_path / "space.yaml")
