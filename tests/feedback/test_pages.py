"""The pages that stand alone: one student's sheet, and the graphs."""

import re

import pytest

from raysys.essays.record import Essay
from raysys.feedback.adviser import Advice
from raysys.feedback.graphs_page import graphs_page
from raysys.feedback.sheets import Sheet, sheet_page
from raysys.model.store import load_bundle
from raysys.serving.engine import Engine, Question
from tests.samples import EXAMPLES, read_table

TEXT = read_table(EXAMPLES)[5]["essay"]


@pytest.fixture(scope="module")
def engine():
    return Engine(load_bundle("starter-fast"), "onnx")


def words_of(html):
    return " ".join(re.sub(r"(?s)<(style|script)>.*?</\1>|<[^>]*>", "", html).split())


def test_a_sheet_by_itself_has_its_name_and_no_flag_that_is_for_the_teacher(engine):
    essay = Essay(1, "007", TEXT, name="<i>Ann")
    (answer,) = engine.answer([Question("advise", essay)])
    page = words_of(sheet_page(Sheet(answer.row, essay, answer.prompt, Advice()), ["It was reproduced."]))
    assert f"It was reproduced. &lt;i&gt;Ann Score {answer.row['score']:g} on a scale of 1 to 6" in page

    flagged = answer.row | {"flags": ["near_copy", "alert", "second_opinion", "too_short"]}
    page = words_of(sheet_page(Sheet(flagged, essay, answer.prompt, Advice())))
    assert "before it gets a score. It is much shorter than the essays that the model learnt from. The model" in page


def test_the_page_of_graphs_lists_its_essays_and_shows_html_as_text(engine):
    html = "".join(f"<p class='x'>{paragraph}</p>" for paragraph in TEXT.split("\n\n"))
    essays = [Essay(1, "1", TEXT, name="Ann"), Essay(2, "2", html), Essay(3, "3", "", "empty")]
    rows = [answer.row for answer in engine.answer([Question("mine", essay) for essay in essays])]
    page = "".join(graphs_page(rows, essays, [], "hash"))
    assert re.findall(r'<li><a href="#essay\d">([^<]*)', page) == ["Ann", "Essay 2", "Essay 3"]
    plain, from_html, _ = (
        article.partition("</h2>")[2].partition("</article>")[0] for article in page.split("<article")[1:]
    )
    assert words_of(from_html) == words_of(plain)
