"""Take the markup out of HTML, and with it all that a browser would not show as the student's prose.

A parser gives no offsets. So it gets the tags with a number in place of each run of text, and says how that run looks.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from raysys.text.left_out import HIDDEN_TEXT
from raysys.text.legibility import raised
from raysys.text.located import Edit
from raysys.text.tags import BLOCKS, ENDLESS, TOO_DEEP, Tag, TooMuchMarkup, check_size, markup_tags

_NUMBERED = re.compile("\ue000(\\d+)\ue001")
_SPACE = " \t\r\n\f"
_ODD_SPACE = re.compile(r"[ \t\r\n\f]{2,}|[\t\r\n\f]")
_DIGITS = re.compile(r"(?<![#\d])\d+")
_PARAGRAPH_BREAK = "\n\n"


@dataclass(frozen=True)
class _Run:
    """How a stretch of text between two tags is shown."""

    left_out: str | None = None
    is_code: bool = False
    is_raised: bool = False
    keeps_line_breaks: bool = False
    breaks_before: str = ""  # those that the tags since the run before it make


def unwrap_html(text: str) -> list[Edit]:
    """Edits for whatever markup the text has. Outside any block, its own line breaks stand."""
    tags = markup_tags(text)
    return page_edits(text, tags) if tags else []


def page_edits(text: str, tags: list[Tag], is_page: bool = False) -> list[Edit]:
    """Edits that remove these tags, and the text that they hide. A file `is_page` even if it has no `<body>`."""
    check_size(tags)
    bounds = [0, *(edge for tag in tags for edge in (tag.start, tag.end)), len(text)]
    pieces = list(pairwise(bounds))  # runs and tags, in turn
    runs = _shown_runs(text, pieces, has_body=is_page or any(tag.name == "body" for tag in tags))
    swallowed_from = _unended_from(text, tags)

    writer = _Writer(text)
    for number, (start, end) in enumerate(pieces):
        if start == end:
            continue
        run = runs.get(number, _Run(is_code=True))
        writer.add_breaks(run.breaks_before)
        has_words = any(map(str.isalnum, text[start:end]))
        if run.is_code:
            may_be_prose = not _is_tag(number) or text.startswith("<!--", start)
            is_swallowed = start >= swallowed_from and has_words and may_be_prose
            writer.drop(start, end, HIDDEN_TEXT if is_swallowed else None)
        elif run.left_out and text[start:end].strip():
            writer.drop(start, end, run.left_out if has_words else None)
        else:
            writer.keep(start, end, run)
    return writer.edits


def _is_tag(piece_number: int) -> bool:
    return piece_number % 2 == 1


def _unended_from(text: str, tags: list[Tag]) -> int:
    """Where a script, a comment or the like begins that never ends. It is the text's end if there is none."""
    last = next((tag for tag in reversed(tags) if tag.name in ENDLESS), None)
    if last is None or last.closes or text.endswith("-->", 0, last.end):
        return len(text)
    return last.start


def _shown_runs(text: str, pieces: list[tuple[int, int]], has_body: bool) -> dict[int, _Run]:
    """How each run is shown, by its number among the pieces. A run that the parser drops is missing."""
    import cssselect2
    import tinyhtml5

    from raysys.text.page_styles import CODE, Look, Styles

    written = [text[start:end] for start, end in pieces]
    # Mere space stays as it is, since text in a head or between a table's cells would change the tree.
    numbered = (
        piece if _is_tag(number) or not piece.strip(_SPACE) else f"\ue000{number}\ue001"
        for number, piece in enumerate(written)
    )
    root = tinyhtml5.parse("".join(numbered), namespace_html_elements=False)
    sheets = [_NUMBERED.sub(lambda number: written[int(number[1])], sheet.text or "") for sheet in root.iter("style")]
    styles = Styles(sheets, elements=sum(1 for _ in root.iter()))
    runs: dict[int, _Run] = {}
    breaks = ""  # those since the last run

    def note_runs(content: str | None, look: Look, in_a_block: bool) -> None:
        """Record the look of each run whose number is in this text of the tree."""
        nonlocal breaks
        keeps_line_breaks = look.keeps_line_breaks or not in_a_block
        left_out = look.left_out
        if content and not content.strip(_SPACE) and not left_out:
            is_break = keeps_line_breaks and "\n" in content and not breaks.strip(" ")
            breaks = content if is_break else breaks or " "
        for number in map(int, _NUMBERED.findall(content or "")):
            runs[number] = _Run(left_out, left_out == CODE, look.is_raised, keeps_line_breaks, breaks)
            breaks = ""

    def walk(element: cssselect2.ElementWrapper, outer: Look, in_a_block: bool) -> None:
        """Record the runs within this element, and the line breaks that it makes."""
        nonlocal breaks
        look = styles.look_of(element, outer)
        node = element.etree_element
        # The parser supplies a body where the text has none.
        is_block = node.tag in BLOCKS and (node.tag != "body" or has_body)
        in_a_block = in_a_block or is_block
        if node.tag == "br" and not look.removed_as:
            breaks = breaks.strip(" ") + "\n"
        if is_block and not look.removed_as:
            breaks = _PARAGRAPH_BREAK
        note_runs(node.text, look, in_a_block)
        children = {child.etree_element: child for child in element.iter_children()}
        for child in node:
            if child in children:  # and not a comment
                walk(children[child], look, in_a_block)
            note_runs(child.tail, look, in_a_block)
        if is_block and not look.removed_as:
            breaks = _PARAGRAPH_BREAK

    try:
        walk(cssselect2.ElementWrapper.from_html_root(root), Look(), in_a_block=False)
    except RecursionError as error:  # end tags that a browser ignores hid the depth
        raise TooMuchMarkup(TOO_DEEP) from error
    return runs


class _Writer:
    """Gathers the edits, and puts one gap between two words, however many tags and spaces lay there."""

    def __init__(self, text: str) -> None:
        self.edits: list[Edit] = []
        self._text = text
        self._gap = ""
        self._has_begun = False

    def add_breaks(self, breaks: str) -> None:
        """Make this the gap before the next word, if it is wider than the gap so far."""
        if breaks.count("\n") > self._gap.count("\n") or not self._gap:
            self._gap = breaks

    def drop(self, start: int, end: int, left_out: str | None = None) -> None:
        self.edits.append(Edit(start, end, left_out=left_out))

    def keep(self, start: int, end: int, run: _Run) -> None:
        """Keep a run's words, and put the gap that has built up before them."""
        content = self._text[start:end]
        first = end - len(content.lstrip(_SPACE))
        last = start + len(content.rstrip(_SPACE))
        self._add_space(start, first, run)
        if self._has_begun and self._gap:
            self.edits[-1] = self.edits[-1]._replace(text=self._gap)
        self._gap = ""
        self._has_begun = True
        self.edits += sorted(self._edits_within(first, last, run))
        self._add_space(last, end, run)

    def _add_space(self, start: int, end: int, run: _Run) -> None:
        """Drop the space at a run's edge, and count it towards the gap."""
        if start < end:
            self.add_breaks(self._text[start:end] if run.keeps_line_breaks else " ")
            self.drop(start, end)

    def _edits_within(self, start: int, end: int, run: _Run) -> Iterator[Edit]:
        """Edits that collapse a run's spaces and raise its digits, where a browser would."""
        if not run.keeps_line_breaks:
            yield from (Edit(*space.span(), " ") for space in _ODD_SPACE.finditer(self._text, start, end))
        if run.is_raised:
            yield from (Edit(*digits.span(), raised(digits[0])) for digits in _DIGITS.finditer(self._text, start, end))
