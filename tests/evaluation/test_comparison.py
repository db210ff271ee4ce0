"""Several scorers on the same essays."""

import json
from pathlib import Path

import numpy as np
import pandas
import pytest
from click.testing import CliRunner
from mlflow import MlflowClient

import raysys
from benchmarks.verdicts import Contest, contest_rates
from raysys.cli import main
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.paired import compare_scorers
from raysys.metrics.agreement import kappas_without_each, quadratic_weighted_kappa
from raysys.scoring.scale import Scale
from raysys.tracking import tracked
from tests.samples import made_up_essay, read_table, write_table


def scored(count, **noises):
    """Human scores from 0 to 4, and for each scorer those with this much noise."""
    random = np.random.default_rng(0)
    table = pandas.DataFrame({"score": np.arange(count) % 5, "school": np.where(np.arange(count) % 4, "A", "B")})
    return table.assign(**{name: table.score + random.normal(0, noise, count) for name, noise in noises.items()})


def test_equal_models_are_seldom_told_apart_and_unequal_ones_mostly():
    assert contest_rates(Contest(essays=60), runs=400)["one_called_better"] <= 0.05
    assert contest_rates(Contest(essays=500, last_noise=0.35), runs=30)["last_called_best"] >= 0.8


def test_the_jackknife_leaves_out_each_essay():
    human, machine = np.random.default_rng(0).integers(5, size=(2, 12)).astype(float)
    slowly = [quadratic_weighted_kappa(np.delete(human, left), np.delete(machine, left)) for left in range(12)]
    assert kappas_without_each(human, machine) == pytest.approx(slowly)


def test_the_better_scorer_is_named_on_the_essays_that_all_have_scored(tmp_path):
    table = scored(400, vendor=0.9, ours=0.4)
    table.loc[:9, "vendor"] = None
    report = raysys.evaluate(table, tmp_path / "a.html", prediction_column=["vendor", "ours"], group="school")
    figures, comparison = report.figures, report.figures["comparison"]
    assert (comparison["use"], figures["scorer"], comparison["headline"]) == ("ours", "ours", "Use ours.")
    assert figures["warnings"] == ["10 rows with no score from vendor were left out."]
    alone = raysys.evaluate(table[10:], prediction_column="ours").figures["prompts"]["all essays"]["qwk"]
    assert comparison["overall"]["qwk"]["ours"] == figures["prompts"]["all essays"]["qwk"] == alone
    for contest in (comparison["overall"], *comparison["subgroups"]["school"].values()):
        difference = contest["differences"]["ours"]
        assert difference["value"] == pytest.approx(contest["qwk"]["ours"] - contest["qwk"]["vendor"], abs=1e-5)
        assert 0 < difference["low"] < difference["value"] < difference["high"]
    assert "Use ours." in (tmp_path / "a.html").read_text("utf-8") and "Use ours." in str(report)

    with tracked("next"):  # a run in the foreground delivers all that are queued
        pass
    client = MlflowClient()
    experiment = [client.get_experiment_by_name("raysys").experiment_id]
    (run,) = client.search_runs(experiment, "tags.choice = 'Use ours.' and metrics.essays = 390")
    assert (run.data.tags["verdict"], run.data.metrics["qwk.all essays"]) == (figures["verdict"], alone)
    assert run.data.metrics["low_qwk_difference.ours"] == comparison["overall"]["differences"]["ours"]["low"]
    stored = Path(client.download_artifacts(run.info.run_id, "report.json", str(tmp_path)))
    assert json.loads(stored.read_text())["comparison"] == comparison


@pytest.mark.parametrize(("count", "noise"), [(300, 0.5), (20, 2.0), (2, 0.5)])
def test_equal_scorers_or_a_few_essays_give_no_choice(count, noise):
    comparison = raysys.evaluate(scored(count, a=0.5, b=noise), prediction_column=["a", "b"]).figures["comparison"]
    assert comparison["use"] is None and comparison["headline"] == "These essays cannot tell a and b apart."


def test_a_higher_qwk_does_not_outweigh_bias_against_a_group():
    table = scored(1200, sharp=0.2, fair=0.55)
    table["sharp"] -= 0.45 * (table.school == "B")
    comparison = raysys.evaluate(table, prediction_column=["sharp", "fair"], group="school").figures["comparison"]
    assert (comparison["best"], comparison["use"]) == ("sharp", None)
    assert "Unlike fair, sharp fails on: Mean difference for school = B" in comparison["summary"]


def test_a_prompt_or_trait_on_which_the_leader_is_behind_is_named():
    table = scored(400, good=0.3, poor=1.2)

    def judged(name, column, *traits):
        return Judged(name, Scale(low=0, high=4), list(map(Judgement, table.score, table[column])), traits=traits)

    old = [judged("Town", "poor", judged("ideas", "good")), judged("Farm", "poor"), judged("Zoo", "good")]
    new = [judged("Town", "good", judged("ideas", "poor"), judged("voice", "good")), judged("Farm", "good")]
    figures = compare_scorers({"old": old, "new": [*new, judged("Zoo", "poor"), judged("Sea", "good")]})
    assert {name: contest["best"] for name, contest in (figures["prompts"] | figures["traits"]).items()} == {
        "Town": "new",
        "Farm": "new",
        "Zoo": "old",
        "Town (ideas)": "old",
    }
    assert figures["best"] == "new" and figures["summary"].endswith(
        "old is the better for prompt Zoo and Town (ideas)."
    )


def test_the_best_of_bad_scorers_is_not_recommended():
    comparison = raysys.evaluate(scored(300, bad=1.7, worse=9), prediction_column=["bad", "worse"]).figures[
        "comparison"
    ]
    assert comparison["headline"] == "The better is bad, but it is not shown fit to grade on its own."


def test_models_and_a_column_are_compared_on_essays_that_no_model_learnt(model_folder, scored_file, tmp_path):
    learnt = [[row["essay"], row["score"]] for row in read_table(scored_file) if row["prompt"] == "Town"]
    fresh = [[made_up_essay(900 + number, 1 + number % 4)[0], 1 + number % 4] for number in range(40)]
    rows = [[*row, 1 + number % 3] for number, row in enumerate([*fresh, *learnt[:10]])]
    essays = write_table(tmp_path / "in.csv", [["essay", "score", "vendor"], *rows])
    command = f"evaluate {essays} -o {tmp_path}/report.html --prompt Town --model starter-fast --model {model_folder}"
    result = CliRunner().invoke(main, f"{command} --prediction-column vendor".split(), catch_exceptions=False)
    figures = json.loads((tmp_path / "report.json").read_text())
    assert (
        list(figures["scorers"]) == ["starter-fast", "bundle", "vendor"] and figures["comparison"]["best"] == "bundle"
    )
    assert len({scorer["essays"] for scorer in figures["scorers"].values()}) == 1 and 40 <= figures["essays"] < 45
    assert "rows whose essays a model was trained on were left out" in result.output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.csv", "report.html", "report.json"]
    with pytest.raises(raysys.InputError, match="more than once"):
        raysys.evaluate(essays, model=[model_folder, raysys.load(model_folder)])
