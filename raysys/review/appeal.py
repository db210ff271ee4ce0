"""Find a stored row and its essay, and hold the row against what the model makes of that essay today."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from raysys.batch.columns import read_results, traits_in
from raysys.essays.documents import read_document
from raysys.essays.readers import Source, open_bytes, reading
from raysys.essays.record import Document, Essay, contents_of
from raysys.essays.writers import Row
from raysys.scoring.prompts import TRAIT
from raysys.scoring.scale import Scale
from raysys.support.errors import InputError
from raysys.text.hashing import essay_hash

_NEEDED_COLUMNS = ("essay_id", "prompt", "status", "score", "raw_score", "model")
_ROWS_SHOWN = 8
# Raw scores are the same if they differ by less than these shares of the scale. Another type of CPU moves them a
# little, but where no hash vouches for the text, only all but equal ones show that it is the same essay.
_SAME_RAW_SCORE = 0.01
_SAME_RAW_SCORE_WITH_NO_HASH = 0.0002


@dataclass(frozen=True)
class StoredRow:
    number: int  # from 1
    cells: Row

    @property
    def id(self) -> str:
        return self.cells["essay_id"] or ""

    @property
    def text_hash(self) -> str | None:
        """The hash of the essay that was scored. None in the outputs of earlier releases."""
        return self.cells.get("text_hash")


def find_row(scores: Source, essay_id: str | None, number: int | None) -> StoredRow:
    """Find the one row of an output of `score` or `merge` that has this id, this number, or both."""
    columns, rows = read_results(scores, ("essay_id",))
    if missing := [name for name in _NEEDED_COLUMNS if name not in columns]:
        raise InputError(f"{scores.path} has no column {missing[0]!r}. Give a table that `raysys score` wrote.")
    numbered = (StoredRow(row_number, cells) for row_number, cells in enumerate(rows, 1))
    matches = [
        row for row in numbered if number in (None, row.number) and (essay_id is None or _is_same_id(row.id, essay_id))
    ]
    exact_matches = [row for row in matches if row.id == essay_id]
    matches = exact_matches or matches
    if not matches:
        wanted = [f"row {number}" if number else "row", *([] if essay_id is None else [f"with the id {essay_id!r}"])]
        raise InputError(f"{scores.path} has no {' '.join(wanted)}. Check --id and --row.")
    if len(matches) > 1:
        numbers = ", ".join(str(row.number) for row in matches[:_ROWS_SHOWN])
        raise InputError(f"{len(matches):,} rows have the id {essay_id!r} (rows {numbers}). Choose one with --row.")
    return matches[0]


def find_essay(source: Source, stored: StoredRow) -> Essay:
    """Find the essay of a stored row, by its id, or failing that by its hash, or as the only one there is."""

    def is_its_text(essay: Essay) -> bool:
        return essay_hash(essay.text) == stored.text_hash

    same_id = [essay for essay in _essays_of(source) if _is_same_id(essay.id, stored.id)]
    # An id that is only a row number changes when the file is sorted.
    id_is_no_guide = all(essay.id == str(essay.row) and not is_its_text(essay) for essay in same_id)
    if stored.text_hash and id_is_no_guide:
        for essay in _essays_of(source):
            if is_its_text(essay) and not essay.problem:
                return replace(essay, name="", email="")  # under another id, they may be another student's
    if same_id:  # ids may repeat
        return max(same_id, key=lambda essay: (is_its_text(essay), essay.id == stored.id, essay.row == stored.number))
    first_essays = list(islice(_essays_of(source), 2))
    if len(first_essays) != 1:
        raise InputError(f"{source.path} has no essay with the id {stored.id!r}. Give the file that was scored.")
    return first_essays[0]


def differences(stored: StoredRow, today: Row, scale: Scale | None) -> Iterator[str]:
    """Say each way in which today's row differs from the stored one. The score is reproduced if there is none."""
    then = stored.cells
    if stored.text_hash and stored.text_hash != today["text_hash"]:
        yield "this text is not the one that was scored"
    if then["status"] != "scored" or today["status"] != "scored" or not scale:
        if then["status"] != today["status"] or then["status"] == "error":
            yield f"the essay was {describe(then)} and is now {describe(today)}"
        return
    share = _SAME_RAW_SCORE if stored.text_hash else _SAME_RAW_SCORE_WITH_NO_HASH
    if then["score"] != today["score"] or abs(then["raw_score"] - today["raw_score"]) > share * (
        scale.high - scale.low
    ):
        yield f"the essay was {describe(then)} and is now {describe(today)}"
    for trait in traits_in(today):
        column = TRAIT + trait
        if then.get(column) is not None and then[column] != today[column]:
            yield f"the trait {trait!r} was {then[column]:g} and is now {today[column]:g}"


def describe(row: Row) -> str:
    """A row's outcome in a few words, such as `scored 4 (raw 3.81)`."""
    if row["status"] == "scored":
        return f"scored {row['score']:g} (raw {row['raw_score']:g})"
    return f"not scored ({row.get('reason') or row['status']})"


def _essays_of(source: Source) -> Iterator[Essay]:
    """Read a batch's input, or one student's file."""
    path = source.path
    if source.frame is None and path.suffix.lower() == ".txt" and path.is_file():
        with reading(path), path.open("rb") as file:
            is_table = b"\t" in file.readline().strip()  # a spreadsheet also saves .txt, with tabs in its header
        if not is_table:
            contents = contents_of(read_document(partial(open_bytes, path), ".txt", source.codec()), source.encoding)
            if not isinstance(contents, Document):
                raise InputError(f"{path} cannot be read as an essay ({contents.reason}).")
            return iter([Essay(1, path.stem, contents.text, flags=contents.flags, left_out=contents.left_out)])
    return source.read()


def _is_same_id(first: str, second: str) -> bool:
    """Whether two ids are equal, apart from an apostrophe that our CSV put in front, or a number's leading zeros."""
    first, second = (essay_id.strip().lstrip("'") for essay_id in (first, second))
    return first == second or (first.isdecimal() and second.isdecimal() and first.lstrip("0") == second.lstrip("0"))
