"""Take the marks of Markdown out of a text, and leave its words and line breaks where they are."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from raysys.text.left_out import STRUCK_OUT
from raysys.text.located import Edit

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Text without any of these has no Markdown, and is spared the parser. Each pattern is filed under some text that it
# needs, since Python finds plain text many times faster than it runs a pattern.
_SIGNS = {
    "*": re.compile(r"\*"),
    "_": re.compile(r"_(?<!\w_)"),
    "~": re.compile(r"~~"),
    "]": re.compile(r"\][(\[:]"),
    "\\": re.compile(r"\\(?:[^\w\s]|$)", re.MULTILINE),
    "#": re.compile(r"^ *#", re.MULTILINE),
    ">": re.compile(r"^ *>", re.MULTILINE),
    "`": re.compile(r"^ *```", re.MULTILINE),
    "=": re.compile(r"^ *[-=]{3}", re.MULTILINE),
    "---": re.compile(r"^ *---", re.MULTILINE),
}
_ADDRESS = re.compile(r"[a-z]+:|www\.|[#/.]|\S+\.\w{2,4}([/?#]|$)", re.IGNORECASE)
_LINE_BREAKS = re.compile(r"[\r\n]+")
_FENCE = re.compile(r"```[a-z]*")
_HIDDEN_PARTS = re.compile(r"\]\([^\s()]*+\)|\]\[[^\s\[\]]*+\]")


@cache
def _parser() -> "MarkdownIt":
    """A Markdown parser without the rules that would misread plain prose: students indent paragraphs, number their
    reasons, and type backticks for apostrophes. A link must lead to an address, or it is a word in brackets."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
    parser.disable(["code", "fence", "list", "backticks", "entity", "text_join"])
    setattr(parser, "validateLink", lambda address: bool(_ADDRESS.match(address)))  # noqa: B010
    setattr(parser, "normalizeLinkText", lambda address: address)  # noqa: B010
    return parser


def unwrap_markdown(text: str) -> Iterator[Edit]:
    """Edits that delete whatever lies between the stretches that a Markdown viewer shows."""
    if not any(needed in text and sign.search(text) for needed, sign in _SIGNS.items()):
        return
    done = 0
    for shown, is_struck in _stretches(text):
        # The word after a link could also occur in the link's address.
        address = _HIDDEN_PARTS.match(text, done)
        start = text.find(shown, address.end() if address else done)
        if start < 0:
            start = text.find(shown, done)
        yield from _without_marks(text, done, start)
        done = start + len(shown)
        if is_struck:
            yield Edit(start, done, left_out=STRUCK_OUT)
    yield from _without_marks(text, done, len(text))


def _stretches(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of text that a viewer shows, and whether it is struck out. None goes past the end of a line."""
    for block in _parser().parse(text):
        strikes = 0
        for token in block.children or ():
            strikes += {"s_open": 1, "s_close": -1}.get(token.type, 0)
            is_text = token.type in ("text", "text_special")
            if is_text and token.content and not _FENCE.fullmatch(token.content):
                yield token.content, strikes > 0


def _without_marks(text: str, start: int, end: int) -> Iterator[Edit]:
    """An edit that leaves only the line breaks between these offsets, unless there is nothing but space."""
    gap = text[start:end]
    if gap.strip():
        yield Edit(start, end, "".join(_LINE_BREAKS.findall(gap)))
