"""Measure how unlike a batch is to the essays that the model was trained on, and warn when that is much."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from raysys.batch.second_opinion import SECOND_OPINION
from raysys.essays.writers import Row
from raysys.scoring.prompts import Prompt

_MIN_ESSAYS = 30
_MAX_SHIFT = 0.5  # in standard deviations
_MIN_FLAGGED = 5
_FLAGGED_MARGIN = 0.05  # a share of the essays, beyond twice the share in training
_LEAST_DEVIATION = 1e-6


@dataclass(frozen=True)
class PromptMeans:
    """The means of a batch's scored essays on one prompt. A shift is from training's mean, in its deviations."""

    prompt: Prompt
    essays: int
    score: float
    log_words: float
    flagged: int

    @property
    def score_shift(self) -> float:
        trained_on = self.prompt.usual
        return (self.score - trained_on.score) / max(trained_on.score_deviation, _LEAST_DEVIATION)

    @property
    def length_shift(self) -> float:
        trained_on = self.prompt.usual
        return (self.log_words - trained_on.log_words) / max(trained_on.log_words_deviation, _LEAST_DEVIATION)

    @property
    def flagged_share(self) -> float:
        return self.flagged / self.essays

    def warnings(self) -> Iterator[str]:
        """A line for each mean that is far from training's, if there are enough essays to tell."""
        if self.essays < _MIN_ESSAYS:
            return
        trained_on = self.prompt.usual
        lead = f"Drift on prompt {self.prompt.name!r}:"
        if abs(self.length_shift) > _MAX_SHIFT:
            words_now = math.exp(self.log_words)
            words_then = math.exp(trained_on.log_words)
            yield f"{lead} a typical essay has {words_now:.0f} words, against {words_then:.0f} in training."
        if abs(self.score_shift) > _MAX_SHIFT:
            yield f"{lead} the mean score is {self.score:.2f}, against {trained_on.score:.2f} in training."
        share_then = trained_on.flagged_share
        if self.flagged >= _MIN_FLAGGED and self.flagged_share > 2 * share_then + _FLAGGED_MARGIN:
            yield f"{lead} {self.flagged_share:.0%} of essays are flagged, against {share_then:.0%} in training."


class Drift:
    """Running totals of the scored rows, by prompt."""

    def __init__(self) -> None:
        self._totals: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def observe(self, row: Row) -> None:
        if row["status"] == "scored":
            is_flagged = any(flag != SECOND_OPINION for flag in row["flags"])  # training had no second opinion
            amounts = {"essays": 1, "log_words": math.log(row["words"]), "score": row["score"]}
            self._totals[row["prompt"]].update(amounts | {"flagged": int(is_flagged)})

    def add(self, other: "Drift") -> None:
        """Count the rows that another has observed too."""
        for prompt, totals in other._totals.items():
            self._totals[prompt].update(totals)

    def means(self, prompts: Sequence[Prompt]) -> Iterator[PromptMeans]:
        """The means of each of these prompts that has a scored essay."""
        for prompt in prompts:
            totals = self._totals[prompt.name]
            if count := totals["essays"]:
                yield PromptMeans(
                    prompt, count, totals["score"] / count, totals["log_words"] / count, totals["flagged"]
                )

    def warnings(self, prompts: Sequence[Prompt]) -> list[str]:
        return [warning for means in self.means(prompts) for warning in means.warnings()]
