import pytest
from hypothesis import given
from hypothesis import strategies as st

from raysys import Component, Graph
from raysys.text.doc import make_doc
from tests.samples import EXAMPLES, read_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]


@pytest.mark.parametrize("joint", [" ", "\n\n"])
def test_a_doubled_essay_is_read_once_even_with_no_final_stop(joint):
    for essay in ESSAYS:
        assert make_doc(essay).layout.text == essay
        assert make_doc(essay + joint + essay).layout.text == essay


def test_a_cut_keeps_the_paragraph_break_and_offsets_return_to_the_users_text():
    text = "Parks help.\nparks help! Buses save money."
    doc = make_doc(text)
    assert doc.layout.text == "Parks help.\nBuses save money."
    (component,) = doc.restore(Graph((Component(12, 28, "claim", 0),))).components
    assert (text[component.start : component.end], component.paragraph) == ("Buses save money", 1)


@pytest.mark.parametrize(
    "twice", ["(Okafor, 2019).", "(Office of the Register)", "Ibid.", "Okafor and Lee, p. 4.", "2."]
)
def test_a_citation_or_a_label_is_no_repeat(twice):
    assert not make_doc(f"Parks help. {twice}\nBuses save money. {twice}").repeats


@given(st.lists(st.sampled_from(["a", "b", ".", "\n", '"', "a " * 31]), max_size=40))
def test_something_is_always_left_and_it_maps_back(parts):
    text = " ".join([*parts, "a"])
    doc = make_doc(text)
    assert "".join(text[at] for at in doc.located.starts) == doc.layout.text
    assert set(doc.layout.words) >= set(doc.original.words) & {"a", "b"}
