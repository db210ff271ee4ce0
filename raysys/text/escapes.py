"""Undo the ways in which programs wrap text to carry it: JSON, backslash escapes and entities."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from raysys.text.latex_source import is_latex
from raysys.text.left_out import OTHER_FIELDS, STRUCK_OUT
from raysys.text.located import Edit

_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,31});|&nbsp\b|_x(?P<excel_code>00[01][0-9A-F])_")
_ESCAPE = re.compile(
    r"""\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|\\u[0-9a-fA-F]{4}|\\x[0-9a-f]{2}|\\[bfnrt"'/\\]"""
)
# Students write "his\her" and "you\re", but none of these.
_SURELY_ESCAPED = re.compile(r"""\\[nr] *\\[nrt]|[.!?,"”>] *\\n|[ =]\\"\w|<\\/|\\n[A-Z][a-z]|\\u[0-9a-fA-F]{4}|\\xa0""")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"', re.DOTALL)
# Where learning platforms and rich-text editors keep what was typed.
_TEXT_KEYS = {"text", "insert", "essay", "answer", "response", "content", "body", "value", "html"}
_PROSE_WORDS = 4  # a field with fewer is an id, a type or a label


@dataclass(frozen=True)
class _Field:
    """One string of a JSON value. `key` is None if the string is itself a key."""

    text: str
    key: str | None
    run_of: int | None = None  # the same for all the runs into which a rich-text editor cut one paragraph
    is_struck: bool = False


class _Members(list[tuple[str, Any]]):
    """A JSON object, with all of its keys in order."""


def unescape_entities(text: str) -> Iterator[Edit]:
    """Edits for HTML's `&nbsp;`, and for the `_x000D_` with which Excel stores a control character."""
    if "&" not in text and "_x00" not in text:
        return
    for entity in _ENTITY.finditer(text):
        written = entity[0]
        meant = chr(int(entity["excel_code"], 16)) if entity["excel_code"] else html.unescape(written)
        if meant != written:
            yield Edit(*entity.span(), meant)


def unescape_backslashes(text: str) -> Iterator[Edit]:
    """Edits for a text whose line breaks were saved as `\\n`. In LaTeX, that begins a command."""
    if "\\" in text and _SURELY_ESCAPED.search(text) and not is_latex(text):
        yield from _unescaped(text, 0, len(text))


def unwrap_json(text: str) -> Iterator[Edit]:
    """Edits that leave only the typed text of a cell that is JSON."""
    opening = text.lstrip()[:1]
    # An essay may stand in quotation marks without being JSON.
    if opening not in ("{", "[") and not (opening == '"' and "\\" in text):
        return
    try:
        fields = list(_fields(json.loads(text, object_pairs_hook=_Members, strict=False), "", None))
    except (ValueError, RecursionError):
        return
    if not fields:
        return
    is_named = any(field.key in _TEXT_KEYS for field in fields)
    done = 0
    previous = None  # the last field that was kept
    for field, written in zip(fields, _JSON_STRING.finditer(text), strict=True):
        is_prose = field.key is not None and len(field.text.split()) >= _PROSE_WORDS
        is_typed = field.key in _TEXT_KEYS if is_named else is_prose
        start = written.start() + 1  # inside the quotation marks
        end = written.end() - 1
        if start == end:
            continue
        if is_typed and not field.is_struck:
            goes_on = previous is None or (field.run_of is not None and field.run_of == previous.run_of)
            yield Edit(done, start, "" if goes_on else "\n\n")
            yield from _unescaped(text, start, end)
            done = end
            previous = field
        elif is_typed or is_prose:
            yield Edit(done, start)
            yield Edit(start, end, left_out=STRUCK_OUT if is_typed else OTHER_FIELDS)
            done = end
    yield Edit(done, len(text))


def _fields(value: Any, key: str, holder: int | None) -> Iterator[_Field]:
    """Every string of a JSON value, in the order in which they are written.
    `key` is the name that the value stands under, and `holder` the identity of the nearest list around it."""
    if isinstance(value, str):
        yield _Field(value, key)
    elif isinstance(value, _Members):
        is_run = key == "children" or any(
            name == "insert" or (name, member) == ("type", "text") for name, member in value
        )
        formats = [member for name, member in value if name in ("attributes", "marks")]
        for name, member in value:
            yield _Field(name, None)
            if isinstance(member, str) and is_run:
                yield _Field(member, name.lower(), holder, is_struck=name != "type" and "'strike'" in str(formats))
            else:
                yield from _fields(member, name.lower(), holder)
    elif isinstance(value, list):
        for member in value:
            yield from _fields(member, key, id(value))


def _unescaped(text: str, start: int, end: int) -> Iterator[Edit]:
    """Edits that put its character in place of each backslash escape between these offsets."""
    for escape in _ESCAPE.finditer(text, start, end):
        as_json = escape[0].replace("\\x", "\\u00").replace("\\'", "'")
        # Half of an emoji cannot be written to a file.
        meant = json.loads(f'"{as_json}"').encode(errors="ignore").decode()
        yield Edit(*escape.span(), meant)
