"""A model that takes any prompt holds an essay that has nothing to do with the assignment."""

import pytest

import raysys
from raysys.scoring.assignment import misses_assignment
from raysys.scoring.topic_words import stem_of, stem_weight
from raysys.text.hashing import plain_words
from tests.samples import EXAMPLES, read_table

ESSAYS = read_table(EXAMPLES)
ASSIGNMENTS = {
    "Free buses": "The council may abolish fares on city buses. Should riding the bus be free? Support your position.",
    "Public libraries": "Does a town still need a public library, now that books are on the internet? Write an essay.",
    "School garden": "Should the principal turn the empty field into a garden where students grow vegetables?",
}
STORY = (
    "My dentist was late, so I sat by the aquarium. The goldfish were asleep. I had a comic, and the dentist said I was"
    " brave. The drill was loud, but the dentist gave me a sticker of a goldfish, and I went home with my comic."
)


def misses(essay, assignment):
    return misses_assignment(plain_words(essay), assignment)


@pytest.mark.parametrize("topic", ASSIGNMENTS)
def test_no_answer_is_flagged_and_most_strangers_are(topic):
    answers = [misses(row["essay"], ASSIGNMENTS[topic]) for row in ESSAYS if row["topic"] == topic]
    strangers = [misses(row["essay"], ASSIGNMENTS[topic]) for row in ESSAYS if row["topic"] != topic]
    assert answers == [False, False] and sum(strangers) > len(strangers) / 2


@pytest.mark.parametrize(
    "assignment",
    [
        None,
        "",
        "Mandatory extracurricular activities",
        "Read the passage, and write an essay. Support your position with specific details and relevant examples.",
    ],
)
def test_an_assignment_that_names_too_little_raises_nothing(assignment):
    assert not any(misses(row["essay"], assignment) for row in ESSAYS)


def test_an_essay_that_says_too_little_is_not_flagged():
    assert not misses("I do not think so, because it is a bad idea for students.", ASSIGNMENTS["Free buses"])


def test_a_story_need_not_name_its_theme():
    theme = "Patience means being calm and tolerant, and enduring difficulties without complaining."
    asks_for_story = f"{theme} Write a story about a time when you were patient."
    assert not misses(STORY, asks_for_story)
    assert misses(STORY, f"{theme} Is patience a virtue?") and misses(ESSAYS[9]["essay"], asks_for_story)


@pytest.mark.parametrize(
    ("ending", "is_judged"),
    [
        ("Describe a place that deserves more of them.", False),
        ("Explain where you'd like to travel.", False),
        ('One guide begins, "Describe a place." Do tourists do harm?', True),
    ],
)
def test_an_open_subject_raises_nothing_but_a_quotation_does_not_open_it(ending, is_judged):
    assignment = f"Rivers, forests and mountains attract tourists from many countries. {ending}"
    assert misses(ESSAYS[9]["essay"], assignment) == is_judged


def test_forms_of_a_word_share_a_stem_and_everyday_ones_weigh_nothing():
    for forms in ("car cars car's", "bus buses", "laugh laughter laughing", "library libraries", "class classes"):
        assert len(set(map(stem_of, forms.split()))) == 1, forms
    assert stem_weight(stem_of("people")) == 0 < stem_weight(stem_of("money")) < stem_weight(stem_of("hibiscus"))


def test_the_starter_flags_a_stranger_only_if_given_the_assignment():
    starter = raysys.load("starter-fast")
    essays = [ESSAYS[9]["essay"], ESSAYS[8]["essay"]]  # on libraries, and on a garden
    given = starter.score(essays, prompt_text=ASSIGNMENTS["Public libraries"])
    alone = starter.score(essays)
    assert ["off_topic" in result.flags for result in [*given, *alone]] == [False, True, False, False]
    assert [result.raw_score for result in given] == [result.raw_score for result in alone]
