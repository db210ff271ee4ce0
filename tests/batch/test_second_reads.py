"""What `score` sends to people besides its own doubts: a second scorer's disagreements, and the first marks."""

import json

import numpy as np
import pytest
from mlflow import MlflowClient

import raysys
from raysys.batch.first_marks import choose_first_marks
from raysys.batch.second_opinion import Opinion, with_opinion
from raysys.batch.tasks import Outcome, _with_opinion
from raysys.scoring.scale import Scale
from tests.samples import EXAMPLES, read_table, scored_rows, wait_for, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)][1:7]


@pytest.fixture(scope="module")
def fast():
    return raysys.load("starter-fast")


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def with_vendor(tmp_path, cells):
    return write_table(tmp_path / "in.csv", [["essay", "Vendor"], *zip(ESSAYS, cells, strict=False)])


def test_another_scorers_clear_disagreements_go_to_review_and_stay_pending(fast, tmp_path):
    ours = [result.score for result in fast.score(ESSAYS)]
    away = [1 if score < 4 else -1 for score in ours]
    cells = [ours[0], ours[1] + away[1], ours[2] + 2 * away[2], "", f"{ours[4] + 1.4 * away[4]:.1f}".replace(".", ",")]
    table = with_vendor(tmp_path, cells)
    written = raysys.score_file(table, "out.csv", model=fast, second_column="vendor", audit_fraction=0)
    assert "clearly differs on 1 of 4 essays. 1 more have none." in str(written)
    rows = written.to_pandas()
    assert ["second_opinion" in flags for flags in rows["flags"]] == [False, False, True, False, False]
    assert rows.score.tolist() == ours[:5] and rows.second_opinion_score[2] == cells[2]
    sheet = read_table(tmp_path / "out.review.csv")
    assert [row["essay_id"] for row in sheet if "second_opinion" in row["why"]] == ["3"]
    assert not {"score", "vendor", "second_opinion_score"} & sheet[0].keys()  # which might sway the rater
    assert raysys.merge("out.csv", "out.review.csv", "final.csv").to_pandas().score_source[2] == "pending"


@pytest.mark.parametrize(
    ("opinion", "differs"),
    [(Opinion(42), False), (Opinion(43), True), (Opinion(17), True), (Opinion(is_code=True), True), (Opinion(), False)],
)
def test_on_a_long_scale_a_fifth_of_it_is_allowed(opinion, differs):
    row = with_opinion({"score": 30, "flags": []}, opinion, Scale(low=0, high=60))
    assert row["flags"] == ["second_opinion"] * differs


@pytest.mark.parametrize("cell", ["85", "good", "4 / 10", "0"])
def test_a_column_on_another_scale_is_refused_before_any_work(fast, tmp_path, cell):
    with pytest.raises(raysys.InputError, match=f"Row 2: '{cell}' in the column 'Vendor' is not on the model's scale"):
        raysys.score_file(with_vendor(tmp_path, [3, cell]), "out.csv", model=fast, second_column="Vendor")
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_a_second_model_gives_its_own_scores_and_must_share_the_scale(fast, tmp_path):
    texts = [row[2] for row in scored_rows()[1:25]]
    marked = write_table(tmp_path / "marked.csv", [["essay", "score"], *zip(texts, [1, 2, 3, 4] * 6, strict=True)])
    lenient = raysys.calibrate(marked, "lenient", model=fast, scale="1:6")
    table = write_table(tmp_path / "in.csv", [["essay"], *zip([*texts[:8], *ESSAYS, ""])])
    rows = raysys.score_file(table, "out.csv", model=fast, second_model="lenient").to_pandas()[:-1]
    assert rows.second_opinion_score.tolist() == [result.score for result in lenient.score([*texts[:8], *ESSAYS])]
    far_apart = ((rows.score - rows.second_opinion_score).abs() > 1).tolist()
    assert ["second_opinion" in flags for flags in rows["flags"]] == far_apart and len(set(far_apart)) == 2
    assert json.loads((tmp_path / "out.csv.run.json").read_text())["options"]["second_model"] == lenient.hash

    raysys.calibrate(marked, "other", model=fast, scale="1:4")
    for second, message in [("other", "scores 1 to 4, and the first 1 to 6"), ("starter-fast", "same as the first")]:
        with pytest.raises(raysys.InputError, match=message):
            raysys.score_file(table, "refused.csv", model=fast, second_model=second)


def test_first_marks_cover_each_prompts_scores_and_the_lengths_at_each_score():
    random = np.random.default_rng(0)
    rows = [
        {"status": "scored", "prompt": "a", "raw_score": score, "words": words, "premises": None}
        for score, words in zip(random.permutation(3000), random.permutation(3000), strict=True)
    ]
    few = [row | {"prompt": "b"} for row in rows[:5]]
    chosen = choose_first_marks([*rows, *few, {"status": "unscorable"}], 30)
    assert chosen[30:] == list(range(3000, 3005))
    assert sorted(rows[index]["raw_score"] // 100 for index in chosen[:30]) == list(range(30))
    lengths = np.sort([rows[index]["words"] for index in chosen[:30]])
    assert np.abs(lengths - np.arange(50, 3000, 100)).mean() < 100  # about 170 for essays taken at random


def test_a_sheet_of_first_marks_comes_back_on_the_teachers_scale_and_calibrates(fast, tmp_path):
    table = write_table(tmp_path / "in.csv", [[row[0], row[2]] for row in scored_rows()[:61]])
    written = raysys.score_file(table, "out.csv", model=fast, mark_first=24)
    assert "Wrote 24 essays to mark first to out.review.csv" in str(written)
    sheet = read_table(tmp_path / "out.review.csv")
    assert {(row["why"], row["scale"]) for row in sheet} == {("first_marks", "")}
    marked = [row | {"human_score": 10 + 2 * row["essay"].count("First,")} for row in sheet]
    write_table(tmp_path / "out.review.csv", [list(sheet[0]), *(row.values() for row in marked)])
    mine = raysys.calibrate("out.review.csv", "mine", model=fast)
    assert mine.score([row["essay"] for row in read_table(table)]).to_pandas().score.mean() == pytest.approx(
        15, abs=0.6
    )


def test_the_record_and_mlflow_hold_the_options_the_mean_and_the_drift(fast, tmp_path, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "drift")
    options = {"model": "starter-fast", "solver": "ilp", "prompt_text": "A secret passage.", "text_column": "essay"}
    rows = raysys.score_file(with_vendor(tmp_path, [1, 1]), "out.csv", **options).to_pandas()
    recorded = json.loads((tmp_path / "out.csv.run.json").read_text())["options"]
    assert recorded.items() >= (options | {"prompt_text": {"general": "\nA secret passage."}}).items()
    assert set(rows.raysys_version) == {raysys.__version__} and set(rows.scales) == {"1 to 6"}

    client = MlflowClient()
    experiment = wait_for(lambda: client.get_experiment_by_name("drift")).experiment_id
    (run,) = wait_for(lambda: client.search_runs([experiment], "attributes.status = 'FINISHED'"))
    trained_on = fast._bundle.scorer.prompts[0].usual
    assert run.data.params["solver"] == "ilp" and "secret" not in str(run.data.params)
    assert run.data.metrics["mean_score.general"] == rows.score.mean()
    shift = (rows.score.mean() - trained_on.score) / trained_on.score_deviation
    assert run.data.metrics["score_shift.general"] == pytest.approx(shift)


def test_an_alert_outlasts_a_fault_in_the_second_model(fast):
    scored = Outcome({"status": "scored", "score": 3, "flags": ["too_short", "alert"]})
    failed = _with_opinion(scored, Opinion(fault="internal fault"), fast.submission("", None).prompt)
    assert (failed.row["status"], failed.row["flags"]) == ("error", ["alert"])
