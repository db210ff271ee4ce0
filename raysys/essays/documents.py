"""One essay in a file of its own, as learning platforms hand them out."""

import io
import re
from collections.abc import Callable
from typing import IO

from raysys.essays.docx import read_docx
from raysys.essays.encodings import marked_encoding, page_encoding
from raysys.essays.odt import read_odt
from raysys.essays.package import DAMAGE, MAX_BYTES, Refused, read_bounded
from raysys.essays.record import ENCODING_CURE, GARBLED, MAX_CHARACTERS, Document, Unreadable, is_garbled
from raysys.essays.transcript import Transcript

_HTML = (".html", ".htm")
SUFFIXES = (".txt", ".md", *_HTML, ".docx", ".odt", ".pdf")
_MAX_PLAIN_BYTES = 4 * MAX_CHARACTERS  # a character takes up to four bytes
_MAX_HTML_CHARACTERS = 2_000_000

# Canvas heads a typed answer with "assignment: student", and frames the answer in a styled box.
_CANVAS_HEADING = re.compile(r"(<title>([^<]*+)</title>\s*+</head>\s*+<body>\s*+)<h1>\2</h1>(?=\s*+<div style=)")
_REDIRECT = re.compile(r"<meta http-equiv=.?refresh", re.I)
_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=]{100,}+")


def read_document(open_file: Callable[[], IO[bytes]], suffix: str, encoding: str) -> Document | Unreadable:
    """Return a file's essay, or why it cannot be read."""
    if suffix not in SUFFIXES:
        return Unreadable("not text: beside other essays, only .txt, .md, .html, .docx, .odt and .pdf files are read")
    try:
        with open_file() as file:
            content = read_bounded(file, _MAX_PLAIN_BYTES if suffix == ".txt" else MAX_BYTES)
        return _parse(content, suffix, encoding)
    except Refused as refusal:
        return Unreadable(str(refusal))
    except DAMAGE:
        return Unreadable("unreadable: the file is damaged, or has a password")
    except (FileNotFoundError, PermissionError) as error:  # a network fault is no essay's, so it stops the run
        return Unreadable(f"unreadable: {error.strerror or 'it cannot be opened'}")


def _parse(content: bytes, suffix: str, encoding: str) -> Document:
    """Take the text from a file's bytes, by the format that its suffix names."""
    if suffix == ".docx":
        return read_docx(content)
    if suffix == ".odt":
        return read_odt(content)
    if suffix == ".pdf":
        from raysys.essays.pdf import read_pdf

        return read_pdf(content)
    declared = marked_encoding(content) or (page_encoding(content) if suffix in _HTML else None)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), declared or encoding, newline="").read()
    except UnicodeError as error:
        cure = f"It says that it is in {declared}. Ask for it again" if declared else ENCODING_CURE
        raise Refused(f"not text: a wrong encoding. {cure}") from error
    if not declared and is_garbled(text, encoding):
        raise Refused(GARBLED)
    if suffix == ".txt":
        return Document(text)
    text = _PICTURE.sub("", text)
    return Document(text) if suffix == ".md" else _read_page(text)


def _read_page(page: str) -> Document:
    """Take the text from an HTML file, without the heading that Canvas adds."""
    if len(page) > _MAX_HTML_CHARACTERS:
        raise Refused(f"too long: the limit for HTML is {_MAX_HTML_CHARACTERS:,} characters, without its pictures")
    if _REDIRECT.search(page):
        raise Refused("not text: the student sent a link")
    transcript = Transcript()
    transcript.add_html(_CANVAS_HEADING.sub(r"\1", page, count=1))
    return transcript.document()
