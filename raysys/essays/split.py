"""Which essays of a labelled corpus are for training, and which are held out."""

import csv
import re
from collections.abc import Set
from pathlib import Path

from raysys.essays.brat import fault, read_lines
from raysys.essays.columns import name_key

SPLIT_FILE = "train-test-split.csv"
# The part that each usual word stands for.
PARTS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "development", "val", "valid", "validation"), "dev"),
    **dict.fromkeys(("test", "testing"), "test"),
}
_OTHER_SEPARATOR = re.compile(r"[;\t|]")
_BRAT_SUFFIX = re.compile(r"\.(txt|ann)$", re.IGNORECASE)


def held_out_names(folder: Path, names: Set[str], notes: list[str]) -> set[str]:
    """Those of these essays that a split file marks TEST, if there is one in this folder or beside it.
    Adds to `notes` if the file leaves some essays out."""
    path = next((path for path in (folder / SPLIT_FILE, folder.parent / SPLIT_FILE) if path.exists()), None)
    if path is None:
        return set()
    parts = _read_parts(path, names)
    unlisted = sorted(names - set(parts))
    if unlisted:
        notes.append(f"{path} does not list {len(unlisted):,} essays, such as {unlisted[0]!r}. They are for training.")
    return {name for name, part in parts.items() if part == "test"}


def _read_parts(path: Path, names: Set[str]) -> dict[str, str]:
    """Whether each listed essay is for train, dev or test. Cells are told by what they hold, in any order."""
    name_by_key = {name.casefold(): name for name in names}
    parts: dict[str, str] = {}
    for number, line in enumerate(read_lines(path), 1):
        cells = next(csv.reader([_OTHER_SEPARATOR.sub(",", line)], skipinitialspace=True))
        keys = (_BRAT_SUFFIX.sub("", cell.strip()).casefold() for cell in cells)
        name = next((name_by_key[key] for key in keys if key in name_by_key), None)
        if name is None:  # a title, the header, or an essay of another folder
            continue
        named_parts = {PARTS[key] for key in map(name_key, cells) if key in PARTS}
        if len(named_parts) != 1:
            raise fault(path, number, f"{name!r} must be marked either TRAIN or TEST")
        (part,) = named_parts
        if parts.setdefault(name, part) != part:
            raise fault(path, number, f"an earlier line puts {name!r} in another part")
    return parts
