"""Set another scorer's score beside the model's, and flag the essays on which the two clearly differ."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from raysys.encoder.exports import Backend
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.model.pipeline import Model, Submission
from raysys.model.store import Bundle
from raysys.scoring.prompts import GENERAL, Prompt, find_prompt
from raysys.scoring.scale import Scale, out_of, read_number
from raysys.support.errors import InputError, RaysysError

SECOND_OPINION = "second_opinion"  # the flag
SECOND_SCORE = "second_opinion_score"  # the column
_GAPS_A_SCALE = 5
_ROUNDING = 1e-6
_QUOTED_CHARACTERS = 20


@dataclass(frozen=True)
class Opinion:
    """What the other scorer made of one essay. With nothing set, it had nothing to say."""

    score: float | None = None
    is_code: bool = False  # it gave a code, such as OT, in place of a score
    fault: str | None = None  # why a second model failed on the essay


@dataclass(frozen=True)
class SecondColumn:
    """Scores that the input brings, in a column that is among the kept ones."""

    column: str

    def options(self) -> dict[str, str]:
        return {"second_column": self.column}

    def check(self, essay: Essay, prompt: Prompt) -> None:
        """Raise unless the essay's cell is empty, one of the model's codes, or a number on its scale."""
        self._opinion(essay, prompt)

    def opinions(self, essays: Sequence[Essay], submissions: Sequence[Submission]) -> list[Opinion]:
        """Read each essay's cell. The `submissions` are those that the first model got."""
        return list(map(self._opinion, essays, (submission.prompt for submission in submissions)))

    def _opinion(self, essay: Essay, prompt: Prompt) -> Opinion:
        """Read the essay's cell as a score, a code or nothing. Raises if it is not on the prompt's scale."""
        cell = essay.kept[self.column].strip()
        if cell in ("", "-"):
            return Opinion()
        if prompt.marking and prompt.marking.code_of(cell):
            return Opinion(is_code=True)
        score = read_number(cell)
        scale = prompt.scale
        # Another scorer's unrounded score may lie a little beyond an end.
        is_off_the_scale = score is None or abs(scale.nearest(score) - score) > scale.step / 2 + _ROUNDING
        if is_off_the_scale or out_of(cell) not in (None, scale.high):
            raise InputError(
                f"{cell[:_QUOTED_CHARACTERS]!r} in the column {self.column!r} is not on the model's scale, {scale}. "
                "Correct it, or leave it empty."
            )
        return Opinion(score)


@dataclass(frozen=True)
class SecondModel:
    """Scores from another bundle, which each process opens when it first needs it."""

    bundle: Bundle
    backend: Backend

    def __getstate__(self) -> dict[str, Any]:
        """Leave the opened model out when this is pickled for a worker."""
        return {"bundle": self.bundle, "backend": self.backend}

    @cached_property
    def model(self) -> Model:
        return Model(self.bundle, self.backend)

    def options(self) -> dict[str, str]:
        return {"second_model": self.bundle.manifest.hash}

    def check(self, essay: Essay, prompt: Prompt) -> None:
        """Raise unless this model scores the prompt too, and on the same scale."""
        scale = self._counterpart(prompt).scale
        if scale != prompt.scale:
            raise InputError(
                f"The second model scores {scale}, and the first {prompt.scale}. "
                "Put them on one scale with `raysys calibrate`."
            )

    def opinions(self, essays: Sequence[Essay], submissions: Sequence[Submission]) -> list[Opinion]:
        """Score the `submissions` that the first model got."""
        resubmitted = [replace(submission, prompt=self._counterpart(submission.prompt)) for submission in submissions]
        results = self.model.score_batch(resubmitted, graphs=False)
        return [Opinion(result.score, fault=result.reason) for result in results]

    def _counterpart(self, prompt: Prompt) -> Prompt:
        """The second model's prompt that matches this prompt of the first model. Raises if it has none."""
        scorer = self.bundle.scorer
        try:
            return scorer.prompts[find_prompt(scorer.names, None if prompt.name == GENERAL else prompt.name)]
        except RaysysError as error:
            known = ", ".join(map(repr, scorer.names))
            raise InputError(f"The second model has no prompt {prompt.name!r}, only {known}.") from error


SecondScorer = SecondColumn | SecondModel


def with_opinion(row: Row, opinion: Opinion, scale: Scale) -> Row:
    """A scored row with the second score, and flagged if the two scorers clearly differ."""
    gap = 0 if opinion.score is None else abs(scale.nearest(opinion.score) - row["score"])
    differ = opinion.is_code or gap > usual_gap(scale) + _ROUNDING
    return row | {SECOND_SCORE: opinion.score, "flags": [*row["flags"], SECOND_OPINION] if differ else row["flags"]}


def has_second_opinion(row: Row) -> bool:
    return row.get(SECOND_SCORE) is not None or SECOND_OPINION in row["flags"]


def usual_gap(scale: Scale) -> float:
    """How far apart two marks may lie and still agree: a fifth of the scale, in whole steps, and at least one step."""
    steps = (scale.high - scale.low) / scale.step
    return scale.step * max(math.floor(steps / _GAPS_A_SCALE + _ROUNDING), 1)
