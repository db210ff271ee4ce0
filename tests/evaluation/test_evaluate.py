import json

import numpy as np
import pytest
from click.testing import CliRunner

from raysys.cli import main
from raysys.metrics.agreement import prmse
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


def test_the_figures_match_rsmtool(evaluate, shared_data):
    def figures(name):
        options = "--prediction-column score --score-column h1 --second-rater-column h2 --scale 1:6 --group L1"
        return evaluate(shared_data / "rsmtool" / name, *options.split())["prompts"]["all essays"]

    full = figures("predictions_scaled_with_subgroups.csv")
    ours = full["qwk_unrounded"], full["qwk"], full["raters"]["qwk"], full["smd"], full["raters"]["prmse"]
    assert ours == pytest.approx((0.77977, 0.78212, 0.8333, 0.02351, 0.66969), abs=5e-5)
    subset = figures("predictions_scaled_with_subgroups_subset_double_scored.csv")
    assert subset["raters"]["prmse"] == pytest.approx(0.69320, abs=5e-5)
    for name, expected in [("prmse_data.csv", 0.540967), ("prmse_data_sparse_matrix.csv", 0.538748)]:
        table = np.genfromtxt(shared_data / "rsmtool" / name, delimiter=",", skip_header=1)
        assert prmse(table[:, 1:], table[:, 0]) == pytest.approx(expected, abs=1e-6)
