"""The text that Word shows in a DOCX file's body, with every tracked change accepted."""

import io
import posixpath
from collections.abc import Iterable
from functools import cache
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from raysys.essays.package import Package, Refused
from raysys.essays.record import TRACKED_CHANGES, Document
from raysys.essays.transcript import Transcript
from raysys.text.left_out import COMMENTS, FOOTNOTES, HIDDEN_TEXT
from raysys.text.legibility import BLACK, UNKNOWN, WHITE, Colour, colour_of, is_legible, raised

_MARKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "sdtPr"}
_PLAIN_THEME_COLOURS = {"bg1": WHITE, "lt1": WHITE, "tx1": BLACK, "dk1": BLACK}
_OTHER_PARTS = {"footnotes": FOOTNOTES, "endnotes": FOOTNOTES, "comments": COMMENTS}
_HIGHLIGHTS = {
    **{"black": "000000", "white": "FFFFFF", "darkGray": "808080", "lightGray": "C0C0C0", "red": "FF0000"},
    **{"green": "00FF00", "blue": "0000FF", "yellow": "FFFF00", "cyan": "00FFFF", "magenta": "FF00FF"},
    **{"darkRed": "800000", "darkGreen": "008000", "darkBlue": "000080", "darkYellow": "808000"},
    **{"darkCyan": "008080", "darkMagenta": "800080"},
}
_EMBEDDED = "unreadable: it holds another document. Paste that one's text into it, or open it in Word and save it"
_Properties = dict[str, Element]


def read_docx(content: bytes) -> Document:
    """Headers, footnotes and comments are other parts of the file, and are left out."""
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
        for kind, part in self._related.values():
            if kind in _OTHER_PARTS and part in self._package:
                paragraphs = ("".join(own.itertext()) for own in self._package.xml(part).iter("p"))
                self._transcript.leave_out(" ".join(paragraphs), _OTHER_PARTS[kind])
        if self._has_changes_by_others(root):
            self._transcript.flags.add(TRACKED_CHANGES)
        return self._transcript.document()

    def _has_changes_by_others(self, root: Element) -> bool:
        """Whether the text rests on changes that someone tracked who did not make the document, as a teacher would."""
        editors = {change.get("author") for kind in ("ins", "del") for change in root.iter(kind)} - {None}
        if not editors:
            return False
        about = next((part for kind, part in self._relations("").values() if kind == "core-properties"), "")
        return editors != {self._package.xml(about).findtext("creator") if about in self._package else None}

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
                fill = _fill(element)
                self._blocks(_shown_children(element), paper if fill is None else fill)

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
                self._add(text, font, paper)
            else:
                boxes += self._inline(child, font, paper)
        return boxes

    def _add(self, text: str, font: _Properties, paper: Colour) -> None:
        if _has(font, "vanish"):
            self._transcript.leave_out(text, HIDDEN_TEXT)
        elif not _shows(font, paper):
            self._transcript.add(text, HIDDEN_TEXT)
        elif _has(font, "strike") or _has(font, "dstrike"):
            self._transcript.strike_out(text)
        else:
            self._transcript.add(raised(text) if _setting(font, "vertAlign") == "superscript" else text)

    def _chunk(self, part: str) -> None:
        """Programs that make DOCX files embed text in other formats, for Word to convert when it opens them."""
        suffix = posixpath.splitext(part)[1].lower()
        if suffix not in (".txt", ".htm", ".html", ".xhtml"):
            raise Refused(_EMBEDDED)
        try:
            text = self._package.read(part).decode("utf-8-sig")
        except UnicodeError as error:
            raise Refused(_EMBEDDED) from error
        if suffix == ".txt":
            self._transcript.add(text)
        else:
            self._transcript.add_html(text)
        self._transcript.add("\n\n")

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


def _fill(element: Element) -> Colour | None:
    """The background of a table, a cell or a shape, if it has one of its own."""
    if element.tag in ("tbl", "tc"):
        return colour_of(_value(element, f"{element.tag}Pr/shd", "fill"))
    if element.tag != "wsp":  # an older shape gives a code or a name
        name = element.get("fillcolor") if element.get("filled") not in ("f", "false") else None
        if name is None:
            return None
        return WHITE if name.startswith("white") else colour_of(name) or UNKNOWN
    if element.find("spPr/noFill") is not None:
        return None
    if code := _value(element, "spPr/solidFill/srgbClr"):
        return colour_of(code)
    if any(element.find(f"spPr/{kind}") is not None for kind in ("gradFill", "blipFill", "pattFill")):
        return UNKNOWN
    from_style = None if _value(element, "style/fillRef", "idx") == "0" else "style/fillRef/schemeClr"
    themed = _value(element, "spPr/solidFill/schemeClr") or (from_style and _value(element, from_style))
    return _PLAIN_THEME_COLOURS.get(themed, UNKNOWN) if themed else None


def _has(font: _Properties, switch: str) -> bool:
    return switch in font and _is_on(font[switch].get("val", "1"))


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
