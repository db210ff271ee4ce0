"""What the user has said of a file of marked essays: which column holds what, and on which scales."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from raysys.essays.columns import name_key
from raysys.scoring.marks import Marking
from raysys.scoring.prompts import prompt_key
from raysys.scoring.scale import Scale
from raysys.support.errors import InputError

_FIRST_RATER = "the first rater"


@dataclass(frozen=True)
class FileLayout:
    marking: Marking
    second_raters: Sequence[str] = ()
    marked_by: Sequence[str] = ()  # for each of the `mark_columns` in turn, the column that says who gave the mark
    groups: Sequence[str] = ()
    period: str | None = None
    scales: Mapping[str, Scale] = field(default_factory=dict)  # by the key of a prompt or trait; "" is every prompt

    def __post_init__(self) -> None:
        marks = self.mark_columns
        if len(self.marked_by) > len(marks):
            raise InputError(
                f"--marked-by names {len(self.marked_by)} columns, but each essay has {len(marks)} of marks. "
                "Name the other marks with --second-rater-column."
            )
        for column in self.marked_by:
            if name_key(column) in map(name_key, marks):
                raise InputError(f"The column {column!r} holds marks. Give --marked-by one that holds raters' names.")

    @property
    def mark_columns(self) -> list[str]:
        """A name for each column of marks for the score. It stands for the rater where none is named."""
        return [*(self.marking.raters or [_FIRST_RATER]), *self.second_raters]

    @property
    def columns(self) -> list[str]:
        """All that must be read, besides those that are found by their role."""
        period = [self.period] if self.period else []
        return [*self.marking.columns, *self.second_raters, *self.marked_by, *self.groups, *period]

    def declared_scale(self, prompt: str, trait: str | None) -> Scale | None:
        """The scale that the user gave for this trait, or for this prompt's score."""
        if trait is not None:
            return self.scales.get(prompt_key(trait))
        return self.scales.get(prompt_key(prompt), self.scales.get(""))
