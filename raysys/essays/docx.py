"""The text that Word shows in a DOCX file's body, with every tracked change accepted."""

import io
import posixpath
from collections.abc import Iterable
from functools import cache
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from raysys.essays.legibility import WHITE, Colour, Transcript, colour_of, is_legible
from raysys.essays.package import Package, Refused
from raysys.essays.record import Document
from raysys.text.markup import html_text

_MARKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "sdtPr"}
# Where an element that holds text keeps its own background.
_FILLS = {"tbl": ("tblPr/shd", "fill"), "tc": ("tcPr/shd", "fill"), "wsp": ("spPr/solidFill/srgbClr", "val")}
_HIGHLIGHTS = {
    **{"black": "000000", "white": "FFFFFF", "darkGray": "808080", "lightGray": "C0C0C0", "red": "FF0000"},
    **{"green": "00FF00", "blue": "0000FF", "yellow": "FFFF00", "cyan": "00FFFF", "magenta": "FF00FF"},
    **{"darkRed": "800000", "darkGreen": "008000", "darkBlue": "000080", "darkYellow": "808000"},
    **{"darkCyan": "008080", "darkMagenta": "800080"},
}
_EMBEDDED = "unreadable: it holds another document. Paste that one's text into it, or open it in Word and save it"
_Properties = dict[str, Element]


def read_docx(content: bytes) -> Document:
    """Headers, footnotes and comments are other parts of the file, and so are left out."""
    with ZipFile(io.BytesIO(content)) as archive:
        return _Body(Package(archive)).read()


class _Body:
    def __init__(self, package: Package) -> None:
        self._package, self._transcript = package, Transcript()
        self._main = next(part for kind, part in self._relations("").values() if kind == "officeDocument")
        self._related = self._relations(self._main)
        sheet = next((part for kind, part in self._related.values() if kind == "styles"), "")
        styles = package.xml(sheet) if sheet in package else Element("styles")
        self._styles = {style.get("styleId"): style for style in styles.iterfind("style")}
        self._defaults = _by_name(styles.iterfind("docDefaults/rPrDefault/rPr/*"))
        usual = (key for key, s in self._styles.items() if s.get("type") == "paragraph" and _is_on(s.get("default")))
        self._usual_style = next(usual, None)
        self._inherited = cache(self._from_style)

    def read(self) -> Document:
        root = self._package.xml(self._main)
        paper = colour_of(_value(root, "background", "color")) or WHITE
        self._blocks(root.iterfind("body"), paper)
        return self._transcript.document()

    def _relations(self, part: str) -> dict[str | None, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.get("Id", link.get("Type")): (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in (self._package.xml(listing) if listing in self._package else ())
        }

    def _blocks(self, elements: Iterable[Element], paper: Colour) -> None:
        for element in elements:
            if element.tag == "p":
                self._paragraph(element, paper)
            elif element.tag == "altChunk":
                self._chunk(self._related[element.get("id")][1])
            elif element.tag == "OLEObject" and element.get("ProgID", "").startswith(("Word.", "Acro")):
                raise Refused(_EMBEDDED)
            else:
                fill = _value(element, *_FILLS[element.tag]) if element.tag in _FILLS else element.get("fillcolor")
                self._blocks(_shown_children(element), colour_of(fill) or paper)

    def _paragraph(self, paragraph: Element, paper: Colour) -> None:
        """A text box follows the paragraph that it is anchored in."""
        if not len(paragraph):  # a tiny file can hold very many of these
            self._transcript.add("\n\n")
            return
        style = _value(paragraph, "pPr/pStyle") or self._usual_style
        layout = self._inherited(style, "pPr") | _by_name(paragraph.iterfind("pPr/*"))
        shaded = colour_of(_setting(layout, "shd", "fill")) or paper
        boxes = self._inline(paragraph, self._defaults | self._inherited(style, "rPr"), shaded)
        if boxes or all(paragraph.find(f"pPr/rPr/{gone}") is None for gone in ("del", "moveFrom")):
            self._transcript.add("\n\n")
        self._blocks(boxes, paper)

    def _inline(self, element: Element, font: _Properties, paper: Colour) -> list[Element]:
        """Adds the text, and returns what floats beside it."""
        if element.tag == "r":
            font = font | self._inherited(_value(element, "rPr/rStyle"), "rPr") | _by_name(element.iterfind("rPr/*"))
        boxes = []
        for child in _shown_children(element):
            if child.tag in ("drawing", "pict", "object"):
                boxes += [child] if any(inner.tag in ("txbxContent", "OLEObject") for inner in child.iter()) else []
            elif text := child.text if child.tag == "t" else _MARKS.get(child.tag):
                vanished = "vanish" in font and _is_on(font["vanish"].get("val", "1"))
                self._transcript.add(text, not vanished and _shows(font, paper), takes_room=not vanished)
            else:
                boxes += self._inline(child, font, paper)
        return boxes

    def _chunk(self, part: str) -> None:
        """Programs that make DOCX files embed text in other formats, for Word to convert when it opens them."""
        suffix = posixpath.splitext(part)[1].lower()
        if suffix not in (".txt", ".htm", ".html", ".xhtml"):
            raise Refused(_EMBEDDED)
        try:
            text = self._package.read(part).decode("utf-8-sig")
        except UnicodeError as error:
            raise Refused(_EMBEDDED) from error
        self._transcript.add((text if suffix == ".txt" else html_text(text)) + "\n\n")

    def _from_style(self, name: str | None, kind: str) -> _Properties:
        chain: dict[str | None, Element] = {}
        while name and name in self._styles and name not in chain:
            chain[name] = self._styles[name]
            name = _value(chain[name], "basedOn")
        return _by_name(setting for style in reversed(chain.values()) for setting in style.iterfind(f"{kind}/*"))


def _shown_children(element: Element) -> list[Element]:
    if element.tag == "AlternateContent":  # the same thing several times, for older programs
        return element[:1]
    placeholder = element.find("sdtPr/showingPlcHdr") if element.tag == "sdt" else None
    if element.tag in _NOT_SHOWN or (placeholder is not None and _is_on(placeholder.get("val", "1"))):
        return []
    return list(element)


def _shows(font: _Properties, paper: Colour) -> bool:
    if "textFill" in font and font["textFill"].find("noFill") is not None and "textOutline" not in font:
        return False
    half_points, percent_wide = _setting(font, "sz"), _setting(font, "w").removesuffix("%")
    points = int(half_points) / 2 if half_points.isdecimal() else None
    if percent_wide.isdecimal():
        points = (points or 10) * min(int(percent_wide) / 100, 1)
    behind = colour_of(_HIGHLIGHTS.get(_setting(font, "highlight"))) or colour_of(_setting(font, "shd", "fill"))
    return is_legible(points, colour_of(_setting(font, "color")), behind or paper)


def _by_name(settings: Iterable[Element]) -> _Properties:
    return {setting.tag: setting for setting in settings}


def _setting(properties: _Properties, name: str, attribute: str = "val") -> str:
    return properties[name].get(attribute, "") if name in properties else ""


def _value(element: Element, path: str, attribute: str = "val") -> str | None:
    found = element.find(path)
    return None if found is None else found.get(attribute)


def _is_on(switch: str | None) -> bool:
    return switch in ("1", "true", "on")
