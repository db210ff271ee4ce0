"""The text that a word processor shows in an ODT file's body, with every tracked change accepted."""

import io
import re
from dataclasses import dataclass, replace
from functools import cache
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from raysys.essays.package import Package
from raysys.essays.record import TRACKED_CHANGES, Document
from raysys.essays.transcript import Transcript
from raysys.text.left_out import COMMENTS, FOOTNOTES, HIDDEN_TEXT
from raysys.text.legibility import UNKNOWN, WHITE, Colour, colour_of, is_legible, raised

_MARKS = {"tab": "\t", "line-break": "\n"}
_NOT_THE_ESSAY = {"tracked-changes", "note", "annotation", "placeholder", "desc", "image", "number", "ruby-text"}
_FLOATING = {"frame", "custom-shape", "rect", "g"}
_FAMILIES = {"p": "paragraph", "h": "paragraph", "span": "text", "a": "text"} | dict.fromkeys(_FLOATING, "graphic")
_SPACE = re.compile(r"[ \t\r\n]+")
_SIZE = re.compile(r"(\d+(?:\.\d+)?)(pt|%)")
_MAX_SPACES = 100  # for one element, which may claim to be any number of them


@dataclass(frozen=True)
class _Look:
    """How a stretch of text is drawn."""

    points: float = 12
    ink: Colour | None = None
    paper: Colour = WHITE
    vanished: bool = False
    is_struck: bool = False
    is_raised: bool = False


def read_odt(content: bytes) -> Document:
    """The text of an ODT file. Headers and footers are kept with the styles, and so are left out."""
    with ZipFile(io.BytesIO(content)) as archive:
        package = Package(archive)
        body = package.xml("content.xml")
        shared_styles = package.xml("styles.xml") if "styles.xml" in package else Element("styles")
        creator = package.xml("meta.xml").findtext("meta/initial-creator") if "meta.xml" in package else None
    return _Body(body, shared_styles).read(creator)


class _Body:
    """Walks the content of an ODT file, and gathers its text in a transcript."""

    def __init__(self, content: Element, shared_styles: Element) -> None:
        self._text = next(content.iterfind("body/text"))
        self._transcript = Transcript()
        styles = [*shared_styles.iterfind("styles/*"), *content.iterfind("automatic-styles/*")]
        self._styles = {(style.get("family"), style.get("name")): style for style in styles}
        self._styled = cache(self._apply_style)

    def read(self, creator: str | None) -> Document:
        """The document. It is flagged if someone other than its `creator` tracked changes in it."""
        self._add_block(self._text, self._styled(_Look(), "paragraph", None))  # the default style has no name
        for tag, kind in (("note-body", FOOTNOTES), ("annotation", COMMENTS)):
            for aside in self._text.iter(tag):
                paragraphs = ("".join(paragraph.itertext()) for paragraph in aside.iter("p"))
                self._transcript.leave_out(" ".join(paragraphs), kind)
        editors = {editor.text for editor in self._text.iterfind("tracked-changes//change-info/creator")}
        if editors - {creator}:
            self._transcript.flags.add(TRACKED_CHANGES)
        return self._transcript.document()

    def _add_block(self, element: Element, look: _Look) -> None:
        """Add the paragraphs in this element. A text box follows the paragraph that it is anchored in."""
        if element.tag in _NOT_THE_ESSAY:
            return
        children = list(element)
        if element.tag in ("p", "h"):
            children = self._add_inline(element, look)
            self._transcript.add("\n\n")
        else:
            look = self._look_of(element, look)
        for child in children:
            self._add_block(child, look)

    def _add_inline(self, element: Element, outer: _Look) -> list[Element]:
        """Add the text of a paragraph or a span, and return the text boxes that float beside it."""
        look = self._look_of(element, outer)
        boxes = []
        self._add_run(_SPACE.sub(" ", element.text or ""), look)
        for child in element:
            if child.tag in _FLOATING:
                boxes.append(child)
            elif child.tag == "s":
                self._add_run(" " * min(int(child.get("c", 1)), _MAX_SPACES), look)
            elif child.tag in _MARKS:
                self._add_run(_MARKS[child.tag], look)
            elif child.tag not in _NOT_THE_ESSAY:
                boxes += self._add_inline(child, look)
            self._add_run(_SPACE.sub(" ", child.tail or ""), look)
        return boxes

    def _add_run(self, text: str, look: _Look) -> None:
        """Add a run of text, or leave it out if its look hides it or strikes it out."""
        if look.vanished:
            self._transcript.leave_out(text, HIDDEN_TEXT)
        elif not is_legible(look.points, look.ink, look.paper):
            self._transcript.add(text, HIDDEN_TEXT)
        elif look.is_struck:
            self._transcript.strike_out(text)
        else:
            self._transcript.add(raised(text) if look.is_raised else text)

    def _look_of(self, element: Element, look: _Look) -> _Look:
        """The look of an element, given that of the element around it."""
        if name := element.get("style-name"):
            look = self._styled(look, _FAMILIES.get(element.tag, element.tag), name)
        field = element.find("hidden-paragraph")
        switch = element if field is None else field
        is_hidden = element.get("display") == "none" or switch.get("is-hidden") == "true"
        return replace(look, vanished=True) if is_hidden else look

    def _apply_style(self, look: _Look, family: str, name: str | None) -> _Look:
        """The look as this style changes it, after the styles that it is based on."""
        chain: dict[str | None, Element] = {}
        while (family, name) in self._styles and name not in chain:
            chain[name] = self._styles[family, name]
            name = chain[name].get("parent-style-name", "")
        for settings in (child.attrib for style in reversed(chain.values()) for child in style):
            look = _changed(look, settings)
        return look


def _changed(look: _Look, settings: dict[str, str]) -> _Look:
    """The look as one set of a style's properties changes it."""
    points = look.points
    if size := _SIZE.fullmatch(settings.get("font-size", "")):
        points = float(size[1]) * (points / 100 if size[2] == "%" else 1)
    fill = settings.get("fill-color") if settings.get("fill") == "solid" else settings.get("background-color")
    paper = UNKNOWN if settings.get("fill") in ("gradient", "bitmap", "hatch") else colour_of(fill) or look.paper
    ink = colour_of(settings.get("color")) or look.ink
    strike = settings.get("text-line-through-style")
    position = settings.get("text-position")
    return _Look(
        points=points,
        ink=None if settings.get("use-window-font-color") == "true" else ink,
        paper=paper,
        vanished=settings["display"] == "none" if "display" in settings else look.vanished,
        is_struck=look.is_struck if strike is None else strike != "none",
        is_raised=look.is_raised if position is None else not position.startswith(("sub", "-", "0")),
    )
