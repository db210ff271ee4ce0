"""A scoring programme's year: two raters whose marks are summed, traits, codes, adjudication, and a new prompt."""

import json
import random
from collections import Counter
from pathlib import Path

import openpyxl
import pandas
import pyarrow as pa
import pytest
from click.testing import CliRunner
from sklearn.metrics import cohen_kappa_score

import raysys
from raysys.batch.groups import Groups
from raysys.cli import main
from tests.samples import made_up_essay, read_table, write_table

MARKING = "--rater-columns r1,r2 --resolve sum --trait ideas=ideas1,ideas2 --score-column style --codes B,OT"
HEADER = ["id", "prompt", "essay", "r1", "r2", "ideas1", "ideas2", "style"]


def command(line):
    return CliRunner().invoke(main, line.split(), catch_exceptions=False).output


def marked(seeds, prompt):
    """Each rater marks from 1 to 4, and now and then the second is a point off."""
    rows = []
    for seed in seeds:
        level = 1 + seed % 4
        other = level + (seed % 7 == 0) * (1 if level < 4 else -1)
        rows.append([seed, prompt, made_up_essay(seed, level)[0], level, other, level - 1, other - 1, 5 + level % 2])
    return rows


@pytest.fixture(scope="module")
def folder(tmp_path_factory, miner_bundle, miner_folder):
    folder = tmp_path_factory.mktemp("programme")
    rows = [*marked(range(60), "Town"), *marked(range(100, 160), "Farm"), [999, "Town", "", "B", "B", "", "", ""]]
    write_table(folder / "scored.csv", [HEADER, *rows])
    (folder / "tiny.yaml").write_text("{epochs: 2, batch_size: 8, altered_copies: 1, ngram_bits: 10}")
    printed = command(
        f"train {folder}/scored.csv -o {folder}/model --miner {miner_folder} --settings {folder}/tiny.yaml {MARKING}"
    )
    assert "from too few essays to rely on" in printed
    exam = [
        [f"s{at}", "Town", made_up_essay(300 + at, 1 + at % 4)[0], ["North", "south ", "<Hill>/1"][at // 11]]
        for at in range(24)
    ]
    exam[0][2], exam[12][3] = "", "South"
    exam[5][2] += " I don\N{RIGHT SINGLE QUOTATION MARK}t feel SAFE, at home."
    write_table(folder / "exam.csv", [["id", "prompt", "essay", "school"], *exam])
    (folder / "alerts.txt").write_text("\nhurt myself\ndont feel safe at\nafe\n")
    options = f"--model {folder}/model --keep school --alerts {folder}/alerts.txt --review-fraction 1"
    assert "1 essays have a phrase from the alert list" in command(
        f"score {folder}/exam.csv -o {folder}/scores.csv {options}"
    )
    return folder


@pytest.fixture
def sheet(folder, tmp_path, monkeypatch):
    """Writes a returned sheet with these essays' rows, filled in so."""
    monkeypatch.chdir(tmp_path)
    blank = {row["essay_id"]: row for row in read_table(folder / "scores.review.csv")}

    def fill(name, rows=blank, **marks):
        pandas.DataFrame([rows[essay] | cells for essay, cells in marks.items()]).to_csv(name, index=False)

    return fill


def finals(path):
    return {row["essay_id"]: row for row in read_table(Path(path))}


def test_the_sheet_shows_the_raters_own_scale_and_alerts_first(folder):
    first, *others = read_table(folder / "scores.review.csv")
    assert first["essay_id"] == "s5" and "alert" in first["why"] and not any("alert" in row["why"] for row in others)
    assert (first["scale"], first["codes"]) == ("1 to 4 (each of two raters; sum)", "B, OT")
    assert (first["scale_trait_ideas"], first["scale_trait_style"]) == ("0 to 3 (each of two raters; sum)", "5 to 6")
    row = finals(folder / "scores.csv")["s2"]
    assert float(row["low_trait_ideas"]) <= float(row["trait_ideas"]) <= float(row["high_trait_ideas"])


def test_a_year_from_the_sheets_to_each_schools_results(folder, sheet, tmp_path):
    machine = finals(folder / "scores.csv")
    held = {
        name: {"human_score": 2}
        for name, row in machine.items()
        if row["flags"] and name not in ("s1", "s2", "s3", "s4")
    }
    ann = held | {
        "s0": {"human_score": "b"},
        "s1": {"human_score": 2},
        "s2": {"human_score": 3, "human_trait_ideas": 2},
    }
    ann |= {"s3": {"human_score": 1, "Comment": "=odd"}, "s4": {"human_score": 1, "human_trait_ideas": 0}}
    sheet("ann.csv", **{name: cells | {"rater": "Ann"} for name, cells in ann.items()})
    bo = {
        "s2": {"human_score": 4, "human_trait_ideas": 3},
        "s3": {"human_score": 4},
        "s4": {"human_score": 1, "human_trait_ideas": 3},
    }
    sheet("bo.csv", **{name: cells | {"rater": "Bo"} for name, cells in bo.items()})
    merge = f"merge {folder}/scores.csv ann.csv bo.csv"
    assert "2 essays have marks too far apart" in command(f"{merge} -o final.csv")
    assert [finals("final.csv")[name]["score_source"] for name in ("s3", "s4")] == ["pending", "human"]
    assert finals("final.csv")["s4"]["source_trait_ideas"] == "pending"

    disputed = finals("final.adjudication.csv")
    assert {name: row["earlier_marks"] for name, row in disputed.items()} == {"s3": "score: 1, 4", "s4": "ideas: 0, 3"}
    sheet(
        "final.adjudication.csv",
        disputed,
        s3={"adjudicated_score": 4, "rater": "Cy"},
        s4={"adjudicated_trait_ideas": 1},
    )
    unreturned = machine.keys() - ann.keys()  # every essay is on the sheet
    assert f"{len(unreturned)} pending" in command(f"{merge} final.adjudication.csv -o final.csv --overwrite")
    held |= {name: {"human_score": 2} for name in unreturned}
    sheet("late.csv", **{name: held[name] for name in unreturned})
    assert "0 pending" in command(f"{merge} late.csv final.adjudication.csv -o final.csv --overwrite --same-scale")
    final = finals("final.csv")
    expected = dict.fromkeys(held, ("4", "human"))
    expected |= {
        "s0": ("", "code"),
        "s1": ("4", "human"),
        "s2": ("7", "human"),
        "s3": ("8", "adjudicated"),
        "s4": ("2", "human"),
    }
    assert {name: (row["final_score"], row["score_source"]) for name, row in final.items()} == expected
    ideas = {name: (final[name]["final_trait_ideas"], final[name]["source_trait_ideas"]) for name in ("s0", "s2", "s4")}
    assert ideas == {"s0": ("", "code"), "s2": ("5", "human"), "s4": ("2", "adjudicated")}
    assert final["s5"]["source_trait_style"] == "pending" and final["s1"]["source_trait_style"] in (
        "machine",
        "pending",
    )
    assert (final["s0"]["code"], final["s3"]["raters"], final["s3"]["Comment"]) == ("B", "Ann; Bo; Cy", "'=odd")
    mixed = pandas.read_csv("final.csv").assign(score_source="machine")
    with pytest.raises(raysys.InputError, match="the machine's own scores"):
        raysys.evaluate(mixed, score_column="final_score", prediction_column="raw_score")

    assert "3 groups, 2 with figures suppressed" in command("summary final.csv --by School -o results")
    header, *rows = openpyxl.load_workbook("results/summary.xlsx").active.values
    means = {row[0]: row[header.index("mean")] for row in rows}
    scores = pandas.read_csv("final.csv")["final_score"]
    # North is suppressed too, or the two essays of the third school could be had by subtraction.
    assert means == {
        "(all)": round(scores.mean(), 2),
        "<Hill>/1": None,
        "North": None,
        "south": round(scores[11:22].mean(), 2),
    }
    north = pandas.read_excel("results/group-North.xlsx")
    assert (
        north["essay_id"].tolist() == [f"s{at}" for at in range(11)]
        and "Comment" not in north
        and not {"raw_score", "raysys_version"} & set(north)
    )
    pages = {name: (tmp_path / "results" / f"group-{name}.html").read_text("utf-8") for name in ("North", "Hill-1")}
    assert "Scale: 2 to 8; style: 5 to 6; ideas: 0 to 6" in pages["North"]
    assert ">suppressed<" in pages["North"] and "south" not in pages["North"]
    assert "&lt;Hill&gt;" in pages["Hill-1"] and ">suppressed<" in pages["Hill-1"]


@pytest.mark.parametrize("seed", range(30))
def test_no_page_of_a_summary_lets_a_small_group_be_worked_out(seed):
    pick, types = random.Random(seed), dict.fromkeys(["essay_id", "school", "trait_a", "final_score"], pa.string())
    rows = []
    for school in "ABCDE":
        size = pick.choice([1, 3, 12, 20])
        with_trait = pick.choice([1, size // 2, size, size])
        marks = [
            {"final_score": pick.randint(1, 6), "final_trait_a": 2 if at < with_trait else None} for at in range(size)
        ]
        rows += [dict.fromkeys(types) | own | {"school": school} for own in marks]
    groups = Groups(types, iter(rows), "school", 10)
    pages = [row for only in (None, *"ABCDE") for row in groups.table(only)]
    for figure, column in (("mean", "final_score"), ("mean a", "final_trait_a")):
        shown = {row["group"] for row in pages if figure in row}
        sizes = Counter(row["school"] for row in rows if row[column] is not None)
        remainder = sum(size for school, size in sizes.items() if school not in shown)
        assert all(sizes[school] >= 10 for school in shown - {"(all)"})
        assert "(all)" not in shown or remainder == 0 or remainder >= 10


def test_the_machine_as_second_rater_sends_on_only_its_disagreements(folder, sheet):
    sound = [row for row in finals(folder / "scores.csv").values() if row["score"] and not row["flags"]]
    low, *_, high = sorted(sound, key=lambda row: float(row["raw_score"]))
    sheet(
        "one.csv",
        **{low["essay_id"]: {"human_score": 4}, high["essay_id"]: {"human_score": 3}, "s5": {"human_score": 1}},
    )
    command(f"merge {folder}/scores.csv one.csv -o final.csv --machine-as-second")
    final = finals("final.csv")
    assert list(finals("final.adjudication.csv")) == [low["essay_id"]]
    assert (final[high["essay_id"]]["final_score"], final[high["essay_id"]]["score_source"]) == (
        "7",
        "human_and_machine",
    )
    assert (final["s5"]["final_score"], final["s5"]["score_source"]) == (
        "2",
        "human",
    )  # flagged, so the machine has no say


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        ({"human_score": 7}, "", "the score 7 is not on the scale 1 to 4"),
        ({"human_score": "X"}, "", "name it in --codes"),
        ({"human_score": "X"}, "--codes x", "1 closed with a code"),
        ({"human_score": "OT", "human_score_2": 2}, "", "1 essays have marks too far apart"),
        ({"human_score": 1, "human_score_2": 3}, "--max-gap 2", "1 by a person"),
        ({"human_score": 1}, "--resolve mean", "resolved by their sum"),
        ({"human_score": 1, "why": "audit"}, "", "Audit sample of 1 essays: the same score on"),
    ],
)
def test_what_merge_says(folder, sheet, cells, options, message):
    sheet("one.csv", s2=cells)
    assert message in command(f"merge {folder}/scores.csv one.csv -o final.csv {options}")


def test_a_sheet_with_no_rule_is_refused_for_half_marks_and_takes_one(folder, sheet):
    """As from a bundle that does not remember its raters."""
    sheet("old.csv", **{f"s{at}": {"scale": "2 to 8", "human_score": 1 + at % 4} for at in (2, 3, 6, 7)})
    merge = f"merge {folder}/scores.csv old.csv -o final.csv --overwrite"
    assert "average about half the model's" in command(merge) and not Path("final.csv").exists()
    assert "4 by a person" in command(f"{merge} --same-scale") and finals("final.csv")["s3"]["final_score"] == "4"
    assert "4 by a person" in command(f"{merge} --resolve sum") and finals("final.csv")["s3"]["final_score"] == "8"


def test_evaluate_reads_the_marks_as_training_did(folder, tmp_path):
    rows = marked(range(400, 460), "Town")
    report = raysys.evaluate(write_table(tmp_path / "new.csv", [HEADER, *rows]), model=folder / "model")
    town = report.figures["prompts"]["Town"]
    assert town["scale"] == "2 to 8" and town["qwk"] > 0.8 and list(town["traits"]) == ["style", "ideas"]
    for own, first in ((town, 3), (town["traits"]["ideas"], 5)):
        direct = cohen_kappa_score(*([row[at] for row in rows] for at in (first, first + 1)), weights="quadratic")
        assert own["raters"]["qwk"] == pytest.approx(direct, abs=1e-6) and 0 < own["raters"]["prmse"] < 1.1
    assert town["traits"]["style"]["raters"] is None and town["traits"]["ideas"]["coverage"] > 0.6


def test_a_trait_mark_off_the_models_scale_names_its_column_and_has_a_way_on(folder, tmp_path):
    rows = marked(range(400, 412), "Town")
    rows[2][-1] = 7
    essays = write_table(tmp_path / "new.csv", [HEADER, *rows])
    with pytest.raises(
        raysys.InputError, match=r"In the column 'style': Row 3: .* 5 to 6.* with --scale style=LOW:HIGH"
    ):
        raysys.evaluate(essays, model=folder / "model")
    with pytest.raises(raysys.InputError, match="so its --scale cannot be 6 to 7"):
        raysys.evaluate(essays, model=folder / "model", scale="style=6:7")
    report = raysys.evaluate(essays, model=folder / "model", scale="style=5:7")
    style = report.figures["prompts"]["Town"]["traits"]["style"]
    assert (style["scale"], sum(style["confusion"]["counts"][-1])) == ("5 to 7", 1)


def test_next_years_prompt_leaves_the_others_scores_as_they_were(folder, tmp_path):
    rows = [[*row[:5], 10 * row[3]] for row in (*marked(range(500, 540), "Zoo"), *marked(range(600, 640), "farm"))]
    new = write_table(tmp_path / "new.csv", [[*HEADER[:5], "voice"], *rows])
    old = raysys.load(folder / "model")
    both = raysys.train(new, tmp_path / "both", from_bundle=old, trait="voice", settings={"epochs": 2})
    assert both.prompts == ("Town", "Zoo", "farm")
    texts, levels = [made_up_essay(700 + at, 1 + at % 4)[0] for at in range(12)], [1 + at % 4 for at in range(12)]
    assert both.score(texts, "Town", feedback=True) == old.score(texts, "Town", feedback=True)
    zoo = both.score(texts, "Zoo").to_pandas()
    assert zoo["score"].corr(pandas.Series(levels)) > 0.8 and zoo["trait_voice"].corr(pandas.Series(levels)) > 0.8
    # What was reported of the new prompt is what the joined model does.
    held = json.loads((tmp_path / "both" / "report.json").read_text())["prompts"]
    assert list(held) == ["Zoo", "farm"] and held["Zoo"]["scale"] == "2 to 8"
    assert abs(zoo["raw_score"].mean() - 5) < 0.6
    with pytest.raises(raysys.InputError, match="`ngram_bits` stays"):
        raysys.train(new, tmp_path / "other", from_bundle=old, settings={"ngram_bits": 12})

    calibrated = raysys.calibrate(new, tmp_path / "calibrated", model=old)
    results = calibrated.score(texts, "Zoo")
    assert calibrated.prompts == ("Zoo", "farm") and not any("off_topic" in own.flags for own in results)
    assert pandas.Series([own.score for own in results]).corr(pandas.Series(levels)) > 0.8


def test_a_few_new_marks_keep_the_scale_that_the_model_had(folder, tmp_path):
    middling = [row for row in marked(range(500, 620), "Town") if 3 < row[3] + row[4] < 8]
    new = write_table(tmp_path / "new.csv", [HEADER, *middling])
    raysys.train(new, tmp_path / "again", from_bundle=folder / "model", settings={"epochs": 1})
    raysys.calibrate(new, tmp_path / "calibrated", model=folder / "model")
    for name in ("again", "calibrated"):
        assert json.loads((tmp_path / name / "report.json").read_text())["prompts"]["Town"]["scale"] == "2 to 8"


def test_a_raters_mark_outside_the_declared_scale_is_named(tmp_path):
    rows = [[*row[:3], 0, 4] if row[0] == 9 else row[:5] for row in marked(range(40), "Town")]
    with pytest.raises(raysys.InputError, match="Row 10: a rater's 0 lies outside 1 to 4"):
        scored = write_table(tmp_path / "in.csv", [HEADER[:5], *rows])
        raysys.train(scored, tmp_path / "m", rater_columns=["r1", "r2"], resolve="mean", scale="1:4:0.5")
