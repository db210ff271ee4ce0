"""The main cause of a verdict, in words, with what to do about it."""

import math
from collections.abc import Iterator

from raysys.evaluation.checks import FAIL, TOO_FEW, Figures, Thresholds


def main_cause(figures: Figures, checks: list[tuple[str, Figures]], thresholds: Thresholds) -> str | None:
    several = len(figures["prompts"]) > 1
    targets = [(f" on {name}" * several, own) for name, own in figures["prompts"].items()]
    targets += [(f" on {trait}{where}", one) for where, own in targets for trait, one in own["traits"].items()]
    causes = [cause for where, own in targets for cause in _of_agreement(where, own, figures["subgroups"], thresholds)]
    gravest_first = [*_of_some_groups_alone(figures, thresholds), *causes, *_of_groups(figures), *_of_size(checks)]
    return gravest_first[0] if gravest_first else None


def _of_some_groups_alone(figures: Figures, thresholds: Thresholds) -> Iterator[str]:
    """Where the level is right for one group and wrong for another, calibrating would only move the error."""
    for column, groups in figures["subgroups"].items():
        gaps = {name: own["smd"]["value"] for name, own in groups.items() if own["essays"] >= thresholds.min_essays}
        is_uneven = any(own["dsm"]["verdict"] == FAIL for own in groups.values())
        off = [name for name, gap in gaps.items() if abs(gap) > thresholds.max_smd]
        if is_uneven and off and len(off) < len(gaps):
            name = max(off, key=lambda name: abs(gaps[name]))
            side = "lower" if gaps[name] < 0 else "higher"
            yield (
                f"It scores essays with {column} = {name} {side} than the raters do, by {abs(gaps[name]):.2f} standard "
                "deviations, and does not do so for everyone. Calibrating will not cure that. Have people score that "
                "group until you know whether the model or their marks are at fault."
            )


def _of_level(where: str, own: Figures, subgroups: Figures, thresholds: Thresholds) -> str:
    gap = own["smd"] * own["human"]["deviation"]
    finding = f"It is {abs(gap):.2g} points too {'harsh' if gap < 0 else 'lenient'} on average{where}"
    # In the direction of the overall gap, so that a rater with whom there is none has a small or negative figure.
    by_rater = [math.copysign(1, gap) * smd for smd in (own["raters"] or {}).get("smds", ()) if not math.isnan(smd)]
    if by_rater and min(by_rater) < thresholds.max_smd and max(by_rater) - min(by_rater) > thresholds.max_smd:
        manner = "lenient" if gap < 0 else "harsh"
        return (
            f"{finding}, but not against every rater: one of them is more {manner} than another. "
            "Settle the raters' level before you change the model's."
        )
    if any(group["dsm"]["verdict"] == FAIL for groups in subgroups.values() for group in groups.values()):
        return f"{finding}, and more so for some groups than for others. Calibrating would cure only the average."
    if subgroups:
        return f"{finding}. Calibrate it on these raters' marks."
    return (
        f"{finding}. If --group shows the same for each group of students and each rater, calibrate it on these marks."
    )


def _of_agreement(where: str, own: Figures, subgroups: Figures, thresholds: Thresholds) -> Iterator[str]:
    failed = {key for key, result in own["checks"].items() if result["verdict"] == FAIL}
    ranks_well = own["correlation"] >= thresholds.min_qwk
    if "qwk" in failed and own["correlation"] < 0:
        yield f"Its scores{where} fall as the raters' rise. Check that neither column has its scale reversed."
    elif "qwk" in failed and not ranks_well:
        yield f"It ranks the essays{where} differently from the raters. Train it on more essays like these."
    elif "smd" in failed:
        yield _of_level(where, own, subgroups, thresholds)
    elif "qwk" in failed:
        manner = "less" if own["machine"]["deviation"] < own["human"]["deviation"] else "more"
        yield f"It ranks the essays{where} well, but spreads its scores {manner} than the raters do. Calibrate it."
    elif failed:
        yield f"The raters agree with each other{where} clearly better than with it. Use it as a second rater at most."


def _of_groups(figures: Figures) -> Iterator[str]:
    for column, groups in figures["subgroups"].items():
        failed = {name: own["dsm"]["value"] for name, own in groups.items() if own["dsm"]["verdict"] == FAIL}
        for name in sorted(failed, key=lambda name: -abs(failed[name])):
            side = "lower" if failed[name] < 0 else "higher"
            yield (
                f"Against the other essays, it places those with {column} = {name} {side} "
                "than the raters do. Have people score that group until you know why."
            )


def _of_size(checks: list[tuple[str, Figures]]) -> Iterator[str]:
    undecided = [(name, own) for name, own in checks if own["verdict"] == TOO_FEW]
    if settleable := [(name, own) for name, own in undecided if own["needed"]]:
        name, own = max(settleable, key=lambda pair: pair[1]["needed"] / pair[1]["essays"])
        yield f"{name} rests on {own['essays']:,} essays. About {own['needed']:,} would settle it."
    elif undecided:
        yield f"{undecided[0][0]} is too close to its threshold, or too uniform, for more essays to settle it soon."
