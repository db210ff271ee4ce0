"""How a page's styles make each of its elements look, as far as that decides what a rater reads."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from raysys.text.left_out import HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import BLACK, UNKNOWN, WHITE, Colour, is_legible
from raysys.text.tags import TooMuchMarkup

CODE = "code"  # what no rater could expect to see, such as a script
_LEFT_OUT = "--left-out"  # a property of our own style sheet, which no page may set
_LENGTH = re.compile(r"(?P<number>[-+]?(?:\d+\.?\d*|\.\d+))(?P<unit>[a-z%]*)")
_USUAL_POINTS = 12
_POINTS_IN = {"pt": 1, "px": 0.75, "": 0.75, "pc": 12, "in": 72, "cm": 28.35, "mm": 2.835, "rem": 12, "vw": 9, "vh": 6}
_SMALLER_BY = 1.2  # what `font-size: smaller` divides by
_LEAST_OPACITY = 0.1
_LEAST_BOX = 2  # points
_OFF_THE_PAGE = 600  # points
_SHIFTS = ("left", "right", "top", "text-indent", "margin-left", "margin-top", "margin")
_COLLAPSED = re.compile(r"scale[xy]?\(\s*0(\.0\d*)?\s*[,)]|rect\((\s*[01](px)?\s*,?){4}\)|inset\(\s*(50|100)%")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_LONE_CALC = re.compile(r"calc\(\s*([^\s()*/]+)\s*\)")
_SEARCHING = re.compile(r"~(?!=)|:has|:nth-|-of-type")  # such a selector looks at many elements for each one
_MOST_COMPARISONS = 20_000_000
_Style = dict[str, str]


class _Declaration(NamedTuple):
    is_important: bool
    name: str
    value: str


@dataclass(frozen=True)
class Look:
    """How the text of one element is drawn."""

    points: float = _USUAL_POINTS
    ink: Colour | None = BLACK  # None is transparent
    paper: Colour = WHITE
    opacity: float = 1.0
    is_invisible: bool = False  # by `visibility`, which a child may undo
    is_raised: bool = False
    keeps_line_breaks: bool = False
    removed_as: str | None = None  # for all that the element holds
    variables: _Style = field(default_factory=dict)

    @property
    def left_out(self) -> str | None:
        """Why text with this look is not read, if it is not."""
        is_inked = self.ink is not None and self.opacity >= _LEAST_OPACITY and not self.is_invisible
        shows = is_inked and is_legible(self.points, self.ink, self.paper)
        return self.removed_as or (None if shows else HIDDEN_TEXT)


class Styles:
    """A browser's own rules, and then those of a page's style sheets."""

    def __init__(self, sheets: Iterable[str], elements: int) -> None:
        rules = [rule for sheet in sheets for rule in _rules_for_a_screen(sheet)]
        selectors = " , ".join(tinycss2.serialize(rule.prelude) for rule in rules)
        searches = len(_SEARCHING.findall(selectors))
        if elements * (selectors.count(",") + searches * elements) > _MOST_COMPARISONS:
            raise TooMuchMarkup("too long: the limit for HTML is passed by its styles. Save it as plain text or DOCX")
        self._page_rules = _matcher(rules)

    def look_of(self, element: cssselect2.ElementWrapper, outer: Look) -> Look:
        """The look of an element that lies within one whose look is `outer`."""
        attributes = element.etree_element.attrib
        declared = [*_matching(_browser_rules(), element), *_old_attributes(attributes)]
        by_the_page = [*_matching(self._page_rules, element), *_declarations(attributes.get("style", ""))]
        declared += [declaration for declaration in by_the_page if declaration.name != _LEFT_OUT]
        declared.sort(key=lambda declaration: declaration.is_important)  # the last one wins
        style = {declaration.name: declaration.value for declaration in declared}
        return _styled(outer, style) if style else outer


@cache
def _browser_rules() -> cssselect2.Matcher:
    """The rules that a browser applies to any page, from the style sheet beside this file."""
    return _matcher(_rules_for_a_screen(Path(__file__).with_suffix(".css").read_text("utf-8")))


def _matcher(rules: Iterable[Any]) -> cssselect2.Matcher:
    """An index that finds the declarations of those rules that select an element."""
    matcher = cssselect2.Matcher()
    for rule in rules:
        with suppress(cssselect2.SelectorError):  # a browser skips such a rule too
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
    return matcher


def _rules_for_a_screen(sheet: str) -> Iterator[Any]:
    """The rules of a style sheet, without those that apply only in print."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and "print" not in tinycss2.serialize(rule.prelude):
            yield from (inner for inner in tinycss2.parse_rule_list(rule.content) if inner.type == "qualified-rule")


def _matching(rules: cssselect2.Matcher, element: cssselect2.ElementWrapper) -> Iterator[_Declaration]:
    """The declarations of the rules that select this element, the weakest first."""
    for _, _, pseudo_element, declarations in rules.match(element):
        if pseudo_element is None:
            yield from declarations


@lru_cache(maxsize=1024)
def _declarations(style: str) -> tuple[_Declaration, ...]:
    """The declarations in a rule's body or a `style` attribute, in lower case."""
    parsed = tinycss2.parse_blocks_contents(style, skip_comments=True, skip_whitespace=True)
    return tuple(
        _Declaration(node.important, node.lower_name, tinycss2.serialize(node.value).strip().lower())
        for node in parsed
        if node.type == "declaration"
    )


def _old_attributes(attributes: dict[str, str]) -> Iterator[_Declaration]:
    """The declarations that HTML's own colour attributes amount to, as in `<font color=white>`."""
    for attribute, name in (("color", "color"), ("text", "color"), ("bgcolor", "background-color")):
        if value := attributes.get(attribute):
            yield _Declaration(False, name, f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", value) else value)


def _styled(outer: Look, style: _Style) -> Look:
    """The look that this style gives an element within `outer`."""
    variables = outer.variables | {name: value for name, value in style.items() if name.startswith("--")}
    style = {name: _worked_out(value, variables) for name, value in style.items()}
    paper = _paper(style, outer.paper)
    white_space = style.get("white-space")
    return Look(
        points=_font_points(style, outer.points),
        ink=_colour_on(style.get("-webkit-text-fill-color") or style.get("color", ""), paper, outer.ink),
        paper=paper,
        opacity=outer.opacity * _opacity(style.get("opacity", "1")),
        is_invisible=style["visibility"] in ("hidden", "collapse") if "visibility" in style else outer.is_invisible,
        is_raised=outer.is_raised or style.get("vertical-align") == "super",
        keeps_line_breaks=white_space.startswith(("pre", "break")) if white_space else outer.keeps_line_breaks,
        removed_as=outer.removed_as or _removed_as(style),
        variables=variables,
    )


def _worked_out(value: str, variables: _Style) -> str:
    """The value with each `var()` filled in, and without a `calc()` around a single length."""
    filled = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or ""), value)
    return _LONE_CALC.sub(r"\1", filled)


def _removed_as(style: _Style) -> str | None:
    """The kind under which this style leaves out all that its element holds, if it does."""
    if _LEFT_OUT in style:
        return style[_LEFT_OUT]
    is_far_off = any((_points(style.get(name, "")) or 0) < -_OFF_THE_PAGE for name in _SHIFTS)
    sizes = (_points(style.get(name, "")) for name in ("height", "width", "max-height", "max-width"))
    is_tiny = any(size is not None and size < _LEAST_BOX for size in sizes)
    is_cut_off = is_tiny and style.get("overflow") in ("hidden", "clip")
    is_collapsed = any(_COLLAPSED.search(style.get(name, "")) for name in ("transform", "clip", "clip-path"))
    if style.get("display") == "none" or is_far_off or is_cut_off or is_collapsed:
        return HIDDEN_TEXT
    lines = style.get("text-decoration-line") or style.get("text-decoration", "")
    return STRUCK_OUT if "line-through" in lines else None


def _paper(style: _Style, outer: Colour) -> Colour:
    """The colour behind an element's text, where `outer` is that behind the element."""
    background = " ".join(style.get(name, "") for name in ("background", "background-color", "background-image"))
    if "url(" in background or "gradient(" in background:
        return UNKNOWN
    paper = outer
    for value in tinycss2.parse_component_value_list(background):
        paper = _colour_on(value.serialize(), outer, paper) or paper
    return paper


def _colour_on(value: str, paper: Colour, otherwise: Colour | None) -> Colour | None:
    """The colour that this value gives on that paper: None if it is transparent, and `otherwise` if it is no colour."""
    colour = parse_color(value) if value.strip() else None
    if colour is None or isinstance(colour, str):  # such as `inherit` or `currentcolor`
        return otherwise
    if colour.alpha == 0:
        return None
    try:
        parts = [255 * (part or 0) for part in colour.to("srgb").coordinates]
    except NotImplementedError:
        return otherwise
    mixed = (
        part * colour.alpha + under * (1 - colour.alpha) for part, under in zip(parts, paper or WHITE, strict=True)
    )
    return tuple(round(min(max(part, 0), 255)) for part in mixed)


def _font_points(style: _Style, outer: float) -> float:
    """The size of an element's font, where `outer` is that of the element around it."""
    size = style.get("font-size")
    if size is None:
        # In the shorthand, a bare number is a weight, unless it is 0.
        sizes = (word.partition("/")[0] for word in style.get("font", "").split())
        size = next((word for word in sizes if word == "0" or (_LENGTH.fullmatch(word) and not word.isdigit())), "")
    if size == "smaller":
        return outer / _SMALLER_BY
    if size.endswith(("small", "medium", "large", "initial")):
        return _USUAL_POINTS
    points = _points(size, outer)
    return outer if points is None else points


def _points(length: str, font_points: float = _USUAL_POINTS) -> float | None:
    """A length of CSS in points, or None if its unit is not known."""
    match = _LENGTH.match(length)
    points_in = _POINTS_IN | {"em": font_points, "%": font_points / 100}
    if not match or match["unit"] not in points_in:
        return None
    return float(match["number"]) * points_in[match["unit"]]


def _opacity(value: str) -> float:
    """An `opacity` as a share. It is 1 if the value is no number."""
    match = _LENGTH.fullmatch(value)
    if not match:
        return 1
    whole = 100 if match["unit"] == "%" else 1
    return min(float(match["number"]) / whole, 1)
