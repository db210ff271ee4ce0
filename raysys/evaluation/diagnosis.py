"""The main cause of a verdict, in words, with what to do about it."""

from collections.abc import Iterator

from raysys.evaluation.checks import FAIL, TOO_FEW, Figures


def main_cause(figures: Figures, checks: list[tuple[str, Figures]], min_qwk: float) -> str | None:
    several = len(figures["prompts"]) > 1
    targets = [(f" on {name}" * several, own) for name, own in figures["prompts"].items()]
    targets += [(f" on {trait}{where}", one) for where, own in targets for trait, one in own["traits"].items()]
    causes = [cause for where, own in targets for cause in _of_agreement(where, own, min_qwk)]
    return next(iter([*causes, *_of_groups(figures), *_of_size(checks)]), None)


def _of_agreement(where: str, own: Figures, min_qwk: float) -> Iterator[str]:
    failed = {key for key, result in own["checks"].items() if result["verdict"] == FAIL}
    ranks_well = own["correlation"] >= min_qwk
    if "qwk" in failed and not ranks_well:
        yield f"It ranks the essays{where} differently from the raters. Train it on more essays like these."
    elif "smd" in failed:
        gap = own["smd"] * own["human"]["deviation"]
        manner = "harsh" if gap < 0 else "lenient"
        yield f"It is {abs(gap):.2g} points too {manner} for everyone{where}. Calibrate it on these raters' marks."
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
