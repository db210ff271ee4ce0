"""How often `raysys evaluate` calls one of two scorers better, and names a rater, where the truth is known.

    python benchmarks/verdicts.py

The essays are simulated, so it needs no corpus. Each has a true quality. A rater or a model sees that quality with
noise of its own, and two models share a part of theirs, as models that learnt from the same marks do.
"""

from dataclasses import dataclass, replace

import numpy as np

from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.paired import compare_scorers
from raysys.evaluation.raters import Rating, rater_figures
from raysys.scoring.scale import Scale

RUNS = 1000
RATER_NOISE = 0.5  # in deviations of the true quality; two raters then agree at a QWK of about .75
MODEL_NOISE = 0.55  # and a model agrees with a rater at about .73
MARK_DEVIATION = float(np.hypot(1, RATER_NOISE))
SIX_POINTS = Scale(low=1, high=6)


def on_scale(seen, noise, scale):
    """Scores before rounding, whose deviation is a fifth of the scale."""
    return scale.from_unit(0.5 + seen / np.hypot(1, noise) / 5)


def marks_for(seen, scale):
    return [scale.nearest(raw) for raw in on_scale(seen, RATER_NOISE, scale)]


@dataclass(frozen=True)
class Contest:
    essays: int = 100
    prompts: int = 1
    scorers: int = 2
    shared_noise: float = 0.5  # the share of a model's error variance that all the models have in common
    last_noise: float = MODEL_NOISE  # of the last model
    scale: Scale = SIX_POINTS

    def run(self, random):
        judged = {f"model {number}": [] for number in range(self.scorers)}
        noises = [*[MODEL_NOISE] * (self.scorers - 1), self.last_noise]
        for prompt in range(self.prompts):
            quality, rater_error, common_error = random.normal(size=(3, self.essays // self.prompts))
            human = marks_for(quality + RATER_NOISE * rater_error, self.scale)
            for prompts, noise in zip(judged.values(), noises, strict=True):
                error = np.sqrt(self.shared_noise) * common_error
                error = error + np.sqrt(1 - self.shared_noise) * random.normal(size=len(quality))
                machine = on_scale(quality + noise * error, noise, self.scale)
                prompts.append(Judged(str(prompt), self.scale, list(map(Judgement, human, machine))))
        return compare_scorers(judged)


def contest_rates(contest, runs):
    """The share of runs in which any scorer is called behind another, and in which the last is called the best."""
    random = np.random.default_rng(0)
    results = [contest.run(random) for _ in range(runs)]
    last = f"model {contest.scorers - 1}"
    return {
        "one_called_better": np.mean([bool(result["overall"]["behind"]) for result in results]),
        "last_called_best": np.mean([result["best"] == last for result in results]),
        "mean_qwk_difference": np.mean([result["overall"]["differences"][last]["value"] for result in results]),
    }


@dataclass(frozen=True)
class Panel:
    """Each rater marks 50 essays. Rater 0 may be harsh or erratic; the others are fair."""

    raters: int = 5
    harshness: float = 0.0  # in deviations of the marks
    noise: float = RATER_NOISE
    marked_twice: bool = False
    model_bias: float = 0.0  # in deviations of the marks
    model_noise: float = MODEL_NOISE
    class_strength: float = 0.0  # how much better rater 0's essays really are
    essays: int = 50

    def run(self, random):
        ratings = []
        size = self.essays // 2 if self.marked_twice else self.essays
        for pile in range(self.raters):
            quality = random.normal(size=size) + self.class_strength * (pile == 0)
            seen = quality + self.model_noise * random.normal(size=size) + self.model_bias * MARK_DEVIATION
            machine = on_scale(seen, self.model_noise, SIX_POINTS)
            for rater in [pile, (pile + 1) % self.raters] if self.marked_twice else [pile]:
                error = random.normal(size=size) * (self.noise if rater == 0 else RATER_NOISE)
                marks = marks_for(quality + error - self.harshness * MARK_DEVIATION * (rater == 0), SIX_POINTS)
                ratings += [Rating(str(rater), (pile, n), "p", marks[n], machine[n]) for n in range(size)]
        return rater_figures(ratings, Thresholds())["raters"]


def panel_rates(panel, runs):
    """The share of runs in which rater 0 is named, and the share of the other raters who are named for anything."""
    random = np.random.default_rng(0)
    results = [panel.run(random) for _ in range(runs)]
    others = [rater for result in results for name, rater in result.items() if name != "0"]
    return {
        "first_named_harsh": np.mean([result["0"]["manner"] == "harsh" for result in results]),
        "first_named_erratic": np.mean([result["0"]["erratic"] for result in results]),
        "first_named_at_all": np.mean([bool(result["0"]["manner"] or result["0"]["erratic"]) for result in results]),
        "fair_one_named": np.mean([bool(rater["manner"] or rater["erratic"]) for rater in others]),
    }


EQUAL_MODELS = {
    "30 essays": Contest(essays=30),
    "100 essays": Contest(),
    "500 essays": Contest(essays=500),
    "100 essays, errors unrelated": Contest(shared_noise=0),
    "100 essays, errors much alike": Contest(shared_noise=0.9),
    "100 essays, scale 0 to 3": Contest(scale=Scale(low=0, high=3)),
    "100 essays, scale 0 to 60": Contest(scale=Scale(low=0, high=60)),
    "200 essays on 4 prompts": Contest(essays=200, prompts=4),
    "100 essays, 4 scorers": Contest(scorers=4),
}
UNEQUAL_MODELS = {f"{essays} essays": Contest(essays=essays, last_noise=0.4) for essays in (100, 300, 1000)}
PANELS = {
    "2 raters": Panel(raters=2),
    "3 raters": Panel(raters=3),
    "5 raters": Panel(),
    "20 raters": Panel(raters=20),
    "2 raters, marked twice": Panel(raters=2, marked_twice=True),
    "5 raters, marked twice": Panel(marked_twice=True),
    "5 raters, model harsh by half a deviation": Panel(model_bias=-0.5),
    "5 raters, weak model": Panel(model_noise=0.9),
    "5 raters, the first with a stronger class": Panel(class_strength=0.5),
    "2 raters, model harsh by half a deviation": Panel(raters=2, model_bias=-0.5),
}

if __name__ == "__main__":
    from common import publish

    publish(
        "verdicts",
        {
            "runs": RUNS,
            "equal_models": {name: contest_rates(contest, RUNS) for name, contest in EQUAL_MODELS.items()},
            "unequal_models": {name: contest_rates(contest, RUNS) for name, contest in UNEQUAL_MODELS.items()},
            "all_fair": {name: panel_rates(panel, RUNS) for name, panel in PANELS.items()},
            "one_harsh": {name: panel_rates(replace(panel, harshness=0.5), RUNS) for name, panel in PANELS.items()},
            "one_twice_as_noisy": {
                name: panel_rates(replace(PANELS[name], noise=2 * RATER_NOISE), RUNS)
                for name in ("5 raters", "5 raters, marked twice")
            },
        },
    )
