"""The characters that a PDF's page shows, and where each stands."""

import math
from collections.abc import Iterator
from ctypes import c_double, c_uint
from dataclasses import dataclass
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from raysys.text.left_out import HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import WHITE, is_legible

UNKNOWN_LETTER = "\ufffd"
_THICKEST_STROKE = 3  # points
_LARGEST_STRUCK_FONT = 100  # points; a larger one would only make the search long
# Where a line through text lies above the baseline, as shares of the font's size.
_LOWEST_STRIKE = 0.15
_HIGHEST_STRIKE = 0.5
_FULL = 255  # of a colour's part, and of opacity


@dataclass(frozen=True)
class Glyph:
    """One character, measured in points along and across its line, which may run at an angle to the page."""

    text: str
    left: float
    right: float
    baseline: float
    from_edge: float  # to the page's edge above or below its line, whichever is nearer
    size: float
    left_out: str | None  # why it is not read: HIDDEN_TEXT or STRUCK_OUT


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class _Placement(NamedTuple):
    """Where and how a character is drawn on the page. `x` and `y` are where it starts, on its baseline."""

    x: float
    y: float
    box: _Box
    size: float
    angle: float  # of its line, in radians


class _Stroke(NamedTuple):
    """A thin level line."""

    left: float
    right: float
    height: float  # on the page


_Strokes = dict[int, list[_Stroke]]  # by their rounded height


def glyphs_of(page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> Iterator[Glyph | None]:
    """Each character of the page, and None for each gap."""
    page_box = _Box(*page.get_bbox())
    strokes = _strokes_by_height(page)
    for index in range(text.count_chars()):
        character = _character(text, index)
        if character.isspace():
            yield None
            continue
        placement = _placement(text, index)
        left_out = None
        if not (_is_on_page(placement, page_box) and _is_inked(text, index, placement.size)):
            left_out = HIDDEN_TEXT
        elif strokes and _is_struck(placement, strokes):
            left_out = STRUCK_OUT
        yield _measured_along_its_line(character, placement, page_box, left_out)


def _character(text: pdfium.PdfTextPage, index: int) -> str:
    """The character at this index, or `UNKNOWN_LETTER` if its font does not say which it is."""
    if raw.FPDFText_IsHyphen(text, index) == 1:  # PDFium puts a code of its own for one that ends a line
        return "-"
    code = raw.FPDFText_GetUnicode(text, index)
    return UNKNOWN_LETTER if not code or raw.FPDFText_HasUnicodeMapError(text, index) == 1 else chr(code)


def _placement(text: pdfium.PdfTextPage, index: int) -> _Placement:
    """Ask PDFium where and how the character at this index is drawn."""
    x = c_double()
    y = c_double()
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    box = raw.FS_RECTF()
    raw.FPDFText_GetLooseCharBox(text, index, box)
    matrix = raw.FS_MATRIX()  # scales and turns the font
    raw.FPDFText_GetMatrix(text, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    angle = math.atan2(matrix.b, matrix.a)
    return _Placement(x.value, y.value, _Box(box.left, box.bottom, box.right, box.top), size, angle)


def _measured_along_its_line(character: str, placement: _Placement, page: _Box, left_out: str | None) -> Glyph:
    """The glyph, with its place as it would be if the page were turned to make its line level."""
    x, y, box, size, angle = placement
    cos = math.cos(angle)
    sin = math.sin(angle)
    left = x * cos + y * sin
    baseline = y * cos - x * sin
    is_upright = abs(cos) > abs(sin)
    if is_upright:
        width = box.right - box.left
        from_edge = min(y - page.bottom, page.top - y)
    else:
        width = box.top - box.bottom
        from_edge = min(x - page.left, page.right - x)
    return Glyph(character, left, left + width, baseline, from_edge, size, left_out)


def _is_on_page(placement: _Placement, page: _Box) -> bool:
    return page.left <= placement.x <= page.right and page.bottom <= placement.y <= page.top


def _is_inked(text: pdfium.PdfTextPage, index: int, size: float) -> bool:
    """Whether the character is drawn, and in a size and a colour that show on white paper."""
    text_object = raw.FPDFText_GetTextObject(text, index)
    if raw.FPDFTextObj_GetTextRenderMode(text_object) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return False
    red_green_blue = [c_uint(), c_uint(), c_uint()]
    opacity = c_uint(_FULL)
    raw.FPDFText_GetFillColor(text, index, *red_green_blue, opacity)
    on_white = tuple(_FULL - (_FULL - part.value) * opacity.value // _FULL for part in red_green_blue)
    return is_legible(size, on_white, WHITE)


def _strokes_by_height(page: pdfium.PdfPage) -> _Strokes:
    """The thin lines that are drawn over text. A word processor draws one right after the text that it strikes out,
    which tells it from the rules of lined paper."""
    strokes: _Strokes = {}
    last_text = None
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_TEXT], max_depth=1):
        if drawn.type == raw.FPDF_PAGEOBJ_TEXT:
            last_text = _Box(*drawn.get_bounds())
        elif last_text is not None:
            path = _Box(*drawn.get_bounds())
            height = (path.bottom + path.top) / 2
            is_thin = path.top - path.bottom < _THICKEST_STROKE
            is_level_with_text = last_text.bottom < height < last_text.top
            overlaps_text = path.left < last_text.right and last_text.left < path.right
            if is_thin and is_level_with_text and overlaps_text:
                strokes.setdefault(round(height), []).append(_Stroke(path.left, path.right, height))
    return strokes


def _is_struck(placement: _Placement, strokes: _Strokes) -> bool:
    """Whether one of the strokes passes through the middle of this character."""
    middle = (placement.box.left + placement.box.right) / 2
    size = min(placement.size, _LARGEST_STRUCK_FONT)
    low = placement.y + _LOWEST_STRIKE * size
    high = placement.y + _HIGHEST_STRIKE * size
    nearby = (stroke for height in range(round(low), round(high) + 1) for stroke in strokes.get(height, ()))
    return any(stroke.left <= middle <= stroke.right and low <= stroke.height <= high for stroke in nearby)
