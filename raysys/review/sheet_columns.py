"""The columns of the sheets that go to raters and adjudicators, and come back."""

import re
from dataclasses import dataclass
from typing import Self, cast, get_args

from raysys.scoring.marks import Resolve
from raysys.scoring.prompts import TRAIT
from raysys.scoring.scale import Scale

LEADING = ("key", "essay_id", "prompt", "why", "scale", "essay")
RATERS = ("rater", "rater_2")
CODES = "codes"
EARLIER_MARKS = "earlier_marks"
_SCALE_WITH_RULE = re.compile(rf"(.*?)\s*\(each of two raters; ({'|'.join(get_args(Resolve))})\)")


@dataclass(frozen=True)
class MarkColumns:
    """The names of the columns for the score, or for one trait."""

    scale: str
    marks: tuple[str, str]  # the first rater's and the second's
    ruling: str  # the adjudicator's

    @classmethod
    def of(cls, trait: str | None) -> Self:
        """The columns of this trait, or with None those of the score."""
        if trait is None:
            return cls("scale", ("human_score", "human_score_2"), "adjudicated_score")
        name = TRAIT + trait
        # The second rater's number comes first, since a trait's own name may end in one.
        return cls(f"scale_{name}", (f"human_{name}", f"human_2_{name}"), f"adjudicated_{name}")


def describe_scale(scale: Scale | None, rule: Resolve | None) -> str:
    """Write a scale's cell. The rule for two marks stands in it too, so that a sheet cannot come back without it."""
    return f"{scale or ''} (each of two raters; {rule})".strip() if rule else str(scale or "")


def read_scale(cell: str) -> tuple[Scale | None, Resolve | None]:
    """Read what `describe_scale` wrote."""
    match = _SCALE_WITH_RULE.fullmatch(cell)
    scale_text = match[1] if match else cell
    rule = cast(Resolve, match[2]) if match else None
    return Scale.parse(scale_text) if scale_text else None, rule
