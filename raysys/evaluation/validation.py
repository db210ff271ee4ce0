"""All the figures of a validation, as the JSON that the report is drawn from."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from raysys.evaluation.checks import FAIL, TOO_FEW, Thresholds, worst
from raysys.evaluation.decision import Decision
from raysys.evaluation.diagnosis import main_cause
from raysys.evaluation.figures import Figures, for_json
from raysys.evaluation.judged import Judged
from raysys.evaluation.labels import NOT_GIVEN
from raysys.evaluation.periods import period_figures
from raysys.evaluation.pooled import Pooled
from raysys.evaluation.raters import out_of_line, rater_figures, ratings_in, without_severity
from raysys.evaluation.subgroups import subgroup_figures
from raysys.evaluation.subjects import checks_in
from raysys.evaluation.targets import target_figures


def validate(
    prompts: Sequence[Judged], thresholds: Thresholds, notes: Sequence[str] = (), doubts: Sequence[str] = ()
) -> Figures:
    """Measure one scorer against the raters, and decide what it may be used for.
    With any of the `doubts`, the figures do not mean what they seem to, and no pass can rest on them."""
    figures = _measure(prompts, thresholds)
    figures["by_rater"] = rater_figures(ratings_in(prompts), thresholds)
    ungrouped = _drop_small_blank_groups(figures, thresholds)
    _excuse_what_raters_caused(figures, prompts, thresholds)
    verdicts = {name: result["verdict"] for name, result in checks_in(figures).items()}
    decision = Decision(figures, doubts, thresholds.min_essays)
    head = {
        "verdict": worst([*verdicts.values(), *(TOO_FEW for _ in doubts)]),
        "summary": decision.headline(),
        "cause": doubts[0] if doubts else main_cause(figures, thresholds),
        "decision": decision.lists(),
        "failed": [name for name, verdict in verdicts.items() if verdict == FAIL],
        "undecided": [name for name, verdict in verdicts.items() if verdict == TOO_FEW],
        "warnings": [*doubts, *notes, *ungrouped, *_rater_warnings(figures)],
        "date": date.today().isoformat(),
        "thresholds": thresholds.model_dump(),
    }
    return for_json(head | figures)


def _measure(prompts: Sequence[Judged], thresholds: Thresholds) -> Figures:
    """The figures and checks of each prompt, trait, subgroup and period."""
    pooled = Pooled.of(prompts)
    essays = [essay for prompt in prompts for essay in prompt.essays]
    flags = [essay.flagged for essay in essays if essay.flagged is not None]
    by_prompt = {}
    for prompt in prompts:
        traits = {trait.name: target_figures(trait, thresholds) for trait in prompt.traits}
        by_prompt[prompt.name] = target_figures(prompt, thresholds) | {"traits": traits}
    return {
        "essays": len(essays),
        "flagged": np.mean(flags) if flags else None,
        "prompts": by_prompt,
        "subgroups": {column: subgroup_figures(pooled, column, thresholds) for column in essays[0].groups},
        "by_period": period_figures(pooled, ratings_in(prompts), thresholds),
    }


def _drop_small_blank_groups(figures: Figures, thresholds: Thresholds) -> list[str]:
    """Take out the essays with a blank group, unless there are enough to judge. Returns a note for each column."""
    notes = []
    for column, groups in figures["subgroups"].items():
        if NOT_GIVEN in groups and groups[NOT_GIVEN]["essays"] < thresholds.min_essays:
            notes.append(f"{groups.pop(NOT_GIVEN)['essays']:,} essays have no {column}, and are in no subgroup.")
    return notes


def _excuse_what_raters_caused(figures: Figures, prompts: Sequence[Judged], thresholds: Thresholds) -> None:
    """Make undecided each check that fails only because some raters are harsh or lenient. It never becomes a pass."""
    severities = out_of_line(figures["by_rater"])
    if not severities:
        return
    corrected = _measure([without_severity(prompt, severities) for prompt in prompts], thresholds)
    twins = [(figures["prompts"][name], prompt) for name, prompt in corrected["prompts"].items()]
    for name, period in figures["by_period"].items():
        twin = corrected["by_period"][name]
        twins += [(period, twin), (period["so_far"], twin["so_far"])]
    for as_marked, as_corrected in twins:
        for key, result in as_marked["checks"].items():
            _excuse(result, as_corrected["checks"][key])
        as_marked["verdict"] = worst(result["verdict"] for result in as_marked["checks"].values())
    for column, groups in figures["subgroups"].items():
        for name, group in groups.items():
            if group["dsm"]["verdict"] == FAIL:  # a small group's figure crosses its limit at the least touch
                _excuse(group["dsm"], corrected["subgroups"][column][name]["dsm"])


def _excuse(result: Figures, corrected: Figures) -> None:
    """Make a check undecided, in place, if correcting for the raters ends its failure or brings it within bounds.

    `corrected` is the same check without the raters' severity. Its value is kept under `without_raters`.
    """
    no_longer_fails = result["verdict"] == FAIL and corrected["verdict"] != FAIL
    comes_within_bounds = result["out_of_bounds"] and not corrected["out_of_bounds"]
    if no_longer_fails or comes_within_bounds:
        result |= {"verdict": TOO_FEW, "without_raters": corrected["value"], "needed": None, "on_threshold": False}


def _rater_warnings(figures: Figures) -> list[str]:
    """What was found of the raters, and of those who are out of line in the latest period though not overall."""
    warnings = list(figures["by_rater"]["findings"]) if figures["by_rater"] else []
    if len(figures["by_period"]) > 1:
        name, latest = list(figures["by_period"].items())[-1]
        for rater, severity in out_of_line(latest["by_rater"]).items():
            if rater not in out_of_line(figures["by_rater"]):
                warnings.append(
                    f"In {name} alone, the marks of {rater} are {abs(severity):.2f} standard deviations "
                    f"{'lower' if severity > 0 else 'higher'} than the other raters'."
                )
    return warnings
