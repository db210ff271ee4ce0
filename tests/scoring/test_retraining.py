"""`train --from` on prompts that the model has, and the files that it learns from."""

import json
import logging
from pathlib import Path

import numpy as np
import pandas
import pytest

import raysys
from raysys.model.store import read_manifest
from raysys.review.keys import review_key
from raysys.scoring.settings import ScorerSettings
from raysys.support.progress import QUIET
from raysys.text.hashing import essay_hash
from raysys.training.scorer.adjustment import Expectation, NewMarks, fit_adjustment
from raysys.training.scorer.splits import TRAIN
from raysys.workflows.scored import Scored, model_summary
from tests.compat.release import move_among, unpack
from tests.samples import ROOT, made_up_essay

UNSEEN = [made_up_essay(7000 + number, 1 + number % 4)[0] for number in range(24)]


def town(first, count, mark=lambda reasons: reasons):
    """New essays on the prompt Town, where the model has learnt that the mark is the number of reasons."""
    numbers = range(first, first + count)
    return pandas.DataFrame(
        [
            {"essay_id": n, "prompt": "Town", "essay": made_up_essay(n, 1 + n % 4)[0], "score": mark(1 + n % 4)}
            for n in numbers
        ]
    )


def as_sheet(table, why="uncertain", scale="1 to 4"):
    """As one in ten of a batch, back from a rater."""
    keys = [review_key(10 * row, "", "model", essay_hash(essay)) for row, essay in enumerate(table["essay"], 1)]
    return table.rename(columns={"score": "human_score"}).assign(key=keys, why=why, scale=scale)


def raw_scores(model, prompt="Town"):
    return np.array([result.raw_score for result in model.score(UNSEEN, prompt)])


def entry_of(folder):
    return read_manifest(str(folder)).scorer


def adjusted(seed, choose, shift=0.0, picked=False):
    """The adjustment of a model that is right about its raters, from 100 of 1,000 essays."""
    random = np.random.default_rng(seed)
    scores = choose(random.normal(3, 1, 1000))[:100]
    marks = 3 + 0.8 * (scores - 3) + random.normal(shift, 0.6, 100)
    return fit_adjustment(Expectation(3, 0.8, 1, 100), NewMarks(marks, scores, scores, np.full(100, picked)))


@pytest.mark.parametrize(
    ("choose", "picked"),
    [
        (lambda scores: scores, False),
        (np.sort, True),  # the weakest
        (lambda scores: scores[np.argsort(-abs(scores - 3))], True),  # both ends
        (lambda scores: scores[np.argsort(abs(scores - 3))], False),  # the middling, from a file that does not say so
    ],
)
def test_the_choice_of_essays_moves_neither_the_level_nor_the_spread(choose, picked):
    adjustments = [adjusted(seed, choose, picked=picked) for seed in range(40)]
    assert abs(np.mean([adjustment.shift for adjustment in adjustments])) < 0.02
    assert np.median([adjustment.stretch for adjustment in adjustments]) == pytest.approx(1, abs=0.03)
    assert np.mean([adjusted(seed, choose, 0.5, picked).shift for seed in range(40)]) > 0.35


def test_marks_that_flatten_at_the_top_of_the_scale_do_not_lift_the_rest():
    shifts = []
    for seed in range(40):
        random = np.random.default_rng(seed)
        scores = random.normal(4, 0.5, 100)
        marks = 3.8 + 0.5 * (scores - 4) + random.normal(0, 0.5, 100)  # 0.5 for 0.8, as on ASAP's prompt 7
        new = NewMarks(marks, scores, scores, np.full(100, True))
        shifts.append(fit_adjustment(Expectation(3, 0.8, 1, 100), new).shift)
    assert np.abs(shifts).max() < 0.3 and abs(np.mean(shifts)) < 0.05


def test_new_marks_add_to_what_the_model_knows_and_leave_its_other_prompts(model, model_folder, tmp_path):
    child = raysys.train(town(5000, 24), tmp_path / "child", from_bundle=model)
    assert np.abs(raw_scores(child) - raw_scores(model)).max() < 0.25
    assert child.score(UNSEEN, "School", feedback=True) == model.score(UNSEEN, "School", feedback=True)
    entry = entry_of(tmp_path / "child")
    unflagged = sum(not result.flags for result in model.score(town(5000, 24)["essay"], "Town"))
    assert entry.figures["Town"]["train_essays"] == entry_of(model_folder).figures["Town"]["train_essays"] + unflagged
    assert (entry.parent.hash, entry.parent.figures["essays"]) == (model.hash, 24)
    assert "cannot be told apart" in model_summary(child, tmp_path / "child").splitlines()[-1]
    with pytest.raises(raysys.InputError, match="has 0 marked essays that the model has not learnt"):
        raysys.train(town(5000, 24), tmp_path / "again", from_bundle=child)


def test_a_real_shift_is_followed_and_the_report_is_true_of_the_saved_model(model, tmp_path):
    marks = town(5000, 72, lambda reasons: reasons + 1).assign(part=["train"] * 40 + ["test"] * 32)
    child = raysys.train(marks, tmp_path / "child", from_bundle=model, split_column="part")
    assert raw_scores(child).mean() == pytest.approx(3.5, abs=0.15)
    assert entry_of(tmp_path / "child").parent.verdict == "better"
    results = child.score(marks["essay"][40:], "Town", feedback=True)
    report = json.loads((tmp_path / "child" / "report.json").read_text())["prompts"]["Town"]
    difference = np.mean([result.raw_score for result in results]) - marks["score"][40:].mean()
    assert (report["scale"], report["essays"]) == ("1 to 5", 32)
    assert report["smd"] == pytest.approx(difference / marks["score"][40:].std(), abs=2e-3)
    assert results[0].explanation.baseline == pytest.approx(3.5, abs=0.25)


def test_a_model_that_is_worse_says_so(model, tmp_path, caplog):
    """The marks to learn from are wrong, and those of the test part are right."""
    wrong = town(5000, 40, lambda reasons: 5 - reasons).assign(part="train")
    files = [wrong, town(6000, 40).assign(part="test")]
    with caplog.at_level(logging.WARNING):
        child = raysys.train(files, tmp_path / "child", from_bundle=model, split_column="part")
    assert "The new model is worse than its parent" in caplog.text
    assert "WARNING: the new model is worse than its parent overall" in model_summary(child, tmp_path / "child")
    assert "worse than its parent" in (tmp_path / "child" / "README.md").read_text()


def test_a_sheet_of_weak_essays_does_not_lower_the_level(model, tmp_path):
    weak = town(5000, 60).query("score <= 2")
    child = raysys.train(as_sheet(weak), tmp_path / "child", from_bundle=model)
    assert raw_scores(child).mean() == pytest.approx(2.5, abs=0.2)
    calibrated = raysys.calibrate(as_sheet(weak), tmp_path / "calibrated", model=model)
    assert raw_scores(calibrated).mean() == pytest.approx(2.5, abs=0.25)


def test_essays_that_were_sent_because_the_model_seemed_wrong_do_not_move_it(model, tmp_path):
    overrated = as_sheet(town(5000, 40, lambda reasons: max(reasons - 2, 1)), why="second_opinion")
    child = raysys.train(overrated, tmp_path / "child", from_bundle=model)
    assert raw_scores(child) == pytest.approx(raw_scores(model), abs=1e-3)


def test_a_new_trait_and_a_new_scale_start_from_the_ranking_that_the_model_has(model, tmp_path):
    marks = town(5000, 40, lambda reasons: 50 + 10 * reasons).assign(brevity=lambda table: 10 - table["score"] / 10)
    child = raysys.train(marks, tmp_path / "child", from_bundle=model, trait="brevity")
    results = child.score(UNSEEN, "Town")
    reasons = 1 + np.arange(len(UNSEEN)) % 4
    assert np.mean([result.score for result in results] == 50 + 10 * reasons) > 0.8
    assert np.corrcoef([result.traits["brevity"] for result in results], reasons)[0, 1] < -0.8
    assert "has another scale now" in entry_of(tmp_path / "child").parent.summary

    # A month with no marks for the trait leaves it as it is.
    grandchild = raysys.train(town(6000, 24, lambda reasons: 50 + 10 * reasons), tmp_path / "next", from_bundle=child)
    assert [result.traits for result in grandchild.score(UNSEEN, "Town")] == [result.traits for result in results]


def test_a_model_with_no_network_learns_too_and_its_own_file_trains_it_afresh(miner_bundle, miner_folder, tmp_path):
    settings = {"towers": "none", "ngram_bits": 10}
    parent = raysys.train(town(5000, 60), tmp_path / "parent", miner=miner_folder, settings=settings)
    marks = town(6000, 72, lambda reasons: min(reasons + 1, 4)).assign(part=["train"] * 40 + ["test"] * 32)
    child = raysys.train(marks, tmp_path / "child", from_bundle=parent, split_column="part")
    tested = marks[40:]
    difference = np.mean([result.raw_score for result in child.score(tested["essay"])]) - tested["score"].mean()
    report = json.loads((tmp_path / "child" / "report.json").read_text())["prompts"]["Town"]
    assert report["smd"] == pytest.approx(difference / tested["score"].std(), abs=2e-3) and abs(difference) < 0.2

    corrected = raysys.train(town(5000, 60, lambda reasons: 5 - reasons), tmp_path / "corrected", from_bundle=parent)
    assert np.corrcoef(raw_scores(corrected), raw_scores(parent))[0, 1] < -0.8


def test_marks_on_half_the_scale_are_refused(model, tmp_path):
    doubled = raysys.calibrate(
        town(5000, 24, lambda reasons: 10 + 2 * reasons), tmp_path / "a", model=model, scale="0:20"
    )
    with pytest.raises(raysys.InputError, match="average about half the model's"):
        raysys.train(town(6000, 24, lambda reasons: 5 + reasons), tmp_path / "b", from_bundle=doubled)


def gathered(*files, **options):
    return Scored(files, QUIET, **options).gather(ScorerSettings())


def test_sheets_are_settled_and_only_fair_essays_are_held_out(tmp_path):
    sheet = as_sheet(town(5000, 12), scale="1 to 4 (each of two raters; sum)").assign(codes="OT").astype(str)
    sheet.loc[0, "why"] = "Audit"
    sheet.assign(rater="Ann").to_excel(tmp_path / "ann.xlsx", index=False)
    sheet.loc[[0, 3], "human_score"] = ["2", "1"]  # one point from Ann's mark, and three
    sheet.loc[4, "human_score"] = "ot"
    sheet.assign(rater="Bo").drop(columns="essay").to_csv(tmp_path / "bo.csv", index=False, sep=";")
    table = town(6000, 40, lambda reasons: 2 * reasons)
    data = gathered(table, tmp_path / "ann.xlsx", tmp_path / "bo.csv", table[:5])
    assert data.left_out == {"awaiting adjudication": 2, "repeated from another file": 5}
    assert data.scores[-10:].tolist() == [3, 4, 6, 4, 6, 8, 2, 4, 6, 8]
    assert data.is_picked.tolist() == [False] * 41 + [True] * 9
    assert (data.split_as(data.split, ScorerSettings()).split[data.is_picked] == TRAIN).all()


@pytest.mark.parametrize("key_length", [None, 10])  # an earlier release's keys have no hash of the essay
def test_two_months_sheets_are_kept_apart_though_their_rows_have_the_same_keys(key_length):
    months = [as_sheet(town(first, 20), scale="1 to 4 (each of two raters; sum)") for first in (5000, 6001)]
    data = gathered(*(sheet.assign(key=sheet["key"].str[:key_length]) for sheet in months))
    assert data.scores.tolist() == (2 * pandas.concat(months)["human_score"]).tolist()


def test_a_first_sheet_has_the_teachers_own_scale_and_is_a_fair_sample():
    data = gathered(as_sheet(town(5000, 32, lambda reasons: f"{10 + reasons} / 20"), why="first_marks", scale=""))
    assert (str(data.scale(0)), data.is_picked.any()) == ("0 to 20", False)


def test_a_gradebook_gives_the_teachers_marks_and_the_top_of_her_scale_and_never_the_models_grades():
    essays = town(5000, 40, lambda reasons: 10 + reasons).rename(columns={"score": "grade"})
    hers = essays["grade"].where(essays.index >= 8)
    data = gathered(essays.assign(out_of=20, marked_by="teacher", human_score=hers, model_score=3))
    assert (str(data.scale(0)), len(data.texts)) == ("0 to 20", 32)


def test_bad_files_are_named(tmp_path):
    town(5000, 40).to_csv(tmp_path / "march.csv", index=False)
    for mark, message in ((99, "Row 1 of .*april.csv: the score 99"), ("x", "april.csv: Row 1: the score 'x'")):
        town(6000, 1, lambda _, mark=mark: mark).to_csv(tmp_path / "april.csv", index=False)
        with pytest.raises(raysys.InputError, match=message):
            gathered(tmp_path / "march.csv", tmp_path / "april.csv")
    with pytest.raises(raysys.InputError, match="the machine's own scores"):
        gathered(town(5000, 40).assign(raw_score=1, score_low=1, model="a"))
    styled = town(5000, 40).assign(style=[99] + [1, 2, 3] * 13)
    with pytest.raises(raysys.InputError, match=r"In the column 'style': Row 1.*--scale style=LOW:HIGH"):
        gathered(styled, trait="style")


def test_the_marks_are_in_the_hash_of_the_data():
    essays = town(5000, 40).assign(first=lambda table: table["score"], second=lambda table: table["score"] + 1)
    pairs = (["first", "second"], ["second", "first"], ["score", "first"])
    assert len({gathered(essays, rater_columns=pair, resolve="sum").hash for pair in pairs}) == 3


@pytest.mark.parametrize(("release", "bundles"), [("bd216df", ["trained"]), ("3bbbf1a", ["fast", "paper"])])
def test_a_bundle_of_an_earlier_release_is_a_parent(release, bundles, tmp_path, monkeypatch):
    move_among(unpack(ROOT / "tests" / "compat" / release, tmp_path), monkeypatch)
    for name in bundles:
        parent = raysys.load(name, backend="torch")
        marks = town(5000, 32)
        step = next(prompt.scale.step for prompt in entry_of(name).prompts if prompt.name == "Town")
        marks["score"] = [result.score + step for result in parent.score(marks["essay"], "Town")]
        child = raysys.train(marks, Path(f"{name}-2"), from_bundle=name)
        assert (raw_scores(child) - raw_scores(parent)).mean() > step / 2
        assert set(child.prompts) == set(parent.prompts)
