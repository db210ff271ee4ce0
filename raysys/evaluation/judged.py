"""Essays that both a person and a machine have scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from raysys.scoring.marks import Resolve, rater_scale, times
from raysys.scoring.scale import Scale
from raysys.support.arrays import Floats

NOT_GIVEN = "(not given)"  # the group of an essay whose cell is blank


@dataclass(frozen=True)
class Judgement:
    human: float
    machine: float  # before rounding
    words: int | None = None
    ratings: tuple[float, ...] = ()  # each rater's own mark, with NaN where one gave none
    groups: Mapping[str, str] = field(default_factory=dict)
    flagged: bool | None = None
    interval: tuple[float, float] | None = None
    priority: float | None = None


@dataclass(frozen=True)
class Judged:
    """One prompt's essays, on its score or on one trait. `rule` made the human scores of their ratings."""

    name: str
    scale: Scale
    essays: Sequence[Judgement]
    rule: Resolve | None = None
    traits: Sequence["Judged"] = ()

    @property
    def human(self) -> Floats:
        return np.array([essay.human for essay in self.essays])

    @property
    def raw(self) -> Floats:
        """Clipped as RSMTool does, so that a wild prediction counts as the end of the scale."""
        margin = 0.4998 * self.scale.step
        return np.clip([essay.machine for essay in self.essays], self.scale.low - margin, self.scale.high + margin)

    @property
    def rounded(self) -> Floats:
        return np.array([self.scale.nearest(essay.machine) for essay in self.essays])

    @property
    def ratings(self) -> Floats:
        """[essays, raters]"""
        return np.array([essay.ratings or [essay.human] for essay in self.essays])

    def as_a_rater(self) -> tuple[Scale, Floats]:
        """The raters' own scale, and the machine's raw scores on it."""
        return rater_scale(self.scale, self.rule, self.ratings.ravel().tolist()), self.raw / times(self.rule)
