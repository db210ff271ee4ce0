"""Read essays whose discourse elements people have marked, from one table or two."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from raysys.essays.brat import AnnotatedEssay
from raysys.essays.columns import Columns, cell_text, name_key
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.split import PARTS
from raysys.graph import EFFECTIVENESS, ROLES, Element, Graph, Role
from raysys.support.errors import InputError

_NAMES = {
    "start": ("start", "discoursestart"),
    "end": ("end", "discourseend"),
    "role": ("role", "discoursetype"),
    "effectiveness": ("effectiveness", "discourseeffectiveness"),
    "quoted": ("discoursetext",),
    "split": ("split", "competitionset"),
}
_ROLES: dict[str, Role | None] = {role: role for role in ROLES} | {
    "concludingstatement": "conclusion",
    "unannotated": None,
}
_REQUIRED = {"start": "discourse_start", "end": "discourse_end", "role": "discourse_type"}  # as a message names them
_ROWS_NAMED = 8
_SHOWN_ID = 40  # characters
_SHOWN_CELL = 30
_MOST_OFFSET_DIGITS = 9
_MOST_CUTTING = 0.2  # the share of offsets that may fall inside a word by a rater's slip
_PARTS = PARTS | {"": "train"}
_Marked = list[tuple[Element, Essay]]  # the elements of one essay, each with the row that gave it


def read_spans(essays: Path, elements: Path, notes: list[str]) -> dict[str, list[AnnotatedEssay]]:
    """The essays with their elements, under "train", "dev" and "test".

    The two paths may be one file, with a row for each element that repeats its essay.
    Adds to `notes` what was found of offsets that disagree with their element's text.
    """
    essay_rows = _read_essays(essays)
    element_rows = _element_rows(elements, essays, essay_rows)
    texts = _texts_as_counted(elements, essay_rows, element_rows, notes)
    marked = _elements(elements, element_rows, texts, notes)
    corpus: dict[str, list[AnnotatedEssay]] = {"train": [], "dev": [], "test": []}
    for name, row in essay_rows.items():
        in_order = sorted(marked[name], key=lambda pair: pair[0].start)
        _check_overlaps(elements, in_order, texts[name])
        graph = Graph(elements=tuple(element for element, _ in in_order))
        prompt = row.kept.get("prompt", "").strip() or None
        part = _PARTS[name_key(row.kept.get("split"))]
        corpus[part].append(AnnotatedEssay(name, texts[name], graph, prompt))
    return corpus


def _read_essays(path: Path) -> dict[str, Essay]:
    """Each essay's row, by its id. Where several rows repeat an essay, it is the last."""
    rows: dict[str, Essay] = {}
    for row in _rows(path, needs_text=True):
        if row.problem:
            raise _fault(path, row, f"the essay is {row.problem}")
        if row.id in rows and rows[row.id].text != row.text:
            raise _fault(path, row, f"another essay has the id {row.id[:_SHOWN_ID]!r}")
        if name_key(row.kept.get("split")) not in _PARTS:
            raise _fault(path, row, "the split is not train, dev or test")
        rows[row.id] = row
    return rows


def _element_rows(path: Path, essays: Path, essay_rows: dict[str, Essay]) -> list[Essay]:
    """The rows that mark elements. Each must have offsets and a role, and name a known essay."""
    rows = []
    for row in _rows(path, needs_text=False):
        for name, column in _REQUIRED.items():
            if name not in row.kept:
                raise InputError(f"{path} has no column {column}. Add it.")
        if row.id not in essay_rows:
            raise _fault(path, row, f"{essays.name} has no essay {row.id[:_SHOWN_ID]!r}")
        rows.append(replace(row, text=""))  # one table repeats the essay in every row
    return rows


def _texts_as_counted(path: Path, essay_rows: dict[str, Essay], rows: list[Essay], notes: list[str]) -> dict[str, str]:
    """Each essay in the form in which its offsets were counted. Saving a table may change line ends and split accents.

    Adds to `notes` if many offsets still fall inside words. Rows that quote their text are left to `_realigned`.
    """
    offsets: defaultdict[str, list[int]] = defaultdict(list)
    for row in rows:
        if not row.kept.get("quoted", "").strip():
            offsets[row.id] += _offsets(row)
    texts = {name: _best_fitting(essay.text, offsets[name]) for name, essay in essay_rows.items()}
    cutting = sum(_cuts_a_word(texts[name], offset) for name in texts for offset in offsets[name])
    if cutting > _MOST_CUTTING * sum(map(len, offsets.values())):
        notes.append(f"{path}: {cutting:,} offsets fall inside words. Check that they count characters of these texts.")
    return texts


def _best_fitting(stored: str, offsets: list[int]) -> str:
    """The form of a text in which the most offsets fall beside a space. In a tie, it is the stored one."""
    forms = [stored, stored.replace("\r\n", "\n")]
    forms += [unicodedata.normalize("NFC", form) for form in forms]
    return max(forms, key=lambda form: sum(_is_between_words(form, offset) for offset in offsets))


def _is_between_words(text: str, offset: int) -> bool:
    """Whether the offset is beside a space, or at either end of the text."""
    return offset in (0, len(text)) or any(map(str.isspace, text[offset - 1 : offset + 1]))


def _cuts_a_word(text: str, offset: int) -> bool:
    return text[offset - 1 : offset].isalpha() and text[offset : offset + 1].isalpha()


def _elements(path: Path, rows: list[Essay], texts: dict[str, str], notes: list[str]) -> defaultdict[str, _Marked]:
    """The elements of each essay, by its id. Offsets that miss their element's text are moved to it, and noted."""
    marked = defaultdict(list)
    rows_by_outcome = defaultdict(list)
    for row in rows:
        text = texts[row.id]
        if not _offsets_agree(row, text):
            moved = _realigned(row, text)
            outcome = "were moved to it" if moved else "were kept, since the essay does not have it"
            rows_by_outcome[outcome].append(row.row)
            row = moved or row
        if element := _element(path, row, text):
            marked[row.id].append((element, row))
    for outcome, numbers in rows_by_outcome.items():
        named = ", ".join(map(str, numbers[:_ROWS_NAMED])) + (", …" if len(numbers) > _ROWS_NAMED else "")
        notes.append(f"{path}: in {len(numbers):,} rows ({named}), the offsets miss discourse_text, and {outcome}.")
    return marked


def _check_overlaps(path: Path, in_order: _Marked, text: str) -> None:
    """Raise `InputError` if two elements share more than one word. A slip of one does no harm."""
    for (before, _), (element, row) in pairwise(in_order):
        shared = text[element.start : min(before.end, element.end)]
        if len(shared.split()) > 1:
            raise _fault(path, row, "this element overlaps another")


def _rows(path: Path, needs_text: bool) -> Iterator[Essay]:
    """The table's rows. Each keeps its prompt and the columns of `_NAMES` that the table has, under our names."""
    header = list(map(cell_text, next(Source(path, Columns(needs_text=needs_text)).table())))
    if Columns().find("id", header) is None:
        raise InputError(f"{path} has no essay_id column. Add one, which says whose each element is.")
    column_for = {ours: column for column in header for ours, names in _NAMES.items() if name_key(column) in names}
    prompt_columns = [header[column] for column in Columns().candidates("prompt", header)]
    if prompt_columns and header.count(prompt_columns[0]) == 1:
        column_for["prompt"] = prompt_columns[0]
    for row in Source(path, Columns(keep=list(column_for.values()), needs_text=needs_text)).read():
        yield replace(row, kept={ours: row.kept[column] for ours, column in column_for.items()})


def _offsets(row: Essay) -> list[int]:
    """The row's start and end, with -1 for one that is no whole number."""
    cells = [row.kept[name].strip().removesuffix(".0") for name in ("start", "end")]
    return [int(cell) if cell.isdecimal() and len(cell) <= _MOST_OFFSET_DIGITS else -1 for cell in cells]


def _offsets_agree(row: Essay, text: str) -> bool:
    """Whether the essay has the row's quoted words at its offsets. A row that quotes none agrees."""
    start, end = _offsets(row)
    quoted = row.kept.get("quoted", "").split()
    return not quoted or text[start:end].split() == quoted


def _realigned(row: Essay, text: str) -> Essay | None:
    """The row with the offsets of the nearest place where the essay has its text, whatever the spacing, if any."""
    start, _ = _offsets(row)
    places = re.finditer(r"\s+".join(map(re.escape, row.kept["quoted"].split())), text)
    nearest = min(places, key=lambda place: abs(place.start() - start), default=None)
    if nearest is None:
        return None
    return replace(row, kept=row.kept | {"start": str(nearest.start()), "end": str(nearest.end())})


def _element(path: Path, row: Essay, text: str) -> Element | None:
    """The element that this row marks in the text, or None if the row says that the span has no role."""
    kind = name_key(row.kept.get("role"))
    rating = name_key(row.kept.get("effectiveness"))
    if kind not in _ROLES:
        raise _fault(path, row, f"{row.kept['role'][:_SHOWN_CELL]!r} is none of {', '.join(ROLES)}")
    role = _ROLES[kind]
    if role is None:
        return None
    effectiveness = next((known for known in EFFECTIVENESS if known == rating), None)
    if rating not in ("", "na", "nan") and not effectiveness:
        raise _fault(path, row, f"{row.kept['effectiveness'][:_SHOWN_CELL]!r} is none of {', '.join(EFFECTIVENESS)}")
    start, end = _offsets(row)
    is_within = start >= 0 and end <= len(text) + 1  # some tables count a last line end
    if not is_within or end <= start or not text[start:end].strip():
        raise _fault(path, row, "start and end mark no text of the essay")
    return Element(start, min(end, len(text)), role, effectiveness=effectiveness)


def _fault(path: Path, row: Essay, problem: str) -> InputError:
    """The error to raise for a problem in one row of a table."""
    return InputError(f"{path}, row {row.row}: {problem}. Correct that row.")
