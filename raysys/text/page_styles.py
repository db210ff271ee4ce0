"""How a page's styles make each of its elements look, as far as that decides what a rater reads."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from raysys.text.left_out import HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import BLACK, UNKNOWN, WHITE, Colour, is_legible
from raysys.text.tags import TooMuchMarkup

CODE = "code"  # what no rater could expect to see, such as a script
_LEFT_OUT = "--left-out"  # a property of our own style sheet, which no page may set
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))([a-z%]*)")
_USUAL_POINTS = 12
_POINTS_IN = {"pt": 1, "px": 0.75, "": 0.75, "pc": 12, "in": 72, "cm": 28.35, "mm": 2.835, "rem": 12, "vw": 9, "vh": 6}
_LEAST_OPACITY = 0.1
_OFF_THE_PAGE = 600  # points
_SHIFTS = ("left", "right", "top", "text-indent", "margin-left", "margin-top", "margin")
_COLLAPSED = re.compile(r"scale[xy]?\(\s*0(\.0\d*)?\s*[,)]|rect\((\s*[01](px)?\s*,?){4}\)|inset\(\s*(50|100)%")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_LONE_CALC = re.compile(r"calc\(\s*([^\s()*/]+)\s*\)")
_SEARCHING = re.compile(r"~(?!=)|:has|:nth-|-of-type")  # such a selector looks at many elements for each one
_MOST_COMPARISONS = 20_000_000
_Declarations = tuple[tuple[bool, str, str], ...]  # whether each is important, its name and its value
_Style = dict[str, str]


@dataclass(frozen=True)
class Look:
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
        attributes = element.etree_element.attrib
        declared = [*_matched(_browser_rules(), element), *_old_attributes(attributes)]
        by_the_page = [*_matched(self._page_rules, element), *_declarations(attributes.get("style", ""))]
        declared += [declaration for declaration in by_the_page if declaration[1] != _LEFT_OUT]
        style = {name: value for _, name, value in sorted(declared, key=lambda declaration: declaration[0])}
        return _styled(outer, style) if style else outer


@cache
def _browser_rules() -> cssselect2.Matcher:
    return _matcher(_rules_for_a_screen(Path(__file__).with_suffix(".css").read_text("utf-8")))


def _matcher(rules: Iterable[Any]) -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()
    for rule in rules:
        with suppress(cssselect2.SelectorError):  # a browser skips such a rule too
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
    return matcher


def _rules_for_a_screen(sheet: str) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and "print" not in tinycss2.serialize(rule.prelude):
            yield from (inner for inner in tinycss2.parse_rule_list(rule.content) if inner.type == "qualified-rule")


def _matched(rules: cssselect2.Matcher, element: cssselect2.ElementWrapper) -> Iterator[tuple[bool, str, str]]:
    """The weakest first."""
    for _, _, pseudo_element, declarations in rules.match(element):
        if pseudo_element is None:
            yield from declarations


@lru_cache(maxsize=1024)
def _declarations(style: str) -> _Declarations:
    parsed = tinycss2.parse_blocks_contents(style, skip_comments=True, skip_whitespace=True)
    return tuple(
        (each.important, each.lower_name, tinycss2.serialize(each.value).strip().lower())
        for each in parsed
        if each.type == "declaration"
    )


def _old_attributes(attributes: dict[str, str]) -> Iterator[tuple[bool, str, str]]:
    """As in `<font color=white>`."""
    for attribute, name in (("color", "color"), ("text", "color"), ("bgcolor", "background-color")):
        if value := attributes.get(attribute):
            yield False, name, f"#{value}" if re.fullmatch("[0-9a-fA-F]{6}", value) else value


def _styled(outer: Look, style: _Style) -> Look:
    variables = outer.variables | {name: value for name, value in style.items() if name.startswith("--")}
    style = {name: _worked_out(value, variables) for name, value in style.items()}
    paper = _paper(style, outer.paper)
    white_space = style.get("white-space")
    return Look(
        points=_font_points(style, outer.points),
        ink=_over(style.get("-webkit-text-fill-color") or style.get("color", ""), paper, outer.ink),
        paper=paper,
        opacity=outer.opacity * _share(style.get("opacity", "1")),
        is_invisible=style["visibility"] in ("hidden", "collapse") if "visibility" in style else outer.is_invisible,
        is_raised=outer.is_raised or style.get("vertical-align") == "super",
        keeps_line_breaks=white_space.startswith(("pre", "break")) if white_space else outer.keeps_line_breaks,
        removed_as=outer.removed_as or _removed_as(style),
        variables=variables,
    )


def _worked_out(value: str, variables: _Style) -> str:
    """With each `var()` filled in, and without a `calc()` around a single length."""
    filled = _VARIABLE.sub(lambda found: variables.get(found[1], found[2] or ""), value)
    return _LONE_CALC.sub(r"\1", filled)


def _removed_as(style: _Style) -> str | None:
    if _LEFT_OUT in style:
        return style[_LEFT_OUT]
    is_far_off = any((_points(style.get(name, "")) or 0) < -_OFF_THE_PAGE for name in _SHIFTS)
    sizes = (_points(style.get(name, "")) for name in ("height", "width", "max-height", "max-width"))
    is_cut_off = style.get("overflow") in ("hidden", "clip") and any(size is not None and size < 2 for size in sizes)
    is_collapsed = any(_COLLAPSED.search(style.get(name, "")) for name in ("transform", "clip", "clip-path"))
    if style.get("display") == "none" or is_far_off or is_cut_off or is_collapsed:
        return HIDDEN_TEXT
    lines = style.get("text-decoration-line") or style.get("text-decoration", "")
    return STRUCK_OUT if "line-through" in lines else None


def _paper(style: _Style, outer: Colour) -> Colour:
    background = " ".join(style.get(name, "") for name in ("background", "background-color", "background-image"))
    if "url(" in background or "gradient(" in background:
        return UNKNOWN
    paper = outer
    for value in tinycss2.parse_component_value_list(background):
        paper = _over(value.serialize(), outer, paper) or paper
    return paper


def _over(value: str, paper: Colour, otherwise: Colour | None) -> Colour | None:
    """The colour that this value gives on that paper. It is None if the value is transparent."""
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
    size = style.get("font-size")
    if size is None:
        # In the shorthand, a bare number is a weight, unless it is 0.
        sizes = (word.partition("/")[0] for word in style.get("font", "").split())
        size = next((word for word in sizes if word == "0" or (_LENGTH.fullmatch(word) and not word.isdigit())), "")
    if size == "smaller":
        return outer / 1.2
    if size.endswith(("small", "medium", "large", "initial")):
        return _USUAL_POINTS
    points = _points(size, outer)
    return outer if points is None else points


def _points(length: str, font_points: float = _USUAL_POINTS) -> float | None:
    found = _LENGTH.match(length)
    units = _POINTS_IN | {"em": font_points, "%": font_points / 100}
    return float(found[1]) * units[found[2]] if found and found[2] in units else None


def _share(value: str) -> float:
    found = _LENGTH.fullmatch(value)
    return min(float(found[1]) / (100 if found[2] == "%" else 1), 1) if found else 1
