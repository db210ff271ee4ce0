"""One essay in a file of its own: text, HTML or DOCX, as learning platforms hand them out."""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from typing import IO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from raysys.essays.record import Unreadable
from raysys.text.markup import html_text

SUFFIXES = (".txt", ".md", ".html", ".htm", ".docx")
ENCODING_CURE = "Name its encoding with --encoding, such as cp1252 or utf-16"
MAX_BYTES = 50_000_000
# How the ZIP and XML readers report damage. A password is a RuntimeError, and bad XML a SyntaxError.
DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, SyntaxError, LookupError, ValueError, StopIteration)

# Canvas heads a typed answer with "assignment: student", and frames the answer in a styled box.
_CANVAS_HEADING = re.compile(r"(<title>([^<]*+)</title>\s*+</head>\s*+<body>\s*+)<h1>\2</h1>(?=\s*+<div style=)")
_REDIRECT = re.compile(r"<meta http-equiv=.?refresh", re.I)
_MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Tracked deletions, formatting, and what floats beside the text.
_NOT_THE_ESSAY = {"del", "moveFrom", "pPr", "rPr", "drawing", "pict", "AlternateContent"}


class _TooLarge(Exception):
    pass


def read_document(open_file: Callable[[], IO[bytes]], suffix: str, encoding: str) -> str | Unreadable:
    if suffix not in SUFFIXES:
        return Unreadable("not text: beside other essays, only .txt, .md, .html and .docx files are read")
    try:
        with open_file() as file:
            content = _bounded(file)
        if suffix == ".docx":
            return _docx_text(content)
        text = content.decode(encoding)
    except _TooLarge:
        return Unreadable(f"too long: the limit for a file is {MAX_BYTES:,} bytes")
    except UnicodeError:
        return Unreadable(f"not text: a wrong encoding. {ENCODING_CURE}")
    except DAMAGE:
        return Unreadable("unreadable: the file is damaged, or has a password")
    except (FileNotFoundError, PermissionError) as error:  # a network fault is no essay's, so it stops the run
        return Unreadable(f"unreadable: {error.strerror or 'it cannot be opened'}")
    if suffix in (".txt", ".md"):
        return text
    if _REDIRECT.search(text):
        return Unreadable("not text: the student sent a link")
    return html_text(_CANVAS_HEADING.sub(r"\1", text, count=1))


def _bounded(file: IO[bytes]) -> bytes:
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise _TooLarge
    return content


def _docx_text(content: bytes) -> str:
    """The body with every tracked change accepted. Headers, footnotes and comments are other parts."""
    with ZipFile(io.BytesIO(content)) as package:
        relations = ElementTree.fromstring(_bounded(package.open("_rels/.rels")))
        main = next(r.attrib["Target"] for r in relations if r.attrib["Type"].endswith("/officeDocument"))
        document = ElementTree.fromstring(_bounded(package.open(main.lstrip("/"))))
    return "".join(_visible(document)).strip()


def _visible(element: ElementTree.Element) -> Iterator[str]:
    name = element.tag.rpartition("}")[2]
    if name in _NOT_THE_ESSAY or _is_hidden(element):
        return
    yield element.text or "" if name == "t" else _MARKS.get(name, "")
    for child in element:
        yield from _visible(child)
    if name == "p" and all(element.find(f"{{*}}pPr/{{*}}rPr/{{*}}{gone}") is None for gone in ("del", "moveFrom")):
        yield "\n\n"


def _is_hidden(element: ElementTree.Element) -> bool:
    """A rater would not see hidden text, so it must not earn marks."""
    vanish = element.find("{*}rPr/{*}vanish")
    return vanish is not None and not {"0", "false", "off"} & set(vanish.attrib.values())
