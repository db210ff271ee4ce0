import pytest

from raysys.text.visible import plain_text, see
from tests.changes import paragraphs


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("[B]On[/b]e [url=https://a.org/b?c=d]link[/url] and [url]a.org[/url].", ["One link and a.org."]),
        ('One.[quote="A Friend"]Two.[/quote]Three.', ["One.", "Two.", "Three."]),
        ("[list=1][*]One[*]Two[/list]", ["One", "Two"]),
        ("[b:3k9x]One[/b:3k9x] [color=red:3k9x]two[/color:3k9x].", ["One two."]),
        ("One.[img width=10]https://a.org/b.png[/img]", ["One."]),
        ("The book[s] [were] [b]good[/b] [sic].", ["The book[s] [were] good [sic]."]),
        ("[size=1][font=Times New Roman]One [b]two[/b], 3 m[sup]2[/sup].", ["One two, 3 m²."]),
        ("[bgcolor=navy][color=white]One.[/color][/bgcolor]", ["One."]),
        ("[color=white][color=black]One.[/color][/color]", ["One."]),
        ("<p>[i]One.[/i]</p><p>Two.</p>", ["One.", "Two."]),
    ],
)
def test_bbcode_is_read_as_a_forum_shows_it(given, shown):
    assert paragraphs(plain_text(given)) == shown
    assert not see(given).left_out


@pytest.mark.parametrize(
    "text",
    [
        "[B]ut the book[s] said [i]t was [left] out.",
        "Type [b] and [/b] around a word.",
        "He [and/or she] wrote [note]this[/note], with a[i] and [/].",
    ],
)
def test_words_in_brackets_are_left_alone(text):
    assert plain_text(text) == text


@pytest.mark.parametrize(
    ("markup", "kind"),
    [
        ("[s]Extra[/s]", "struck_out"),
        ("[color=#FFF][b]Extra[/b][/color]", "hidden_text"),
        ('[COLOR="rgb(254, 254, 254)"]Extra[/COLOR]', "hidden_text"),
        ("[color=transparent]Extra[/color]", "hidden_text"),
        ("[size=1px]Extra[/size]", "hidden_text"),
    ],
)
def test_what_a_forum_does_not_show_is_left_out(markup, kind):
    text = f"Seen.{markup}"
    (left_out,) = see(text).left_out
    assert plain_text(text).strip() == "Seen."
    assert (left_out.kind, text[left_out.span.start : left_out.span.end]) == (kind, "Extra")
