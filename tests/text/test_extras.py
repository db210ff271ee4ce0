"""What is not the essay is left out and shown, and what may be the essay stays."""

import pytest

import raysys
from raysys.text.doc import make_doc
from raysys.text.hashing import source_runs
from tests.samples import EXAMPLES, read_table, write_table

ESSAY = read_table(EXAMPLES)[9]["essay"].strip()
DIRECTIONS = (
    "Write an essay in which you argue for or against cutting the budget of the library. "
    "Use specific reasons and examples, and be sure to address the opposing view."
)
CITED = "Works Cited\nTown Council. Annual Report on Libraries. 2019.\nReading Matters. www.example.org"


@pytest.mark.parametrize(
    ("before", "after", "kinds"),
    [
        ("Name: A. Student\nDate: 3 May 2026\n\n", "", ("name_block",)),
        ("A Student\r\nMrs. Teacher\r\nEnglish 10\r\nMay 3rd, 2026\r\n", "", ("name_block",)),
        ("", f"\n\n{CITED}", ("references",)),
        ("", "\nREFERENCES:\n1. The school survey of 2024\n2. My teacher\n", ("references",)),
        (f"{DIRECTIONS.upper()}\n", "", ("prompt_text",)),
        (f"{DIRECTIONS} ", "", ("prompt_text",)),
        (f"Period 3\n{DIRECTIONS}\n\n", f"\n{CITED}", ("name_block", "prompt_text", "references")),
    ],
)
def test_it_neither_moves_the_score_nor_goes_unsaid(starter, before, after, kinds):
    plain, result = starter.score([ESSAY, before + ESSAY + after], prompt_text=DIRECTIONS)
    assert (result.raw_score, result.flags, result.left_out, plain.left_out) == (plain.raw_score, (), kinds, ())
    graph = result.graph
    assert " ".join(graph.text[span.start : span.end] for span in graph.left_out).split() == (before + after).split()
    assert [graph.text[span.start : span.end] for span in graph.elements] == [
        ESSAY[span.start : span.end] for span in plain.graph.elements
    ]
    assert 'class="left_out"' in graph._repr_html_()


@pytest.mark.parametrize(
    "text",
    [
        f"Libraries Matter\n{ESSAY}",
        f"Dear Mayor,\n{ESSAY}",
        f"I remember the day well.\nMay 3, 2026\n{ESSAY}",
        f"{ESSAY}\nSources\nThey all agree that a town needs its library, and I think that they are right to say so.",
        f"{ESSAY} The task says: {DIRECTIONS} I have done so.",
        f"{DIRECTIONS.split('. ')[0]}. {ESSAY}",
        f"{ESSAY}\nReferences\n1. The school survey\n2. My teacher",
        f"{ESSAY} We have it from other\nsources.\nSince 2019 the town\nkept records.",
        DIRECTIONS,
        "Name: A Student",
    ],
)
def test_what_may_be_the_essay_stays(text):
    essay = make_doc(text, source=source_runs(DIRECTIONS))
    assert essay.left_out == () and essay.layout is essay.original


def test_an_essay_that_is_mostly_the_prompt_is_still_flagged(starter):
    (result,) = starter.score([f"My answer.\n{DIRECTIONS}\nYes it should."], prompt_text=DIRECTIONS)
    assert result.left_out == ("prompt_text",) and "copied_from_prompt" in result.flags


def test_an_essay_is_flagged_when_much_of_it_is_taken_for_something_else(starter):
    entries = "".join(
        f"\nAuthor, Some. A Long Report on Town Libraries and Their Readers. {2000 + at}." for at in range(12)
    )
    (result,) = starter.score([f"{ESSAY}\nSources{entries}"])
    assert (result.flags, result.words) == (("much_left_out",), len(ESSAY.split()))


def test_lost_paragraph_breaks_are_flagged_by_a_model_that_expects_them(starter):
    with_breaks, without = starter.score([ESSAY, " ".join(ESSAY.split())])
    assert (with_breaks.flags, without.flags) == ((), ("no_paragraphs",))


def test_a_batch_counts_and_names_what_it_left_out(tmp_path):
    essays = write_table(tmp_path / "a.csv", [["essay"], [ESSAY], [f"{ESSAY}\n{CITED}"]])
    written = raysys.score_file(essays, tmp_path / "b.csv", model="starter-fast")
    assert [row["left_out"] for row in read_table(written.path)] == ["", "references"]
    assert "references in 1" in written.summary
