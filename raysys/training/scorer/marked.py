"""An essay with the marks that people gave it, from whichever kind of file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from raysys.essays.record import Essay
from raysys.scoring.marks import Mark, Marking
from raysys.scoring.scale import RowName
from raysys.training.scorer.splits import TRAIN, read_part

# Why an essay is left out.
CODED = "with a condition code"
UNMARKED = "with no score"
UNSCORABLE = "unscorable"


@dataclass(frozen=True)
class Marked:
    essay: Essay
    marks: Mapping[str | None, Mark] = field(default_factory=dict)  # by trait, where None is the score
    left_out: str | None = None  # why nothing can be learnt from it
    part: int = TRAIN  # of the user's own split
    is_picked: bool = False  # it was sent for review for being hard, so it is no fair sample of its prompt's essays
    is_contested: bool = False  # it was picked because a second opinion differed, so the model is likely off on it
    file: str | None = None  # its path, where there are several

    @property
    def row(self) -> RowName:
        return f"{self.essay.row} of {self.file}" if self.file else self.essay.row


@dataclass(frozen=True)
class MarkedTable:
    """The essays of one table, or of one batch's sheets, and where they kept their marks."""

    essays: list[Marked]
    marking: Marking


def read_marks(essay: Essay, marking: Marking) -> Marked:
    """The essay with the marks in its row of a table."""
    if marking.is_coded(essay):
        return Marked(essay, left_out=CODED)
    if marking.score(essay) is None:
        return Marked(essay, left_out=UNMARKED)
    if essay.problem:
        return Marked(essay, left_out=UNSCORABLE)
    marks = {trait: marking.score(essay, trait) for trait in (None, *marking.traits)}
    part = read_part(essay.kept[marking.split], essay.row) if marking.split else TRAIN
    return Marked(essay, {trait: mark for trait, mark in marks.items() if mark}, part=part)
