"""Read the sheets that come back from raters and adjudicators."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from raysys.essays.columns import Columns, cell_text, name_key
from raysys.essays.readers import Source
from raysys.evaluation.labels import Labels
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
    reads: dict[object, MarkOrCode] = field(default_factory=dict)  # each mark, by its rater or else its cell
    ruling: MarkOrCode | None = None  # the adjudicator's

    @property
    def standing(self) -> list[MarkOrCode]:
        """The marks and codes that count. An adjudicator's replaces the others."""
        return list(self.reads.values()) if self.ruling is None else [self.ruling]

    @property
    def numbers(self) -> list[float]:
        """The standing marks, without the codes."""
        return [mark for mark in self.standing if isinstance(mark, float)]

    @property
    def signed(self) -> dict[str, float]:
        """The first-round marks whose raters gave their names, by name."""
        return {name: mark for name, mark in self.reads.items() if isinstance(name, str) and isinstance(mark, float)}


@dataclass
class Reviewed:
    """One essay, over all the sheets. `marks` are by trait, where None is the score."""

    cells: dict[str, str] = field(default_factory=dict)  # those of LEADING and CODES
    marks: dict[str | None, HumanMarks] = field(default_factory=lambda: defaultdict(HumanMarks))
    added: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))  # each column's texts


@dataclass(frozen=True)
class _Read:
    """One filled-in cell of a sheet."""

    row: int
    key: str
    column: str
    rater: str  # empty if unsigned
    mark: MarkOrCode
    is_ruling: bool


class Returned:
    """All that the sheets hold. `resolve` is the rule for a score whose sheet has none."""

    def __init__(
        self, sheets: Sequence[Source], traits: Sequence[str], codes: Sequence[str], resolve: Resolve | None
    ) -> None:
        self._columns = {trait: MarkColumns.of(trait) for trait in (None, *traits)}
        self._codes = codes
        self._resolve = resolve
        self._raters = Labels(blank="")
        of_marks = (
            name for columns in self._columns.values() for name in (columns.scale, *columns.marks, columns.ruling)
        )
        self._our_names = {name_key(name): name for name in (*LEADING, *RATERS, CODES, EARLIER_MARKS, *of_marks)}
        self._on_this_sheet: dict[tuple[str, str], MarkOrCode] = {}  # by key and column

        self.essays: dict[str, Reviewed] = defaultdict(Reviewed)  # by `row_key`
        self.rows: list[SheetRow] = []
        self.added: dict[str, None] = {}  # the columns that people added or filled in, in order
        for sheet in sheets:
            self._read_sheet(sheet)

    def _read_sheet(self, sheet: Source) -> None:
        """Take in a sheet's rows. Any error names the sheet."""
        self._on_this_sheet.clear()
        try:
            for number, cells in self._rows(sheet):
                self.rows.append(_sheet_row(sheet.path, number, cells))
                self._take_row(number, cells)
        except InputError as error:
            if str(sheet.path) in str(error):
                raise
            raise InputError(f"{sheet.path}: {error}") from error

    def _rows(self, sheet: Source) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row's number and cells. A column that the sheet lacks reads as empty."""
        columns = Columns(keep=("key", "scale"), needs_text=False)
        table = replace(sheet, columns=columns).table()
        header = next(table)
        columns.kept(header)  # raises if one is missing
        names = self._column_names(header)
        for number, row in enumerate(table, 1):
            yield number, defaultdict(str, zip(names, (cell_text(cell).strip() for cell in row), strict=False))

    def _column_names(self, header: Sequence[str]) -> list[str]:
        """A distinct name for each column of the header. Those that we wrote get our spelling back."""
        names = [
            self._our_names.get(name_key(name), name.strip() or f"column {number}")
            for number, name in enumerate(header, 1)
        ]
        if self._columns[None].ruling not in names:
            Columns(keep=["human_score"]).kept(header)  # raises if it is missing
        for name in names:
            if names.count(name) > 1 and name_key(name) in self._our_names:
                raise InputError(f"It has two columns {name!r}. Rename one; a second rater's is `human_score_2`.")
        return [f"{name} {place + 1}" if name in names[:place] else name for place, name in enumerate(names)]

    def _take_row(self, row: int, cells: dict[str, str]) -> None:
        """Add a row's marks, and whatever else its rater wrote, to its essay."""
        key, _ = split_key(cells["key"])
        essay = self.essays[key]
        essay.cells = {name: essay.cells.get(name) or cells[name] for name in (*LEADING, CODES)}
        marking = Marking(codes=[*self._codes, *filter(None, map(str.strip, cells[CODES].split(",")))])
        for trait, columns in self._columns.items():
            marks = essay.marks[trait]
            if cells[columns.scale] and not marks.scale:
                marks.scale, marks.rule = self._scale_and_rule(cells[columns.scale], trait)
            signatures = dict(zip(columns.marks, RATERS, strict=True)) | {columns.ruling: RATERS[0]}
            for column, rater_column in signatures.items():
                mark = _mark_or_code(cells[column], row, marking, marks.scale)
                if mark is not None:
                    rater = self._raters.of(cells[rater_column])
                    self._record(marks, _Read(row, key, column, rater, mark, is_ruling=column == columns.ruling))
                    self._add_text(essay, "raters", cells[rater_column])
        for name, text in cells.items():
            if name_key(name) not in self._our_names:
                self._add_text(essay, name, text)

    def _record(self, marks: HumanMarks, read: _Read) -> None:
        """Add one filled-in cell to the marks, or raise if it contradicts an earlier one.

        The same mark in the same column of two copies of a sheet counts once, unless two people signed it.
        """
        place = (read.key, read.column)
        if read.is_ruling:
            earlier = marks.ruling
        elif read.rater:
            earlier = marks.reads.get(read.rater)
        else:
            earlier = self._on_this_sheet.get(place)
        if earlier not in (None, read.mark):
            raise InputError(f"Row {read.row} gives {read.key[:20]!r} a second, different score. Keep one.")
        self._on_this_sheet[place] = read.mark
        if read.is_ruling:
            marks.ruling = read.mark
        else:
            marks.reads[read.rater or (place, read.mark)] = read.mark

    def _add_text(self, essay: Reviewed, column: str, text: str) -> None:
        """Keep what a rater wrote in this column, once."""
        if text:
            essay.added[column][text] = None
            self.added[column] = None

    def _scale_and_rule(self, cell: str, trait: str | None) -> tuple[Scale | None, Resolve | None]:
        """Read a scale's cell: the scale of one rater's mark, and the rule that joins two.

        Where the score's cell names no rule, the one that the user gave is taken.
        """
        scale, rule = read_scale(cell)
        if trait is not None or self._resolve in (None, rule):
            return scale, rule
        if rule:
            raise InputError(f"Its marks are resolved by their {rule}, as the model's were. Leave out --resolve.")
        if scale and self._resolve == "sum":  # the sheet shows the scale of the sum
            low = math.floor(scale.low / 2 / scale.step) * scale.step
            high = math.ceil(scale.high / 2 / scale.step) * scale.step
            scale = Scale(low=low, high=high, step=scale.step)
        return scale, self._resolve


def _sheet_row(sheet: Path, number: int, cells: dict[str, str]) -> SheetRow:
    """What identifies a row's essay: its key and id, and the hash and length of its text, if that is there whole."""
    text = cells["essay"]
    if not text or text.endswith(CUT_NOTICE):
        return SheetRow(sheet, number, cells["key"], cells["essay_id"], None, None)
    return SheetRow(sheet, number, cells["key"], cells["essay_id"], essay_hash(text), len(text.split()))


def _mark_or_code(cell: str, row: int, marking: Marking, scale: Scale | None) -> MarkOrCode | None:
    """What this cell holds, or None if it is empty. A mark must lie on the `scale`."""
    mark = marking.mark(cell, row)
    if mark is None:
        return marking.code_of(cell)
    if scale:
        scale.check(mark.value, row, mark.out_of)
    return mark.value
