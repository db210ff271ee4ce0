"""Raters apart from the model, and both over time."""

import numpy as np
import pandas
import pytest

import raysys
from benchmarks.verdicts import Panel, panel_rates
from raysys.evaluation.dates import periods_of

OPTIONS = {"prediction_column": "machine", "scale": "0:20"}


def marked(count, raters=("Ann", "Bo", "Cy")):
    """Marks from 0 to 20 with a deviation of about 3, by each rater in turn, 50 a month."""
    random = np.random.default_rng(1)
    quality, rater_error, second_error, machine_error = random.normal(size=(4, count))
    return pandas.DataFrame(
        {
            "score": np.round(10 + 2.8 * quality + rater_error).clip(3, 20),
            "second": np.round(10 + 2.8 * quality + second_error).clip(3, 20),
            "machine": 10 + 2.8 * quality + 1.5 * machine_error,
            "who": [raters[number % len(raters)] for number in range(count)],
            "date": [f"2025-{1 + number // 50:02}-{1 + number % 28:02}" for number in range(count)],
        }
    )


@pytest.mark.parametrize("panel", [{"raters": 3}, {"model_bias": -0.5}], ids=str)
def test_a_harsh_rater_is_mostly_named_and_a_fair_one_seldom(panel):
    rates = panel_rates(Panel(harshness=0.5, **panel), runs=120)
    assert rates["first_named_harsh"] >= 0.8 and rates["fair_one_named"] <= 0.05


def test_a_harsh_rater_is_named_and_the_model_is_not_blamed(tmp_path):
    table = marked(600)
    table["score"] -= 3 * (table.who == "Bo")
    table.loc[1, "who"] = " BO"
    report = raysys.evaluate(table[::-1], tmp_path / "a.html", marked_by="who", **OPTIONS)
    figures, raters = report.figures, report.figures["by_rater"]["raters"]
    assert {name: rater["manner"] for name, rater in raters.items()} == {"Ann": None, "Bo": "harsh", "Cy": None}
    severity, three_points = raters["Bo"]["severity"], 3 / table.score.std()
    assert severity["low"] < three_points < severity["high"] and raters["Bo"]["essays"] == 200
    smd = figures["prompts"]["all essays"]["checks"]["smd"]
    assert smd["low"] > 0.15 and abs(smd["without_raters"]) < 0.1 and figures["verdict"] == "too few to say"
    assert "marks of Bo" in figures["cause"] and "marks of Bo are harsher" in (tmp_path / "a.html").read_text("utf-8")
    assert raysys.evaluate(table, **OPTIONS).figures["verdict"] == "fail"


def test_a_harsh_model_is_not_blamed_on_a_rater():
    table = marked(300)
    table["machine"] -= 2
    figures = raysys.evaluate(table, marked_by="who", **OPTIONS).figures
    assert figures["by_rater"]["findings"] == [] and figures["verdict"] == "fail"


def test_double_marks_part_the_models_error_from_an_erratic_raters():
    table = marked(600).assign(who2=lambda table: np.roll(table.who, 1))
    noise = np.random.default_rng(2).choice([-2, 2], len(table))
    table["score"] = (table.score + noise * (table.who == "Cy")).clip(0, 20)
    table["second"] = (table.second + noise * (table.who2 == "Cy")).clip(0, 20)
    panel = raysys.evaluate(table, second_rater_column="second", marked_by=["who", "who2"], **OPTIONS).figures[
        "by_rater"
    ]
    assert [name for name, rater in panel["raters"].items() if rater["erratic"] or rater["manner"]] == ["Cy"]
    points = {name: rater["scatter"]["value"] * panel["deviation"] for name, rater in panel["raters"].items()}
    assert points == pytest.approx({"Ann": 1.04, "Bo": 1.04, "Cy": 2.25}, abs=0.25)
    assert panel["machine_error"] * panel["deviation"] == pytest.approx(1.5, abs=0.2)


def test_a_row_for_each_rater_gives_what_two_columns_give():
    wide = marked(120).assign(id=range(120), who2="Dee")
    long = pandas.concat([wide, wide.assign(score=wide.second, who="Dee")])
    by_columns = raysys.evaluate(wide, second_rater_column="second", marked_by=["who", "who2"], **OPTIONS)
    assert raysys.evaluate(long, marked_by="who", **OPTIONS).figures["by_rater"] == by_columns.figures["by_rater"]


def test_raters_who_share_no_prompt_are_not_compared():
    table = marked(120, ("Ann", "Bo")).assign(prompt=lambda table: table.who)
    table["score"] -= 3 * (table.who == "Bo")
    panel = raysys.evaluate(table, marked_by="who", **OPTIONS).figures["by_rater"]
    assert [rater["severity"]["value"] for rater in panel["raters"].values()] == [None, None]
    assert "cannot be told from the machine's error" in panel["findings"][0]


def test_fifty_marks_a_month_add_up_to_a_verdict(tmp_path):
    table = marked(300, ("$Ann$", "_Bo", "<Cy>")).sample(frac=1, random_state=0)
    figures = raysys.evaluate(table, tmp_path / "a.html", marked_by="who", period_column="date", **OPTIONS).figures
    months = figures["by_period"]
    assert list(months) == [f"2025-0{month}" for month in range(1, 7)]
    assert {month["verdict"] for month in months.values()} == {"too few to say"}
    assert months["2025-06"]["so_far"]["verdict"] == figures["verdict"] == "pass"
    html = (tmp_path / "a.html").read_text("utf-8")
    assert all(html.count(f">{name}</text>") == 2 for name in ("$Ann$", "_Bo", "&lt;Cy&gt;"))


def test_pooling_does_not_hide_a_last_month_that_is_out_of_line():
    table = marked(600)
    table["machine"] -= 1.8 * (table.date >= "2025-12")
    assert raysys.evaluate(table, **OPTIONS).figures["verdict"] == "pass"
    figures = raysys.evaluate(table, period_column="date", **OPTIONS).figures
    assert figures["failed"] == ["Mean difference (SMD) in 2025-12"] and figures["decision"]["use"] == []
    assert figures["cause"].startswith("In 2025-12 it scores 0.") and "lower against the raters" in figures["cause"]


@pytest.mark.parametrize(
    ("cells", "in_order"),
    [
        ("2025-03-02 10:00:00|2024-12-31||2025-01-05T09:00", "2024-12|2025-01|2025-03"),
        ("13/2/2025|1/3/2025|2/1/2025", "2025-01|2025-02|2025-03"),
        ("2/13/25 9:05 AM|3/1/25|1/2/25", "2025-01|2025-02|2025-03"),
        ("03.02.2025|01.02.2025", "2025-02-01|2025-02-03"),
        ("Feb-25|Dec-24", "2024-12|2025-02"),
        ("January|November|march |March|October", "October|November|January|march"),
        ("Batch 10|batch 2|Batch 1", "Batch 1|batch 2|Batch 10"),
        ("Q1 2025|Q4 2024", "Q4 2024|Q1 2025"),
        ("Pilot|Main|Late", "Pilot|Main|Late"),
    ],
)
def test_periods_are_put_in_the_order_of_time(cells, in_order):
    periods = sorted(set(periods_of(cells.split("|"), "when")) - {None})
    assert "|".join(period.name for period in periods) == in_order


@pytest.mark.parametrize(
    ("options", "cells", "message"),
    [
        ({"period_column": "when"}, ["1/2/2025", "3/4/2025"], "could have its day or its month first"),
        ({"period_column": "when"}, ["2025-01-02", "2025-02-02", "soon"], "holds dates, but 'soon' is none"),
        ({"period_column": "when"}, [f"b{number}" for number in range(90)], "has 90 different values"),
        ({"marked_by": ["who", "when"]}, ["Dee"], "names 2 columns, but each essay has 1"),
        ({"marked_by": "second", "second_rater_column": "second"}, [""], "holds marks"),
    ],
)
def test_a_column_that_cannot_be_followed_is_refused(options, cells, message):
    with pytest.raises(raysys.InputError, match=message):
        raysys.evaluate(marked(90).assign(when=cells * (90 // len(cells))), **options, **OPTIONS)
