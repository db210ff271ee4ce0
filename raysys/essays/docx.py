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
_DEFAULT_POINTS = 10  # where a document names no size
_EMBEDDED = "unreadable: it holds another document. Paste that one's text into it, or open it in Word and save it"
_Properties = dict[str, Element]  # of a font or a paragraph, by tag


def read_docx(content: bytes) -> Document:
    """The text of a DOCX file. Headers, footnotes and comments are other parts of the file, and are left out."""
    with ZipFile(io.BytesIO(content)) as archive:
        return _Body(Package(archive)).read()


class _Body:
    """Walks the main part of a DOCX file, and gathers its text in a transcript."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._transcript = Transcript()
        self._main = next(part for kind, part in self._relations("").values() if kind == "officeDocument")
        self._related = self._relations(self._main)
        styles_part = next((part for kind, part in self._related.values() if kind == "styles"), "")
        styles = package.xml(styles_part) if styles_part in package else Element("styles")
        self._styles = {style.get("styleId"): style for style in styles.iterfind("style")}
        self._default_font = _by_name(styles.iterfind("docDefaults/rPrDefault/rPr/*"))
        self._default_style = next((name for name, style in self._styles.items() if _is_default(style)), None)
        self._inherited = cache(self._from_style)

    def read(self) -> Document:
        root = self._package.xml(self._main)
        paper = colour_of(_value(root, "background", "color")) or WHITE
        self._add_blocks(root.iterfind("body"), paper)
        for kind, part in self._related.values():
            if kind in _OTHER_PARTS and part in self._package:
                paragraphs = ("".join(paragraph.itertext()) for paragraph in self._package.xml(part).iter("p"))
                self._transcript.leave_out(" ".join(paragraphs), _OTHER_PARTS[kind])
        if self._has_changes_by_others(root):
            self._transcript.flags.add(TRACKED_CHANGES)
        return self._transcript.document()

    def _has_changes_by_others(self, root: Element) -> bool:
        """Whether the text rests on changes that someone tracked who did not make the document, as a teacher would."""
        editors = {change.get("author") for kind in ("ins", "del") for change in root.iter(kind)} - {None}
        if not editors:
            return False
        properties = next((part for kind, part in self._relations("").values() if kind == "core-properties"), "")
        creator = self._package.xml(properties).findtext("creator") if properties in self._package else None
        return editors != {creator}

    def _relations(self, part: str) -> dict[str | None, tuple[str, str]]:
        """The kind and the name of each part that `part` refers to, by id. Pass "" for those of the file as a whole."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        if listing not in self._package:
            return {}
        relations = {}
        for link in self._package.xml(listing):
            kind = link.attrib["Type"].rpartition("/")[2]
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            relations[link.get("Id", link.get("Type"))] = (kind, target)
        return relations

    def _add_blocks(self, elements: Iterable[Element], paper: Colour) -> None:
        """Add the paragraphs in these elements, however deep in tables or shapes. `paper` is the colour behind them."""
        for element in elements:
            if element.tag == "p":
                self._add_paragraph(element, paper)
            elif element.tag == "altChunk":
                self._add_chunk(self._related[element.get("id")][1])
            elif element.tag == "OLEObject" and element.get("ProgID", "").startswith(("Word.", "Acro")):
                raise Refused(_EMBEDDED)
            else:
                fill = _fill(element)
                self._add_blocks(_shown_children(element), paper if fill is None else fill)

    def _add_paragraph(self, paragraph: Element, paper: Colour) -> None:
        """Add a paragraph's text, and then that of any text box which is anchored in it."""
        if not len(paragraph):  # a tiny file can hold very many of these
            self._transcript.add("\n\n")
            return
        style = _value(paragraph, "pPr/pStyle") or self._default_style
        layout = self._inherited(style, "pPr") | _by_name(paragraph.iterfind("pPr/*"))
        shaded = colour_of(_setting(layout, "shd", "fill")) or paper
        boxes = self._add_inline(paragraph, self._default_font | self._inherited(style, "rPr"), shaded)
        end_is_deleted = any(paragraph.find(f"pPr/rPr/{change}") is not None for change in ("del", "moveFrom"))
        if boxes or not end_is_deleted:
            self._transcript.add("\n\n")
        self._add_blocks(boxes, paper)

    def _add_inline(self, element: Element, font: _Properties, paper: Colour) -> list[Element]:
        """Add the text within an element of a paragraph, and return the text boxes that float beside it."""
        if element.tag == "r":
            from_style = self._inherited(_value(element, "rPr/rStyle"), "rPr")
            font = font | from_style | _by_name(element.iterfind("rPr/*"))
        boxes = []
        for child in _shown_children(element):
            text = child.text if child.tag == "t" else _MARKS.get(child.tag)
            if child.tag in ("drawing", "pict", "object"):
                if any(inner.tag in ("txbxContent", "OLEObject") for inner in child.iter()):
                    boxes.append(child)
            elif text:
                self._add_run(text, font, paper)
            else:
                boxes += self._add_inline(child, font, paper)
        return boxes

    def _add_run(self, text: str, font: _Properties, paper: Colour) -> None:
        """Add a run of text, or leave it out if its font hides it or strikes it out."""
        if _has(font, "vanish"):
            self._transcript.leave_out(text, HIDDEN_TEXT)
        elif not _shows(font, paper):
            self._transcript.add(text, HIDDEN_TEXT)
        elif _has(font, "strike") or _has(font, "dstrike"):
            self._transcript.strike_out(text)
        else:
            self._transcript.add(raised(text) if _setting(font, "vertAlign") == "superscript" else text)

    def _add_chunk(self, part: str) -> None:
        """Add a part in plain text or HTML. Programs that make DOCX files embed these, for Word to convert."""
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
        """What a style and those that it is based on set: for the paragraph if `kind` is pPr, for the font if rPr."""
        chain: dict[str | None, Element] = {}
        while name and name in self._styles and name not in chain:
            chain[name] = self._styles[name]
            name = _value(chain[name], "basedOn")
        return _by_name(setting for style in reversed(chain.values()) for setting in style.iterfind(f"{kind}/*"))


def _is_default(style: Element) -> bool:
    """Whether this is the style of paragraphs that name none."""
    return style.get("type") == "paragraph" and _is_on(style.get("default"))


def _shown_children(element: Element) -> list[Element]:
    """An element's children, unless it is deleted text, a placeholder or mere properties."""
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
    return _shape_fill(element) if element.tag == "wsp" else _older_shape_fill(element)


def _older_shape_fill(element: Element) -> Colour | None:
    """The background of a shape in VML, which gives a colour's code or its name."""
    name = element.get("fillcolor")
    if name is None or element.get("filled") in ("f", "false"):
        return None
    if name.startswith("white"):
        return WHITE
    return colour_of(name) or UNKNOWN


def _shape_fill(element: Element) -> Colour | None:
    """The background of a shape in DrawingML, which gives a colour's code, a theme's colour or a picture."""
    if element.find("spPr/noFill") is not None:
        return None
    if code := _value(element, "spPr/solidFill/srgbClr"):
        return colour_of(code)
    if any(element.find(f"spPr/{kind}") is not None for kind in ("gradFill", "blipFill", "pattFill")):
        return UNKNOWN
    themed = _value(element, "spPr/solidFill/schemeClr")
    style_has_a_fill = _value(element, "style/fillRef", "idx") != "0"
    if not themed and style_has_a_fill:
        themed = _value(element, "style/fillRef/schemeClr")
    return _PLAIN_THEME_COLOURS.get(themed, UNKNOWN) if themed else None


def _has(font: _Properties, switch: str) -> bool:
    """Whether a property such as `strike` is switched on."""
    return switch in font and _is_on(font[switch].get("val", "1"))


def _shows(font: _Properties, paper: Colour) -> bool:
    """Whether text in this font is filled, large enough, and unlike the colour behind it."""
    if "textFill" in font and font["textFill"].find("noFill") is not None and "textOutline" not in font:
        return False
    half_points = _setting(font, "sz")
    percent_wide = _setting(font, "w").removesuffix("%")
    points = int(half_points) / 2 if half_points.isdecimal() else None
    if percent_wide.isdecimal():
        points = (points or _DEFAULT_POINTS) * min(int(percent_wide) / 100, 1)
    behind = colour_of(_HIGHLIGHTS.get(_setting(font, "highlight"))) or colour_of(_setting(font, "shd", "fill"))
    return is_legible(points, colour_of(_setting(font, "color")), behind or paper)


def _by_name(settings: Iterable[Element]) -> _Properties:
    """These properties by their tags. Of two with one tag, the later holds."""
    return {setting.tag: setting for setting in settings}


def _setting(properties: _Properties, name: str, attribute: str = "val") -> str:
    """An attribute of one property. It is empty if either is missing."""
    return properties[name].get(attribute, "") if name in properties else ""


def _value(element: Element, path: str, attribute: str = "val") -> str | None:
    """An attribute of the first element at this path, if there are both."""
    inner = element.find(path)
    return None if inner is None else inner.get(attribute)


def _is_on(switch: str | None) -> bool:
    return switch in ("1", "true", "on")
