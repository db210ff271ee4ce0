"""Each rater's severity and consistency. The machine is only the yardstick that makes different essays comparable:
a rater is judged against the other raters, so the machine's own error falls on nobody."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from raysys.evaluation.checks import Thresholds
from raysys.evaluation.figures import USUAL_RISK, Estimate, Figures, in_words, size_in_words
from raysys.evaluation.judged import Judged, Judgement, Period
from raysys.evaluation.levels import Design, Levels
from raysys.scoring.marks import times
from raysys.support.arrays import Bools, Floats

HARSH = "harsh"
LENIENT = "lenient"
FEWEST_MARKS = 5  # for a rater, or a prompt, to have figures
_FEWEST_TO_NAME = 10
_ERRATIC_RATIO = 1.25  # of a rater's scatter to the others'
_RISK_OF_CALLING_ERRATIC = 0.03  # two-sided, so half of it is on the side that names a rater


@dataclass(frozen=True)
class Rating:
    """One rater's mark for one essay, beside the machine's score on the same scale."""

    rater: str
    essay: Hashable
    prompt: str
    mark: float
    machine: float
    period: Period | None = None


def ratings_in(prompts: Sequence[Judged]) -> list[Rating]:
    """Every mark for the score whose rater is known."""
    ratings = []
    for prompt in prompts:
        for number, (essay, raw) in enumerate(zip(prompt.essays, prompt.raw / times(prompt.rule), strict=True)):
            for place, mark in enumerate(essay.ratings):
                if essay.rater(place) and not math.isnan(mark):
                    key = (prompt.name, number)
                    ratings.append(Rating(essay.rater(place), key, prompt.name, mark, raw, essay.period))
    return ratings


def rater_figures(ratings: Sequence[Rating], thresholds: Thresholds) -> Figures | None:
    """Under `raters`, each one's figures in standard deviations of the marks, and under `findings`, what they come to
    in words. None unless two raters have enough marks."""
    usable = _usable(ratings)
    if len({rating.rater for rating in usable}) < 2:
        return None
    sittings = [(rating.prompt, rating.period) for rating in usable]
    design = Design([rating.rater for rating in usable], sittings, [rating.essay for rating in usable])
    below_machine, offsets = _gaps(usable)
    levels = design.fit(below_machine)
    shared = design.shared_variance(levels.residuals)
    noise = levels.residuals**2 - (0 if shared is None else shared)
    severities = _severities(design, levels, offsets, thresholds.max_smd)
    scatters = _scatters(design, noise)
    raters = {
        name: {"essays": int(levels.counts[rater]), **severities[rater], **scatters[rater]}
        for rater, name in sorted(enumerate(design.names), key=lambda pair: pair[1].casefold())
    }
    has_one_scale = len({rating.prompt for rating in usable}) == 1
    figures = {
        "raters": raters,
        "too_few_marks": sorted({rating.rater for rating in ratings} - raters.keys()),
        "deviation": float(np.std([rating.mark for rating in usable], ddof=1)) if has_one_scale else None,
        "machine_error": None if shared is None else _root(shared.mean()),
    }
    return figures | {"findings": list(_findings(figures))}


def out_of_line(figures: Figures | None) -> dict[str, float]:
    """The severity of each rater who was found harsh or lenient."""
    raters = figures["raters"] if figures else {}
    return {name: rater["severity"]["value"] for name, rater in raters.items() if rater["manner"]}


def without_severity(prompt: Judged, severities: dict[str, float]) -> Judged:
    """The prompt with the human scores that it would have, had these raters kept to the others' level."""
    deviation = float(np.nanstd(prompt.ratings))
    making_the_score = 2 if prompt.rule else 1

    def corrected(essay: Judgement) -> Judgement:
        counted = [place for place, mark in enumerate(essay.ratings[:making_the_score]) if not math.isnan(mark)]
        severity = float(np.mean([severities.get(essay.rater(place), 0) for place in counted] or [0]))
        return replace(essay, human=essay.human + times(prompt.rule) * deviation * severity)

    return replace(prompt, essays=list(map(corrected, prompt.essays)), traits=())


def _usable(ratings: Sequence[Rating]) -> list[Rating]:
    """The ratings of raters with enough marks, on prompts with enough marks that vary."""
    marks = defaultdict(list)
    for rating in ratings:
        marks[rating.prompt].append(rating.mark)
    prompts = {prompt for prompt, given in marks.items() if len(given) >= FEWEST_MARKS and len(set(given)) > 1}
    counts = Counter(rating.rater for rating in ratings if rating.prompt in prompts)
    return [rating for rating in ratings if rating.prompt in prompts and counts[rating.rater] >= FEWEST_MARKS]


def _gaps(ratings: Sequence[Rating]) -> tuple[Floats, Floats]:
    """How far each mark lies below the machine's score, in deviations of its prompt's marks: first with the machine
    given the marks' mean and spread, and then with the machine as it is."""
    marks = np.array([rating.mark for rating in ratings])
    machine = np.array([rating.machine for rating in ratings])
    prompts = np.array([rating.prompt for rating in ratings])
    matched = np.zeros(len(ratings))
    plain = np.zeros(len(ratings))
    for prompt in np.unique(prompts):
        rows = prompts == prompt
        matched[rows] = _standardised(machine[rows]) - _standardised(marks[rows])
        plain[rows] = (machine[rows] - marks[rows]) / (marks[rows].std() or np.inf)
    return matched, plain


def _standardised(scores: Floats) -> Floats:
    """The scores moved to a mean of 0 and a deviation of 1; or all 0, if they do not vary."""
    return (scores - scores.mean()) / (scores.std() if np.ptp(scores) else np.inf)


def _root(variance: float) -> float:
    """The deviation for an estimated variance, which by chance may be negative."""
    return math.sqrt(max(variance, 0))


def _single_out(design: Design, levels: Levels, urgency: Callable[[int, Estimate], tuple[float, ...] | None]) -> Bools:
    """For each rater, whether they stand out from the others.

    `urgency` takes a rater and their gap from the others, and gives a key to rank by, or None if they are in line. The
    highest is left out of the others before the next is looked for, so that one harsh rater does not make the rest look
    lenient.
    """
    is_out = np.zeros(len(design.names), bool)
    while True:
        candidates = {}
        for rater in np.flatnonzero(~is_out & (levels.counts >= _FEWEST_TO_NAME)).tolist():
            others = design.peers(rater) & ~is_out
            if others.any():
                candidates[rater] = urgency(rater, levels.against(rater, others))
        ranked = sorted((rank, rater) for rater, rank in candidates.items() if rank)
        if not ranked:
            return is_out
        is_out[ranked[-1][1]] = True


def _standard_errors(estimate: Estimate) -> float:
    """How many standard errors the value lies from 0. It is rounded, so that two raters' mirror images tie."""
    return round(abs(estimate.value) / max(estimate.error, 1e-6), 3)


def _severities(design: Design, levels: Levels, offsets: Floats, least_gap: float) -> list[Figures]:
    """For each rater, how far below the others they mark, and whether that makes them harsh or lenient."""
    count = len(design.names)
    risk = USUAL_RISK / (count if count > 2 else 1)  # shared among the comparisons; two raters make only one
    from_machine = np.abs(np.bincount(design.rater_of_mark, offsets) / levels.counts)

    def urgency(rater: int, gap: Estimate) -> tuple[float, float] | None:
        is_clear = abs(gap.value) > gap.reach(risk) and abs(gap.value) >= least_gap
        # Of two raters who differ, the marks cannot say who is right. The one further from the machine is named.
        return (_standard_errors(gap), from_machine[rater]) if is_clear else None

    is_out = _single_out(design, levels, urgency)
    figures = []
    for rater in range(count):
        others = design.peers(rater) & ~is_out
        if others.any():
            severity = levels.against(rater, others).figures(risk)
        else:  # either the yardstick for all the rest, or alone in their sittings
            severity = {"value": 0.0 if design.peers(rater).any() else math.nan, "low": math.nan, "high": math.nan}
        manner = (HARSH if severity["value"] > 0 else LENIENT) if is_out[rater] else None
        only_peer = design.names[int(others.argmax())] if others.sum() == 1 else None
        figures.append({"severity": severity, "manner": manner, "against": only_peer})
    return figures


def _scatters(design: Design, noise: Floats) -> list[Figures]:
    """For each rater, the deviation of their marks about their own level, and whether it is clearly above the rest.

    `noise` has each mark's squared error.
    """
    count = len(design.names)
    variances = [Estimate.of_mean(noise[design.rater_of_mark == rater]) for rater in range(count)]

    def urgency(rater: int, excess: Estimate) -> tuple[float] | None:
        of_others = noise[design.peers(rater)[design.rater_of_mark]].mean()
        is_clear = excess.value > excess.reach(_RISK_OF_CALLING_ERRATIC / count)
        is_large = _root(variances[rater].value) > _ERRATIC_RATIO * _root(of_others)
        return (_standard_errors(excess),) if is_clear and is_large else None

    # As in Levene's test, the errors' sizes are compared. Their squares would let a few marks drown the rest.
    sizes = np.sign(noise) * np.sqrt(np.abs(noise))
    is_erratic = _single_out(design, design.fit(sizes), urgency)
    return [
        {"scatter": {key: _root(value) for key, value in variance.figures().items()}, "erratic": bool(erratic)}
        for variance, erratic in zip(variances, is_erratic, strict=True)
    ]


def _findings(figures: Figures) -> Iterator[str]:
    """A sentence for each rater who stands out, and one for those who could not be compared."""
    raters = figures["raters"]
    for name, rater in raters.items():
        if rater["manner"]:
            yield _severity_sentence(name, rater, figures["deviation"])
        if rater["erratic"]:
            usual = np.median([other["scatter"]["value"] for other in raters.values() if not other["erratic"]])
            yield (
                f"The marks of {name} are less consistent than the others': they scatter by "
                f"{rater['scatter']['value']:.2f} standard deviations, against {usual:.2f}."
            )
    alone = [name for name, rater in raters.items() if math.isnan(rater["severity"]["value"])]
    if alone:
        yield (
            f"Nobody else marked the same prompt in the same period as {in_words(alone)}, "
            "so their severity cannot be told from the machine's error."
        )


def _severity_sentence(name: str, rater: Figures, deviation: float | None) -> str:
    """That this rater is harsh or lenient, and by how much."""
    severity = rater["severity"]
    manner, side = ("harsher", "lower") if rater["manner"] == HARSH else ("more lenient", "higher")
    others = f"those of {rater['against']}" if rater["against"] else "the other raters'"
    sentence = (
        f"The marks of {name} are {manner} than {others}: {size_in_words(severity['value'], deviation)} "
        f"{side}, over {rater['essays']:,} essays."
    )
    if rater["against"]:
        sentence += f" Two raters' marks cannot show who is right; the machine is nearer to {rater['against']}."
    return sentence
