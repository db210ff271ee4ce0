"""The text that is scored is the text that a reader of the DOCX or ODT file sees."""

import pytest

from tests.essays.files import document, docx, odt, run

WHITE = '<w:color w:val="FFFFFF"/>'
BLACK_FILL = '<w:shd w:fill="000000"/>'
STYLES = (
    f'<w:style w:styleId="Ghost"><w:basedOn w:val="Faint"/><w:rPr>{WHITE}</w:rPr></w:style>'
    '<w:style w:styleId="Faint"><w:basedOn w:val="Ghost"/></w:style>'
    '<w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>'
)


def paragraph(*runs, layout=""):
    return f"<w:p><w:pPr>{layout}</w:pPr>{''.join(runs)}</w:p>"


def test_tracked_changes_are_accepted(tmp_path):
    body = (
        f'<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs><w:rPr><w:del/></w:rPr></w:pPr>{run("Parks ")}'
        f"<w:del><w:r><w:delText>never </w:delText></w:r></w:del><w:moveFrom>{run('us ')}</w:moveFrom></w:p>"
        f"<w:p><w:ins>{run('help ')}</w:ins><w:moveTo>{run('us')}</w:moveTo>"
        "<w:r><w:br/><w:t>well</w:t><w:noBreakHyphen/></w:r>"
        f"<w:hyperlink>{run('known')}</w:hyperlink></w:p><w:tbl><w:tr><w:tc><w:p>{run('Cell')}</w:p></w:tc></w:tr></w:tbl>"
    )
    assert document(tmp_path, "a.docx", docx(body)) == ("Parks help us\nwell-known\n\nCell", [])


def test_a_text_box_is_read_once_after_its_paragraph(tmp_path):
    box = f"<w:txbxContent>{paragraph(run('One.'))}{paragraph(run('Two.'))}</w:txbxContent>"
    new, old = f"<w:drawing><wsp>{box}</wsp></w:drawing>", f"<w:pict><shape>{box}</shape></w:pict>"
    for shape in (new, old, f"<AlternateContent><Choice>{new}</Choice><Fallback>{old}</Fallback></AlternateContent>"):
        body = paragraph(run("Write "), f"<w:r>{shape}</w:r>", run("here."))
        assert document(tmp_path, "a.docx", docx(body)) == ("Write here.\n\nOne.\n\nTwo.", [])


@pytest.mark.parametrize(
    "hidden",
    [
        paragraph(run("Extra", "<w:vanish/>")),
        paragraph(run("Extra", WHITE)),
        paragraph(run("Extra", '<w:color w:val="FAFAF5"/>')),
        paragraph(run("Extra", '<w:sz w:val="2"/>')),
        paragraph(run("Extra", '<w:w w:val="1"/>')),
        paragraph(run("Extra", "<w:textFill><w:noFill/></w:textFill>")),
        paragraph(run("Extra", '<w:color w:val="000000"/><w:highlight w:val="black"/>')),
        paragraph(run("Extra", '<w:rStyle w:val="Gone"/>')),
        paragraph(run("Extra"), layout='<w:pStyle w:val="Faint"/>'),
    ],
)
def test_what_word_does_not_show_is_left_out_and_flagged(tmp_path, hidden):
    assert document(tmp_path, "a.docx", docx(paragraph(run("Seen.")) + hidden, STYLES)) == ("Seen.", ["hidden_text"])
    assert "all its text is hidden" in document(tmp_path, "a.docx", docx(hidden, STYLES))[0]


@pytest.mark.parametrize(
    "body",
    [
        paragraph(run("Parks"), run(" ", WHITE), run("help")),
        paragraph(run("Parks help", WHITE + BLACK_FILL)),
        paragraph(run("Parks help", WHITE), layout=BLACK_FILL),
        f"<w:tbl><w:tr><w:tc><w:tcPr>{BLACK_FILL}</w:tcPr>{paragraph(run('Parks help', WHITE))}</w:tc></w:tr></w:tbl>",
        paragraph(run("Parks help", '<w:color w:val="auto"/>'), layout='<w:pStyle w:val="Ghost"/>'),
        paragraph(run("Parks help", '<w:rStyle w:val="Gone"/><w:vanish w:val="0"/>')),
        paragraph(run("Parks help", '<w:color w:val="BFBFBF"/><w:sz w:val="12"/>')),
    ],
)
def test_what_word_shows_is_kept(tmp_path, body):
    assert document(tmp_path, "a.docx", docx(body, STYLES)) == ("Parks help", [])


def test_struck_text_is_left_out_and_a_raised_number_stays_apart(tmp_path):
    raised = '<w:vertAlign w:val="superscript"/>'
    body = paragraph(
        run("Parks"), run(" never ", "<w:strike/>"), run("hel"), run("l", "<w:dstrike/>"), run("p"), run("1", raised)
    )
    assert document(tmp_path, "a.docx", docx(body)) == ("Parks help¹", [])
    style = (
        '<style:style style:name="T" style:family="text"><style:p style:text-line-through-style="solid"/></style:style>'
    )
    body = '<text:p>Parks <text:span text:style-name="T">never</text:span>help</text:p>'
    assert document(tmp_path, "a.odt", odt(body, style)) == ("Parks help", [])
    mostly = paragraph(run("Yes."), run(" no" * 30, "<w:strike/>"))
    assert document(tmp_path, "a.docx", docx(mostly)) == ("Yes.", ["much_left_out"])


def test_changes_that_someone_else_tracked_are_flagged(tmp_path):
    body = paragraph(run("Parks "), f'<w:ins w:author="A Teacher">{run("help")}</w:ins>')
    assert document(tmp_path, "a.docx", docx(body)) == ("Parks help", ["tracked_changes"])


def test_a_forms_placeholder_is_no_answer(tmp_path):
    form = "<w:sdt><w:sdtPr>{}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"
    unanswered = form.format("<w:showingPlcHdr/>", paragraph(run("Click to enter text.")))
    assert document(tmp_path, "a.docx", docx(unanswered)) == ("empty", [])
    assert document(tmp_path, "a.docx", docx(paragraph(form.format("", run("Mine."))))) == ("Mine.", [])


def test_an_embedded_document_is_read_or_is_the_reason(tmp_path):
    def embedding(name, content):
        body = paragraph(run("Answer:")) + f'<w:altChunk w:id="{name}"/>'
        return document(tmp_path, "a.docx", docx(body, chunks={name: content}))[0]

    assert embedding("a.html", "<p>One.</p><p>Two.</p>") == "Answer:\n\nOne.\n\nTwo."
    assert embedding("a.rtf", r"{\rtf1 One.}").startswith("unreadable: it holds another document")
    word = paragraph(run("See:"), '<w:r><w:object><OLEObject ProgID="Word.Document.12"/></w:object></w:r>')
    assert document(tmp_path, "a.docx", docx(word))[0].startswith("unreadable: it holds another document")


def test_the_body_of_an_odt(tmp_path):
    body = (
        "<text:tracked-changes><text:deletion><text:p>Never.</text:p></text:deletion></text:tracked-changes>"
        '<text:h>Parks</text:h><text:p>They<text:s text:c="2"/><text:span>help</text:span>\n us'
        "<text:note><text:p>A footnote.</text:p></text:note>"
        "<office:annotation><text:p>Good!</text:p></office:annotation>"
        "<draw:frame><draw:text-box><text:p>Boxed.</text:p></draw:text-box></draw:frame>.<text:line-break/>Yes."
        "<text:placeholder>Type here</text:placeholder></text:p>"
        "<text:list><text:list-item><text:p>Listed.</text:p></text:list-item></text:list>"
    )
    assert document(tmp_path, "a.odt", odt(body)) == ("Parks\n\nThey  help us.\nYes.\n\nBoxed.\n\nListed.", [])


@pytest.mark.parametrize(
    ("settings", "shows"),
    [
        ('fo:color="#ffffff"', False),
        ('fo:font-size="2pt"', False),
        ('fo:font-size="10%"', False),
        ('text:display="none"', False),
        ('fo:color="#ffffff" fo:background-color="#000080"', True),
    ],
)
def test_hidden_text_in_an_odt(tmp_path, settings, shows):
    styles = (
        f'<style:style style:name="Base" style:family="text"><style:text-properties {settings}/></style:style>'
        '<style:style style:name="T1" style:family="text" style:parent-style-name="Base"/>'
    )
    content = odt('<text:p><text:span text:style-name="T1">Extra. </text:span>Seen.</text:p>', styles)
    assert document(tmp_path, "a.odt", content) == (("Extra. Seen.", []) if shows else ("Seen.", ["hidden_text"]))
