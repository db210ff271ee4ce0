"""The main cause of a verdict, in words, with what to do about it."""

from collections.abc import Iterator
from itertools import chain

from raysys.evaluation.checks import CHECK_NAMES, FAIL, TOO_FEW, Thresholds
from raysys.evaluation.figures import Figures, in_words
from raysys.evaluation.raters import out_of_line
from raysys.evaluation.subjects import subjects_in


def main_cause(figures: Figures, thresholds: Thresholds) -> str | None:
    """The gravest of the causes that the figures show, if there is any."""
    gravest_first = chain(
        _of_some_groups_alone(figures, thresholds),
        *(_of_agreement(where, target, figures, thresholds) for where, target in _targets(figures)),
        _of_periods(figures),
        _of_raters(figures),
        _of_groups(figures),
        _of_size(figures),
    )
    return next(gravest_first, None)


def _targets(figures: Figures) -> list[tuple[str, Figures]]:
    """The figures of each prompt and then of each trait, with the words that say which it is."""
    has_several = len(figures["prompts"]) > 1
    prompts = [(f" on prompt {name}" if has_several else "", prompt) for name, prompt in figures["prompts"].items()]
    traits = [(f" on {name}{where}", trait) for where, prompt in prompts for name, trait in prompt["traits"].items()]
    return prompts + traits


def _failed_groups(groups: Figures) -> dict[str, float]:
    """The DSM of each group that fails."""
    return {name: group["dsm"]["value"] for name, group in groups.items() if group["dsm"]["verdict"] == FAIL}


def _of_some_groups_alone(figures: Figures, thresholds: Thresholds) -> Iterator[str]:
    """Yield a cause for each column where the machine's level is right for one group and wrong for another."""
    overall = sum(prompt["smd"] * prompt["essays"] for prompt in figures["prompts"].values()) / figures["essays"]
    for column, groups in figures["subgroups"].items():
        large = {name: group for name, group in groups.items() if group["essays"] >= thresholds.min_essays}
        gaps = {name: overall + group["dsm"]["value"] for name, group in large.items()}
        off = [name for name in _failed_groups(large) if abs(gaps[name]) > thresholds.max_smd]
        is_right_for_some = any(abs(gap) <= thresholds.max_smd for gap in gaps.values())
        if off and is_right_for_some:
            name = max(off, key=lambda name: abs(gaps[name]))
            yield (
                f"It scores essays with {column} = {name} {'lower' if gaps[name] < 0 else 'higher'} than the raters "
                "do, and does not do so for everyone. Calibrating will not cure that. Have people score that group "
                "until you know whether the model or their marks are at fault."
            )


def _of_agreement(where: str, target: Figures, figures: Figures, thresholds: Thresholds) -> Iterator[str]:
    """Yield why this prompt or trait fails, if it does. `where` has the words that name it."""
    failed = {key for key, result in target["checks"].items() if result["verdict"] == FAIL}
    ranks_well = target["correlation"] >= thresholds.min_qwk
    if "qwk" in failed and target["correlation"] < 0:
        yield f"Its scores{where} fall as the raters' rise. Check that neither column has its scale reversed."
    elif "qwk" in failed and not ranks_well:
        yield f"It ranks the essays{where} differently from the raters. Train it on more essays like these."
    elif "smd" in failed:
        yield _of_level(where, target, figures)
    elif "qwk" in failed:
        manner = "less" if target["machine"]["deviation"] < target["human"]["deviation"] else "more"
        yield f"It ranks the essays{where} well, but spreads its scores {manner} than the raters do. Calibrate it."
    elif failed:
        yield f"The raters agree with each other{where} clearly better than with it. Use it as a second rater at most."


def _of_level(where: str, target: Figures, figures: Figures) -> str:
    """A sentence on how harsh or lenient the machine is, and on whether calibrating is the cure."""
    gap = target["smd"] * target["human"]["deviation"]
    finding = f"It is {abs(gap):.2f} points too {'harsh' if gap < 0 else 'lenient'} on average{where}"
    if out_of_line(figures["by_rater"]):
        return f"{finding}, and the raters differ from each other too. Settle their level, and then calibrate it."
    if any(map(_failed_groups, figures["subgroups"].values())):
        return f"{finding}, and more so for some groups than for others. Calibrating would cure only the average."
    if figures["subgroups"]:
        return f"{finding}. Calibrate it on these raters' marks."
    return f"{finding}. If --group and --marked-by show the same for all students and raters, calibrate it."


def _of_raters(figures: Figures) -> Iterator[str]:
    """Yield a cause if a prompt misses a threshold only through raters who are harsh or lenient."""
    checks = (result for prompt in figures["prompts"].values() for result in prompt["checks"].values())
    if any("without_raters" in result for result in checks):
        yield (
            f"It misses a threshold only because the marks of {in_words(out_of_line(figures['by_rater']))} are out of "
            "line with the others. Settle the raters' level before you change the model's."
        )


def _of_periods(figures: Figures) -> Iterator[str]:
    """Yield a cause for each period that is out of line with the rest, the latest first."""
    for subject in reversed([subject for subject in subjects_in(figures) if subject.kind == "period"]):
        shift = figures["by_period"][subject.name]["shift"]
        if shift is None:
            finding = f"In {subject.name} it misses a threshold"
        else:
            side = "lower" if shift < 0 else "higher"
            finding = f"In {subject.name} it scores {abs(shift):.2f} standard deviations {side} against the raters"
            finding += " than before"
        yield f"{finding}. Find out whether the essays or the raters changed, before you retrain it."


def _of_groups(figures: Figures) -> Iterator[str]:
    """Yield a cause for each group that fails its check: within a column, the one that is furthest out first."""
    for column, groups in figures["subgroups"].items():
        failed = _failed_groups(groups)
        for name in sorted(failed, key=lambda name: -abs(failed[name])):
            side = "lower" if failed[name] < 0 else "higher"
            yield (
                f"Against the other essays, it places those with {column} = {name} {side} "
                "than the raters do. Have people score that group until you know why."
            )


def _of_size(figures: Figures) -> Iterator[str]:
    """Yield what it would take to settle an undecided check of a prompt's score. Groups and traits do not count."""
    has_several = len(figures["prompts"]) > 1
    undecided = {
        CHECK_NAMES[key] + (f" on prompt {name}" if has_several else ""): result
        for name, prompt in figures["prompts"].items()
        for key, result in prompt["checks"].items()
        if result["verdict"] == TOO_FEW
    }
    on_threshold = [name for name, result in undecided.items() if result["on_threshold"]]
    settleable = {name: result for name, result in undecided.items() if result["needed"]}
    if on_threshold:
        yield f"{on_threshold[0]} lies on its threshold, so more marks are unlikely to settle it. A better model would."
    elif settleable:
        name = max(settleable, key=lambda name: settleable[name]["needed"] / settleable[name]["essays"])
        result = settleable[name]
        yield f"{name} rests on {result['essays']:,} essays. About {result['needed']:,} would settle it."
    elif undecided:
        yield f"{next(iter(undecided))} rests on essays that are too few, or too alike, to measure it."
