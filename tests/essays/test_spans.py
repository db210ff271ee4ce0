import pytest

from raysys import Element, RaysysError
from raysys.essays.corpus import read_corpus
from tests.samples import write_table

TEXT = "Parks are good. They are green.\nSo build more."
HEADER = ["essay_id_comp", "full_text", "discourse_start", "discourse_end", "discourse_type", "discourse_effectiveness"]
ROWS = [["007", TEXT, 32, 46, "Concluding Statement", ""], ["007", TEXT, "0.0", "15.0", "Position", "Effective"]]
ELEMENTS = (Element(0, 15, "position", effectiveness="effective"), Element(32, 46, "conclusion"))


def test_the_published_shape_and_ours_give_the_same_essays(tmp_path):
    spare = ["007", TEXT, 16, 31, "Unannotated", ""]
    shouted = [["Marked essays"], [name.upper() for name in HEADER], ROWS[0], [], spare, ROWS[1]]
    one = read_corpus(write_table(tmp_path / "all.csv", shouted, delimiter=";"))
    write_table(tmp_path / "essays.csv", [["essay_id", "text", "split"], ["007", TEXT, "train"], ["8", "No.", "Dev"]])
    spans = [["007", e.start, e.end, e.role, e.effectiveness] for e in ELEMENTS]
    write_table(tmp_path / "elements.csv", [["essay_id", "start", "end", "role", "effectiveness"], *spans])
    two = read_corpus(tmp_path)
    assert one.train == two.train and one.train[0].graph.elements == ELEMENTS
    assert [essay.name for essay in two.dev] == ["8"] and two.has_elements


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (["007", TEXT, 16, 31, "Thesis", ""], "row 3: 'Thesis' is none of"),
        (["007", TEXT, 16, 31, "Claim", "Great"], "row 3: 'Great' is none of"),
        (["007", TEXT, 16, 99, "Claim", ""], "row 3: start and end mark no text"),
        (["007", TEXT, "", 31, "Claim", ""], "row 3: start and end mark no text"),
        (["007", TEXT, 6, 31, "Claim", ""], "row 3: this element overlaps"),
        (["007", "Another essay.", 0, 7, "Claim", ""], "row 3: another essay has the id"),
        (["9", "", 0, 7, "Claim", ""], "row 3: the essay is empty"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(RaysysError, match=message):
        read_corpus(write_table(tmp_path / "all.csv", [HEADER, *ROWS, row]))


def test_a_table_without_spans_is_refused(tmp_path):
    with pytest.raises(RaysysError, match="no column discourse_start"):
        read_corpus(write_table(tmp_path / "all.csv", [HEADER[:2], ROWS[0][:2]]))


@pytest.mark.parametrize(
    ("columns", "cells", "prompt"),
    [
        ([], [], None),
        (["Prompt Name"], [" Parks "], "Parks"),
        (["prompt_name"], [""], None),
        (["prompt_id", "prompt_name"], ["1", "Parks"], "1"),
    ],
)
def test_an_essay_has_its_prompt_if_the_table_names_one(tmp_path, columns, cells, prompt):
    corpus = read_corpus(write_table(tmp_path / "all.csv", [HEADER + columns, *(row + cells for row in ROWS)]))
    assert [essay.prompt for essay in corpus.train] == [prompt]


@pytest.mark.parametrize("resave", [lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("é", "e\u0301")])
def test_offsets_hold_after_a_program_has_changed_line_ends_or_accents(tmp_path, resave):
    text = "Cafés.\n\nCafés are good. So build more."
    rows = [["1", resave(text), 8, 23, "Claim", ""], ["1", resave(text), 24, 38, "Position", ""]]
    (essay,) = read_corpus(write_table(tmp_path / "all.csv", [HEADER, *rows])).train
    marked = [essay.text[element.start : element.end] for element in essay.graph.elements]
    assert marked == ["Cafés are good.", "So build more."]


def test_offsets_that_cut_words_are_noted(tmp_path):
    corpus = read_corpus(write_table(tmp_path / "all.csv", [HEADER, ["007", TEXT, 2, 12, "Claim", ""]]))
    assert "2 offsets fall inside words" in corpus.notes[0]
