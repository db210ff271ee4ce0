"""What a rater would not see moves no score, and no visible word is lost. Only the public interface is used."""

import random
import re

import pytest

import raysys
from tests import changes
from tests.samples import EXAMPLES, read_table

ESSAYS = [row["essay"].strip() for row in read_table(EXAMPLES)]
CITED = "Works Cited\nTown Council. Annual Report on Libraries. 2019.\nReading Matters. www.example.org"
# Each is typed by a student and seen by a rater, and looks like something that a program might drop.
SENTENCES = [
    "We know this from the town's records and from other\nsources.",
    "I typed <div>hello</div> and then <script> to start my program.",
    "The tag <style> comes before the <title>, and <!-- opens a comment.",
    "The U.S. has many. The U.S. spends little.",
    "It helps. (Okafor, 2019). It pays. (Okafor, 2019).",
    "Prices rose by 3*4 and fell by 2_000, so x<y and y>z.",
    "I don`t know what he\\she can`t do [really](at all).",
    "\n\nReferences\nThey matter when you apply for a job.\nAsk a teacher.\n\n",
    "\n\nSources\nIn 2019 we found that the library was the only one that we had.\n\n",
    "He said «yes.» She wrote [b]ut and book[s], on\\par with 5% {or so}.",
    "\n\n[note]: nobody reads this part\n\n",
]


@pytest.fixture(scope="module")
def fast():
    return raysys.load("starter-fast")


def test_changes_that_a_rater_would_not_see_move_no_score(fast, tmp_path):
    (folder := tmp_path / "essays").mkdir()
    applied = {}
    for seed in range(240):
        pick = random.Random(seed)
        chosen = changes.composition(pick)
        if changes.save_changed(folder / str(seed), ESSAYS[seed % len(ESSAYS)], chosen, pick):
            applied[str(seed)] = chosen
    assert {change for chosen in applied.values() for change in chosen} == set(changes.ALL)

    clean, wrong = fast.score(ESSAYS), {}
    for row in raysys.score_file(folder, tmp_path / "scores.jsonl", model=fast).to_pandas().to_dict("records"):
        chosen, before = applied[row["essay_id"]], clean[int(row["essay_id"]) % len(ESSAYS)]
        flags = {*before.flags, *["hidden_text"] * (changes.with_hidden_text in chosen)}
        move = abs(row["raw_score"] - before.raw_score)
        if not move <= changes.allowed_move(chosen) or set(row["flags"]) - {"near_copy"} != flags:
            wrong[row["essay_id"]] = move, row["flags"], [change.__name__ for change in chosen]
    assert not wrong


@pytest.mark.parametrize("seed", range(60))
def test_every_visible_word_is_read_or_shown_as_left_out(fast, seed):
    pick = random.Random(seed)
    paragraphs = changes.paragraphs(pick.choice(ESSAYS[4:]))
    for sentence in pick.sample(SENTENCES, 3):
        paragraphs[pick.randrange(len(paragraphs))] += f" {sentence}"
    name_block, references = pick.choice(["", "Name: A Student\nPeriod 3\n\n"]), pick.choice(["", f"\n\n{CITED}"])
    text = "\n\n".join(paragraphs)
    text = name_block + (changes.wrapped(text, pick) if seed % 2 else text) + references

    (result,) = fast.score([text])
    left_out = " ".join(text[span.start : span.end] for span in result.graph.left_out)
    assert left_out.split() == (name_block + references).split()
    assert result.words == len(text.split()) - len(left_out.split())
    assert len(result.left_out) == bool(name_block) + bool(references)


def test_a_graph_points_at_the_same_words_however_they_were_wrapped(fast):
    def words_of(text):
        spans = (text[element.start : element.end] for element in fast.mine(text).elements)
        return [re.sub(r"\W", "", re.sub(r"</?b>|&\w+;|&#x27;|\\n", "", span)) for span in spans]

    for change in (changes.as_json, changes.with_escaped_line_breaks, changes.with_entities):
        assert words_of(change(ESSAYS[9], random.Random(0))) == words_of(ESSAYS[9])
