"""The columns of the sheets that go to raters and adjudicators, and come back."""

import re
from dataclasses import dataclass
from typing import Any, Self, get_args

from raysys.scoring.marks import Resolve
from raysys.scoring.prompts import TRAIT
from raysys.scoring.scale import Scale

LEADING = ("key", "essay_id", "prompt", "why", "scale", "essay")
RATERS = ("rater", "rater_2")
CODES, EARLIER_MARKS = "codes", "earlier_marks"
_RULE = re.compile(rf"(.*?)\s*\(each of two raters; ({'|'.join(get_args(Resolve))})\)")


@dataclass(frozen=True)
class MarkColumns:
    scale: str
    marks: tuple[str, str]
    ruling: str

    @classmethod
    def of(cls, trait: str | None) -> Self:
        name = "score" if trait is None else TRAIT + trait
        # The number comes first, since a trait's own name may end in one.
        second = "human_score_2" if trait is None else f"human_2_{name}"
        return cls("scale" if trait is None else f"scale_{name}", (f"human_{name}", second), f"adjudicated_{name}")


def describe_scale(scale: Scale | None, rule: Resolve | None) -> str:
    """The rule stands in the scale's cell, so that a sheet cannot come back without it."""
    return f"{scale or ''} (each of two raters; {rule})".strip() if rule else str(scale or "")


def read_scale(cell: str) -> tuple[Scale | None, Resolve | None]:
    found: Any = _RULE.fullmatch(cell)
    text, rule = found.groups() if found else (cell, None)
    return Scale.parse(text) if text else None, rule
