"""The files in a ZIP, by the names that its listing shows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZipFile, ZipInfo

from raysys.essays.package import DAMAGE, MAX_BYTES, Refused
from raysys.support.errors import InputError

Openers = dict[str, Callable[[], IO[bytes]]]
_UTF8_FLAG = 0x800  # the bit by which a ZIP says that a name is in UTF-8


@contextmanager
def open_archive(path: Path) -> Iterator[Openers]:
    """Give a function that opens each file of the ZIP, by the file's name."""
    try:
        with path.open("rb") as file, ZipFile(file) as archive:
            named = [(_listed_name(member), member) for member in archive.infolist()]
            files = [(name, member) for name, member in named if member.file_size or not name.endswith("/")]
            if len(dict(files)) < len(files):
                raise InputError(f"{path} holds two files of one name. Unpack it, keeping both, and give the folder.")
            yield {name: partial(_open, archive, member) for name, member in files}
    except DAMAGE as error:
        raise InputError(f"{path} is not a whole ZIP file. Download it again.") from error


def _listed_name(member: ZipInfo) -> str:
    """Return a member's name as its maker saw it, with forward slashes."""
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        # macOS and Linux write UTF-8 without saying so. Names from Windows are not valid as UTF-8, and stay.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/").removeprefix("./")


def _open(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.file_size > MAX_BYTES:
        raise Refused(f"too long: the limit for a file is {MAX_BYTES:,} bytes")
    return archive.open(member)
