"""Hashing files, and writing them whole or not at all."""

import glob
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from raysys.support.errors import InputError
from raysys.support.locations import forget_listings, is_local, is_pattern


def file_hash(path: Path) -> str:
    """The SHA-256 of a file, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def text_hash(parts: Iterable[object]) -> str:
    """The SHA-256 of these values as Python prints them, in order."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(ascii(part).encode() + b"\n")
    return digest.hexdigest()


def cache_folder() -> Path:
    """`RAYSYS_CACHE`, or else a folder in the user's cache."""
    shared = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("RAYSYS_CACHE") or shared / "raysys")


def make_in_cache(folder: Path) -> None:
    """Make this folder of the cache, and be sure that it takes files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(
            f"Cannot write in the cache {folder}: {error.strerror}. Set RAYSYS_CACHE to a folder that takes files."
        ) from error


def check_apart(output: Path, *others: Path) -> None:
    """Raise `InputError` if the output is one of the others, lies inside one, or matches one that is a pattern."""
    for other in others:
        places = [str(place) for place in (output.resolve(), *output.resolve().parents)]
        if str(other.resolve()) in places or (is_pattern(other) and _any_matches(places, str(other.resolve()))):
            raise InputError(f"{output} would overwrite or join {other}. Write it somewhere else.")


def _any_matches(places: list[str], pattern: str) -> bool:
    from fsspec.utils import glob_translate

    return any(re.match(glob_translate(pattern), place) for place in places)


def check_output(path: Path, overwrite: bool) -> None:
    """Raise `InputError` now, and not after hours of work, if this path may not or cannot be written."""
    if path.exists() and not overwrite:
        raise InputError(f"{path} already exists. Choose another name, or pass --overwrite to replace it.")
    if not is_local(path):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"Cannot write in {path.parent}: {error.strerror}. Choose another place.") from error


@contextmanager
def whole_or_nothing(path: Path, overwrite: bool = False) -> Iterator[Path]:
    """Yield a place for a file or folder, which takes the name `path` only if the block succeeds."""
    check_output(path, overwrite)
    beside = path.parent if is_local(path) else None
    try:
        with tempfile.TemporaryDirectory(dir=beside, prefix=f".{path.name}.") as staging:
            draft = Path(staging) / f"draft{path.suffix}"
            yield draft
            check_output(path, overwrite)  # it may have appeared while we worked
            if is_local(path):
                _rename(draft, path)
            else:
                _upload(draft, path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror or error}. Check that place, and run again.") from error


def _rename(draft: Path, path: Path) -> None:
    """Flush the draft to disk and give it its name. A folder that it replaces is moved beside it, to be deleted."""
    files = list(draft.iterdir()) if draft.is_dir() else [draft]
    for written in files:
        with written.open("r+b") as file:
            os.fsync(file.fileno())  # or a power cut could leave the name with no content
    replaced = draft.with_name("replaced")
    try:
        if path.exists() and (path.is_dir() or draft.is_dir()):
            path.rename(replaced)
        draft.replace(path)
    finally:
        if replaced.exists() and not path.exists():  # or the old one would be deleted along with the draft
            replaced.rename(path)


def _upload(draft: Path, path: Path) -> None:
    """Copy the draft to a remote store, such as S3.

    A store shows a file only once it is whole, but a folder file by file. So a folder's files go in reverse order of
    name, which leaves `_SUCCESS` for last."""
    if draft.is_dir() and path.exists():
        remove(path)
    store: Any = path
    names = sorted((file.name for file in draft.iterdir()), reverse=True) if draft.is_dir() else [""]
    for name in names:
        store.fs.put_file(str(draft / name), f"{store.path}/{name}".rstrip("/"))


def remove(path: Path) -> None:
    """Delete a file or a whole folder, on disk or in a store."""
    if not is_local(path):
        store: Any = path
        forget_listings(path)
        store.fs.rm(glob.escape(store.path), recursive=True)  # escaped, since `rm` reads a name as a glob
    elif path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
