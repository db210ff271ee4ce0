"""A report's findings as lines for the terminal."""

from collections.abc import Iterator

from raysys.evaluation.checks import standing
from raysys.evaluation.decision import HEADINGS
from raysys.evaluation.figures import Figures
from raysys.model.card import figure_text


def report_lines(figures: Figures) -> list[str]:
    """The figures in brief, and then the decision."""
    lines: list[str] = []
    for scorer, validation in figures.get("scorers", {"": figures}).items():
        lines += _agreement_lines(validation, f"{scorer}, prompt" if scorer else "Prompt")
    lines += figures["warnings"]
    if "comparison" in figures:
        lines += [figures["comparison"]["headline"], figures["comparison"]["summary"], f"For {figures['scorer']}:"]
    lines.append(figures["summary"])
    if figures["cause"] and figures["cause"] not in figures["warnings"]:
        lines.append(figures["cause"])
    for key, entries in figures["decision"].items():
        lines += [f"{HEADINGS[key]}:"] if entries else []
        lines += [f"  {entry['what']}. {entry['why']}".rstrip() for entry in entries]
    return lines


def rater_lines(by_rater: Figures) -> Iterator[str]:
    """Each rater's figures with their intervals, and then what was found."""
    yield "Raters, in standard deviations of the marks (a severity above 0 is harsher than the others):"
    for name, rater in by_rater["raters"].items():
        figures = (
            f"severity {_with_interval(rater['severity'], '+z.2f')}, scatter {_with_interval(rater['scatter'], '.2f')}"
        )
        yield f"  {name}: {figures}, on {rater['essays']:,} essays."
    yield from by_rater["findings"] or ["No rater is clearly out of line."]


def _agreement_lines(figures: Figures, opening: str) -> Iterator[str]:
    """A line for each prompt, and for each of its traits."""
    for name, prompt in figures["prompts"].items():
        qwk = figure_text(prompt["qwk"])
        yield f"{opening} {name!r}: QWK {qwk} on {prompt['essays']:,} essays; {standing(prompt['checks'].values())}."
        for trait, measured in prompt["traits"].items():
            yield f"  {trait}: QWK {figure_text(measured['qwk'])}; {standing(measured['checks'].values())}."


def _with_interval(estimate: Figures, form: str) -> str:
    """A rater's figure and its interval, with each number in this format."""
    if estimate["value"] is None:
        return "unknown"
    if estimate["low"] is None:
        return "0 (the yardstick)"
    return f"{estimate['value']:{form}} ({estimate['low']:{form}} to {estimate['high']:{form}})"
