"""The folder `OUTPUT.work`, which holds a run's journal: lock it, check whose it is, and clear it at the end."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from raysys.batch.journal import PART_PREFIX, Journal
from raysys.support.errors import InputError
from raysys.support.files import remove, whole_or_nothing
from raysys.support.locations import is_local, names_in

_IDENTITY = "batch.json"
_LOCK = "lock"


def has_unfinished_run(output: Path) -> bool:
    return bool(_stored_identity(_folder_of(output)))


@contextmanager
def open_journal(output: Path, identity: Mapping[str, str], restart: bool) -> Iterator[Journal]:
    """Give the journal for this output. It is removed when the block succeeds, and its parts outlive one that fails.

    `identity` holds all that shapes the rows. An unfinished run is taken up only if it had the same.
    """
    folder = _folder_of(output)
    journal = Journal(folder)
    with _locked(folder) if is_local(folder) else nullcontext():
        if not all(map(_is_ours, names_in(folder))):
            raise InputError(f"{folder} holds files that are not ours. Move it, or choose another output name.")
        if journal.has_parts() and not restart:
            _check_same_run(folder, identity)
        else:
            _start_afresh(folder, identity)
        succeeded = False
        try:
            yield journal
            succeeded = True
        finally:
            if succeeded or not journal.has_parts():
                _clear(folder)


def _folder_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.work")


def _is_ours(name: str) -> bool:
    """Whether a run could have made a file of this name. A hidden one is a draft that was still being written."""
    return name in (_IDENTITY, _LOCK) or name.startswith((PART_PREFIX, "."))


def _stored_identity(folder: Path) -> dict[str, str]:
    try:
        return json.loads((folder / _IDENTITY).read_bytes())
    except (OSError, ValueError):
        return {}


def _check_same_run(folder: Path, identity: Mapping[str, str]) -> None:
    """Raise unless the unfinished run in this folder had the same input, model, options and versions."""
    stored = _stored_identity(folder)
    changed = [name for name, value in identity.items() if stored.get(name) != value]
    if changed:
        raise InputError(
            f"{folder} holds an unfinished run with another {' and '.join(changed)}. "
            "Run the original command to finish it, or pass --restart to discard it."
        )


def _start_afresh(folder: Path, identity: Mapping[str, str]) -> None:
    """Discard any saved parts, and store the new run's identity."""
    for name in names_in(folder):
        if name.startswith(PART_PREFIX):
            remove(folder / name)
    with whole_or_nothing(folder / _IDENTITY, overwrite=True) as draft:
        draft.write_text(json.dumps(identity))


def _clear(folder: Path) -> None:
    """Remove all but the lock, which is still held."""
    if is_local(folder):
        for name in names_in(folder) - {_LOCK}:
            remove(folder / name)
    else:
        remove(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, which the system frees when its holder dies, however that happens.

    A folder that is left with nothing else goes only once the lock is closed, since Windows removes no open file.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout as error:
        raise InputError(f"Another run is at work in {folder}. Wait for it, or choose another output.") from error
    except OSError as error:
        raise InputError(f"Cannot use {folder}: {error.strerror}. Choose another output name.") from error
    try:
        with lock:
            yield
    finally:
        if names_in(folder) <= {_LOCK}:
            with suppress(OSError):  # another run may have just begun there
                (folder / _LOCK).unlink(missing_ok=True)
                folder.rmdir()
