"""Keep a sheet that people have typed in from being replaced."""

from pathlib import Path

from raysys.essays.columns import Columns, is_blank, name_key
from raysys.essays.readers import Source
from raysys.essays.skipped import Skipped
from raysys.essays.tables import SUFFIXES
from raysys.review.sheet_columns import CODES, EARLIER_MARKS, LEADING
from raysys.support.errors import InputError

_WRITTEN_BY_US = set(map(name_key, (*LEADING, CODES, EARLIER_MARKS)))


def refuse_if_filled_in(path: Path, cure: str, is_a_sheet: bool = False) -> None:
    """Raise if this file holds what raters have typed, with `cure` as the advice.

    `is_a_sheet` says that the path is meant for a review sheet. A file there that we cannot read is then refused too.
    """
    if path.suffix.lower() not in SUFFIXES or not path.is_file():
        return
    try:
        is_filled_in = _is_filled_in(path, is_a_sheet)
    except InputError:
        is_filled_in = is_a_sheet
    if is_filled_in:
        raise InputError(f"{path} holds what raters have typed, so it is never replaced. {cure}")


def _is_filled_in(path: Path, is_a_sheet: bool) -> bool:
    """Whether any cell holds text that we did not put there."""
    # Only whether a cell is empty matters, so any encoding that takes every byte will do.
    source = Source(path, Columns(keep=("key", "scale"), needs_text=False), "latin-1")
    skipped = Skipped()
    rows = source.table(skipped)
    names = list(map(name_key, next(rows)))
    has_marks = any(name.startswith(("humanscore", "adjudicated")) for name in names)
    if not ("key" in names and has_marks):
        return is_a_sheet and any(names)
    ours = {place for place, name in enumerate(names) if name in _WRITTEN_BY_US or name.startswith("scaletrait")}
    has_typing = any(not is_blank(cell) for row in rows for place, cell in enumerate(row) if place not in ours)
    return has_typing or bool(skipped.names)  # such as another tab, or a note above the header
