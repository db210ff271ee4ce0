"""Take the tags of BBCode out of a text, and with them all that a forum would not show as the student's prose."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from raysys.text.left_out import HIDDEN_TEXT, STRUCK_OUT
from raysys.text.legibility import UNKNOWN, WHITE, colour_called, is_legible, raised
from raysys.text.located import Edit

_BLOCKS = set(
    """align blockquote center centre code h1 h2 h3 h4 h5 h6 heading hr indent justify left li list olist ol p pre quote
    right table td th tr ul *""".split()
)
_STRIKES = ("s", "strike", "del")
_EMBEDDED = ("img", "image", "video", "youtube", "media", "attach", "attachment")  # these hold an address
_BACKGROUNDS = ("bgcolor", "background", "highlight")
_FORMATS = set("b i u em strong ins sub sup tt font size color colour url email spoiler br".split())
_KNOWN = {*_BLOCKS, *_STRIKES, *_EMBEDDED, *_BACKGROUNDS, *_FORMATS}
_NEEDS_NO_END = ("*", "hr", "br")

# phpBB stores a post's own code in each of its tags, as in `[b:3k9x2a]`.
_TAG = re.compile(r"\[(?P<slash>/?)(?P<name>[A-Za-z]++[1-6]?|\*)(?:(?:=| \w++=)(?P<value>[^\[\]\n]*+)|(?::\w++)*+)\]")
_POST_CODE = re.compile(r":\w+$")
_SMALL_SIZE = re.compile(r"(?P<number>\d{1,2}(?:\.\d+)?)(?P<unit>p[tx]|%|)")
_POINTS_IN = {"pt": 1, "px": 0.75, "%": 0.12}
_BEFORE_A_WORD = re.compile(r"""(?<![^\s"'(“‘])""")
_AFTER_A_WORD = re.compile(r"""[\s.,;:)"'”’]""")
_DIGITS = re.compile(r"\d+")


class _Tag(NamedTuple):
    start: int
    end: int
    name: str
    closes: bool
    value: str  # what follows its equals sign


_OpenTags = defaultdict[str, list[_Tag]]  # by name, the innermost last


def unwrap_bbcode(text: str) -> Iterator[Edit]:
    """Edits that remove BBCode, if the text has a pair such as `[b]` and `[/b]`. Brackets as in `book[s]` stay."""
    if "[" not in text or "[/" not in text:
        return
    tags = [tag for tag in map(_tag_of, _TAG.finditer(text)) if tag.name in _KNOWN]
    pairs = list(_pairs(tags))
    if all(_are_written_of(opening, closing, text) for opening, closing in pairs):
        return
    paired = {tag for pair in pairs for tag in pair}
    open_tags: _OpenTags = defaultdict(list)
    done = 0
    for tag in tags:
        if tag not in paired and not _is_markup_alone(tag, text):
            continue
        yield from _run_edits(text, done, tag.start, open_tags)
        yield Edit(tag.start, tag.end, _break_for(tag))
        done = tag.end
        if tag in paired and tag.closes:
            open_tags[tag.name].pop()
        elif tag in paired:
            open_tags[tag.name].append(tag)


def _tag_of(match: re.Match[str]) -> _Tag:
    """The tag that `_TAG` matched, with its name and its bare value in lower case."""
    value = _POST_CODE.sub("", match["value"] or "").strip("\"' ").lower()
    return _Tag(match.start(), match.end(), match["name"].lower(), bool(match["slash"]), value)


def _pairs(tags: list[_Tag]) -> Iterator[tuple[_Tag, _Tag]]:
    """Yield (opening, closing) for each end tag and the nearest open tag of its name."""
    open_tags: _OpenTags = defaultdict(list)
    for tag in tags:
        if not tag.closes:
            open_tags[tag.name].append(tag)
        elif open_tags[tag.name]:
            yield open_tags[tag.name].pop(), tag


def _are_written_of(opening: _Tag, closing: _Tag, text: str) -> bool:
    """Whether the student writes about the tags, and does not use them, as in "type [b] and [/b] around it"."""
    stand_apart = all(
        _BEFORE_A_WORD.match(text, tag.start) and _AFTER_A_WORD.match(text, tag.end) for tag in (opening, closing)
    )
    follows_a_word = text[max(opening.start - 2, 0) : opening.start].strip() != ""
    return stand_apart and follows_a_word and not opening.value and not text[opening.end + 1].isupper()


def _is_markup_alone(tag: _Tag, text: str) -> bool:
    """Whether a tag with no partner is markup all the same, in a text that has other markup."""
    is_broken_off = tag.closes and not _BEFORE_A_WORD.match(text, tag.start)
    return tag.name in _NEEDS_NO_END or bool(tag.value) or is_broken_off


def _break_for(tag: _Tag) -> str:
    """The line breaks that a forum shows in place of this tag."""
    if tag.name in _BLOCKS:
        return "\n\n"
    return "\n" if tag.name == "br" else ""


def _run_edits(text: str, start: int, end: int, open_tags: _OpenTags) -> Iterator[Edit]:
    """Edits for the text between two tags, by the tags that are open around it."""
    run = text[start:end]
    if not run.strip():
        return
    has_words = any(map(str.isalnum, run))
    if any(open_tags[name] for name in _EMBEDDED):
        is_an_address = len(run.split()) == 1
        yield Edit(start, end, left_out=None if is_an_address else HIDDEN_TEXT)
    elif not _shows(open_tags):
        yield Edit(start, end, " ", HIDDEN_TEXT if has_words else None)
    elif any(open_tags[name] for name in _STRIKES):
        gap = "" if run == run.strip() else " "  # letters may be struck from within a word
        yield Edit(start, end, gap, STRUCK_OUT if has_words else None)
    elif open_tags["sup"]:
        yield from (Edit(*digits.span(), raised(digits[0])) for digits in _DIGITS.finditer(text, start, end))


def _shows(open_tags: _OpenTags) -> bool:
    """Whether text is legible in the size and the colours that these tags give it."""
    ink = colour_called(_innermost_value(open_tags, "color", "colour"))
    background = _innermost_value(open_tags, *_BACKGROUNDS)
    paper = (colour_called(background) or UNKNOWN) if background else WHITE
    return is_legible(_points(_innermost_value(open_tags, "size")), ink, paper)


def _innermost_value(open_tags: _OpenTags, *names: str) -> str:
    """The value of the open tag that came last among those with these names. It is empty if there is none."""
    candidates = [open_tags[name][-1] for name in names if open_tags[name]]
    return max(candidates).value if candidates else ""


def _points(size: str) -> float | None:
    """The size in points, or None if it is large or not known. Forums differ on what a bare number means."""
    match = _SMALL_SIZE.fullmatch(size)
    if not match:
        return None
    number = float(match["number"])
    if match["unit"]:
        return number * _POINTS_IN[match["unit"]]
    return 0 if number == 0 else None
