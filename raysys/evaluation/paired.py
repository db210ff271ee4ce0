"""Compare scorers on the same essays. Hard essays are hard for all of them, so a paired interval is the narrower."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from raysys.evaluation.checks import Thresholds
from raysys.evaluation.figures import USUAL_RISK, Estimate, Figures, for_json, in_words
from raysys.evaluation.judged import Judged
from raysys.evaluation.pooled import FEWEST_TO_SHOW, Pooled
from raysys.metrics.agreement import kappas_without_each, quadratic_weighted_kappa
from raysys.support.arrays import Floats

LEAST_LEAD = 0.005  # in QWK; a lead counts only if its whole interval lies above this
_RISK_IN_DETAILS = 0.01  # that luck alone gives any one prompt, trait or group a leader

# For each scorer, its essays in one or more parts, such as prompts.
_Parts = Mapping[str, Sequence[Judged | Pooled]]


def compare_scorers(scorers: Mapping[str, Sequence[Judged]], thresholds: Thresholds | None = None) -> Figures:
    """Which scorer agrees best with the raters: overall, and by prompt, trait and subgroup.

    Each scorer has the same essays in the same order. Differences are taken from the first scorer.
    `best` is None where the essays cannot tell, and `summary` says it all in a sentence or two.
    """
    min_essays = (thresholds or Thresholds()).min_essays
    prompts = _shared({name: {prompt.name: prompt for prompt in judged} for name, judged in scorers.items()})
    prompts = {name: by_scorer for name, by_scorer in prompts.items() if len(by_scorer) == len(scorers)}
    if not prompts:
        raise ValueError("a comparison needs two scorers with a prompt in common")
    common = {scorer: [by_scorer[scorer] for by_scorer in prompts.values()] for scorer in scorers}
    traits = _shared({scorer: _traits_by_name(judged) for scorer, judged in common.items()})
    groups = _groups(common)
    details = len(prompts) + len(traits) + sum(map(len, groups.values()))

    def detail(by_scorer: Mapping[str, Judged | Pooled]) -> Figures:
        parts = {scorer: [essays] for scorer, essays in by_scorer.items()}
        return _contest(parts, _RISK_IN_DETAILS / details, min_essays)

    overall = _contest(common, USUAL_RISK, min_essays)
    figures = {
        "scorers": list(scorers),
        "best": overall["best"],
        "overall": overall,
        "prompts": {name: detail(by_scorer) if len(prompts) > 1 else overall for name, by_scorer in prompts.items()},
        "traits": {name: detail(by_scorer) for name, by_scorer in traits.items()},
        "subgroups": {
            column: {name: detail(by_scorer) | _placement(by_scorer) for name, by_scorer in members.items()}
            for column, members in groups.items()
        },
    }
    sentences = [_overall_sentence(overall, min_essays), *_exceptions(figures)]
    return for_json({"summary": " ".join(sentences)} | figures)


def _traits_by_name(prompts: Sequence[Judged]) -> dict[str, Judged]:
    return {f"{prompt.name} ({trait.name})": trait for prompt in prompts for trait in prompt.traits}


def _shared(by_scorer: Mapping[str, Mapping[str, Judged]]) -> dict[str, dict[str, Judged]]:
    """Turn scorer → name → essays into name → scorer → essays, for the names that two or more scorers have."""
    by_name: dict[str, dict[str, Judged]] = {}
    for scorer, named in by_scorer.items():
        for name, judged in named.items():
            by_name.setdefault(name, {})[scorer] = judged
    return {name: entrants for name, entrants in by_name.items() if len(entrants) > 1}


def _groups(scorers: Mapping[str, Sequence[Judged]]) -> dict[str, dict[str, dict[str, Pooled]]]:
    """Each subgroup's essays, by column, group and scorer. Groups too small to show are left out."""
    columns = next(iter(scorers.values()))[0].essays[0].groups
    groups: dict[str, dict[str, dict[str, Pooled]]] = {column: {} for column in columns}
    for scorer, prompts in scorers.items():
        for column in columns:
            for name, members in Pooled.of(prompts).by_group(column).items():
                if len(members.essays) >= FEWEST_TO_SHOW:
                    groups[column].setdefault(name, {})[scorer] = members
    return groups


@dataclass(frozen=True)
class _Agreement:
    """A scorer's QWK, as the mean over its parts weighted by their essays, and how each essay sways it."""

    qwk: float
    sways: Floats  # their squares sum to the jackknife's variance

    @classmethod
    def of(cls, parts: Sequence[Judged | Pooled]) -> "_Agreement":
        """Measure it. A part with under three essays, or with one human score throughout, has no QWK."""
        scores = [(part.human, part.rounded) for part in parts if len(part.essays) > 2 and np.ptp(part.human) > 0]
        if not scores:
            return cls(math.nan, np.full(2, math.nan))
        total = sum(len(human) for human, _ in scores)
        qwk = 0.0
        sways = []
        for human, machine in scores:
            count = len(human)
            without_each = np.nan_to_num(kappas_without_each(human, machine))
            qwk += count / total * quadratic_weighted_kappa(human, machine)
            sways.append(count / total * math.sqrt((count - 1) / count) * (without_each - without_each.mean()))
        return cls(qwk, np.concatenate(sways))

    def lead_over(self, other: "_Agreement") -> Estimate:
        """This QWK less the other's, with the paired standard error."""
        error = float(np.linalg.norm(self.sways - other.sways))
        return Estimate(self.qwk - other.qwk, error, len(self.sways) - 1)


def _contest(parts: _Parts, risk: float, min_essays: int) -> Figures:
    """The scorers' QWKs and differences on these essays, and who is clearly behind the leader.
    `risk` is the chance of calling any of several equal scorers behind."""
    agreements = {scorer: _Agreement.of(essays) for scorer, essays in parts.items()}
    first, *later = agreements
    essays = sum(len(part.essays) for part in parts[first])
    leader, *chasers = sorted(agreements, key=lambda scorer: -agreements[scorer].qwk)
    leads = {scorer: agreements[leader].lead_over(agreements[scorer]) for scorer in chasers}
    risk_a_pair = risk / math.comb(len(agreements), 2)
    behind = [scorer for scorer, lead in leads.items() if lead.value - lead.reach(risk_a_pair) > LEAST_LEAD]
    if essays < min_essays:
        behind = []
    return {
        "essays": essays,
        "qwk": {scorer: agreement.qwk for scorer, agreement in agreements.items()},
        "differences": {scorer: agreements[scorer].lead_over(agreements[first]).figures() for scorer in later},
        "lead": {"of": leader, "over": chasers[0]} | leads[chasers[0]].figures(),
        "best": leader if behind == chasers else None,
        "behind": behind,
    }


def _placement(by_scorer: Mapping[str, Pooled]) -> Figures:
    """A group's DSM (see `Pooled.placement_gaps`) under each scorer, and each later one's less the first's."""
    gaps = {scorer: members.placement_gaps for scorer, members in by_scorer.items()}
    first, *later = gaps
    return {
        "dsm": {scorer: values.mean() for scorer, values in gaps.items()},
        "dsm_differences": {scorer: Estimate.of_mean(gaps[scorer] - gaps[first]).figures() for scorer in later},
    }


def _overall_sentence(overall: Figures, min_essays: int) -> str:
    """Who agrees best with the raters, or that the essays cannot tell, with the figures."""
    lead = overall["lead"]
    qwks = overall["qwk"]
    essays = f"{overall['essays']:,} essays"
    if math.isnan(lead["value"]):
        return f"These {essays} are too few, or too alike, to compare {in_words(qwks)}."
    gap = f"{lead['value']:.3f} (95% interval {lead['low']:.3f} to {lead['high']:.3f})"
    figures = f"QWK {qwks[lead['of']]:.3f} for {lead['of']} and {qwks[lead['over']]:.3f} for {lead['over']}"
    figures += f", a lead of {gap}"
    if overall["best"]:
        others = in_words(overall["behind"])
        return f"On {essays}, {overall['best']} agrees with the raters better than {others}: {figures}."
    level = [scorer for scorer in qwks if scorer not in overall["behind"]]
    reason = f", since that takes {min_essays} or more" if overall["essays"] < min_essays else ""
    slight = ", which is too slight to count" if lead["low"] > 0 and not reason else ""
    sentence = f"On {essays}, {in_words(level)} cannot be told apart by their agreement{reason}: {figures}{slight}."
    return f"{sentence} Clearly behind: {in_words(overall['behind'])}." if overall["behind"] else sentence


def _exceptions(figures: Figures) -> list[str]:
    """A sentence for each scorer that clearly leads on some prompts, traits or groups, though not overall."""
    contests = {f"prompt {name}": contest for name, contest in figures["prompts"].items()} | figures["traits"]
    for column, groups in figures["subgroups"].items():
        contests |= {f"{column} = {name}": contest for name, contest in groups.items()}
    wins: dict[str, list[str]] = {}
    for place, contest in contests.items():
        overturns = figures["best"] in contest["behind"] if figures["best"] else contest["best"]
        if overturns:
            wins.setdefault(contest["lead"]["of"], []).append(place)
    return [f"But {scorer} is the better for {in_words(places)}." for scorer, places in wins.items()]
