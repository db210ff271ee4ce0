import base64
import random
import textwrap

import pytest

from raysys.text.layout import lay_out
from raysys.text.visible import plain_text

PARAGRAPH = (
    "Schools should start later, because teenagers need sleep. A tired class learns little, and forgets it soon."
)
PARAGRAPHS = [f"{PARAGRAPH} This is the {nth} reason that I have to give you." for nth in ("first", "next", "last")]
ESSAY = "\n\n".join(PARAGRAPHS)


def as_read(text):
    layout = lay_out(plain_text(text))
    return list(layout.words), layout.paragraph_of_word.tolist()


@pytest.mark.parametrize("mark", ["·", "∙", "•", "␣", "_", "+", "%20"])
def test_a_mark_for_every_space_is_a_space(mark):
    assert plain_text(ESSAY.replace(" ", mark)) == ESSAY


@pytest.mark.parametrize("bullet", ["• ", "•", "\t●\t", "- ", "* ", "➢ "])
@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n"])
@pytest.mark.parametrize("title", [[], ["A Later Start"]])
def test_a_bullet_before_every_paragraph_is_not_read(bullet, gap, title):
    listed = gap.join([*title, *(bullet + paragraph for paragraph in PARAGRAPHS)])
    assert as_read(listed) == as_read(gap.join([*title, *PARAGRAPHS]))


def test_nor_is_a_bullet_before_every_line_of_an_essay_of_short_lines():
    lines = ESSAY.replace(". ", ".\n").replace("\n\n", "\n").splitlines()
    assert as_read("\n".join(f"• {line}" for line in lines)) == as_read("\n".join(lines))


def test_a_picture_is_not_taken_for_words():
    picture = base64.b64encode(random.Random(0).randbytes(30_000)).decode()
    assert plain_text(f"{ESSAY} It earns an A+.![](data:image/png;base64,{picture})") == f"{ESSAY} It earns an A+."


def test_bullets_still_part_the_paragraphs_of_wrapped_lines():
    wrapped = "\n".join(textwrap.fill(f"• {paragraph}", 55) for paragraph in PARAGRAPHS)
    assert as_read(wrapped) == as_read(ESSAY)


@pytest.mark.parametrize(
    "text",
    [
        f"{ESSAY} My reasons:\n• sleep\n• safety",
        "• sleep\n• safety\n• cost",
        "La col·lecció és intel·ligent. " * 30,
        "约翰·史密斯和玛丽·琼斯" * 30,
        "1+2+3+4+5+" * 30,
        f"{ESSAY} Signed: {'_' * 200}",
    ],
)
def test_marks_that_do_a_job_stay(text):
    assert plain_text(text) == text
