"""What is found by holding a batch's rows against each other: near copies, the queue for review, and drift."""

import pytest

from raysys.batch.copies import BANDS, CopyFinder, as_signatures, first_matches, matches_in_slice, signature_of
from raysys.batch.drift import Drift
from raysys.batch.priorities import Priorities
from raysys.essays.record import Essay
from raysys.model.store import load_bundle
from tests.samples import EXAMPLES, read_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]


def test_near_copies_name_each_other():
    edited = " ".join("blah" if index % 25 == 0 else word for index, word in enumerate(ESSAYS[6].upper().split()))
    finder = CopyFinder()
    for row, text in enumerate([*ESSAYS, edited, "Too short to tell.", "Too short to tell.", ""], 1):
        finder.add(Essay(row, f"id{row}", text))
    assert finder.near_copies() == {7: "id13", 13: "id7"}
    assert CopyFinder().near_copies() == {}


@pytest.mark.parametrize("slices", [1, 2, 7])
def test_the_search_finds_the_same_copies_in_any_number_of_slices(slices):
    finder = CopyFinder()
    texts = [*ESSAYS, *ESSAYS[::2], *(f"{essay} Again." for essay in ESSAYS[::3])]
    texts = list(filter(signature_of, texts))
    for row, text in enumerate(texts):
        finder.add(Essay(row, str(row), text))
    signatures = as_signatures(map(signature_of, texts))
    shards = [signatures[:5], signatures[5:5], signatures[5:]]
    matches = (matches_in_slice(shards, band, number, slices) for band in range(BANDS) for number in range(slices))
    found = {copied: str(other) for copied, other in first_matches(matches, len(texts)).tolist()}
    assert found == finder.near_copies() != {}


def test_the_queue_takes_the_held_then_the_doubtful_then_a_random_few():
    queue = Priorities()
    for index in range(100):
        queue.observe(
            {"reason": "empty" if index == 0 else None, "flags": ["gibberish"] * (index == 1), "review_priority": index}
        )
    chosen = queue.choose(0.1, 0.05)
    assert list(chosen.items())[:10] == [
        (0, "empty"),
        (1, "gibberish"),
        *((index, "uncertain") for index in range(99, 91, -1)),
    ]
    assert list(chosen.values())[10:] == ["audit"] * 5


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
