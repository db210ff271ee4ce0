"""With a bundle of the first release, each file and answer still has the columns that it had, in their order."""

import json

from tests.compat.internals import crossval_in_this_process
from tests.compat.release import COLUMNS, ESSAYS, assert_in_order, client_of, read_rows, run


def test_the_endpoint_keeps_its_columns():
    client = client_of("trained")
    essay = {"text": ESSAYS["plain-0"], "prompt": "Town"}
    paths = [name for name in COLUMNS if name.startswith("/")]
    assert "/v1/score" in paths
    for path in paths:
        response = client.get(path) if path == "/v1/model" else client.post(path, json=essay)
        assert response.json().keys() >= set(COLUMNS[path]), path


def test_batches_keep_their_columns(tmp_path):
    run("score", "essays.csv", "-o", tmp_path / "score.csv", "--model=trained", "--graphs", "--review-fraction=1")
    run("mine", "essays.csv", "-o", tmp_path / "mine.csv", "--model=miner")
    for name, file in (("score", "score.csv"), ("review", "score.review.csv"), ("mine", "mine.csv")):
        assert_in_order(read_rows(tmp_path / file)[0], COLUMNS[name])
    assert json.loads((tmp_path / "score.csv.run.json").read_bytes()).keys() >= set(COLUMNS["run record"])


def test_the_report_keeps_its_figures(tmp_path):
    run("evaluate", "marked.csv", "-o", tmp_path / "report.html", "--model=calibrated")
    report = json.loads((tmp_path / "report.json").read_bytes())
    assert report.keys() >= set(COLUMNS["report"]) and report["prompts"]["Town"].keys() >= set(COLUMNS["report prompt"])


def test_cross_validation_keeps_its_columns(tmp_path):
    (tmp_path / "lexical.yaml").write_text("{preset: fast, towers: none, ngram_bits: 10}")
    options = "--miner=miner", "--folds=3", "--preset", tmp_path / "lexical.yaml"
    with crossval_in_this_process():
        run("crossval", "marked.csv", "-o", tmp_path, *options)
    rows = read_rows(tmp_path / "lexical.csv")
    marked = read_rows("marked.csv")
    assert_in_order(rows[0], COLUMNS["crossval"])
    assert len({row["essay_id"] for row in rows}) == len(rows) == len(marked)
    assert {row["fold"] for row in rows} == {"0", "1", "2"}
    assert {row["score"] for row in rows} == {row["mark"] for row in marked}
    assert all(abs(float(row["score"]) - float(row["raw_score"])) <= 1.5 for row in rows)  # marks go in steps of 3
