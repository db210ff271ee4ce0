"""Paths that may be URIs of any fsspec store, such as `s3://bucket/key`, and may hold a glob."""

import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from raysys.support.errors import InputError

_WILDCARD = re.compile(r"[*?\[]")
_SQUEEZED_URI = re.compile(r"^(s3a?|gs|gcs|az|abfss?|hdfs):/(?!/)")  # as `pathlib.Path` leaves one
_LONGEST_NUMBER = 24  # digits
_LITTER = re.compile(r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini")


def location(text: str) -> Path:
    """The `Path` for this text, or for a URI an object that acts as one. Its store is tried at once, to fail early."""
    text = _SQUEEZED_URI.sub(r"\1://", text)
    if "://" not in text:
        return Path(text)
    from upath import UPath

    avoid_metadata_address()
    try:
        path = UPath(text)
        path.exists()
    except Exception as error:  # each store has exceptions of its own
        raise InputError(
            f"Cannot reach {text} ({type(error).__name__}). Check the address and the credentials, "
            "and that the store's package, such as s3fs, is installed."
        ) from error
    return Path(path.path) if path.protocol in ("file", "local") else cast(Path, path)


def avoid_metadata_address() -> None:
    """Stop an S3 client that lacks keys from asking the cloud's metadata address, which the user has not named."""
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")


def is_local(path: Path) -> bool:
    """Whether the path is on this machine. One in a store only acts as a `Path`."""
    return isinstance(path, Path)


def forget_listings(path: Path) -> None:
    """Make a store's client forget what it has listed, since other machines may have written there."""
    if not is_local(path):
        store: Any = path
        store.fs.invalidate_cache()


def names_in(folder: Path) -> set[str]:
    """The names in a folder as they are now, and none if it does not exist."""
    forget_listings(folder)
    return {path.name for path in folder.iterdir()} if folder.exists() else set()


@contextmanager
def local_copy(folder: Path) -> Iterator[Path]:
    """The folder itself, or if it is in a store, its files on this machine."""
    if is_local(folder):
        yield folder
        return
    with tempfile.TemporaryDirectory() as place:
        copy = Path(place, folder.name)
        copy.mkdir()
        for name in names_in(folder):
            (copy / name).write_bytes((folder / name).read_bytes())
        yield copy


def is_pattern(path: Path) -> bool:
    """Whether the path has a wildcard, and is not the very name of a file."""
    return bool(_WILDCARD.search(str(path))) and not path.exists()


def pattern_root(path: Path) -> Path:
    """The deepest folder of a pattern that has no wildcard."""
    return next(parent for parent in path.parents if not is_pattern(parent))


def files_in(path: Path, on_hidden: Callable[[str], None] = lambda name: None) -> dict[str, Path]:
    """The files below a folder or matching a glob, with part-2 before part-10.

    Each is keyed by its path from that folder, or from the glob's `pattern_root`. Hidden files go to `on_hidden`."""
    root = pattern_root(path) if is_pattern(path) else path
    depth = len(root.parts)
    matches = root.glob("/".join(path.parts[depth:])) if is_pattern(path) else [path]
    named = {"/".join(file.parts[depth:]): file for match in matches for file in _walk(match)}
    return {name: named[name] for name in visible_in_order(list(named), on_hidden)}


def _walk(path: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Each file at or below this path. A hidden folder, which may be vast, is yielded itself and not entered.
    Unlike `rglob`, it follows a linked folder and raises for one that it may not read, so no essay is missed."""
    if not path.is_dir() or (above and _LITTER.fullmatch(path.name)):
        yield path
    elif path.resolve() not in above:
        for child in path.iterdir():
            yield from _walk(child, (*above, path.resolve()))


def visible_in_order(names: list[str], on_hidden: Callable[[str], None]) -> list[str]:
    """The names, with part-2 before part-10. What systems and editors leave about goes to `on_hidden` instead."""
    visible = []
    for name in sorted(names, key=_natural_order):
        if any(_LITTER.fullmatch(part) for part in name.split("/")):
            on_hidden(name)
        else:
            visible.append(name)
    return visible


def _natural_order(name: str) -> tuple[str, str]:
    """A key for sorting, under which the numbers in names compare by their value."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(_LONGEST_NUMBER), name), name
