"""Make sure that each row of a returned sheet is about the essay that its key names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from raysys.essays.writers import Row
from raysys.review.keys import key_of_scored, split_key
from raysys.support.errors import InputError

_ROWS_NAMED = 8
_WORDS_SLACK = 0.02  # a spreadsheet may spoil a few characters in saving


@dataclass(frozen=True)
class SheetRow:
    """What a row says of its essay. Raters may have dropped any column but the key."""

    sheet: Path
    number: int
    key: str
    essay_id: str
    essay_hash: str | None
    words: int | None


@dataclass(frozen=True)
class _Problem:
    cause: str
    cure: str


_NO_SUCH_ROW = _Problem(
    "the key matches no row of {scores}", "Give the scores that were written with that sheet, unsorted and unedited."
)
_OTHER_RUN = _Problem(
    "the essay is not the one that {scores} has for that key",
    "Give the scores that were written with that sheet. If only that essay has changed since, remove its row.",
)
_MISSORTED = _Problem(
    "the key belongs to another essay than the id or the text beside it",
    "Some columns were sorted without the others. Undo that, or ask for the marks on a fresh copy.",
)


def matched_rows(returned: Sequence[SheetRow], scores: Iterable[Row], scores_path: Path) -> dict[str, Row]:
    """The rows of the `scores` that the returned rows are about, by `row_key`. Raises, naming the returned rows,
    unless every one of them fits."""
    keys = {split_key(row.key)[0] for row in returned}
    ids = {_plain_id(row.essay_id) for row in returned}
    hashes = {row.essay_hash for row in returned}
    by_key = {}
    ids_in_batch = set()
    hashes_in_batch = set()
    for number, scored in enumerate(scores, 1):
        key = key_of_scored(number, scored)
        if key in keys:
            by_key[key] = scored
        ids_in_batch |= ids & {_plain_id(scored["essay_id"] or "")}
        hashes_in_batch |= hashes & {scored.get("text_hash")}

    faulty: defaultdict[tuple[Path, _Problem], list[int]] = defaultdict(list)
    for row in returned:
        key, _ = split_key(row.key)
        problem = _problem_with(row, by_key.get(key), ids_in_batch, hashes_in_batch)
        if problem:
            faulty[row.sheet, problem].append(row.number)
    if faulty:
        raise InputError(" ".join(_described(faulty, scores_path)) + " Nothing was merged.")
    return by_key


def _problem_with(row: SheetRow, scored: Row | None, ids: set[str], hashes: set[str | None]) -> _Problem | None:
    """Why this row does not fit the `scored` one, if it does not. A cell that a spreadsheet has changed counts
    against a row only if it now belongs to another essay."""
    if scored is None:
        return _NO_SUCH_ROW
    _, hash_in_key = split_key(row.key)
    scored_hash = scored.get("text_hash")
    is_vouched_for = bool(hash_in_key and scored_hash)
    if is_vouched_for and not str(scored_hash).startswith(hash_in_key):
        return _OTHER_RUN
    sheet_id = _plain_id(row.essay_id)
    if sheet_id and sheet_id in ids and sheet_id != _plain_id(scored["essay_id"] or ""):
        return _MISSORTED
    if row.essay_hash is None or row.essay_hash == scored_hash:
        return None
    if row.essay_hash in hashes:
        return _MISSORTED
    # An older sheet or older scores have no hash, which leaves the essay's length.
    scored_words = scored.get("words") or 0
    is_as_long = "words" not in scored or abs((row.words or 0) - scored_words) <= _WORDS_SLACK * scored_words
    return None if is_vouched_for or is_as_long else _OTHER_RUN


def _plain_id(essay_id: str) -> str:
    """The id without what a spreadsheet may change: an apostrophe in front, letter case and leading zeros."""
    written = essay_id.strip()
    plain = written.lstrip("'").casefold().lstrip("0")
    return plain or written[:1]  # an id of zeros alone is still an id


def _described(faulty: dict[tuple[Path, _Problem], list[int]], scores_path: Path) -> Iterator[str]:
    """For each sheet and problem, the rows that have it, with its cause and cure."""
    for (sheet, problem), numbers in faulty.items():
        rows = ", ".join(map(str, numbers[:_ROWS_NAMED]))
        more = f" and {len(numbers) - _ROWS_NAMED:,} more" if len(numbers) > _ROWS_NAMED else ""
        cause = problem.cause.format(scores=scores_path)
        yield f"{sheet}, row{'s' * (len(numbers) > 1)} {rows}{more}: {cause}. {problem.cure}"
