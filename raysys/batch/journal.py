"""The finished rows of a batch, kept beside its output, so that a run that was cut short can go on."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from raysys.essays.writers import Row
from raysys.support.errors import InputError
from raysys.support.files import remove, whole_or_nothing
from raysys.support.locations import is_local

_IDENTITY, _LOCK = "batch.json", "lock"


def part_rows(count: int) -> int:
    """Small enough that little is lost, and large enough that a store is not flooded with files."""
    return min(max(count // 50, 16), 512)


class Journal:
    """Rows count from 1. A part holds a fixed range of them, and is saved once all are there."""

    def __init__(self, folder: Path, count: int) -> None:
        self.folder, self._count = folder, count
        self._part_rows = part_rows(count)
        self._finished: set[int] = set()
        self._open: dict[int, dict[int, Row]] = {}
        self.resumed = 0
        self.failed_before: set[int] = set()

    def load(self) -> None:
        """`error` rows are not taken up, and nor is a damaged part, so they are done again."""
        saved = {path.name for path in self.folder.iterdir()}
        for part in self._parts():
            if self._path(part).name in saved:
                stored = self._read(part)
                rows = {number: row for number, row in stored.items() if row["status"] != "error"}
                self.failed_before |= stored.keys() - rows.keys()
                self.resumed += len(rows)
                if len(rows) == len(self._numbers(part)):
                    self._finished.add(part)
                else:
                    self._open[part] = rows

    @property
    def has_parts(self) -> bool:
        return bool(self._finished or self.resumed or self.failed_before)

    def has(self, number: int) -> bool:
        part = (number - 1) // self._part_rows
        return part in self._finished or number in self._open.get(part, ())

    def add(self, number: int, row: Row) -> None:
        part = (number - 1) // self._part_rows
        rows = self._open.setdefault(part, {})
        rows[number] = row
        if len(rows) == len(self._numbers(part)):
            with whole_or_nothing(self._path(part), overwrite=True) as draft:
                draft.write_text(json.dumps([rows[at] for at in self._numbers(part)]))
            self._finished.add(part)
            del self._open[part]

    def rows(self) -> Iterator[Row]:
        """Exactly one for each input row, in order, or an exception."""
        for part in self._parts():
            rows = self._read(part) if part in self._finished else {}
            if not rows:
                raise InputError(
                    f"Of {self._count:,} rows, some from row {self._numbers(part)[0]:,} on did not come back, "
                    "so nothing was written. Run the same command again."
                )
            yield from rows.values()

    def _parts(self) -> range:
        return range(-(-self._count // self._part_rows))

    def _numbers(self, part: int) -> range:
        return range(part * self._part_rows + 1, min((part + 1) * self._part_rows, self._count) + 1)

    def _path(self, part: int) -> Path:
        return self.folder / f"rows-{self._numbers(part)[0]:09}.json"

    def _read(self, part: int) -> dict[int, Row]:
        try:
            return dict(zip(self._numbers(part), json.loads(self._path(part).read_bytes()), strict=True))
        except (FileNotFoundError, ValueError):
            return {}


@contextmanager
def open_journal(output: Path, count: int, identity: Mapping[str, str], restart: bool) -> Iterator[Journal]:
    """`identity` holds all that shapes the rows. Finished rows outlive a block that fails."""
    folder = output.with_name(f"{output.name}.work")
    with ExitStack() as stack:
        if is_local(folder):
            stack.enter_context(_locked(folder))
        held = list(folder.iterdir()) if folder.exists() else []
        if any(path.name not in (_IDENTITY, _LOCK) and not path.name.startswith(("rows-", ".")) for path in held):
            raise InputError(f"{folder} holds files that are not ours. Move it, or choose another output name.")
        parts = [path for path in held if path.name.startswith("rows-")]
        if parts and not restart:
            _check_same(folder, identity)
        else:
            for path in parts:
                remove(path)
            with whole_or_nothing(folder / _IDENTITY, overwrite=True) as draft:
                draft.write_text(json.dumps(identity))
        journal = Journal(folder, count)
        journal.load()
        try:
            yield journal
        except BaseException:
            if not journal.has_parts:
                remove(folder)
            raise
        remove(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, however that happens."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / _LOCK).acquire(timeout=0)
    except Timeout as error:
        raise InputError(f"Another run is at work in {folder}. Wait for it, or choose another output.") from error
    except OSError as error:
        raise InputError(f"Cannot use {folder}: {error.strerror}. Choose another output name.") from error
    with lock:
        yield


def _check_same(folder: Path, identity: Mapping[str, str]) -> None:
    try:
        stored = json.loads((folder / _IDENTITY).read_bytes())
    except (FileNotFoundError, ValueError):
        stored = {}
    if changed := [name for name, value in identity.items() if stored.get(name) != value]:
        raise InputError(
            f"{folder} holds an unfinished run with another {' and '.join(changed)}. "
            "Run the original command to finish it, or pass --restart to discard it."
        )
