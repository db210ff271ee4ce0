"""The key that ties a row of a sheet to one essay of one batch."""

from raysys.essays.writers import Row
from raysys.support.files import text_hash

_ROW_CHECK_LENGTH = 6  # characters of the hash of the id and the model
_TEXT_CHECK_LENGTH = 9  # and of the essay's hash


def review_key(number: int, essay_id: str, model: str, essay_hash: str) -> str:
    """The key of an essay's row on a sheet: its `row_key`, and the start of its `text_hash`.

    It still finds the essay where ids repeat, or a spreadsheet has turned 007 into 7.
    """
    return f"{row_key(number, essay_id, model)}-{essay_hash[:_TEXT_CHECK_LENGTH]}"


def row_key(number: int, essay_id: str, model: str) -> str:
    """The first part of a key: the row's number, and a short hash of the essay's id and the model."""
    plain_id = essay_id.lstrip("'")  # CSV output may have added an apostrophe
    return f"r{number}-{text_hash([plain_id, model])[:_ROW_CHECK_LENGTH]}"


def key_of_scored(number: int, scored: Row) -> str:
    """The `row_key` of this row of a scores file. Rows count from 1."""
    return row_key(number, scored["essay_id"] or "", scored["model"])


def split_key(key: str) -> tuple[str, str]:
    """A key's `row_key`, and the start of its essay's hash. Older sheets have only the first."""
    row, _, rest = key.lower().partition("-")
    check, _, essay_hash = rest.partition("-")
    return f"{row}-{check}", essay_hash
