import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raysys.text.visible import locate_plain_text, plain_text
from tests.samples import made_up_essay


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One\n  <b>tw</b>o</p>\n<P title='a' alt=\"b>c\">It&#39;s &lt;3</P>", "One two\n\nIt's <3"),
        ("One <br> two<br/><br />three & 1 < 2", "One\ntwo\n\nthree & 1 < 2"),
        ("\ufeff<div><style>p {}</style><!-- <p> -->A <del>bad </del><ins>good</ins> one</div>", "A good one"),
        ("One.<div>Two.</div>", "One.\n\nTwo."),
        ("<div>One.</div>Two.", "One.\n\nTwo."),
        ("<ul><li>A</li><li>B</li></ul><pre>C\n D</pre>", "A\n\nB\n\nC\n D"),
    ],
)
def test_html_is_read_as_a_browser_shows_it(markup, text):
    assert plain_text(markup) == text


@pytest.mark.parametrize(
    "text",
    [
        "A <p> tag ends with </p>",
        "<3 is love, and 4 >",
        "<i> is a tag.",
        "Q&amp;A",
        "Use <script> for code, a <br> for a line, or <BR>. Each <div> ends in </div>.",
    ],
)
def test_text_that_mentions_markup_is_left_alone(text):
    assert plain_text(text) == text


@given(st.lists(st.sampled_from(["<p>", "</p>", "<br>", "<b>", "&amp;", "&x;", "&#1;", "a", "é😀", " ", "<", '"'])))
def test_each_character_points_to_where_it_came_from(parts):
    markup = f"<p>{''.join(parts)}</p>"
    plain = locate_plain_text(markup)
    assert plain.text == plain_text(markup)
    for character, start, end in zip(plain.text, plain.starts, plain.ends, strict=True):
        assert character.isspace() or character == html.unescape(markup[start:end])


def test_a_graph_points_into_the_html_as_given(model):
    text = made_up_essay(3)[0]
    markup = "".join(f"<p>{line}</p>" for line in text.replace("town", "t&#111;wn").split("\n"))
    plain, marked = model.mine(text), model.mine(markup)
    assert plain.components and plain.relations == marked.relations
    spans = [html.unescape(markup[c.start : c.end]) for c in marked.components]
    assert spans == [text[c.start : c.end] for c in plain.components]
