"""One essay in a file of its own, as learning platforms hand them out."""

import io
import re
from collections.abc import Callable
from typing import IO

from raysys.essays.docx import read_docx
from raysys.essays.odt import read_odt
from raysys.essays.package import DAMAGE, MAX_BYTES, Refused, read_bounded
from raysys.essays.record import ENCODING_CURE, GARBLED, MAX_CHARACTERS, Document, Unreadable, is_garbled
from raysys.text.markup import html_text

_PLAIN, _HTML = (".txt", ".md"), (".html", ".htm")
SUFFIXES = (*_PLAIN, *_HTML, ".docx", ".odt", ".pdf")
_MAX_PLAIN_BYTES = 4 * MAX_CHARACTERS
_MAX_HTML_CHARACTERS = 2_000_000

# Canvas heads a typed answer with "assignment: student", and frames the answer in a styled box.
_CANVAS_HEADING = re.compile(r"(<title>([^<]*+)</title>\s*+</head>\s*+<body>\s*+)<h1>\2</h1>(?=\s*+<div style=)")
_REDIRECT = re.compile(r"<meta http-equiv=.?refresh", re.I)
_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=]{100,}+")


def read_document(open_file: Callable[[], IO[bytes]], suffix: str, encoding: str) -> Document | Unreadable:
    if suffix not in SUFFIXES:
        return Unreadable("not text: beside other essays, only .txt, .md, .html, .docx, .odt and .pdf files are read")
    try:
        with open_file() as file:
            content = read_bounded(file, _MAX_PLAIN_BYTES if suffix in _PLAIN else MAX_BYTES)
        return _parse(content, suffix, encoding)
    except Refused as refusal:
        return Unreadable(str(refusal))
    except DAMAGE:
        return Unreadable("unreadable: the file is damaged, or has a password")
    except (FileNotFoundError, PermissionError) as error:  # a network fault is no essay's, so it stops the run
        return Unreadable(f"unreadable: {error.strerror or 'it cannot be opened'}")


def _parse(content: bytes, suffix: str, encoding: str) -> Document:
    if suffix == ".docx":
        return read_docx(content)
    if suffix == ".odt":
        return read_odt(content)
    if suffix == ".pdf":
        from raysys.essays.pdf import read_pdf

        return read_pdf(content)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding, newline="").read()
    except UnicodeError as error:
        raise Refused(f"not text: a wrong encoding. {ENCODING_CURE}") from error
    if is_garbled(text, encoding):
        raise Refused(GARBLED)
    return Document(text if suffix in _PLAIN else _page_text(text))


def _page_text(page: str) -> str:
    page = _PICTURE.sub("", page)
    if len(page) > _MAX_HTML_CHARACTERS:
        raise Refused(f"too long: the limit for HTML is {_MAX_HTML_CHARACTERS:,} characters, without its pictures")
    if _REDIRECT.search(page):
        raise Refused("not text: the student sent a link")
    return html_text(_CANVAS_HEADING.sub(r"\1", page, count=1))
