import pytest

from raysys.text.visible import plain_text, see

CLEAN = 'It is old. We (all) said "no" to it. Is it fair? It is not.'


@pytest.mark.parametrize("mark", [*'»«›”")]¶§•|~\\_#,-', "»»"])
@pytest.mark.parametrize("gap", ["", " "])
def test_a_mark_after_each_stop_is_left_out(mark, gap):
    text = CLEAN.replace(".", f".{gap}{mark}").replace("?", f"?{gap}{mark}")
    assert plain_text(text) == CLEAN
    assert {stretch.kind for stretch in see(text).left_out} == {"note_marks"}


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ("One.»Two.»Three.", "One. Two. Three."),
        ('One.» He said "two."» Three.»', 'One. He said "two." Three.'),
        ("One.| Two.~ Three.¶", "One. Two. Three."),
        ("One,» two,» three • four | five.", "One, two, three four five."),
        ("A title¶\n¶\nOne", "A title\n\nOne"),
    ],
)
def test_strays_of_any_sort_and_place_are_left_out(given, text):
    assert plain_text(given) == text


@pytest.mark.parametrize(
    "text",
    [
        "Il dit « oui. » Puis « non. » Et «si. » Fin.",
        "Er sagt »ja.« Dann. »Nein.« Und. „So.“ „Gut.“ „Ja.“",
        "Han sa »ja.» Sen. »Nej.» Och. »Så.»",
        '" One! " I said.\n" Two. "\n" Three. "\n"Four." "Five." "Six."',
        "It is (old.) It is (slow.) It is (bad.)",
        "Reasons: 1.) cost 2.) time 3.) safety",
        "• One\n• Two\n• Three",
        "It is law. § 3 says so. § 4 too. $ 5 is the fee, as ¶ two and ¶ six say.",
        "So |x| ~ |y|, and a · b = 2^n. Dear Mr./Mrs. Lee, or Mr./Ms. Li.",
        "— Hola.\n— Adiós.\n— Bien. ¿Sí? ¿No? ¡Ya!",
    ],
)
def test_marks_that_do_a_job_stay(text):
    assert plain_text(text) == text
