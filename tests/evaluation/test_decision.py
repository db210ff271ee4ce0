"""The report's first screen, and its plots."""

import re

import numpy as np

from raysys.evaluation import plots
from raysys.evaluation.checks import Thresholds
from raysys.evaluation.judged import Judged, Judgement
from raysys.evaluation.report import report_files
from raysys.evaluation.validation import validate
from raysys.scoring.scale import Scale


def judged(name="Town", count=600, top=4, noise=0.3, shift=lambda number: 0, group=None, traits=()):
    errors = np.random.default_rng(0).normal(0, noise, count)
    essays = [
        Judgement(n % (top + 1), n % (top + 1) + errors[n] + shift(n), groups={"home": group(n)} if group else {})
        for n in range(count)
    ]
    return Judged(name, Scale(low=0, high=top), essays, traits=traits)


def decision(*prompts, **thresholds):
    figures = validate(prompts, Thresholds(**thresholds))
    lists = {key: {entry["what"]: entry["why"] for entry in entries} for key, entries in figures["decision"].items()}
    return figures, lists


def test_a_small_group_does_not_hold_back_the_score():
    figures, lists = decision(judged(group=lambda number: "farm" if number < 12 else "town"))
    assert figures["summary"] == "The score may be used. For 1 group, these essays do not show enough."
    assert lists["use"] == {"The score on prompt Town": "QWK 0.98. It meets the limit on bias for home = town."}
    assert lists["watch"] == {"Fairness by home": "Too few essays to say: farm (12 essays)."}
    assert figures["cause"] is None and figures["verdict"] == "too few to say"


def test_a_failed_trait_or_group_has_its_size_and_direction_on_the_first_screen():
    traits = [judged("ideas"), judged("style", shift=lambda number: 0.5)]
    prompt = judged(shift=lambda n: -0.5 * (n < 60), group=lambda n: "farm" if n < 60 else "town", traits=traits)
    figures, lists = decision(prompt)
    assert figures["summary"] == "The score may be used, but the scorer fails for 1 trait and 1 group."
    assert list(lists["use"]) == ["The score on prompt Town", "The trait ideas on prompt Town"]
    assert re.match(r"It places them lower .* by 0\.[34]\d points", lists["people"]["Essays with home = farm"])
    assert re.match(r"It is too lenient, by 0\.4\d points", lists["people"]["The trait style on prompt Town"])
    first_screen, *cards = report_files(figures, "")[".html"].decode().split("</section>")
    assert all(reason in first_screen for reason in lists["people"].values())
    assert cards[0].count("<figure>") == 6 and cards[1].count('<svg class="strip') == 2


def test_a_score_that_is_unfair_to_most_may_not_be_used():
    figures, lists = decision(judged(shift=lambda n: 0.4 - 0.8 * (n % 2), group=lambda n: "ab"[n % 2]))
    assert figures["prompts"]["Town"]["verdict"] == "pass" and lists["use"] == {}
    assert figures["summary"] == "The scorer fails for 2 groups, and should not give grades on its own."


def test_each_prompt_is_decided_on_its_own():
    figures, lists = decision(judged(), judged("Farm", noise=3))
    assert figures["summary"] == "The score may be used on 1 of 2 prompts, but the scorer fails for 1 prompt."
    assert (list(lists["use"]), list(lists["people"])) == (["The score on prompt Town"], ["The score on prompt Farm"])


def test_a_figure_on_its_threshold_is_said_to_be_so_and_asks_for_no_essays():
    prompt = judged(noise=1)
    qwk = decision(prompt)[0]["prompts"]["Town"]["qwk"]
    figures, lists = decision(prompt, min_qwk=round(qwk - 0.005, 3))
    check = figures["prompts"]["Town"]["checks"]["qwk"]
    assert (check["on_threshold"], check["needed"]) == (True, None) and "lies on a threshold" in figures["summary"]
    assert "lies on its threshold" in lists["watch"]["The score on prompt Town"]
    assert "? on the threshold" in report_files(figures, "")[".html"].decode()


def test_the_agreement_plot_has_a_key_where_its_counts_would_not_fit():
    def labels(**options):
        svg, _ = next(plots.of_target(decision(judged(**options))[0]["prompts"]["Town"]))
        return re.findall(r">([^<]+)</text>", svg)

    assert not any(label.endswith(" essays") for label in labels(top=4))
    for crowded in (labels(top=60), labels(top=12, count=1800)):
        assert sum(label.endswith(" essays") for label in crowded) == 1 and len(crowded) < 25
