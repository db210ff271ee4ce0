"""Essays that both a person and a machine have scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from raysys.scoring.marks import Resolve, rater_scale, times
from raysys.scoring.scale import Scale
from raysys.support.arrays import Floats

ALL_ESSAYS = "all essays"  # the name of the one prompt of a file that names none
_STEPS_BEYOND_THE_SCALE = 0.4998  # as far as a score can go and still round to the scale's end


@dataclass(frozen=True, order=True)
class Period:
    """A month, or a batch. Periods sort by their `place` in time."""

    place: int
    name: str


@dataclass(frozen=True)
class Judgement:
    """One essay's human and machine scores, and what else is known of it."""

    human: float
    machine: float  # before rounding
    words: int | None = None
    ratings: tuple[float, ...] = ()  # each rater's own mark, with NaN where one gave none
    groups: Mapping[str, str] = field(default_factory=dict)
    flagged: bool | None = None
    interval: tuple[float, float] | None = None
    priority: float | None = None
    raters: tuple[str, ...] = ()  # who gave each of the ratings; empty text where the file does not say
    period: Period | None = None

    def rater(self, place: int) -> str:
        """Who gave the rating at this place. With no names at all, the places stand for people."""
        return self.raters[place] if self.raters else f"rater {place + 1}"


@dataclass(frozen=True)
class Judged:
    """One prompt's essays, on its score or on one trait. `rule` is how two raters' marks made a human score."""

    name: str
    scale: Scale
    essays: Sequence[Judgement]
    rule: Resolve | None = None
    traits: Sequence["Judged"] = ()
    machine_scale: Scale | None = None  # if the machine rounds to fewer scores than people give

    @property
    def human(self) -> Floats:
        return np.array([essay.human for essay in self.essays])

    @property
    def raw(self) -> Floats:
        """The machine's scores, clipped as RSMTool does, so that a wild prediction counts as the end of the scale."""
        margin = _STEPS_BEYOND_THE_SCALE * self.scale.step
        return np.clip([essay.machine for essay in self.essays], self.scale.low - margin, self.scale.high + margin)

    @property
    def rounded(self) -> Floats:
        """The machine's scores as students would get them."""
        scale = self.machine_scale or self.scale
        return np.array([scale.nearest(essay.machine) for essay in self.essays])

    @property
    def ratings(self) -> Floats:
        """Each rater's own mark, as [essays, raters]."""
        return np.array([essay.ratings or [essay.human] for essay in self.essays])

    def as_a_rater(self) -> tuple[Scale, Floats]:
        """The raters' own scale, and the machine's raw scores on it."""
        return rater_scale(self.scale, self.rule, self.ratings.ravel().tolist()), self.raw / times(self.rule)
