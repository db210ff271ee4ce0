import json

import numpy as np
import pytest
from click.testing import CliRunner

from raysys.cli import main
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.metrics.agreement import prmse
from raysys.scoring.scale import Scale
from tests.samples import made_up_essay, write_table


@pytest.fixture
def evaluate(tmp_path):
    def run(source, *options):
        if isinstance(source, list):
            source = write_table(tmp_path / "in.csv", source)
        command = ["evaluate", source, "-o", tmp_path / "report.html", "--overwrite", *options]
        result = CliRunner().invoke(main, list(map(str, command)), catch_exceptions=False)
        return json.loads((tmp_path / "report.json").read_text()) if result.exit_code == 0 else result.output

    return run


def predictions(count, bias=0.0, second=None):
    """Human scores from 0 to 4, with `bias` added to the machine's for group b."""
    random = np.random.default_rng(0)
    rows = [["score", "machine", "second", "group"]]
    for at in range(count):
        human, group = at % 5, "b" if at % 8 == 0 else "<A>"
        rows.append(
            [human, human + random.normal(0, 0.3) + bias * (group == "b"), human if second is None else second, group]
        )
    return rows


OPTIONS = ("--prediction-column", "machine", "--second-rater-column", "second", "--group", "group")


def test_a_good_scorer_passes_and_zero_is_a_score(evaluate, tmp_path):
    figures = evaluate(predictions(800), *OPTIONS)
    (prompt,) = figures["prompts"].values()
    assert (figures["verdict"], prompt["essays"], prompt["scale"]) == ("pass", 800, "0 to 4")
    assert [sum(row) for row in prompt["confusion"]["counts"]] == [160] * 5
    html = (tmp_path / "report.html").read_text()
    assert "meets every threshold" in html and "&lt;A&gt;" in html and "<svg" in html and "http" not in html


def test_bias_against_one_group_fails_unless_the_threshold_allows_it(evaluate, tmp_path):
    figures = evaluate(predictions(800, bias=-0.4), *OPTIONS)
    assert (figures["verdict"], figures["failed"]) == ("fail", ["Mean difference for group = b"])
    (tmp_path / "lax.yaml").write_text("max_subgroup_smd: 0.5")
    assert evaluate(predictions(800, bias=-0.4), *OPTIONS, "--thresholds", tmp_path / "lax.yaml")["verdict"] == "pass"


@pytest.mark.parametrize("count", [2, 20, 100])
def test_a_small_sample_or_group_is_too_few_to_say(evaluate, count):
    assert evaluate(predictions(count), *OPTIONS)["verdict"] == "too few to say"


@pytest.mark.parametrize("second", ["", "n/a", 99])
def test_an_unusable_second_rater_drops_only_that_section(evaluate, second):
    figures = evaluate(predictions(800, second=second), *OPTIONS)
    assert figures["verdict"] == "pass" and figures["prompts"]["all essays"]["raters"] is None
    assert "no usable second rating" in figures["warnings"][-1]


def test_a_model_is_judged_and_its_training_essays_are_noticed(evaluate, model_folder, scored_file):
    seen = evaluate(scored_file, "--model", model_folder)
    assert seen["warnings"][0].startswith("108 of these essays were in the model's training data")
    assert seen["verdict"] != "pass"
    fresh = [
        ["essay", "score"],
        *([made_up_essay(700 + n, 1 + n % 4)[0], 1 + n % 4] for n in range(40)),
        ["", 1],
        ["A", ""],
    ]
    figures = evaluate(fresh, "--model", model_folder, "--prompt", "Town")
    assert figures["prompts"]["Town"]["qwk"] > 0.8 and figures["prompts"]["Town"]["length"]["human_correlation"] > 0.8
    assert figures["warnings"] == [f"1 rows with no {who} score were left out." for who in ("human", "machine")]
    assert "Row 43: the score 9 is not on the scale" in evaluate(
        [*fresh, ["A", 9]], "--model", model_folder, "--prompt", "Town"
    )


def test_a_scorer_that_is_harsh_on_everyone_fails_no_subgroup(evaluate):
    header, *rows = predictions(800)
    figures = evaluate([header, *([human, machine - 0.5, *rest] for human, machine, *rest in rows)], *OPTIONS)
    assert "Mean difference (SMD) on all essays" in figures["failed"] and "group" not in str(figures["failed"])
    assert "points too harsh on average. Calibrate" in figures["cause"]
    assert abs(figures["subgroups"]["group"]["b"]["dsm"]["value"]) < 0.05


def test_too_few_to_say_names_a_number_that_settles_it(evaluate):
    needed = evaluate(predictions(10), "--prediction-column", "machine")["prompts"]["all essays"]["checks"]["smd"][
        "needed"
    ]
    figures = evaluate(predictions(needed), "--prediction-column", "machine")
    assert 30 <= needed < 200 and figures["verdict"] == "pass"


def test_codes_labels_and_pooled_prompts_are_not_taken_for_agreement(evaluate):
    header, *rows = predictions(100)
    options = "--prediction-column", "machine"
    assert "Row 101: the score 99 lies far" in evaluate([header, *rows, [99, 99, 1, "b"]], *options)
    pooled = evaluate([header, *rows, *([human + 40, own + 40, 0, "b"] for human, own, *_ in rows)], *options)
    assert pooled["verdict"] != "pass" and "several prompts" in pooled["cause"]
    labelled = [[f"{human} - Level", own, 4 if at < 9 else human, "b"] for at, (human, own, *_) in enumerate(rows)]
    raters = evaluate([header, *labelled], *OPTIONS, "--codes", "4", "--scale", "0:4")["prompts"]["all essays"][
        "raters"
    ]
    assert (raters["qwk"], raters["essays"]) == (1, 72)


def test_a_sum_is_never_compared_with_one_raters_mark(evaluate):
    header, *rows = predictions(200)
    table = [[*header, "total", "doubled"], *([*row, 2 * row[0], 2 * row[1]] for row in rows)]
    options = "--prediction-column", "doubled"
    assert "average about half" in evaluate(table, *options)["cause"]
    by_hand = evaluate(table, *options, "--score-column", "total", "--second-rater-column", "second")
    assert by_hand["prompts"]["all essays"]["raters"] is None and "another scale" in by_hand["warnings"][0]
    resolved = evaluate(table, *options, "--rater-columns", "score,second", "--resolve", "sum")["prompts"]["all essays"]
    plain = evaluate(table, *OPTIONS)["prompts"]["all essays"]
    assert resolved["raters"]["loss"] == plain["raters"]["loss"]
    assert resolved["raters"]["prmse"] == pytest.approx(plain["raters"]["prmse"], abs=0.005)


def test_the_report_says_when_the_review_queue_does_not_help():
    def html(priority):
        essays = [Judgement(at % 5, at % 5 + (at % 10 == 1), priority=priority(at)) for at in range(200)]
        return report_files(validate([Judged("a", Scale(low=0, high=4), essays)], Thresholds()), "")[".html"]

    assert b"does not help here" in html(lambda at: at) and b"does not help" not in html(lambda at: float(at % 10 == 1))


def test_a_lone_average_with_no_label_is_named(evaluate):
    header, *rows = predictions(60)
    assert "Row 61: the score 2.04 lies between" in evaluate([header, *rows, [2.04, 2, "", ""]], *OPTIONS)
    assert evaluate([header, *rows, [2.5, 2, 2, "b"]], *OPTIONS)["essays"] == 61


def test_one_harsh_rater_is_not_blamed_on_the_model(evaluate):
    header, *rows = predictions(400)
    harsh = [[max(human - at % 2, 0), machine, human, group] for at, (human, machine, _, group) in enumerate(rows)]
    figures = evaluate([header, *harsh], "--prediction-column", "machine", "--second-rater-column", "second")
    assert "only because the marks of the first rater" in figures["cause"] and "alibrate" not in figures["cause"]
    assert figures["verdict"] == "too few to say" and figures["summary"].startswith("The raters differ")
    by_rater = [[*row[:3], "AB"[at % 2]] for at, row in enumerate(harsh)]
    assert (
        "group = B higher"
        in evaluate([header, *by_rater], "--prediction-column", "machine", "--group", "group")["cause"]
    )


def test_a_group_of_one_shows_no_figure(evaluate):
    header, *rows = predictions(200)
    alone = evaluate([header, *rows, [1, 3, 1, "c"]], *OPTIONS)["subgroups"]["group"]["c"]
    assert (alone["essays"], alone["dsm"]["value"], alone["qwk"]) == (1, None, None)


def test_the_figures_match_rsmtool(evaluate, shared_data):
    def figures(name):
        options = "--prediction-column score --score-column h1 --second-rater-column h2 --scale 1:6 --group L1"
        return evaluate(shared_data / "rsmtool" / name, *options.split())

    whole = figures("predictions_scaled_with_subgroups.csv")
    full, groups = whole["prompts"]["all essays"], whole["subgroups"]["L1"]
    assert [own["dsm"]["value"] for own in groups.values()] == pytest.approx([-0.033, 0.022, 0.038, -0.025], abs=6e-4)
    ours = full["qwk_unrounded"], full["qwk"], full["raters"]["qwk"], full["smd"], full["raters"]["prmse"]
    assert ours == pytest.approx((0.77977, 0.78212, 0.8333, 0.02351, 0.66969), abs=5e-5)
    subset = figures("predictions_scaled_with_subgroups_subset_double_scored.csv")
    assert subset["prompts"]["all essays"]["raters"]["prmse"] == pytest.approx(0.69320, abs=5e-5)
    for name, expected in [("prmse_data.csv", 0.540967), ("prmse_data_sparse_matrix.csv", 0.538748)]:
        table = np.genfromtxt(shared_data / "rsmtool" / name, delimiter=",", skip_header=1)
        assert prmse(table[:, 1:], table[:, 0]) == pytest.approx(expected, abs=1e-6)
