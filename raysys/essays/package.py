"""Unpack and parse within limits, since a small file can hold a great deal."""

import lzma
import zlib
from typing import IO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

MAX_BYTES = 50_000_000
MAX_MARKUP_BYTES = 10_000_000
MAX_TAGS = 400_000  # enough for the longest essay, with every word formatted apart
MAX_PACKING = 100  # real tables pack to between a third and a twentieth
TOO_MUCH_MARKUP = f"too long: the limit for a document's markup is {MAX_MARKUP_BYTES:,} bytes"
# How the ZIP and XML readers report damage. A password is a RuntimeError, and bad XML a SyntaxError.
DAMAGE = (
    *(BadZipFile, zlib.error, lzma.LZMAError, EOFError, OverflowError),
    *(RuntimeError, SyntaxError, LookupError, ValueError, StopIteration),
)


class Refused(Exception):
    """A document that is not to be scored. The message is its row's reason."""


def read_bounded(file: IO[bytes], limit: int) -> bytes:
    """All of a file. Raises `Refused` if it has more than `limit` bytes."""
    content = file.read(limit + 1)
    if len(content) > limit:
        raise Refused(f"too long: the limit for such a file is {limit:,} bytes, packed or unpacked")
    return content


class Package:
    """The files, or parts, inside the ZIP that a DOCX or ODT file is. The limits are on all that is read together."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._bytes_read = 0
        self._tags_read = 0

    def __contains__(self, name: str) -> bool:
        return name in self._archive.namelist()

    def read(self, name: str) -> bytes:
        """The bytes of a part. Raises `Refused` once the parts that were read pass a limit."""
        with self._archive.open(name) as part:
            content = part.read(MAX_MARKUP_BYTES - self._bytes_read + 1)
        self._bytes_read += len(content)
        self._tags_read += content.count(b"<")
        if self._bytes_read > MAX_MARKUP_BYTES:
            raise Refused(TOO_MUCH_MARKUP)
        if self._tags_read > MAX_TAGS:
            raise Refused(f"too long: the limit for a document's markup is {MAX_TAGS:,} tags")
        return content

    def xml(self, name: str) -> ElementTree.Element:
        """The tree of a part, without namespaces, which differ between the versions of a format."""
        content = self.read(name)
        if b"<!ENTITY" in content:
            raise ValueError("no word processor declares entities, which can swell without limit")
        root = ElementTree.fromstring(content)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        return root
