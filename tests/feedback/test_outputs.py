import json
from dataclasses import asdict

import openpyxl
import pytest
from click.testing import CliRunner

import raysys
from raysys.cli import main
from tests.samples import EXAMPLES, read_table, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)][3:6]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [["0", "Nobody", "", ""], *([at, f"<i>Pupil {at}", "Well done", text] for at, text in enumerate(ESSAYS, 1))]
    write_table(tmp_path / "in.csv", [["id", "name", "feedback", "essay"], *rows])

    def call(*arguments):
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output

    return call


@pytest.mark.parametrize("suffix", ["jsonl", "parquet"])
def test_a_batch_gives_what_python_does_and_merging_keeps_it(run, tmp_path, suffix):
    options = "--model", "starter-fast", "--feedback", "--keep", "feedback", "--review-output", "sheet.csv"
    run("score", "in.csv", "-o", f"out.{suffix}", *options)
    run("merge", f"out.{suffix}", "sheet.csv", "-o", "final.jsonl")
    absent, *rows = map(json.loads, (tmp_path / "final.jsonl").read_text().splitlines())
    assert (absent["explanation"], absent["feedback"]) == (None, [])
    for row, result in zip(rows, raysys.load("starter-fast").score(ESSAYS, feedback=True), strict=True):
        assert (row["explanation"], row["feedback"]) == (asdict(result.explanation), list(map(asdict, result.feedback)))
        assert row["input_feedback"] == "Well done"


def test_a_users_own_column_of_that_name_stays_text(run, tmp_path):
    run(
        "score",
        "in.csv",
        "-o",
        "out.jsonl",
        "--model",
        "starter-fast",
        "--keep",
        "feedback",
        "--review-output",
        "s.csv",
    )
    run("merge", "out.jsonl", "s.csv", "-o", "final.csv")
    assert read_table(tmp_path / "final.csv")[1]["feedback"] == "Well done"


def test_a_spreadsheet_gets_readable_columns(run, tmp_path):
    run("score", "in.csv", "-o", "out.csv", "--model", "starter-fast", "--feedback", "--review-output", "sheet.csv")
    run("merge", "out.csv", "sheet.csv", "-o", "final.xlsx")
    header, _, cells, *_ = openpyxl.load_workbook(tmp_path / "final.xlsx").active.values
    row, (result,) = dict(zip(header, cells, strict=True)), raysys.load("starter-fast").score(ESSAYS[:1], feedback=True)
    assert (row["baseline"], row["part_length"]) == (result.explanation.baseline, result.explanation.parts["length"])
    strength, step, *_ = result.feedback
    assert row["strength"].startswith(f"{strength.text} (“{ESSAYS[0][strength.start :].split()[0]}")
    assert row["next_step_1"].startswith(step.text)


def test_pages_show_kept_columns_and_the_schools_words(run, tmp_path):
    rubric = dict.fromkeys(range(1, 7), "Nuestro <texto>")
    (tmp_path / "es.yaml").write_text(f"rubric: {rubric}\nlabels: {{steps: Qué hacer, language: es}}", "utf-8")
    options = "--model", "starter-fast", "--keep", "name"
    run("score", "in.csv", "-o", "class.html", "--wording", "es.yaml", "--review-fraction", "0.5", *options)
    run("mine", "in.csv", "-o", "graphs.html", *options)
    report, graphs = ((tmp_path / name).read_text("utf-8") for name in ("class.html", "graphs.html"))
    assert all("&lt;i&gt;Pupil 2" in page and "<i>Pupil" not in page for page in (report, graphs))
    assert report.count("Nuestro &lt;texto&gt;") == 3 and "Qué hacer" in report and 'lang="es"' in report
    assert "Scored: 3. For you to read: 0. Not scored: 1." in report and (tmp_path / "class.review.xlsx").exists()
