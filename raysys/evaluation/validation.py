"""All the figures of a validation, as the JSON that the report is drawn from."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

import numpy as np

from raysys.evaluation.checks import FAIL, PASS, TOO_FEW, Figures, Thresholds, check, worst
from raysys.evaluation.diagnosis import main_cause
from raysys.evaluation.judged import NOT_GIVEN, Judged
from raysys.metrics.agreement import (
    bootstrap_interval,
    correlation,
    prmse,
    quadratic_weighted_kappa,
    review_gain,
    sample_deviation,
    share_within,
    standardized_mean_difference,
)
from raysys.support.arrays import Floats

CHECK_NAMES = {"qwk": "Agreement (QWK)", "loss": "Loss against human agreement", "smd": "Mean difference (SMD)"}
_MAX_POINTS = 101  # beyond this, the confusion matrix is by bands
_FEWEST_TO_SHOW = 4
_ENOUGH_FOR_A_TENTH, _USEFUL_GAIN = 100, 1.3
_OPENINGS = {
    PASS: "The scorer meets every threshold on these essays.",
    FAIL: "The scorer misses at least one threshold, and should not give grades on its own.",
    TOO_FEW: "Too few to say: nothing clearly fails, but these essays do not show that every threshold is met.",
}


def validate(
    prompts: Sequence[Judged], thresholds: Thresholds, notes: Sequence[str] = (), doubts: Sequence[str] = ()
) -> Figures:
    """With any of the `doubts`, the figures do not mean what they seem to, and no pass can rest on them."""
    figures: Figures = {
        "prompts": {
            prompt.name: _target(prompt, thresholds)
            | {"traits": {own.name: _target(own, thresholds) for own in prompt.traits}}
            for prompt in prompts
        },
        "subgroups": {column: _subgroups(prompts, column, thresholds) for column in prompts[0].essays[0].groups},
    }
    ungrouped = []
    for column, groups in figures["subgroups"].items():
        if NOT_GIVEN in groups and groups[NOT_GIVEN]["essays"] < thresholds.min_essays:
            ungrouped.append(f"{groups.pop(NOT_GIVEN)['essays']:,} essays have no {column}, and are in no subgroup.")
    checks = list(_all_checks(figures))
    measured = worst(result["verdict"] for _, result in checks)
    verdict = worst([measured, TOO_FEW]) if doubts else measured
    head = {
        "verdict": verdict,
        "summary": _OPENINGS[verdict] if verdict == measured else "No pass can rest on these essays.",
        "cause": doubts[0] if doubts else main_cause(figures, checks, thresholds),
        "failed": [name for name, result in checks if result["verdict"] == FAIL],
        "undecided": [name for name, result in checks if result["verdict"] == TOO_FEW],
        "warnings": [*doubts, *notes, *ungrouped],
        "date": date.today().isoformat(),
        "essays": sum(len(prompt.essays) for prompt in prompts),
        "thresholds": thresholds.model_dump(),
    }
    return _plain(head | figures)


def _all_checks(figures: Figures) -> Iterator[tuple[str, Figures]]:
    for name, prompt in figures["prompts"].items():
        for where, own in ((name, prompt), *((f"{name} ({trait})", own) for trait, own in prompt["traits"].items())):
            yield from ((f"{CHECK_NAMES[key]} on {where}", result) for key, result in own["checks"].items())
    for column, groups in figures["subgroups"].items():
        yield from ((f"Mean difference for {column} = {name}", group["dsm"]) for name, group in groups.items())


def _target(prompt: Judged, thresholds: Thresholds) -> Figures:
    human, raw, rounded, scale = prompt.human, prompt.raw, prompt.rounded, prompt.scale

    def checked(statistic: Any, allowed: tuple[float, float], *columns: Floats) -> Figures:
        return check(statistic(*columns), bootstrap_interval(statistic, *columns), allowed, len(columns[0]), thresholds)

    checks = {
        "qwk": checked(quadratic_weighted_kappa, (thresholds.min_qwk, math.inf), human, rounded),
        "smd": checked(standardized_mean_difference, (-thresholds.max_smd, thresholds.max_smd), human, raw),
    }
    held = [own.interval[0] <= own.human <= own.interval[1] for own in prompt.essays if own.interval]
    figures: Figures = {
        "essays": len(human),
        "scale": str(scale),
        **_agreement(human, rounded, scale.step),
        "qwk_unrounded": quadratic_weighted_kappa(human, raw),
        "correlation": correlation(human, raw),
        "smd": checks["smd"]["value"],
        **{
            name: {"mean": s.mean(), "deviation": sample_deviation(s)}
            for name, s in (("human", human), ("machine", rounded))
        },
        "confusion": _confusion(prompt),
        "length": _length(prompt),
        "raters": None,
        "coverage": np.mean(held) if held else None,
        "review": _review(prompt),
    }
    if (double := np.isfinite(ratings := prompt.ratings).sum(axis=1) > 1).any():
        given = np.argsort(np.isnan(ratings[double]), axis=1, kind="stable")[:, :2]
        first, second = np.take_along_axis(ratings[double], given, axis=1).T
        own_scale, machine = prompt.as_a_rater()
        marks = np.array([own_scale.nearest(own) for own in machine[double]])
        checks["loss"] = checked(_loss, (-math.inf, thresholds.max_loss), first, second, marks)
        figures["raters"] = {
            "essays": len(second),
            **_agreement(first, second, own_scale.step),
            "loss": checks["loss"]["value"],
            "prmse": prmse(ratings, machine),
            "smds": _raters_smds(ratings, machine),
        }
    return figures | {"checks": checks, "verdict": worst(result["verdict"] for result in checks.values())}


def _agreement(first: Floats, second: Floats, step: float) -> Figures:
    return {
        "qwk": quadratic_weighted_kappa(first, second),
        "exact": share_within(first, second, 0.5 * step),
        "adjacent": share_within(first, second, 1.5 * step),
    }


def _loss(human: Floats, second: Floats, machine: Floats) -> Any:
    return quadratic_weighted_kappa(human, second) - quadratic_weighted_kappa(human, machine)


def _raters_smds(ratings: Floats, machine: Floats) -> list[float]:
    """The machine's SMD against each rater, on the essays that this rater marked."""
    marked = ((marks[np.isfinite(marks)], machine[np.isfinite(marks)]) for marks in ratings.T)
    return [standardized_mean_difference(*pair) if len(pair[0]) > 1 else math.nan for pair in marked]


def _review(prompt: Judged) -> Figures | None:
    priorities = np.array([own.priority for own in prompt.essays if own.priority is not None])
    errors = (prompt.rounded - prompt.human) ** 2
    if len(priorities) < _ENOUGH_FOR_A_TENTH or not errors.any():
        return None
    gain = review_gain(errors, priorities)
    return {"gain": gain, "helps": bool(gain >= _USEFUL_GAIN)}


def _confusion(prompt: Judged) -> Figures:
    """Rows are human scores and columns machine scores."""
    scale = prompt.scale
    steps = round((scale.high - scale.low) / scale.step) + 1
    width = scale.step * math.ceil(steps / _MAX_POINTS)
    edges = np.arange(scale.low - scale.step / 2, scale.high + width, width)
    counts = np.histogram2d(prompt.human, prompt.rounded, [edges, edges])[0].astype(int)
    return {"scores": [scale.nearest(edge + scale.step / 2) for edge in edges[:-1]], "counts": counts.tolist()}


def _length(prompt: Judged) -> Figures | None:
    """Does the machine lean on length more than people do?"""
    words = np.array([essay.words or 0 for essay in prompt.essays], float)
    if (known := words > 0).sum() < 5:
        return None
    words, human, raw = words[known], prompt.human[known], prompt.raw[known]
    fifths = np.array_split(np.argsort(words, kind="stable"), 5)
    return {
        "human_correlation": correlation(np.log(words), human),
        "machine_correlation": correlation(np.log(words), raw),
        "fifths": [{"words": np.median(words[f]), "human": human[f].mean(), "machine": raw[f].mean()} for f in fifths],
    }


def _subgroups(prompts: Sequence[Judged], column: str, thresholds: Thresholds) -> Figures:
    """Over all prompts, each in units of its own standard deviations. The verdict goes by the DSM, which leaves out
    what the machine does to everyone."""
    rows = defaultdict(list)
    for prompt in prompts:
        human, raw = prompt.human, prompt.raw
        scores = (np.stack([human, raw, prompt.rounded], axis=1) - human.mean()) / (sample_deviation(human) or np.nan)
        own_units = (raw - raw.mean()) / (sample_deviation(raw) or np.inf)
        for essay, standard in zip(prompt.essays, np.column_stack([scores, own_units]), strict=True):
            if np.isfinite(standard).all():
                rows[essay.groups[column]].append([*standard, np.nan if essay.flagged is None else essay.flagged])
    figures = {}
    allowed = -thresholds.max_subgroup_smd, thresholds.max_subgroup_smd
    for name in sorted(rows):
        human, raw, rounded, standardised, flagged = np.array(rows[name]).T
        if len(human) < _FEWEST_TO_SHOW:  # the figures would be those of one or two students
            human, raw, rounded, standardised, flagged = np.full((5, len(human)), np.nan)
        figures[name] = {
            "essays": len(human),
            "qwk": quadratic_weighted_kappa(human, rounded),
            "flagged": flagged.mean(),
        }
        for key, gaps in (("smd", raw - human), ("dsm", standardised - human)):
            interval = bootstrap_interval(lambda differences: differences.mean(-1), gaps)
            figures[name][key] = check(gaps.mean(), interval, allowed, len(gaps), thresholds)
    return figures


def _plain(value: Any) -> Any:
    """For JSON, which has no NaN: an undefined figure is null."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, float | np.floating | np.ndarray):
        return round(float(value), 6) if np.isfinite(value) else None
    return value
