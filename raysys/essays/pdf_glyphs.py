"""The characters that a PDF's page shows, and where each stands."""

import math
from collections.abc import Iterator
from ctypes import c_double, c_uint
from dataclasses import dataclass

import pypdfium2 as pdfium
from pypdfium2 import raw

from raysys.text.left_out import HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import WHITE, is_legible

UNKNOWN_LETTER = "\ufffd"
_THICKEST_STROKE = 3  # points
_STRIKE_HEIGHTS = 0.15, 0.5  # above the baseline, as shares of the font's size
_Stroke = tuple[float, float, float]  # its left, its right and its height on the page


@dataclass(frozen=True)
class Glyph:
    """Measured along and across its line, which may run at an angle to the page."""

    text: str
    left: float
    right: float
    baseline: float
    from_edge: float
    size: float
    left_out: str | None


def glyphs_of(page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> Iterator[Glyph | None]:
    """Each character, and None for each gap."""
    page_left, page_bottom, page_right, page_top = page.get_bbox()
    strokes = _strokes_by_height(page)
    x, y, matrix, box = c_double(), c_double(), raw.FS_MATRIX(), raw.FS_RECTF()
    for at in range(text.count_chars()):
        character = _character(text, at)
        if character.isspace():
            yield None
            continue
        raw.FPDFText_GetCharOrigin(text, at, x, y)
        raw.FPDFText_GetMatrix(text, at, matrix)
        raw.FPDFText_GetLooseCharBox(text, at, box)
        size = abs(raw.FPDFText_GetFontSize(text, at)) * math.hypot(matrix.c, matrix.d)
        on_page = page_left <= x.value <= page_right and page_bottom <= y.value <= page_top
        left_out = None
        if not (on_page and _is_inked(text, at, size)):
            left_out = HIDDEN_TEXT
        elif strokes and _is_struck((box.left + box.right) / 2, y.value, size, strokes):
            left_out = STRUCK_OUT
        angle = math.atan2(matrix.b, matrix.a)
        cos, sin = math.cos(angle), math.sin(angle)
        left, upright = x.value * cos + y.value * sin, abs(cos) > abs(sin)
        width = box.right - box.left if upright else box.top - box.bottom
        edges = (y.value - page_bottom, page_top - y.value) if upright else (x.value - page_left, page_right - x.value)
        yield Glyph(character, left, left + width, y.value * cos - x.value * sin, min(edges), size, left_out)


def _character(text: pdfium.PdfTextPage, at: int) -> str:
    if raw.FPDFText_IsHyphen(text, at) == 1:  # PDFium puts a code of its own for one that ends a line
        return "-"
    code = raw.FPDFText_GetUnicode(text, at)
    return UNKNOWN_LETTER if not code or raw.FPDFText_HasUnicodeMapError(text, at) == 1 else chr(code)


def _is_inked(text: pdfium.PdfTextPage, at: int, size: float) -> bool:
    if raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, at)) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return False
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
    raw.FPDFText_GetFillColor(text, at, red, green, blue, alpha)
    on_white = tuple(255 - (255 - part.value) * alpha.value // 255 for part in (red, green, blue))
    return is_legible(size, on_white, WHITE)


def _strokes_by_height(page: pdfium.PdfPage) -> dict[int, list[_Stroke]]:
    """A word processor strikes text out by drawing a line over it. It draws that line right after the text, which
    tells it from the rules of lined paper."""
    strokes: dict[int, list[_Stroke]] = {}
    has_text = False
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_TEXT], max_depth=1):
        if drawn.type == raw.FPDF_PAGEOBJ_TEXT:
            has_text = True
            text_left, text_bottom, text_right, text_top = drawn.get_bounds()
        elif has_text:
            left, bottom, right, top = drawn.get_bounds()
            height = (bottom + top) / 2
            follows_its_text = text_bottom < height < text_top and left < text_right and text_left < right
            if top - bottom < _THICKEST_STROKE and follows_its_text:
                strokes.setdefault(round(height), []).append((left, right, height))
    return strokes


def _is_struck(middle: float, baseline: float, size: float, strokes: dict[int, list[_Stroke]]) -> bool:
    low, high = (baseline + share * min(size, 100) for share in _STRIKE_HEIGHTS)
    nearby = (stroke for height in range(round(low), round(high) + 1) for stroke in strokes.get(height, ()))
    return any(left <= middle <= right and low <= height <= high for left, right, height in nearby)
