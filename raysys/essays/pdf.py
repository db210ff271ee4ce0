"""The lines of text that a PDF's pages show."""

import io
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from statistics import median_low

import pypdfium2 as pdfium
from pypdfium2 import raw

from raysys.essays.package import MAX_MARKUP_BYTES, TOO_MUCH_MARKUP, Refused
from raysys.essays.pdf_glyphs import UNKNOWN_LETTER, Glyph, glyphs_of
from raysys.essays.pdf_layout import Line, page_text, without_furniture
from raysys.essays.pdf_notes import note_lines
from raysys.essays.record import MAX_CHARACTERS, POSSIBLY_INCOMPLETE, TOO_LONG, Document
from raysys.essays.transcript import Transcript
from raysys.text.dictionary import is_english
from raysys.text.left_out import FOOTNOTES, HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import raised

MAX_PAGES = 100
_MAX_CAPTION_WORDS = 20  # a scanner adds its name or the date
_MAX_FIELD_CHARACTERS = 100  # room for a name or a date, and not for an answer
_MAX_UNKNOWN_SHARE = 0.02
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_PICTURE_OR_FONT = re.compile(rb"/Subtype\s*/Image|/Length1\b")
# Some fonts draw these pairs as one, and name it by some other character: "applicaOon", "a>end".
_LIGATURES = ("ti", "tt", "ft", "tf", "fi", "fl", "ff", "tti", "ffi", "ffl")
_STRAY_CHARACTER = re.compile(r"\b([A-Za-z][a-z]*+)[^\sa-z.,'’/-]([a-z]{2,}+)")
_Word = list[Glyph]


def read_pdf(content: bytes) -> Document:
    _check_unpacked_size(content)
    transcript, lines, scans, characters = Transcript(), [], 0, 0
    with closing(pdfium.PdfDocument(content)) as document:
        if raw.FPDF_GetSecurityHandlerRevision(document) >= 0:  # locked against editing, which hides its sizes
            document.save(unlocked := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
            _check_unpacked_size(unlocked.getvalue())
        if (pages := len(document)) > MAX_PAGES:
            raise Refused(f"too long: the limit for a PDF is {MAX_PAGES} pages")
        document.init_forms()
        for number in range(pages):
            with closing(document[number]) as page, closing(page.get_textpage()) as text:
                if (characters := characters + text.count_chars()) > MAX_CHARACTERS:
                    raise Refused(TOO_LONG)
                _check_fields(document, page)
                rows = _without_line_numbers(list(_rows(glyphs_of(page, text), transcript)))
                shown = [_line(row, number, transcript) for row in rows]
                scans += sum(len(line.text.split()) for line in shown) <= _MAX_CAPTION_WORDS and _is_picture(page)
                lines += shown
    if scans == pages:
        raise Refused("not text: the PDF is a scan or a picture. Ask for the typed essay")
    lines = without_furniture(lines)
    notes = note_lines(lines)
    transcript.leave_out(" ".join(line.text for line in notes), FOOTNOTES)
    essay = page_text([line for line in lines if line not in notes])
    if (unknown := essay.count(UNKNOWN_LETTER)) > _MAX_UNKNOWN_SHARE * len(essay):
        raise Refused("unreadable: the PDF's fonts do not say which letters they draw. Ask for the original")
    if scans or unknown or _has_misnamed_ligatures(essay):
        transcript.flags.add(POSSIBLY_INCOMPLETE)
    transcript.add(essay)
    return transcript.document()


def _check_unpacked_size(content: bytes) -> None:
    """PDFium unpacks a page whole, and has no limit of its own."""
    left, previous = MAX_MARKUP_BYTES, 0
    for stream in _STREAM.finditer(content):
        dictionary, previous = content[previous : stream.start()].rpartition(b" obj")[2], stream.end()
        if _PICTURE_OR_FONT.search(dictionary):
            continue
        packed = content[previous : content.find(b"endstream", previous)]
        left -= len(packed)
        with suppress(zlib.error):
            left -= max(len(zlib.decompressobj().decompress(packed, MAX_MARKUP_BYTES + 1)) - len(packed), 0)
        if left < 0:
            raise Refused(TOO_MUCH_MARKUP)


def _check_fields(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> None:
    """What was typed over a page is no part of its text. It may be the answer, or a teacher's remark."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        kind, utf16_bytes = raw.FPDFAnnot_GetSubtype(note), 0
        if kind == raw.FPDF_ANNOT_FREETEXT:
            utf16_bytes = raw.FPDFAnnot_GetStringValue(note, b"Contents", None, 0)
        elif kind == raw.FPDF_ANNOT_WIDGET and document.formenv:
            utf16_bytes = raw.FPDFAnnot_GetFormFieldValue(document.formenv, note, None, 0)
        raw.FPDFPage_CloseAnnot(note)
        if utf16_bytes > 2 * _MAX_FIELD_CHARACTERS:
            raise Refused("unreadable: text was typed into the PDF's fields or over its pages. Print it to a new PDF")


def _is_picture(page: pdfium.PdfPage) -> bool:
    bounds = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return covered > page.get_width() * page.get_height() / 4


def _has_misnamed_ligatures(essay: str) -> bool:
    halves = ((before, after) for before, after in _STRAY_CHARACTER.findall(essay) if len(before + after) > 3)
    return any(is_english(before + pair + after) for before, after in halves for pair in _LIGATURES)


def _rows(glyphs: Iterable[Glyph | None], transcript: Transcript) -> Iterator[list[_Word]]:
    """The words of each line, without what is hidden."""
    words: list[_Word] = []
    after_gap = False
    for glyph in glyphs:
        if glyph is None or glyph.left_out == HIDDEN_TEXT:
            transcript.leave_out(glyph.text if glyph else "", HIDDEN_TEXT)
            after_gap = True
            continue
        # A raised or lowered character stays within its line.
        if words and abs(glyph.baseline - words[0][0].baseline) > 0.7 * max(glyph.size, words[0][0].size):
            yield words
            words = []
        if after_gap or not words:
            words.append([])
        words[-1].append(glyph)
        after_gap = False
    if words:
        yield words


def _without_line_numbers(rows: list[list[_Word]]) -> list[list[_Word]]:
    """Those are numbers that stand wholly to the left of all the page's words. A footnote's number does not."""
    lefts = [word[0].left for row in rows for word in row if not _is_number(word)]
    margin = min(lefts, default=0)
    kept = ([word for word in row if not (_is_number(word) and word[-1].right < margin - 2)] for row in rows)
    return [row for row in kept if row]


def _is_number(word: _Word) -> bool:
    return all(glyph.text.isdigit() for glyph in word)


def _line(words: list[_Word], page: int, transcript: Transcript) -> Line:
    """It keeps its place and its width, though some of its words be struck out."""
    glyphs = [glyph for word in words for glyph in word]
    size = median_low(glyph.size for glyph in glyphs)
    baseline = median_low(glyph.baseline for glyph in glyphs)

    def written(glyph: Glyph) -> str:
        return raised(glyph.text) if glyph.baseline > baseline + 0.15 * size else glyph.text

    struck = ("".join(glyph.text for glyph in word if glyph.left_out) for word in words)
    transcript.leave_out(" ".join(struck), STRUCK_OUT)
    kept = ("".join(written(glyph) for glyph in word if not glyph.left_out) for word in words)
    units = " ".join(filter(None, kept))
    text = units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # an emoji comes in two halves
    first, last = glyphs[0], glyphs[-1]
    return Line(text, page, first.left, last.right, baseline, first.from_edge, size, words[0][-1].right - first.left)
