"""What 100 more marks do to a model of 500 essays, on each of ASAP's prompts, with the fast preset.

    python benchmarks/retraining.py DATA [--seeds 1 2] [--prompts 1 2 …]

A seed shuffles a prompt's essays, and `raysys train` makes a parent of the first 500. Each draw then splits the others
into a batch of 500 and a test part, which nothing learns from. From the batch, 100 essays are marked: at random, or as
the review queue picks them, 95 by priority and 5 for the audit. Prompt 8 is small, so its batch has only 111.

In some draws the raters also shift by half a point: they give a random half of all essays one point more, or one less,
within the scale. The share of that shift which is removed is how far the mean score moves, against a retraining on
the same essays unshifted, over how far the mean mark moved.

To save time, the parent views each essay once, and the retraining starts from those views. The first draw is checked
against `raysys.train` itself. The method was chosen on seed 0 of the odd prompts. Its allowance for a bend at the
scale's ends was added after a bad run on prompt 7 with seed 2. Other seeds or prompts are published under a name of
their own. Run it again to resume.
"""

import json
import pickle
import random
from dataclasses import dataclass

import numpy as np
from common import ASAP_PROMPTS, BUILD, arguments, asap_rows, publish, save_rows
from new_prompt import SCALES

import raysys
from raysys.batch.priorities import AUDIT, Priorities
from raysys.essays.record import Essay
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.pipeline import Submission
from raysys.model.store import load_bundle
from raysys.scoring.marks import Mark, Marking
from raysys.support.arrays import under
from raysys.support.progress import Progress
from raysys.training.scorer.blend import raw_scores
from raysys.training.scorer.dataset import gather
from raysys.training.scorer.lexical import LexicalDesign
from raysys.training.scorer.marked import Marked
from raysys.training.scorer.plan import make_plan
from raysys.training.scorer.retraining import retrain_prompt
from raysys.training.scorer.views import view_essays

KEPT = BUILD / "retraining"
PARENT_ESSAYS = 500
BATCH = 500
NEW_MARKS = 100
AUDITED = 5
DRAWS = 6  # of each parent
SHIFTS = {0: 1, 1: -1}  # the draws in which the raters also shift, and which way
TOLERATED_LOSS = 0.01
SEEDS = [1, 2]
WAYS = ("random", "queue")


class Silent(Progress):
    def notice(self, text):
        pass


@dataclass(frozen=True)
class Sample:
    """The essays that are marked, by their place among those that the parent has not learnt."""

    rows: list[int]
    picked: set[int]  # for being hard


class Parent:
    """A model of 500 essays, and its view of all the prompt's others. Both are kept on disk."""

    def __init__(self, data, prompt, seed):
        rows = asap_rows(data, [prompt])
        random.Random(f"{prompt} {seed}").shuffle(rows)
        self.folder = KEPT / f"parent-{prompt}-{seed}"
        if not self.folder.exists():
            scale = "{}:{}".format(*SCALES[prompt])
            learnt = save_rows("parent", rows[:PARENT_ESSAYS])
            raysys.train(learnt, self.folder, preset="fast", scale=scale, settings={"seed": seed})
        self.bundle = load_bundle(self.folder)
        (self.prompt,) = self.bundle.scorer.prompts
        self.texts = [row["essay"] for row in rows[PARENT_ESSAYS:]]
        self.marks = np.array([row["domain1_score"] for row in rows[PARENT_ESSAYS:]], float)

        kept_views = KEPT / f"views-{prompt}-{seed}.pickle"
        if not kept_views.exists():
            submissions = [Submission(text, self.prompt) for text in self.texts]
            kept_views.write_bytes(pickle.dumps(view_essays(self.bundle, submissions, Silent()).digest(list)))
        self.views = pickle.loads(kept_views.read_bytes())
        self.members = np.array([view.members[0] for view in self.views])
        self.raw, self.gaps = raw_scores(self.prompt.blend, self.members, self.prompt.scale)
        profiles = [view.profile for view in self.views]
        scorer = self.bundle.scorer
        self.design = LexicalDesign(profiles, None, None, scorer.settings, under("lexical", scorer.weights))

    def queued(self, batch):
        """The essays of this batch that a review sheet of 100 would hold."""
        queue = Priorities()
        for row in batch:
            _, _, priority = self.prompt.uncertainty.assess(self.raw[row], self.gaps[row], self.prompt.scale)
            queue.observe({"reason": None, "flags": self.views[row].flags, "review_priority": priority})
        chosen = queue.choose((NEW_MARKS - AUDITED) / len(batch), AUDITED / len(batch))
        return Sample(
            [batch[index] for index in chosen], {batch[index] for index, why in chosen.items() if why != AUDIT}
        )

    def retrained_scores(self, sample, marks, tested):
        """The raw scores of the `tested` essays, after a retraining on the sample."""
        essays = [
            Marked(
                Essay(row, str(row), self.texts[row], prompt=self.prompt.name),
                {None: Mark(marks[row])},
                is_picked=row in sample.picked,
            )
            for row in sample.rows
        ]
        scorer = self.bundle.scorer
        data = gather(essays, scorer.settings, Marking())
        (plan,) = make_plan(data, self.bundle, scorer.settings, Silent()).continued.values()
        views = [self.views[int(row)] for row in plan.data.ids]
        retrained = retrain_prompt(scorer, plan.start, plan.experience, plan.data, views)
        members = self.members[tested]
        members[:, 1] += self.design.predict(retrained.corrections[0], tested)
        return raw_scores(retrained.prompt.blend, members, self.prompt.scale)[0]

    def rounded(self, raw):
        return np.array([self.prompt.scale.nearest(score) for score in raw])


def check_against_the_command(parent, sample, tested, raw):
    """Raise unless `raysys.train` gives the model that the shortcut does."""
    rows = [{"essay": parent.texts[row], "score": parent.marks[row]} for row in sample.rows]
    options = {"from_bundle": parent.folder, "settings": {"seed": parent.bundle.scorer.settings.seed}}
    model = raysys.train(save_rows("new-marks", rows), KEPT / "child", overwrite=True, **options)
    results = model.score([parent.texts[row] for row in tested[:50]])
    np.testing.assert_allclose([result.raw_score for result in results], raw[:50], atol=0.002)


def runs_of(parent, seed, is_checked):
    """One run for each draw and each way of choosing the essays."""
    runs = []
    scale = parent.prompt.scale
    for draw in range(DRAWS):
        generator = np.random.default_rng([seed, draw])
        order = generator.permutation(len(parent.marks))
        batch, tested = np.split(order, [min(BATCH, len(order) // 2)])
        steps = SHIFTS.get(draw, 0) * generator.integers(2, size=len(order))
        shifted = np.clip(parent.marks + steps, scale.low, scale.high)
        samples = {"random": Sample(batch[:NEW_MARKS].tolist(), set()), "queue": parent.queued(batch.tolist())}
        before = parent.rounded(parent.raw[tested])
        for way, sample in samples.items():
            raw = parent.retrained_scores(sample, parent.marks, tested)
            if is_checked and not runs:
                check_against_the_command(parent, sample, tested, raw)
            after = parent.rounded(raw)
            run = {"way": way, "parent_qwk": quadratic_weighted_kappa(parent.marks[tested], before)}
            run["change"] = quadratic_weighted_kappa(parent.marks[tested], after) - run["parent_qwk"]
            if draw in SHIFTS:
                moved = parent.rounded(parent.retrained_scores(sample, shifted, tested))
                run["shift_removed"] = (moved - after).mean() / (shifted - parent.marks)[tested].mean()
                run["change_after_shift"] = quadratic_weighted_kappa(shifted[tested], moved) - quadratic_weighted_kappa(
                    shifted[tested], before
                )
            runs.append(run)
    return runs


def summed_up(runs):
    changes = np.array([run["change"] for run in runs])
    shifted = [run for run in runs if "shift_removed" in run]
    return {
        "runs": len(runs),
        "parent_qwk": np.mean([run["parent_qwk"] for run in runs]),
        "share_within_tolerance": np.mean(changes >= -TOLERATED_LOSS),
        "mean_change": changes.mean(),
        "worst_change": changes.min(),
        "shift_removed": np.mean([run["shift_removed"] for run in shifted]),
        "mean_change_after_shift": np.mean([run["change_after_shift"] for run in shifted]),
    }


if __name__ == "__main__":
    given = arguments(
        seeds={"nargs": "+", "type": int, "default": SEEDS},
        prompts={"nargs": "+", "type": int, "default": list(ASAP_PROMPTS)},
    )
    KEPT.mkdir(parents=True, exist_ok=True)
    runs = []
    for seed in given.seeds:
        for prompt in given.prompts:
            kept = KEPT / f"runs-{prompt}-{seed}.json"
            if not kept.exists():
                is_first = not any(KEPT.glob("runs-*.json"))
                kept.write_text(json.dumps(runs_of(Parent(given.data, prompt, seed), seed, is_first), default=float))
            runs += [run | {"prompt": prompt} for run in json.loads(kept.read_text())]
    figures = {"seeds": given.seeds}
    for way in WAYS:
        of_way = [run for run in runs if run["way"] == way]
        by_prompt = {prompt: summed_up([run for run in of_way if run["prompt"] == prompt]) for prompt in given.prompts}
        figures[way] = summed_up(of_way) | {"prompts": by_prompt}
    is_usual = given.seeds == SEEDS and given.prompts == list(ASAP_PROMPTS)
    publish("retraining" if is_usual else "retraining_other", figures)
