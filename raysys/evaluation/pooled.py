"""The essays of all prompts together, with each prompt's scores in units of its own standard deviation."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from raysys.evaluation.judged import Judged, Judgement
from raysys.metrics.agreement import sample_deviation
from raysys.support.arrays import Floats

FEWEST_TO_SHOW = 4  # the figures of a smaller group would be those of one or two students


@dataclass(frozen=True)
class Pooled:
    """The essays of several prompts, with their scores in standard deviations.

    `human`, `raw` and `rounded` are standardised by the human scores, so they keep the machine's harshness. `ranked` is
    the machine's score standardised by itself, which takes that out.
    """

    essays: Sequence[Judgement]
    human: Floats
    raw: Floats
    rounded: Floats
    ranked: Floats

    @classmethod
    def of(cls, prompts: Sequence[Judged]) -> Self:
        """Pool the prompts. One whose human scores do not vary has no such units, and is left out."""
        essays: list[Judgement] = []
        blocks = [np.empty((4, 0))]
        for prompt in prompts:
            human = prompt.human
            raw = prompt.raw
            if np.ptp(human) == 0:
                continue
            in_human_units = (np.stack([human, raw, prompt.rounded]) - human.mean()) / sample_deviation(human)
            ranked = (raw - raw.mean()) / (sample_deviation(raw) or np.inf)
            essays += prompt.essays
            blocks.append(np.vstack([in_human_units, ranked]))
        return cls(essays, *np.hstack(blocks))

    @property
    def placement_gaps(self) -> Floats:
        """How much higher the machine places each essay among the others than people do.

        Their mean over a group is its DSM, the difference of standardised means.
        """
        return self.ranked - self.human

    def only(self, places: Sequence[int]) -> "Pooled":
        """The essays at these places, in the same units."""
        columns = (scores[list(places)] for scores in (self.human, self.raw, self.rounded, self.ranked))
        return Pooled([self.essays[place] for place in places], *columns)

    def by_group(self, column: str) -> dict[str, "Pooled"]:
        """The essays of each group in this column, in the order of the groups' names."""
        places = defaultdict(list)
        for place, essay in enumerate(self.essays):
            places[essay.groups[column]].append(place)
        return {name: self.only(places[name]) for name in sorted(places)}
