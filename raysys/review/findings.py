"""What the returned marks show beside the machine's scores: of their scale, of the machine, and of the raters."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from raysys.batch.priorities import AUDIT
from raysys.essays.writers import Row
from raysys.evaluation.audit import audit_finding
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.figures import for_json
from raysys.evaluation.lines import rater_lines
from raysys.evaluation.raters import Rating, rater_figures
from raysys.review.returned import Reviewed
from raysys.review.settling import is_sound
from raysys.scoring.marks import other_scale, resolved, times
from raysys.support.errors import InputError

_ENOUGH_FLAGGED = 4  # to judge the scale by, where there are no others


@dataclass(frozen=True)
class _ScoredByBoth:
    human: float
    machine: float
    prompt: str | None
    is_flagged: bool
    is_audit: bool


class MarksAgainstMachine:
    """Compares the returned marks with the machine's scores.

    `returned` are the essays that came back, and `scored` their rows of the scores, each by its `row_key`.
    """

    def __init__(self, returned: Mapping[str, Reviewed], scored: Mapping[str, Row]) -> None:
        self._essays: list[_ScoredByBoth] = []
        self._ratings: list[Rating] = []
        for key, row in scored.items():
            essay = returned[key]
            marks = essay.marks[None]
            if marks.numbers and row["score"] is not None:
                human = resolved(marks.numbers, marks.rule)
                is_audit = essay.cells["why"] == AUDIT
                self._essays.append(_ScoredByBoth(human, row["score"], row.get("prompt"), not is_sound(row), is_audit))
            if is_sound(row):  # a flagged essay's score is no yardstick for a rater
                machine = row["raw_score" if "raw_score" in row else "score"] / times(marks.rule)
                prompt = row.get("prompt") or ""
                self._ratings += [Rating(rater, key, prompt, mark, machine) for rater, mark in marks.signed.items()]

    def check_scales(self) -> None:
        """Raise if people's marks for a prompt average about half or twice the machine's scores."""
        for prompt in dict.fromkeys(essay.prompt for essay in self._essays):
            essays = [essay for essay in self._essays if essay.prompt == prompt]
            # People often mark a flagged essay far below the machine, and rightly.
            sound = [essay for essay in essays if not essay.is_flagged]
            if len(sound) > 1 or len(essays) < _ENOUGH_FLAGGED:
                essays = sound
            ratio = other_scale([essay.human for essay in essays], [essay.machine for essay in essays])
            if ratio:
                raise InputError(
                    f"On the prompt {prompt!r}, people's marks for {len(essays):,} essays average about {ratio} the "
                    "model's, so the scales may differ. Nothing was merged. If the model learnt two raters' sum and "
                    "each rater gave a mark of their own, pass --resolve sum. If the marks are meant as they stand, "
                    "pass --same-scale."
                )

    def findings(self) -> Iterator[str]:
        """Lines on the machine's agreement in the audit sample, and on each rater who signed enough marks."""
        audited = [(essay.human, essay.machine) for essay in self._essays if essay.is_audit]
        if audited:
            yield audit_finding(audited)
        raters = rater_figures(self._ratings, Thresholds())
        if raters:
            yield from rater_lines(for_json(raters))
