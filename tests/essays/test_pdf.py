import textwrap

import pytest

from raysys.essays.pdf_layout import Line
from raysys.essays.pdf_notes import note_lines
from tests.essays.files import PROSE, document, pdf, pdf_line

PARAGRAPHS = ["Libraries", *(f"{PROSE} I don’t doubt reason {n}." * (1 + n % 3) for n in range(14))]
PARAGRAPHS = [paragraph.replace(".Our", ". Our") for paragraph in PARAGRAPHS]
PICTURE = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID x EI Q\n"


def typeset(paragraphs, step, gap, indent):
    pages, baseline = [], 0
    for paragraph in paragraphs:
        for line in textwrap.wrap(paragraph, 78, initial_indent=" " * indent):
            if baseline < 72:
                header = pdf_line(f"Ana Example {len(pages) + 1}", 450, 745)
                pages.append(header + pdf_line(f"Page {len(pages) + 1} of 9", 280, 40))
                baseline = 710
            pages[-1] += pdf_line(line.strip(), 72 + 6 * (len(line) - len(line.lstrip())), baseline)
            baseline -= step
        baseline -= gap
    return pdf(*pages)


@pytest.mark.parametrize(("step", "gap", "indent"), [(12, 8, 0), (24, 0, 6), (12, 0, 6), (24, 24, 0)])
@pytest.mark.parametrize("count", [3, 15])
def test_paragraphs_are_restored_without_headers_and_page_numbers(tmp_path, step, gap, indent, count):
    content = typeset(PARAGRAPHS[:count], step, gap, indent)
    assert document(tmp_path, "a.pdf", content) == ("\n\n".join(PARAGRAPHS[:count]), [])


def test_a_line_that_runs_over_does_not_make_every_other_a_paragraph(tmp_path):
    lines = [*["parks help us all " * 3] * 12, "x" * 85]
    content = pdf("".join(pdf_line(line, 72, 700 - 12 * at) for at, line in enumerate(lines)))
    assert document(tmp_path, "a.pdf", content)[0] == "".join(lines)


def test_hyphens_at_the_ends_of_lines(tmp_path):
    lines = ["A library is a well-", "known place, a libr-", "ary helps."]
    content = pdf("".join(pdf_line(line, 72, 700 - 12 * at) for at, line in enumerate(lines)))
    assert document(tmp_path, "a.pdf", content)[0] == "A library is a well-known place, a library helps."


@pytest.mark.parametrize(("left", "settings"), [(72, "1 1 1 rg"), (72, "/F 1 Tf"), (72, "3 Tr"), (700, "")])
def test_what_a_page_does_not_show_is_left_out_and_flagged(tmp_path, left, settings):
    content = pdf(pdf_line("Seen.", 72, 700) + pdf_line("Extra", left, 600, settings))
    assert document(tmp_path, "a.pdf", content) == ("Seen.", ["hidden_text"])


def test_a_line_through_words_strikes_them_out_and_one_under_or_behind_them_does_not(tmp_path):
    words = pdf_line("Parks never help.", 72, 700)
    assert document(tmp_path, "a.pdf", pdf(words + "108 703 m 138 703 l S\n"))[0] == "Parks help."
    for page in (words + "108 698.5 m 138 698.5 l S\n", "60 703 m 500 703 l S\n" + words):
        assert document(tmp_path, "a.pdf", pdf(page))[0] == "Parks never help."


def test_a_scan_says_so_and_one_scanned_page_is_flagged(tmp_path):
    for words in ("", pdf_line("Scanned with a phone", 72, 300), pdf_line("Gues5ed w0rds", 72, 300, "3 Tr")):
        assert "is a scan" in document(tmp_path, "a.pdf", pdf(PICTURE + words))[0]
    assert document(tmp_path, "a.pdf", pdf(pdf_line("Seen.", 72, 700), PICTURE)) == ("Seen.", ["possibly_incomplete"])
    assert document(tmp_path, "a.pdf", pdf("")) == ("empty", [])


@pytest.mark.parametrize("typed", ["/Subtype /FreeText /Contents ({})", "/Subtype /Widget /FT /Tx /T (a) /V ({})"])
def test_directions_are_not_scored_in_place_of_an_answer_typed_over_them(tmp_path, typed):
    page = pdf_line("Write below.", 72, 700)
    assert "Print it to a new PDF" in document(tmp_path, "a.pdf", pdf(page, annotation=typed.format(PROSE)))[0]
    assert document(tmp_path, "a.pdf", pdf(page, annotation=typed.format("Ana")))[0] == "Write below."


def test_a_footnote_takes_nothing_from_the_column_beside_it():
    def line(text, left, baseline, size=12):
        return Line(text, 0, left, left + 200, baseline, baseline, size, 20)

    note = [line("¹ The council's report of 2019,", 50, 110, size=9), line("page four.", 50, 100, size=9)]
    essay = [line("Parks help us all.¹ They are free.", 50, 700), line("So we should keep them open.", 320, 105)]
    assert note_lines([*essay, *note]) == set(note)
