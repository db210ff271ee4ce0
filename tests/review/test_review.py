import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from raysys.cli import main
from raysys.essays.readers import Source
from raysys.review.keys import row_key
from tests.samples import EXAMPLES, read_table, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]


def raysys(command):
    return CliRunner().invoke(main, command.split(), catch_exceptions=False)


def table(path):
    header, *rows = Source(path, replace(Source(path).columns, needs_text=False)).table()
    return [dict(zip(header, row, strict=False)) for row in rows]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "jsonl", "parquet"])
def test_from_scores_to_raters_and_back(tmp_path, monkeypatch, suffix):
    monkeypatch.chdir(tmp_path)
    texts = [ESSAYS[2], "", ESSAYS[0], *ESSAYS[3:6], ESSAYS[2]]
    write_table(tmp_path / "in.csv", [["id", "essay"], *(["=007", text] for text in texts)])
    assert "5 essays for review" in raysys(f"score in.csv -o out.{suffix} --review-fraction 0.1").output
    sheet = table(tmp_path / f"out.review.{suffix}")
    assert [row["why"] for row in sheet] == ["near_copy", "empty", "too_short", "near_copy", "audit"]
    assert sheet[0]["essay"] == texts[0] and "score" not in sheet[0]

    def merged(marks, key=lambda key: key):
        rows = [[key(row["key"]), 7, row["scale"], mark] for row, mark in zip(sheet, marks, strict=True)]
        write_table(
            tmp_path / "rated.csv", [["key", "essay_id", "scale", "human_score"], *reversed(rows)], delimiter=";"
        )
        return raysys(f"merge out.{suffix} rated.csv -o final.jsonl --overwrite").output

    assert "2 scored by the machine, 3 by a person, 2 pending" in merged([5, 1, "", 2, ""])
    final = table(tmp_path / "final.jsonl")
    assert [(r["final_score"], r["score_source"]) for r in final[:3]] == [(5, "human"), (1, "human"), (None, "pending")]
    assert all(row["final_score"] == row["score"] for row in final if row["score_source"] == "machine")
    assert "the score 44 is not on the scale 1 to 6" in merged([44, 1, 1, 1, 1])
    assert "matches no row" in merged([1] * 5, key=lambda key: "x" + key)


def test_merge_names_a_harsh_rater_and_not_a_harsh_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scores, sheet = [["essay_id", "score", "raw_score", "status", "flags", "model"]], []
    for number in range(1, 91):
        quality, rater = 3 + number % 7, ["Ann", "Bo", "Cy"][number % 3]
        scores.append([f"s{number}", quality - 1, quality - 1, "scored", "", "m"])
        mark = quality + (number % 4 == 0) - 2 * (rater == "Bo")
        sheet.append([row_key(number, f"s{number}", "m"), "1 to 10", mark, rater.upper() if number > 80 else rater])
    write_table(tmp_path / "scores.csv", scores)
    write_table(tmp_path / "sheet.csv", [["key", "scale", "human_score", "rater"], *sheet])
    printed = raysys("merge scores.csv sheet.csv -o final.csv").output
    assert re.findall(r"  (\w+): severity [-+]\d\.\d\d \(.+ to .+\), scatter .+ on 30 essays", printed) == [
        "Ann",
        "Bo",
        "Cy",
    ]
    assert "The marks of Bo are harsher than the other raters" in printed
    assert printed.count("The marks of") == 1
