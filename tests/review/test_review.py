from dataclasses import replace

import pytest
from click.testing import CliRunner

from raysys.batch.copies import BANDS, CopyFinder, first_matches, matches_in_slice
from raysys.batch.drift import Drift
from raysys.batch.priorities import Priorities
from raysys.cli import main
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.model.store import load_bundle
from tests.samples import EXAMPLES, read_table, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]


def raysys(command):
    return CliRunner().invoke(main, command.split(), catch_exceptions=False)


def table(path):
    header, *rows = Source(path, replace(Source(path).columns, needs_text=False)).table()
    return [dict(zip(header, row, strict=False)) for row in rows]


def test_near_copies_name_each_other():
    edited = " ".join("blah" if at % 25 == 0 else word for at, word in enumerate(ESSAYS[6].upper().split()))
    finder = CopyFinder()
    for row, text in enumerate([*ESSAYS, edited, "Too short to tell.", "Too short to tell.", ""], 1):
        finder.add(Essay(row, f"id{row}", text))
    assert finder.near_copies() == {7: "id13", 13: "id7"}
    assert CopyFinder().near_copies() == {}


@pytest.mark.parametrize("slices", [1, 2, 7])
def test_the_search_finds_the_same_copies_in_any_number_of_slices(slices):
    finder = CopyFinder()
    for row, text in enumerate([*ESSAYS, *ESSAYS[::2], *(f"{essay} Again." for essay in ESSAYS[::3])]):
        finder.add(Essay(row, str(row), text))
    shards = [finder.signatures[:5], finder.signatures[5:5], finder.signatures[5:]]
    matches = (matches_in_slice(shards, band, number, slices) for band in range(BANDS) for number in range(slices))
    found = {own: str(other) for own, other in first_matches(matches, len(finder.rows)).tolist()}
    assert found == finder.near_copies() != {}


def test_the_queue_takes_the_held_then_the_doubtful_then_a_random_few():
    queue = Priorities()
    for at in range(100):
        queue.observe(
            {"reason": "empty" if at == 0 else None, "flags": ["gibberish"] * (at == 1), "review_priority": at}
        )
    chosen = queue.choose(0.1, 0.05)
    assert list(chosen.items())[:10] == [
        (0, "empty"),
        (1, "gibberish"),
        *((at, "uncertain") for at in range(99, 91, -1)),
    ]
    assert list(chosen.values())[10:] == ["audit"] * 5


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


def test_drift_is_named_only_when_there_is_some():
    prompts = load_bundle().scorer.prompts

    def warnings(**changes):
        drift = Drift()
        for _ in range(40):
            drift.observe({"status": "scored", "prompt": "general", "words": 370, "score": 3, "flags": []} | changes)
        return " ".join(drift.warnings(prompts))

    assert warnings() == ""
    assert "has 100 words" in warnings(words=100) and "mean score is 5.00" in warnings(score=5)
    assert "100% of essays are flagged" in warnings(flags=["gibberish"])
