"""Read essays whose discourse elements people have marked, from one table or two."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from raysys.essays.brat import AnnotatedEssay
from raysys.essays.columns import Columns, cell_text, name_key
from raysys.essays.readers import Source
from raysys.essays.record import Essay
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
_ROWS_NAMED = 8
_PARTS = {"": "train", "training": "train", "testing": "test"} | {part: part for part in ("train", "dev", "test")}
_PARTS |= dict.fromkeys(("development", "val", "valid", "validation"), "dev")


def read_spans(essays: Path, elements: Path, notes: list[str]) -> dict[str, list[AnnotatedEssay]]:
    """By part of the split. The two may be one file, with a row for each element that repeats its essay.
    Adds to `notes` what was found of offsets that disagree with their element's text."""
    texts, parts = dict[str, str](), dict[str, str]()
    for row in _rows(essays, needs_text=True):
        if row.problem:
            raise _fault(essays, row, f"the essay is {row.problem}")
        if texts.setdefault(row.id, row.text) != row.text:
            raise _fault(essays, row, f"another essay has the id {row.id[:40]!r}")
        if (part := _PARTS.get(name_key(row.kept.get("split")))) is None:
            raise _fault(essays, row, "the split is not train, dev or test")
        parts[row.id] = part
    marked, disagreeing = defaultdict(list), defaultdict(list)
    for row in _rows(elements, needs_text=False):
        if missing := [names[1] for name, names in list(_NAMES.items())[:3] if name not in row.kept]:
            raise InputError(f"{elements} has no column {missing[0].replace('discourse', 'discourse_')}. Add it.")
        if row.id not in texts:
            raise _fault(elements, row, f"{essays.name} has no essay {row.id[:40]!r}")
        if not _offsets_agree(row, texts[row.id]):
            moved = _realigned(row, texts[row.id])
            disagreeing["were moved to it" if moved else "were kept, since the essay does not have it"].append(row.row)
            row = moved or row
        if element := _element(elements, row, texts[row.id]):
            marked[row.id].append((element, row))
    for outcome, rows in disagreeing.items():
        named = ", ".join(map(str, rows[:_ROWS_NAMED])) + (", …" if len(rows) > _ROWS_NAMED else "")
        notes.append(f"{elements}: in {len(rows):,} rows ({named}), the offsets miss discourse_text, and {outcome}.")
    corpus: dict[str, list[AnnotatedEssay]] = {"train": [], "dev": [], "test": []}
    for name, text in texts.items():
        own = sorted(marked[name], key=lambda pair: pair[0].start)
        for (before, _), (element, row) in pairwise(own):
            if len(text[element.start : min(before.end, element.end)].split()) > 1:  # a slip of one word does no harm
                raise _fault(elements, row, "this element overlaps another")
        corpus[parts[name]].append(AnnotatedEssay(name, text, Graph(elements=tuple(element for element, _ in own))))
    return corpus


def _rows(path: Path, needs_text: bool) -> Iterator[Essay]:
    """With the columns of `_NAMES` that the table has, under our names."""
    header = list(map(cell_text, next(Source(path, Columns(needs_text=needs_text)).table())))
    if Columns().find("id", header) is None:
        raise InputError(f"{path} has no essay_id column. Add one, which says whose each element is.")
    found = {ours: column for column in header for ours, names in _NAMES.items() if name_key(column) in names}
    for row in Source(path, Columns(keep=list(found.values()), needs_text=needs_text)).read():
        yield replace(row, kept={ours: row.kept[column] for ours, column in found.items()})


def _offsets(row: Essay) -> list[int]:
    cells = [row.kept[name].strip().removesuffix(".0") for name in ("start", "end")]
    return [int(cell) if cell.isdecimal() and len(cell) < 10 else -1 for cell in cells]


def _offsets_agree(row: Essay, text: str) -> bool:
    start, end = _offsets(row)
    quoted = row.kept.get("quoted", "").split()
    return not quoted or text[start:end].split() == quoted


def _realigned(row: Essay, text: str) -> Essay | None:
    """With the offsets of the nearest place where the essay has the element's text, whatever its spacing."""
    start = _offsets(row)[0]
    places = re.finditer(r"\s+".join(map(re.escape, row.kept["quoted"].split())), text)
    nearest = min(places, key=lambda place: abs(place.start() - start), default=None)
    if nearest is None:
        return None
    return replace(row, kept=row.kept | {"start": str(nearest.start()), "end": str(nearest.end())})


def _element(path: Path, row: Essay, text: str) -> Element | None:
    kind, rating = (name_key(row.kept.get(name)) for name in ("role", "effectiveness"))
    if kind not in _ROLES:
        raise _fault(path, row, f"{row.kept['role'][:30]!r} is none of {', '.join(ROLES)}")
    if (role := _ROLES[kind]) is None:
        return None
    effectiveness = next((known for known in EFFECTIVENESS if known == rating), None)
    if rating not in ("", "na", "nan") and not effectiveness:
        raise _fault(path, row, f"{row.kept['effectiveness'][:30]!r} is none of {', '.join(EFFECTIVENESS)}")
    start, end = _offsets(row)
    if not (0 <= start < end <= len(text) + 1 and text[start:end].strip()):  # some tables count a last line end
        raise _fault(path, row, "start and end mark no text of the essay")
    return Element(start, min(end, len(text)), role, effectiveness=effectiveness)


def _fault(path: Path, row: Essay, problem: str) -> InputError:
    return InputError(f"{path}, row {row.row}: {problem}. Correct that row.")
