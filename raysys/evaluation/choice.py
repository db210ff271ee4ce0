"""Validate several scorers on the same essays, and say which to use."""

from collections.abc import Mapping, Sequence

from raysys.evaluation.checks import FAIL, PASS
from raysys.evaluation.figures import Figures, in_words
from raysys.evaluation.subjects import checks_in


def with_choice(comparison: Figures, validations: Mapping[str, Figures], doubts: Sequence[str]) -> Figures:
    """Choose among several scorers, and return the figures of the report on them all.

    The figures at the top are those of one scorer, named under `scorer`: the one to use, or else the first with the
    fewest failures that is not clearly behind. `scorers` has the figures of each, and `comparison` the choice. With any
    `doubts` about the data, none is chosen.
    """
    level = [name for name in validations if name not in comparison["overall"]["behind"]]
    faults = {name: _faults(name, level if len(level) > 1 else list(validations), validations) for name in level}
    sound = [name for name in level if not faults[name]]
    chosen = sound[0] if len(sound) == 1 and not doubts else None
    shown = min(sound or level, key=lambda name: len(validations[name]["failed"]))
    if doubts:
        headline = "No choice can rest on these essays."
    elif chosen:
        headline = _recommendation(chosen, validations[chosen], len(validations))
    elif sound:
        headline = f"These essays cannot tell {in_words(sound)} apart."
    else:
        headline = "No scorer is the better throughout."
    reasons = [
        *doubts[:1],
        comparison["summary"],
        *(sentence for sentences in faults.values() for sentence in sentences),
    ]
    choice = {"use": chosen, "headline": headline, "summary": " ".join(reasons)}
    return validations[shown] | {"scorer": shown, "comparison": comparison | choice, "scorers": dict(validations)}


def _faults(name: str, rivals: list[str], validations: Mapping[str, Figures]) -> list[str]:
    """A sentence for each rival that is clearly sounder on checks which this scorer fails."""
    checks = checks_in(validations[name])
    sentences = []
    for rival in rivals:
        theirs = checks_in(validations[rival])
        lost = [check for check in checks if check in theirs and _is_clearly_worse(checks[check], theirs[check])]
        if lost:
            sentences.append(f"Unlike {rival}, {name} fails on: {in_words(lost)}.")
    return sentences


def _is_clearly_worse(result: Figures, rivals: Figures) -> bool:
    """Whether a check fails where the rival's does not, and their intervals lie apart. Between two equal scorers
    that all but never happens."""
    if result["verdict"] != FAIL or rivals["verdict"] == FAIL or rivals["low"] is None:
        return False
    return result["high"] < rivals["low"] or result["low"] > rivals["high"]


def _recommendation(name: str, figures: Figures, scorers: int) -> str:
    """The headline for the chosen scorer: to use it, or that it is the best but not shown to be good enough."""
    passes_somewhere = any(prompt["verdict"] == PASS for prompt in figures["prompts"].values())
    if passes_somewhere and figures["decision"]["use"]:
        return f"Use {name}."
    return f"The {'better' if scorers == 2 else 'best'} is {name}, but it is not shown fit to grade on its own."
