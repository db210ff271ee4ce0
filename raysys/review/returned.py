"""Read the sheets that come back from raters and adjudicators."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from raysys.essays.columns import Columns, cell_text, name_key
from raysys.essays.readers import Source
from raysys.review.keys import split_key
from raysys.review.matching import SheetRow
from raysys.review.sheet import CUT_NOTICE
from raysys.review.sheet_columns import CODES, EARLIER_MARKS, LEADING, RATERS, MarkColumns, read_scale
from raysys.scoring.marks import Marking, Resolve
from raysys.scoring.scale import Scale
from raysys.support.errors import InputError
from raysys.text.hashing import essay_hash

MarkOrCode = float | str  # a mark, or a condition code


@dataclass
class HumanMarks:
    """All that people gave one essay for its score, or for one trait."""

    scale: Scale | None = None  # of one rater's mark
    rule: Resolve | None = None
    reads: dict[object, MarkOrCode] = field(default_factory=dict)  # by who gave it
    ruling: MarkOrCode | None = None

    @property
    def standing(self) -> list[MarkOrCode]:
        """An adjudicator's mark replaces the others."""
        return list(self.reads.values()) if self.ruling is None else [self.ruling]

    @property
    def numbers(self) -> list[float]:
        return [own for own in self.standing if isinstance(own, float)]


@dataclass
class Reviewed:
    """One essay, over all the sheets. `marks` are by trait, where None is the score."""

    cells: dict[str, str] = field(default_factory=dict)  # those of LEADING and CODES
    marks: dict[str | None, HumanMarks] = field(default_factory=lambda: defaultdict(HumanMarks))
    added: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))  # each column's texts


class Returned:
    """`resolve` is the rule for a score whose sheet has none."""

    def __init__(
        self, sheets: Sequence[Source], traits: Sequence[str], codes: Sequence[str], resolve: Resolve | None
    ) -> None:
        self._columns, self._codes, self._resolve = (
            {own: MarkColumns.of(own) for own in (None, *traits)},
            codes,
            resolve,
        )
        self.essays: dict[str, Reviewed] = defaultdict(Reviewed)  # by `row_key`
        self.rows: list[SheetRow] = []
        self.added: dict[str, None] = {}  # the columns that people added or filled in, in order
        for sheet in sheets:
            self._first: dict[object, MarkOrCode] = {}
            try:
                for number, cells in self._rows(sheet):
                    self.rows.append(_sheet_row(sheet.path, number, cells))
                    self._take(number, cells)
            except InputError as error:
                raise error if str(sheet.path) in str(error) else InputError(f"{sheet.path}: {error}") from error

    def _rows(self, sheet: Source) -> Iterator[tuple[int, dict[str, str]]]:
        """With our columns under our names, however they are now spelt."""
        marked = (name for own in self._columns.values() for name in (own.scale, *own.marks, own.ruling))
        self._ours = {name_key(name): name for name in (*LEADING, *RATERS, CODES, EARLIER_MARKS, *marked)}
        columns = Columns(keep=("key", "scale"), needs_text=False)
        table = replace(sheet, columns=columns).table()
        header = next(table)
        names = [self._ours.get(name_key(name), name.strip() or f"column {at}") for at, name in enumerate(header, 1)]
        columns.kept(header)
        if self._columns[None].ruling not in names:
            Columns(keep=["human_score"]).kept(header)
        if twice := [name for name in names if names.count(name) > 1 and name_key(name) in self._ours]:
            raise InputError(f"It has two columns {twice[0]!r}. Rename one; a second rater's is `human_score_2`.")
        names = [f"{name} {at + 1}" if name in names[:at] else name for at, name in enumerate(names)]
        for number, row in enumerate(table, 1):
            yield number, defaultdict(str, zip(names, (cell_text(cell).strip() for cell in row), strict=False))

    def _take(self, row: int, cells: dict[str, str]) -> None:
        key = split_key(cells["key"])[0]
        essay = self.essays[key]
        essay.cells = {name: essay.cells.get(name) or cells[name] for name in (*LEADING, CODES)}
        marking = Marking(codes=[*self._codes, *filter(None, map(str.strip, cells[CODES].split(",")))])
        for trait, columns in self._columns.items():
            marks = essay.marks[trait]
            if cells[columns.scale] and not marks.scale:
                marks.scale, marks.rule = self._scale(cells[columns.scale], trait)
            for column, rater in (*zip(columns.marks, RATERS, strict=True), (columns.ruling, RATERS[0])):
                if (given := _given(cells[column], row, marking, marks)) is not None:
                    self._record(marks, (key, column), cells[rater], given, row, column == columns.ruling)
                    self._add(essay, "raters", cells[rater])
        for name, text in cells.items():
            if name_key(name) not in self._ours:
                self._add(essay, name, text)

    def _record(
        self, marks: HumanMarks, place: tuple[str, str], rater: str, given: MarkOrCode, row: int, rules: bool
    ) -> None:
        """The same mark in the same column of two copies of a sheet is one read, unless two people signed it."""
        name = rater.casefold()
        earlier = marks.ruling if rules else marks.reads.get(name) if name else self._first.get(place)
        if earlier not in (None, given):
            raise InputError(f"Row {row} gives {place[0][:20]!r} a second, different score. Keep one.")
        self._first[place] = given
        if rules:
            marks.ruling = given
        else:
            marks.reads[name or (place, given)] = given

    def _add(self, essay: Reviewed, column: str, text: str) -> None:
        if text:
            essay.added[column][text] = self.added[column] = None

    def _scale(self, cell: str, trait: str | None) -> tuple[Scale | None, Resolve | None]:
        scale, rule = read_scale(cell)
        if trait is not None or self._resolve in (None, rule):
            return scale, rule
        if rule:
            raise InputError(f"Its marks are resolved by their {rule}, as the model's were. Leave out --resolve.")
        if scale and self._resolve == "sum":  # the sheet shows the scale of the sum
            low, high = math.floor(scale.low / 2 / scale.step), math.ceil(scale.high / 2 / scale.step)
            scale = Scale(low=low * scale.step, high=high * scale.step, step=scale.step)
        return scale, self._resolve


def _sheet_row(sheet: Path, number: int, cells: dict[str, str]) -> SheetRow:
    text = cells["essay"]
    if not text or text.endswith(CUT_NOTICE):
        return SheetRow(sheet, number, cells["key"], cells["essay_id"], None, None)
    return SheetRow(sheet, number, cells["key"], cells["essay_id"], essay_hash(text), len(text.split()))


def _given(cell: str, row: int, marking: Marking, marks: HumanMarks) -> MarkOrCode | None:
    if (mark := marking.mark(cell, row)) and marks.scale:
        marks.scale.check(mark.value, row, mark.out_of)
    return mark.value if mark else marking.code_of(cell)
