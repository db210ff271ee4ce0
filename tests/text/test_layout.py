import textwrap
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from raysys.text.layout import MAX_PASSAGE_SENTENCES, MAX_SENTENCE_WORDS, lay_out
from tests.samples import EXAMPLES, read_table


def sentences(text):
    layout = lay_out(text)
    return [text[layout.starts[a] : layout.ends[b - 1]] for a, b in pairwise(layout.sentences)]


def paragraph_count(text):
    return lay_out(text).paragraph_of_word[-1] + 1


def test_sentences_end_at_stops_but_not_at_abbreviations_or_decimals():
    text = 'Dr. Lee paid 3.50 for it. he said "No!" Then he left.Nobody knew why'
    assert sentences(text) == ["Dr. Lee paid 3.50 for it.", 'he said "No!"', "Then he left.", "Nobody knew why"]


@pytest.mark.parametrize(
    "expected",
    [
        ["The U.S. Navy met at 5 p.m. on Monday in the U.S.", "The rest stayed."],
        ["John F. Kennedy read books, maps, etc. in bed.", "So do I.", "Parks help."],
        ["It helps (Lee et al. 2019, p. 4).", 'He said "no."(Source 2)', "See p. 4 too."],
        ["Er sagte »nein.«", "Dann ging er.¨", "Gut."],
    ],
)
def test_a_sentence_ends_at_its_stop_whatever_follows_and_not_within_a_name_or_a_citation(expected):
    assert sentences(" ".join(expected)) == expected


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n", "\r", " \n\n\t", "     "])
def test_paragraphs_are_found_however_they_are_marked(gap):
    assert paragraph_count(gap.join(["One thing. And more.", "Two things.", "Three things."])) == 3


def test_wrapped_lines_are_not_paragraphs():
    paragraphs = read_table(EXAMPLES)[8]["essay"].split("\n\n")
    assert paragraph_count("\n\n".join(textwrap.fill(paragraph, 72) for paragraph in paragraphs)) == len(paragraphs)


def test_an_essay_without_line_breaks_is_cut_at_its_signposts():
    filler = "This sentence fills the space. " * 5
    layout = lay_out(f"{filler}First, one. {filler}Another reason. {filler}In conclusion, done. {filler}")
    assert [layout.words[layout.sentences[s]] for s in layout.passages[1:-1]] == ["First", "Another", "In"]
    assert layout.paragraph_of_word[-1] == 0


@pytest.mark.parametrize("text", ["word " * 3000, "Short one. " * 1000])
def test_units_stay_small_without_stops_or_breaks(text):
    layout = lay_out(text)
    assert np.diff(layout.sentences).max() <= MAX_SENTENCE_WORDS
    assert np.diff(layout.passages).max() <= MAX_PASSAGE_SENTENCES


@given(st.text(st.sampled_from("ab Z.!?\n\r\t\"'’é😀\u200b,1")))
def test_units_tile_any_text(rest):
    layout = lay_out(rest + "a")
    assert layout.sentences[0] == layout.passages[0] == 0
    assert (layout.sentences[-1], layout.passages[-1]) == (len(layout.words), len(layout.sentences) - 1)
    assert (np.diff(layout.sentences) > 0).all() and (np.diff(layout.passages) > 0).all()
    assert [layout.text[a:b] for a, b in zip(layout.starts, layout.ends, strict=True)] == list(layout.words)
    assert len(layout.text) == len(rest) + 1
