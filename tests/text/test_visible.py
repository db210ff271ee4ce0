import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raysys.text.visible import plain_text, see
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
        "Try this:\n<script>alert(1)</script> <img src=x onerror='alert(1)'>\nIt runs.",
        "I typed <div>hello</div> and then <script>alert(1)</script> to start.\n\nIt ran.",
        "Dear <name>, he\\she said you\\re 5 * 3 * 2, and don`t or can`t.",
        "    An indent.\n1. A reason\n- Another\n[note]: mine\nGeneric_Name and Generic_City",
        '"A whole essay in quotation marks."',
        "10 m² and ½ of it, said ¨he¨. NÃO, irmã. می\u200cخواهم",
        "A well-\nknown fact.",
        "Use <script> for code, a <br> for a line, or <BR>. Each <div> ends in </div>.",
    ],
)
def test_text_that_mentions_markup_is_left_alone(text):
    assert plain_text(text) == text


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ("Q&amp;A&nbsp;&#8217;_x000D_", "Q&A ’\r"),
        ("&lt;p&gt;One&lt;/p&gt;&lt;p&gt;Two&lt;/p&gt;", "One\n\nTwo"),
        ("One.\n\nI <b>really</b> think.\n\nTwo.<br>Three.", "One.\n\nI really think.\n\nTwo.\nThree."),
        ('<p style="white-space: pre-wrap">One.\nTwo.</p>', "One.\nTwo."),
        ("# Title\n\n**One.** A [link](https://a.org/b.c).\n> Two\\.", "Title\n\nOne. A link.\nTwo."),
        (r"One.\n\nIt\'s \u201ctwo\u201d \ud83d\ude00", "One.\n\nIt's “two” 😀"),
        ('{"ops": [{"insert": "One "}, {"insert": "two", "attributes": {"bold": true}}, {"insert": "."}]}', "One two."),
        ('{"blocks": [{"key": "a", "text": "One."}, {"key": "b", "text": "<p>Two.</p>"}]}', "One.\n\nTwo."),
        (
            '\ufeff["The first paragraph is here.", "The second is here too."]',
            "The first paragraph is here.\n\nThe second is here too.",
        ),
        ('[{"children": [{"text": "On"}, {"text": "e."}]}, {"children": [{"text": "Two."}]}]', "One.\n\nTwo."),
        (r"<p dir=\"ltr\">One.<\/p>\n<p>Two.<\/p>", "One.\n\nTwo."),
        ('One.\n\n<img src="data:image/png;base64,QUJD">\n\nTwo.', "One.\n\nTwo."),
        ("donâ€™t say Ã©lan, NASA\x92s", "don’t say élan, NASA's"),
        ("ｆｉｎｅ，ﬁne。Cafe\u200b\u0301 １．５…", "fine, fine. Café 1.5..."),
        ("\x1b[1;32mOne\u200b two.\x1b[0m", "One two."),
        ("The libr-\nary is a house-\nhold word.", "The library is a household word."),
    ],
)
def test_wrappings_and_lookalikes_are_undone(given, text):
    assert plain_text(given) == text == plain_text(text)


@pytest.mark.parametrize(
    ("markup", "kind"),
    [
        (
            '<style>@media screen { p > .a { font: bold 1px/2 serif } }</style><p><span class="a">Extra</span></p>',
            "hidden_text",
        ),
        ('<style>.a { display: none !important }</style><p class="a" style="display: block">Extra</p>', "hidden_text"),
        ('<p style="background: #123; color: hsl(210, 50%, 13%)">Extra</p>', "hidden_text"),
        ('<p style="color: transparent">Extra</p>', "hidden_text"),
        ('<p style="height: 0; overflow: hidden">Extra</p>', "hidden_text"),
        ('<p style="font-size: 50%"><span style="font-size: .5em">Extra</span></p>', "hidden_text"),
        ('<style>:root { --ink: #fff }</style><p style="color: var(--ink)">Extra</p>', "hidden_text"),
        ('<p style="font-size: calc(0px)">Extra</p>', "hidden_text"),
        ("<svg><text>Extra</text></svg>", "hidden_text"),
        ('<p style="display: none; --left-out: ">Extra</p>', "hidden_text"),
        ("<font color=white><p>Extra</p></font>", "hidden_text"),
        ("<script>Extra<p></p>", "hidden_text"),
        ('<p style="text-decoration: underline line-through">Extra</p>', "struck_out"),
        ('<div style="mso-element:comment-list"><p>Extra</p></div>', "comments"),
        ('<section class="footnotes"><p>Extra</p></section>', "footnotes"),
    ],
)
def test_what_a_page_does_not_show_as_the_students_is_left_out(markup, kind):
    visible = see(page := f"<p>Seen.</p>{markup}")
    (left_out,) = visible.left_out
    assert (visible.located.text, left_out.kind, page[left_out.span.start : left_out.span.end]) == (
        "Seen.",
        kind,
        "Extra",
    )


@pytest.mark.parametrize(
    "markup",
    [
        '<div style="background: navy"><p style="color: white">Seen.</p></div>',
        '<p style="background: url(a.png); color: white">Seen.</p>',
        '<div style="font-size: 0"><p style="font-size: 14px">Seen.</p></div>',
        '<div style="visibility: hidden"><p style="visibility: visible">Seen.</p></div>',
        "<style>@media print { p { display: none } } p::before { display: none } </style><p>Seen.</p>",
        "<style>p:unknown { color: white }</style><p>Seen.</p>",
        "<p hidden><p>Seen.</p>",
    ],
)
def test_what_a_page_shows_is_kept(markup):
    assert (plain_text(markup), see(markup).left_out) == ("Seen.", ())


def test_other_prose_in_json_or_struck_markdown_is_named():
    for text, kind in (
        ('{"answer": "Seen.", "feedback": "A weak first try."}', "other_fields"),
        ("Seen.~~No~~", "struck_out"),
        ("Seen.N\u0336o\u0336", "struck_out"),
    ):
        assert (plain_text(text), [stretch.kind for stretch in see(text).left_out]) == ("Seen.", [kind])


@given(st.text(st.sampled_from(list('ab <>/*_~[]()\\"{}:&;#!-\n\r.\u200b\u0301Ã©')), max_size=40))
def test_any_text_keeps_offsets_in_order(text):
    located = see(text).located
    assert len(located.text) == len(located.starts) == len(located.ends)
    assert list(located.starts) == sorted(located.starts) and (located.starts < located.ends).all()


@given(st.lists(st.sampled_from(["<p>", "</p>", "<br>", "<b>", "&amp;", "&x;", "&#1;", "a", "é😀", " ", "<", '"'])))
def test_each_character_points_to_where_it_came_from(parts):
    markup = f"<p>{''.join(parts)}</p>"
    plain = see(markup).located
    assert plain.text == plain_text(markup)
    for character, start, end in zip(plain.text, plain.starts, plain.ends, strict=True):
        assert character.isspace() or character in html.unescape(markup[start:end])


def test_a_graph_points_into_the_html_as_given(model):
    text = made_up_essay(3)[0]
    markup = "".join(f"<p>{line}</p>" for line in text.replace("town", "t&#111;wn").split("\n"))
    plain, marked = model.mine(text), model.mine(markup)
    assert plain.components and plain.relations == marked.relations
    spans = [html.unescape(markup[c.start : c.end]) for c in marked.components]
    assert spans == [text[c.start : c.end] for c in plain.components]
