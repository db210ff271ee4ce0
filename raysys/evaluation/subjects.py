"""The things that get a verdict, and what each one's checks say in words."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from raysys.evaluation.checks import CHECK_NAMES, FAIL, TOO_FEW, worst
from raysys.evaluation.figures import Figures, size_in_words
from raysys.evaluation.periods import telling_checks

_SHORT_NAMES = {"qwk": "QWK", "smd": "SMD", "loss": "The loss against human agreement", "dsm": "DSM"}


@dataclass(frozen=True)
class Subject:
    """A prompt's score, a trait, a subgroup or a period, with its checks by their keys."""

    kind: Literal["score", "trait", "group", "period"]
    name: str
    parent: str  # a trait's prompt, or a group's column
    checks: Figures
    deviation: float | None = None  # of its human scores, in points, where they share one scale

    @property
    def verdict(self) -> str:
        return worst(result["verdict"] for result in self.checks.values())

    @property
    def essays(self) -> int:
        return max(result["essays"] for result in self.checks.values())

    def check_name(self, key: str) -> str:
        """The name of the check with this key, as the report's lists of failed and undecided checks give it."""
        if self.kind == "group":
            return f"Mean difference for {self.parent} = {self.name}"
        if self.kind == "period":
            return f"{CHECK_NAMES[key]} in {self.name}"
        return f"{CHECK_NAMES[key]} on {f'{self.parent} ({self.name})' if self.kind == 'trait' else self.name}"

    def failures(self) -> list[str]:
        """A sentence for each failed check, with its size and direction."""
        return [self._failure(key, result) for key, result in self.checks.items() if result["verdict"] == FAIL]

    def open_questions(self) -> list[str]:
        """A sentence for each undecided check, with the reason."""
        return [_open_question(key, result) for key, result in self.checks.items() if result["verdict"] == TOO_FEW]

    def _failure(self, key: str, result: Figures) -> str:
        """This failed check in words."""
        value = result["value"]
        limit = f"{abs(result['limit']):.2f}"
        size = size_in_words(value, self.deviation)
        if key == "qwk":
            return f"It agrees too little with the raters: QWK {value:.3f}, where {limit} is needed."
        if key == "loss":
            return f"Its QWK with a rater is {value:.3f} below that of a second rater; the limit is {limit}."
        if key == "smd":
            return f"It is too {'harsh' if value < 0 else 'lenient'}, by {size}; the limit is {limit}."
        return (
            f"It places them {'lower' if value < 0 else 'higher'} than the raters do, by {size}; the limit is {limit}."
        )


def subjects_in(figures: Figures) -> Iterator[Subject]:
    """Everything whose checks count toward the verdict."""
    prompts = figures["prompts"]
    for name, prompt in prompts.items():
        yield Subject("score", name, "", prompt["checks"], prompt["human"]["deviation"])
        for trait, measured in prompt["traits"].items():
            yield Subject("trait", trait, name, measured["checks"], measured["human"]["deviation"])
    deviation = next(iter(prompts.values()))["human"]["deviation"] if len(prompts) == 1 else None
    for column, groups in figures["subgroups"].items():
        for name, group in groups.items():
            yield Subject("group", name, column, {"dsm": group["dsm"]}, deviation)
    periods = figures["by_period"]
    for name, period in periods.items():
        checks = telling_checks(period, is_latest=name == list(periods)[-1])
        if checks and len(periods) > 1:
            yield Subject("period", name, "", checks)


def checks_in(figures: Figures) -> dict[str, Figures]:
    """All the checks that count toward the verdict, by their names."""
    return {
        subject.check_name(key): result for subject in subjects_in(figures) for key, result in subject.checks.items()
    }


def _open_question(key: str, result: Figures) -> str:
    """Why this check is undecided."""
    name = _SHORT_NAMES[key]
    if result["value"] is None or math.isnan(result["value"]):
        return f"{name} cannot be measured on these essays."
    figure = f"{name} is {result['value']:.2f}"
    if "without_raters" in result:
        return f"{figure}, but {result['without_raters']:.2f} once the raters' differences are taken out."
    if result["on_threshold"]:
        return f"{figure}, which lies on its threshold of {result['limit']:.2f}."
    settle = f"; about {result['needed']:,} would settle it" if result["needed"] else ""
    side = "misses" if result["out_of_bounds"] else "meets"
    return (
        f"{figure}, which {side} its threshold of {result['limit']:.2f}, "
        f"but {result['essays']:,} essays are too few to be sure{settle}."
    )
