"""Hashing files, and writing them whole or not at all."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from raysys.errors import RaysysError


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def text_hash(parts: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(ascii(part).encode() + b"\n")
    return digest.hexdigest()


def cache_folder() -> Path:
    shared = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("RAYSYS_CACHE") or shared / "raysys")


def check_apart(output: Path, *others: Path) -> None:
    for other in others:
        if other.resolve() in (output.resolve(), *output.resolve().parents):
            raise RaysysError(f"{output} would overwrite or join {other}. Write it somewhere else.")


def check_output(path: Path, overwrite: bool) -> None:
    """Fail now rather than after hours of work."""
    if path.exists() and not overwrite:
        raise RaysysError(f"{path} already exists. Choose another name, or pass --overwrite to replace it.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise RaysysError(f"Cannot write in {path.parent}: {error.strerror}. Choose another place.") from error


@contextmanager
def whole_or_nothing(path: Path, overwrite: bool = False) -> Iterator[Path]:
    """Yield a place for a file or folder, which takes the name `path` only if the block succeeds."""
    check_output(path, overwrite)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as staging:
        draft = Path(staging) / f"draft{path.suffix}"
        yield draft
        check_output(path, overwrite)  # it may have appeared while we worked
        if path.is_dir() and draft.is_dir():
            path.rename(Path(staging) / "replaced")
        draft.replace(path)
