"""The commands as Python functions, on data frames."""

import inspect
import json
import subprocess
import sys

import pandas
import pyarrow
import pytest
from mlflow import MlflowClient

import raysys
from raysys.cli import main
from raysys.workflows.scored import ScoredFileOptions
from tests.samples import ROOT, made_up_essay, read_table, write_table

ESSAYS = [made_up_essay(700 + number, 1 + number % 4)[0] for number in range(24)]


@pytest.fixture
def frame():
    return pandas.DataFrame({"ID": range(24), "Prompt": "Town", "Full Text": ESSAYS, "Score": [1, 2, 3, 4] * 6})


def test_the_example_trains_validates_scores_and_draws(tmp_path):
    rows = [["essay", "score"], *([made_up_essay(seed, 1 + seed % 4)[0], 1 + seed % 4] for seed in range(60))]
    script = [
        sys.executable,
        ROOT / "examples" / "from_a_data_frame.py",
        write_table(tmp_path / "a.csv", rows),
        tmp_path,
    ]
    run = subprocess.run(script, capture_output=True, text=True)
    assert run.returncode == 0 and "48 essays. Left out: none." in run.stderr, run.stderr
    assert json.loads((tmp_path / "report.json").read_text())["prompts"]["all essays"]["qwk"] > 0.7
    model = raysys.load(tmp_path / "model")
    scores = read_table(tmp_path / "scores.csv")
    assert len(scores) == 12 and {row["model"] for row in scores} == {model.hash}
    assert model.hash in (tmp_path / "arguments.html").read_text()
    client = MlflowClient()
    experiment = client.get_experiment_by_name("raysys").experiment_id
    (recorded,) = client.search_runs([experiment], f"params.model_hash = '{model.hash}' and tags.command = 'train'")
    assert len(client.get_metric_history(recorded.info.run_id, "train_loss")) > 1


@pytest.mark.parametrize(
    "command",
    ["train", "calibrate", "evaluate", "merge", "summary", "appeal", "score:score_file", "mine:mine_file"],
    ids=str,
)
def test_every_option_is_a_keyword(command):
    name, _, function = command.partition(":")
    keywords = inspect.signature(getattr(raysys, function or name)).parameters.keys() - {"progress"}
    keywords = keywords - {"marks"} | ScoredFileOptions.__optional_keys__ if "marks" in keywords else keywords
    assert keywords == {parameter.name for parameter in main.commands[name].params}


@pytest.mark.parametrize(
    "form",
    [lambda f: f, pyarrow.table, lambda f: f.set_index("ID"), lambda f: f.convert_dtypes(), lambda f: f[::-1][::-1]],
    ids=["pandas", "arrow", "index", "nullable", "sliced"],
)
def test_a_frame_gives_what_its_file_gives(frame, form, model, tmp_path):
    frame = frame.head(4).assign(Score=[1, None, 3, 4], **{"Full Text": [*ESSAYS[:3], None]})
    frame.to_parquet(tmp_path / "essays.parquet")
    for name, data in (("file", tmp_path / "essays.parquet"), ("frame", form(frame))):
        written = raysys.score_file(data, tmp_path / f"{name}.csv", model=model, keep="Score")
    assert (tmp_path / "frame.csv").read_bytes() == (tmp_path / "file.csv").read_bytes()
    assert written.counts == {"scored": 3, "unscorable": 1} and str(written).startswith("4 rows: 1 unscorable")


def test_a_blank_row_of_a_frame_keeps_its_place(starter, tmp_path):
    frame = pandas.DataFrame({"essay": [ESSAYS[0], None, ESSAYS[1]], "name": ["a", None, "c"]})
    scores = raysys.score_file(frame, tmp_path / "a.csv", model=starter).to_pandas()
    assert scores.status.tolist() == ["scored", "unscorable", "scored"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "parquet", "jsonl"])
def test_results_convert_to_the_same_frame_by_either_way(frame, model, tmp_path, suffix):
    direct = model.score(frame["Full Text"], frame.Prompt).to_pandas()
    stored = raysys.score_file(frame, tmp_path / f"a.{suffix}", model=model).to_pandas()
    assert set(stored) - set(direct) == {"essay_id", "model", "near_copy_of", "text_hash", "raysys_version", "scales"}
    assert direct.graph[0] == model.mine(ESSAYS[0])
    shared = [name for name in direct if name not in ("graph", "flags")]
    pandas.testing.assert_frame_equal(direct[shared], stored[shared])


def test_a_report_holds_its_figures_and_draws_itself(frame, model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = raysys.evaluate(frame, model=model, thresholds={"min_qwk": 0.5})
    assert report.figures["prompts"]["Town"]["qwk"] > 0.8 and not list(tmp_path.iterdir())
    assert report._repr_html_().count("<") == 2 and model.hash in report._repr_html_()
    other = raysys.evaluate(frame.assign(other=5 - frame.Score), prediction_column="other")
    assert other.figures["prompts"]["Town"]["qwk"] == pytest.approx(-1)


def test_calibration_returns_the_model_that_it_saved(frame, model, tmp_path):
    mine = raysys.calibrate(frame.assign(Score=frame.Score * 5), tmp_path / "mine", model=model, scale="0:20")
    assert mine.hash == raysys.load(tmp_path / "mine").hash
    assert mine.score(ESSAYS).to_pandas().raw_score.mean() == pytest.approx(12.5, abs=0.1)


def test_marks_are_merged_from_frames(frame, model, tmp_path):
    raysys.score_file(frame, tmp_path / "a.parquet", model=model, graphs=True, review_fraction=0.25)
    sheet = pandas.read_parquet(tmp_path / "a.review.parquet").assign(human_score=4)
    merged = raysys.merge(pandas.read_parquet(tmp_path / "a.parquet"), sheet, tmp_path / "final.jsonl", same_scale=True)
    final = merged.to_pandas().set_index("essay_id")
    assert merged.counts["human"] == len(sheet) >= 6 and set(final.final_score[sheet.essay_id]) == {4}
    assert raysys.Graph.from_dict(final.graph["0"]) == model.mine(ESSAYS[0])


def test_what_is_not_read_is_logged(frame, model, tmp_path, caplog):
    raysys.score_file(frame.head(2).assign(second=ESSAYS[5]), tmp_path / "a.csv", model=model)
    assert "other columns of long text" in caplog.text and "'second'" in caplog.text


def test_each_fault_has_its_kind(frame, model, miner_bundle, miner_folder, tmp_path):
    output = tmp_path / "a.csv"
    with pytest.raises(raysys.InputError, match="no text column"):
        raysys.score_file(frame.drop(columns="Full Text"), output, model=model)
    with pytest.raises(raysys.InputError, match="from 0 to 1"):
        raysys.score_file(frame, output, model=model, review_fraction=10)
    for unfit in (tmp_path / "absent", miner_folder):
        with pytest.raises(raysys.ModelError):
            raysys.score_file(frame, output, model=unfit)
    with pytest.raises(TypeError, match="not a list"):
        raysys.score_file(ESSAYS, output)
    with pytest.raises(TypeError, match="score_colum'"):
        raysys.train(frame, tmp_path / "model", score_colum="Score")
    assert not list(tmp_path.iterdir())
