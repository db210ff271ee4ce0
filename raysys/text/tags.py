"""Find the HTML tags of a text, and tell its markup from tags that a student typed and wrote about."""

import re
from collections import Counter
from typing import NamedTuple

from raysys.support.errors import InputError

BLOCKS = set(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form
    h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul""".split()
)
_WITHIN_A_SENTENCE = set("a abbr b big br cite code del em font i img ins mark q s small span strike strong".split())
_WITHIN_A_SENTENCE |= {"sub", "sup", "u", "wbr"}
_COMMENT = "!--"
ENDLESS = {"script", "style", "title", _COMMENT}  # all that follows one is its content, up to its own end
_KNOWN = BLOCKS | _WITHIN_A_SENTENCE | {_COMMENT, "!doctype", "?xml", "o:p", "colgroup", "col", "tbody", "thead"}
_KNOWN |= {"html", "head", "meta", "link", "title", "style", "script", "noscript", "template"}
_NEEDS_NO_END = set("br hr img meta link input wbr col p li td th tr dd dt option".split())
MAX_TAGS = 100_000
MAX_DEPTH = 200
TOO_DEEP = f"too long: the limit for HTML is {MAX_DEPTH} tags inside one another"

_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<(?P<slash>/?)(?P<name>[a-z!?][\w:-]*+)(?P<attributes>(?:\"[^\"<]*+\"|[^<>])*+)>",
    re.IGNORECASE | re.DOTALL,
)
_BEFORE_A_WORD = re.compile(r"""(?<![^\s"'`(“‘])""")
_AFTER_A_WORD = re.compile(r"""[.,;:)"'`”’]|\s+[a-z]""")
_MID_SENTENCE = re.compile(r"(?<=[\w,]\s)|(?<=[\w,]\r\n)")
_ATTRIBUTE = re.compile(r"=|\bhidden\b")


class Tag(NamedTuple):
    start: int
    end: int
    name: str
    closes: bool
    has_attributes: bool


class TooMuchMarkup(InputError):
    """The message is the reason of an `unscorable` row."""


def all_tags(text: str) -> list[Tag]:
    """All that has the form of a tag or a comment, whether or not it is markup."""
    tags = []
    for match in _TAG.finditer(text):
        name = (match["name"] or _COMMENT).lower()
        has_attributes = bool(_ATTRIBUTE.search(match["attributes"] or ""))
        tags.append(Tag(match.start(), match.end(), name, bool(match["slash"]), has_attributes))
    return tags


def markup_tags(text: str) -> list[Tag]:
    """The tags that are markup: in a page all, and in other text all whose name is used as markup at least once."""
    tags = all_tags(text) if "<" in text else []
    if not tags:
        return []
    if _is_page(text, tags):
        return tags
    used = {tag.name for tag in tags if tag.name in _KNOWN and not tag.closes and not _is_typed(tag, text)}
    # With no end, such a tag would swallow the rest of the essay.
    ended = {tag.name for tag in tags if tag.closes or text.endswith("-->", 0, tag.end)}
    used -= ENDLESS - ended
    # With nothing else marked up, a rater sees a script as it was typed. An editor's picture is still no text.
    if used <= {*ENDLESS, "img"}:
        return [tag for tag in tags if tag.name == "img" and 'src="' in text[tag.start : tag.end]]
    # What an editor leaves of a block whose start was cut off.
    used |= {tag.name for tag in tags if tag.name in BLOCKS and tag.closes and text[tag.end : tag.end + 1] == "<"}
    return [tag for tag in tags if tag.name in used]


def check_size(tags: list[Tag]) -> None:
    """Raise `TooMuchMarkup` if the tags are too many or too deep. A parser's time grows with the depth squared."""
    if len(tags) > MAX_TAGS:
        raise TooMuchMarkup(f"too long: the limit for HTML is {MAX_TAGS:,} tags")
    still_open = Counter[str]()
    depth = 0
    for tag in tags:
        if tag.name in _NEEDS_NO_END or not tag.name[0].isalpha() or (tag.closes and not still_open[tag.name]):
            continue
        step = -1 if tag.closes else 1
        still_open[tag.name] += step
        depth += step
        if depth > MAX_DEPTH:
            raise TooMuchMarkup(TOO_DEEP)


def _is_page(text: str, tags: list[Tag]) -> bool:
    """Whether the text begins with a tag of HTML, and ends with a tag."""
    before = text[: tags[0].start]
    after = text[tags[-1].end :]
    return tags[0].name in _KNOWN and not before.strip() and not after.strip()


def _is_typed(tag: Tag, text: str) -> bool:
    """Whether the student typed this tag for the reader to see. It then stands in a sentence like a word, or it is
    a kind that no editor puts in the middle of one."""
    if tag.has_attributes:
        return False
    if _BEFORE_A_WORD.match(text, tag.start) and _AFTER_A_WORD.match(text, tag.end):
        return True
    return tag.name not in _WITHIN_A_SENTENCE and bool(_MID_SENTENCE.match(text, tag.start))
