import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import raysys
from raysys.cli import main
from tests.samples import EXAMPLES, ROOT, made_up_essay, read_table, scored_rows, write_table

TEXTS = [row["essay"] for row in read_table(EXAMPLES)][1:6]
HEADER = ["candidate", "answer given"]
ROWS = [["007", TEXTS[0]], ["=8", TEXTS[1]], ["twice", TEXTS[2]], ["twice", TEXTS[3]], ["absent", ""], ["9", TEXTS[0]]]
COLUMNS = {"id_column": "candidate", "text_column": "answer given"}


@pytest.fixture(scope="module")
def march(tmp_path_factory):
    """A month's folder, which is then moved: its own model, the essays, and scores that a prompt's text has shaped."""
    folder = tmp_path_factory.mktemp("march")
    marked = write_table(folder / "marked.csv", [row[2:] for row in [scored_rows()[0], *scored_rows()[2:50:2]]])
    raysys.calibrate(marked, folder / "model", model="starter-fast")
    essays = write_table(folder / "essays.csv", [HEADER, *ROWS])
    options = {"model": folder / "model", "prompt_text": TEXTS[1].strip().split("\n")[0], "review_fraction": 0}
    for name in ("scores.csv", "scores.xlsx"):
        raysys.score_file(essays, folder / name, **COLUMNS, **options)
    return folder


@pytest.fixture
def appeal(march, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(march, tmp_path / "archive"))
    return lambda line: CliRunner().invoke(main, f"appeal {line} -o sheet.html".split(), catch_exceptions=False)


def page():
    return Path("sheet.html").read_text("utf-8")


@pytest.mark.parametrize("scores", ["scores.csv", "scores.xlsx"])
@pytest.mark.parametrize(("whose", "row"), [("--id 7", 1), ("--id =8", 2), ("--id twice --row 4", 4), ("--row 5", 5)])
def test_a_stored_row_is_reproduced_from_its_record_alone(appeal, scores, whose, row):
    result = appeal(f"{scores} essays.csv {whose}")
    assert result.exit_code == 0 and result.stdout.startswith("Reproduced: the essay was "), result.output
    assert f"Row {row}, id " in result.stdout and "Reproduced" in page()


def test_the_sheet_has_that_students_essay_and_the_flags_of_its_batch_but_no_other_student(appeal):
    Path("handed in.txt").write_text(TEXTS[0], "utf-8")
    assert raysys.appeal("scores.csv", "handed in.txt", "sheet.html", id=9).reproduced
    assert 'class="warning flags"' in page() and "007" not in page()
    assert TEXTS[0].split()[-1] in page()


def test_a_changed_essay_or_a_changed_score_is_not_reproduced(appeal):
    write_table(Path("essays.csv"), [HEADER, ["007", TEXTS[0] + " Indeed."], *ROWS[1:]])
    result = appeal("scores.csv essays.csv --id 007")
    assert result.exit_code == 3 and "Not reproduced: this text is not the one that was scored" in result.stdout
    assert "Not reproduced" in page()

    rows = read_table(Path("scores.csv"))
    rows[2]["score"] = "99"
    write_table(Path("scores.csv"), [list(rows[0]), *(row.values() for row in rows)])
    result = appeal("scores.csv essays.csv --row 3 --overwrite")
    assert result.exit_code == 3 and "Not reproduced: the essay was scored 99" in result.stdout


def test_an_essay_is_found_by_its_hash_in_a_file_that_has_no_ids_and_was_sorted(appeal):
    raysys.score_file(write_table(Path("plain.csv"), [["essay"], *zip(TEXTS)]), "plain scores.csv", model="model")
    write_table(Path("plain.csv"), [["essay"], *zip(reversed(TEXTS))])
    assert raysys.appeal("plain scores.csv", "plain.csv", "sheet.html", row=2).reproduced


def test_a_merged_row_says_that_people_gave_its_final_score(appeal):
    sheet = [row | {"human_score": "3" * (row["essay_id"] == "007")} for row in read_table(Path("scores.review.csv"))]
    write_table(Path("marks.csv"), [list(sheet[0]), *(row.values() for row in sheet)])
    raysys.merge("scores.csv", "marks.csv", "final.csv")
    assert "no record beside final.csv" in appeal("final.csv essays.csv --id 007").stderr
    outcome = raysys.appeal("final.csv", "essays.csv", "sheet.html", id="007", model="model", **COLUMNS)
    assert outcome.reproduced and "Its final score is 3 (score_source: human)" in page()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("scores.csv essays.csv", "with --id or --row"),
        ("scores.csv essays.csv --id nobody", "has no row with the id 'nobody'"),
        ("scores.csv essays.csv --id twice", "2 rows have the id 'twice' (rows 3, 4)"),
        ("scores.csv essays.csv --id 007 --model starter-fast", "but starter-fast has the hash"),
        ("scores.csv marked.csv --id =8", "has no essay with the id"),
        ("essays.csv scores.csv --id 007", "essay_id"),
    ],
)
def test_refusals(appeal, line, message):
    result = appeal(line)
    assert result.exit_code == 1 and message in result.stderr and not Path("sheet.html").exists()


def test_a_row_of_an_earlier_release_is_reproduced_though_it_has_no_hash(tmp_path, monkeypatch):
    release = ROOT / "tests" / "compat" / "3bbbf1a"
    shutil.unpack_archive(release / "models.tar.xz", tmp_path, filter="data")
    monkeypatch.chdir(tmp_path)
    options = {"model": "fast", "id": "008", "overwrite": True}
    assert raysys.appeal(release / "scores.csv", release / "batch.csv", "sheet.html", **options).reproduced
    Path("other.txt").write_text(read_table(release / "batch.csv")[0]["essay"])  # which has the same score
    outcome = raysys.appeal(release / "scores.csv", "other.txt", "sheet.html", **options)
    assert not outcome.reproduced and "no hash of its text" in str(outcome)


def test_a_row_that_an_earlier_starter_scored_says_where_that_model_is(tmp_path):
    essays = write_table(tmp_path / "essays.csv", [["essay_id", "text"], ["1", made_up_essay(1)[0]]])
    raysys.score_file(essays, tmp_path / "scores.csv", model="starter-fast")
    stored = (tmp_path / "scores.csv").read_text().replace(raysys.load("starter-fast").hash, "58eae684a2094991")
    (tmp_path / "scores.csv").write_text(stored)
    with pytest.raises(raysys.ModelError, match="a starter of the release 3bbbf1a"):
        raysys.appeal(tmp_path / "scores.csv", essays, tmp_path / "sheet.html", id="1")


def test_an_encoding_that_is_given_overrides_the_recorded_one(appeal):
    text = f"{TEXTS[0]} Café owners agree."
    Path("latin.csv").write_text(write_table(Path("latin.csv"), [["id", "essay"], ["1", text]]).read_text(), "cp1252")
    raysys.score_file("latin.csv", "latin-scores.csv", model="model", encoding="cp1252")
    assert appeal("latin-scores.csv latin.csv --id 1").exit_code == 0
    write_table(Path("latin.csv"), [["id", "essay"], ["1", text]])  # saved again, in UTF-8
    assert appeal("latin-scores.csv latin.csv --id 1 --encoding utf-8 --overwrite").exit_code == 0
    assert "Café owners" in page()
