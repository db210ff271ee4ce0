"""A model that takes any prompt still holds an essay that is unlike the rest of its batch."""

import random
import re

import pytest

import raysys
from raysys.batch.topic import topic_of
from tests.samples import EXAMPLES, read_table, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
LIBRARY, REPAIR, HOMEWORK = ESSAYS[9], ESSAYS[11], ESSAYS[2]


def answers_like(essay, count):
    sentences = re.split(r"(?<=[.?!])\s+", essay)
    return [" ".join(random.Random(seed).sample(sentences, 12)) for seed in range(count)]


def held(texts, sampled=None):
    rows = dict(enumerate(texts, 1))
    topic = topic_of({row: rows[row] for row in sampled or rows})
    return [row for row, text in rows.items() if topic and topic.misses(row, text)]


def test_a_stranger_is_held_whether_or_not_it_was_sampled():
    texts = [*answers_like(LIBRARY, 29), HOMEWORK, "Too short to have a topic."]
    assert held(texts) == held(texts, sampled=range(1, 25)) == [30]


@pytest.mark.parametrize(("ours", "others"), [(30, 0), (15, 15), (27, 3), (28, 2), (10, 1)])
def test_another_prompt_or_a_small_batch_raises_nothing(ours, others):
    assert held([*answers_like(LIBRARY, ours), *answers_like(REPAIR, others)]) == []


@pytest.mark.parametrize("assignment", [None, "Does a town still need a public library, now that books are online?"])
def test_the_starter_flags_it_once_in_a_batch(tmp_path, assignment):
    essays = write_table(tmp_path / "a.csv", [["essay"], *([text] for text in [HOMEWORK, *answers_like(LIBRARY, 20)])])
    raysys.score_file(essays, tmp_path / "b.csv", model="starter-fast", prompt_text=assignment)
    assert [row["flags"].count("off_topic") for row in read_table(tmp_path / "b.csv")] == [1] + [0] * 20
