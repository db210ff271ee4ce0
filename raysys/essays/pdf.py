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
from raysys.text.characters import join_surrogates
from raysys.text.dictionary import is_english
from raysys.text.left_out import FOOTNOTES, HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import raised

MAX_PAGES = 100
_MAX_CAPTION_WORDS = 20  # a scanner adds its name or the date
_MAX_FIELD_CHARACTERS = 100  # room for a name or a date, and not for an answer
_MAX_UNKNOWN_SHARE = 0.02
_SCAN_SHARE = 0.25  # of a page, that its pictures cover
# How far a character stands off the baseline, as a share of the font's size.
_RAISED_BY = 0.15
_NEXT_LINE_BY = 0.7
_LINE_NUMBER_GAP = 2  # points
_FEWEST_TELLING_LETTERS = 4  # around a misnamed ligature
_STREAM = re.compile(rb"(?<!end)stream\r?\n")
_PICTURE_OR_FONT = re.compile(rb"/Subtype\s*/Image|/Length1\b")
# Some fonts draw these pairs as one, and name it by some other character: "applicaOon", "a>end".
_LIGATURES = ("ti", "tt", "ft", "tf", "fi", "fl", "ff", "tti", "ffi", "ffl")
_STRAY_CHARACTER = re.compile(r"\b([A-Za-z][a-z]*+)[^\sa-z.,'’/-]([a-z]{2,}+)")
_Word = list[Glyph]


def read_pdf(content: bytes) -> Document:
    """The text of a PDF, without its headers, footers and notes. Raises `Refused` if it cannot be trusted."""
    _check_unpacked_size(content)
    transcript = Transcript()
    with closing(pdfium.PdfDocument(content)) as document:
        _check_document(document)
        lines, scanned_pages = _read_pages(document, transcript)
        if scanned_pages == len(document):
            raise Refused("not text: the PDF is a scan or a picture. Ask for the typed essay")
    lines = without_furniture(lines)
    notes = note_lines(lines)
    transcript.leave_out(" ".join(line.text for line in notes), FOOTNOTES)
    essay = page_text([line for line in lines if line not in notes])
    unknown_letters = essay.count(UNKNOWN_LETTER)
    if unknown_letters > _MAX_UNKNOWN_SHARE * len(essay):
        raise Refused("unreadable: the PDF's fonts do not say which letters they draw. Ask for the original")
    if scanned_pages or unknown_letters or _has_misnamed_ligatures(essay):
        transcript.flags.add(POSSIBLY_INCOMPLETE)
    transcript.add(essay)
    return transcript.document()


def _check_document(document: pdfium.PdfDocument) -> None:
    """Raise `Refused` if the PDF has too many pages, or is too large once it is unlocked."""
    is_locked = raw.FPDF_GetSecurityHandlerRevision(document) >= 0  # encrypted, so its streams were not measured
    if is_locked:
        unlocked = io.BytesIO()
        document.save(unlocked, flags=raw.FPDF_REMOVE_SECURITY)
        _check_unpacked_size(unlocked.getvalue())
    if len(document) > MAX_PAGES:
        raise Refused(f"too long: the limit for a PDF is {MAX_PAGES} pages")


def _read_pages(document: pdfium.PdfDocument, transcript: Transcript) -> tuple[list[Line], int]:
    """The lines of all pages, and how many of the pages are scans. The transcript counts what is left out."""
    document.init_forms()
    lines = []
    scanned_pages = 0
    characters = 0
    for number in range(len(document)):
        with closing(document[number]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > MAX_CHARACTERS:
                raise Refused(TOO_LONG)
            _check_fields(document, page)
            rows = _without_line_numbers(list(_rows(glyphs_of(page, text), transcript)))
            page_lines = [_line(row, number, transcript) for row in rows]
            word_count = sum(len(line.text.split()) for line in page_lines)
            if word_count <= _MAX_CAPTION_WORDS and _is_picture(page):
                scanned_pages += 1
            lines += page_lines
    return lines, scanned_pages


def _check_unpacked_size(content: bytes) -> None:
    """Raise `Refused` if the PDF's streams unpack to too much. PDFium unpacks a page whole, and has no limit."""
    total_bytes = 0
    previous_end = 0
    for keyword in _STREAM.finditer(content):
        dictionary = content[previous_end : keyword.start()].rpartition(b" obj")[2]
        previous_end = keyword.end()
        if _PICTURE_OR_FONT.search(dictionary):
            continue
        packed = content[keyword.end() : content.find(b"endstream", keyword.end())]
        unpacked = b""
        with suppress(zlib.error):
            unpacked = zlib.decompressobj().decompress(packed, MAX_MARKUP_BYTES + 1)
        total_bytes += max(len(packed), len(unpacked))
        if total_bytes > MAX_MARKUP_BYTES:
            raise Refused(TOO_MUCH_MARKUP)


def _check_fields(document: pdfium.PdfDocument, page: pdfium.PdfPage) -> None:
    """Raise `Refused` if much was typed over the page. That is no part of its text, yet it may be the answer."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(note)
        utf16_bytes = 0
        if kind == raw.FPDF_ANNOT_FREETEXT:
            utf16_bytes = raw.FPDFAnnot_GetStringValue(note, b"Contents", None, 0)
        elif kind == raw.FPDF_ANNOT_WIDGET and document.formenv:
            utf16_bytes = raw.FPDFAnnot_GetFormFieldValue(document.formenv, note, None, 0)
        raw.FPDFPage_CloseAnnot(note)
        if utf16_bytes > 2 * _MAX_FIELD_CHARACTERS:
            raise Refused("unreadable: text was typed into the PDF's fields or over its pages. Print it to a new PDF")


def _is_picture(page: pdfium.PdfPage) -> bool:
    """Whether pictures cover as much of the page as a scan does."""
    bounds = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in bounds)
    return covered > _SCAN_SHARE * page.get_width() * page.get_height()


def _has_misnamed_ligatures(essay: str) -> bool:
    """Whether a word has a stray character in it, and would be English with a ligature's letters in its place."""
    around_strays = _STRAY_CHARACTER.findall(essay)
    halves = ((before, after) for before, after in around_strays if len(before + after) >= _FEWEST_TELLING_LETTERS)
    return any(is_english(before + pair + after) for before, after in halves for pair in _LIGATURES)


def _rows(glyphs: Iterable[Glyph | None], transcript: Transcript) -> Iterator[list[_Word]]:
    """The words of each line, without what is hidden."""
    words: list[_Word] = []
    after_gap = False
    for glyph in glyphs:
        if glyph is None:
            after_gap = True
            continue
        if glyph.left_out == HIDDEN_TEXT:
            transcript.leave_out(glyph.text, HIDDEN_TEXT)
            after_gap = True
            continue
        if words and _is_on_another_line(glyph, line_start=words[0][0]):
            yield words
            words = []
        if after_gap or not words:
            words.append([])
        words[-1].append(glyph)
        after_gap = False
    if words:
        yield words


def _is_on_another_line(glyph: Glyph, line_start: Glyph) -> bool:
    """Whether the glyph is further off the line than a raised or a lowered character would be."""
    return abs(glyph.baseline - line_start.baseline) > _NEXT_LINE_BY * max(glyph.size, line_start.size)


def _without_line_numbers(rows: list[list[_Word]]) -> list[list[_Word]]:
    """The rows without line numbers, which stand wholly to the left of all the page's words. Footnotes keep theirs."""
    lefts = [word[0].left for row in rows for word in row if not _is_number(word)]
    margin = min(lefts, default=0) - _LINE_NUMBER_GAP
    kept = ([word for word in row if not (_is_number(word) and word[-1].right < margin)] for row in rows)
    return [row for row in kept if row]


def _is_number(word: _Word) -> bool:
    return all(glyph.text.isdigit() for glyph in word)


def _line(words: list[_Word], page: int, transcript: Transcript) -> Line:
    """The line that these words make. Struck-out words are left out of its text, but count in its place and width."""
    glyphs = [glyph for word in words for glyph in word]
    size = median_low(glyph.size for glyph in glyphs)
    baseline = median_low(glyph.baseline for glyph in glyphs)

    def written(glyph: Glyph) -> str:
        """The glyph's text, as a raised digit if it is one."""
        return raised(glyph.text) if glyph.baseline > baseline + _RAISED_BY * size else glyph.text

    struck = ("".join(glyph.text for glyph in word if glyph.left_out) for word in words)
    transcript.leave_out(" ".join(struck), STRUCK_OUT)
    kept = ("".join(written(glyph) for glyph in word if not glyph.left_out) for word in words)
    first_word = words[0]
    return Line(
        text=join_surrogates(" ".join(filter(None, kept))),
        page=page,
        left=glyphs[0].left,
        right=glyphs[-1].right,
        baseline=baseline,
        from_edge=glyphs[0].from_edge,
        size=size,
        first_word_width=first_word[-1].right - first_word[0].left,
    )
