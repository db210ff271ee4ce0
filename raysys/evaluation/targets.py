"""How well the machine agrees with people on one prompt's score, or on one trait."""

import math
from typing import Any

import numpy as np

from raysys.evaluation.checks import Allowed, Thresholds, agreement_checks, check, worst
from raysys.evaluation.figures import Figures
from raysys.evaluation.judged import Judged
from raysys.metrics.agreement import (
    correlation,
    prmse,
    quadratic_weighted_kappa,
    review_gain,
    sample_deviation,
    share_within,
)
from raysys.support.arrays import Floats

_MAX_POINTS = 101  # beyond this, the confusion matrix is by bands
_ENOUGH_FOR_A_TENTH = 100
_USEFUL_GAIN = 1.3
_LENGTH_BANDS = 5


def target_figures(target: Judged, thresholds: Thresholds) -> Figures:
    """The figures, the checks and the verdict of one prompt's score, or of one trait."""
    human = target.human
    raw = target.raw
    rounded = target.rounded
    checks = agreement_checks(human, raw, rounded, thresholds)
    raters = None
    if (np.isfinite(target.ratings).sum(axis=1) > 1).any():
        raters, checks["loss"] = _against_two_raters(target, thresholds)
    return {
        "essays": len(human),
        "scale": str(target.scale),
        **_agreement(human, rounded, target.scale.step),
        "qwk_unrounded": quadratic_weighted_kappa(human, raw),
        "correlation": correlation(human, raw),
        "smd": checks["smd"]["value"],
        "human": {"mean": human.mean(), "deviation": sample_deviation(human)},
        "machine": {"mean": rounded.mean(), "deviation": sample_deviation(rounded)},
        "confusion": _confusion(target),
        "length": _length(target),
        "raters": raters,
        "coverage": _coverage(target),
        "review": _review(target),
        "checks": checks,
        "verdict": worst(result["verdict"] for result in checks.values()),
    }


def _agreement(first: Floats, second: Floats, step: float) -> Figures:
    """QWK, and the shares of equal and of adjacent scores."""
    return {
        "qwk": quadratic_weighted_kappa(first, second),
        "exact": share_within(first, second, 0.5 * step),
        "adjacent": share_within(first, second, 1.5 * step),
    }


def _against_two_raters(target: Judged, thresholds: Thresholds) -> tuple[Figures, Figures]:
    """The raters' agreement with each other on the essays marked twice, and the check of the machine's against it."""
    ratings = target.ratings
    is_double = np.isfinite(ratings).sum(axis=1) > 1
    first_two_given = np.argsort(np.isnan(ratings[is_double]), axis=1, kind="stable")[:, :2]
    first, second = np.take_along_axis(ratings[is_double], first_two_given, axis=1).T
    scale, machine = target.as_a_rater()
    machine_marks = np.array([scale.nearest(raw) for raw in machine[is_double]])
    loss = check(_loss, (first, second, machine_marks), Allowed(most=thresholds.max_loss), thresholds.min_essays)
    figures = {"essays": len(second), **_agreement(first, second, scale.step)}
    return figures | {"loss": loss["value"], "prmse": prmse(ratings, machine)}, loss


def _loss(first: Floats, second: Floats, machine: Floats) -> Any:
    """How much better the first rater agrees with the second than with the machine."""
    return quadratic_weighted_kappa(first, second) - quadratic_weighted_kappa(first, machine)


def _coverage(target: Judged) -> float | None:
    """The share of the human scores that lie within the machine's interval, if it gives one."""
    is_held = [essay.interval[0] <= essay.human <= essay.interval[1] for essay in target.essays if essay.interval]
    return float(np.mean(is_held)) if is_held else None


def _review(target: Judged) -> Figures | None:
    """How much larger the machine's squared error is in the first tenth of the review queue, and whether that helps.

    None with too few essays, or with no error at all.
    """
    priorities = np.array([essay.priority for essay in target.essays if essay.priority is not None])
    has_priority = [essay.priority is not None for essay in target.essays]
    errors = ((target.rounded - target.human) ** 2)[has_priority]
    if len(priorities) < _ENOUGH_FOR_A_TENTH or not errors.any():
        return None
    gain = review_gain(errors, priorities)
    return {"gain": gain, "helps": bool(gain >= _USEFUL_GAIN)}


def _confusion(target: Judged) -> Figures:
    """The count of essays for each pair of scores. Rows are human scores and columns machine scores."""
    scale = target.scale
    steps = round((scale.high - scale.low) / scale.step) + 1
    width = scale.step * math.ceil(steps / _MAX_POINTS)
    edges = np.arange(scale.low - scale.step / 2, scale.high + width, width)
    counts = np.histogram2d(target.human, target.rounded, [edges, edges])[0].astype(int)
    return {"scores": [scale.nearest(edge + scale.step / 2) for edge in edges[:-1]], "counts": counts.tolist()}


def _length(target: Judged) -> Figures | None:
    """How far the machine's scores, and people's, follow an essay's length."""
    all_words = np.array([essay.words or 0 for essay in target.essays], float)
    is_known = all_words > 0
    if is_known.sum() < _LENGTH_BANDS:
        return None
    words = all_words[is_known]
    human = target.human[is_known]
    raw = target.raw[is_known]
    bands = np.array_split(np.argsort(words, kind="stable"), _LENGTH_BANDS)
    return {
        "human_correlation": correlation(np.log(words), human),
        "machine_correlation": correlation(np.log(words), raw),
        "fifths": [
            {"words": np.median(words[band]), "human": human[band].mean(), "machine": raw[band].mean()}
            for band in bands
        ],
    }
