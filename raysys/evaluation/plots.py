"""The report's plots, as SVG that stands inside a page. Each comes with its caption."""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib import colormaps, rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from raysys.evaluation.figures import Figures

Plot = tuple[Markup, str]
_HUMAN = "#8a93a0"
_MACHINE = "#2458b3"
_ALLOWED = "#dcf3e7"
_INCHES = (3.4, 3.2)
_AXES_BOX = (0.17, 0.14, 0.8, 0.76)  # left, bottom, width and height; the key stands above it
_AXES_BOX_OVER_TIME = (0.17, 0.23, 0.8, 0.6)  # with room for periods' names below, and raters' above
_POINTS_AN_INCH = 72
_FONT_SIZE = 9
_SMALLEST_FONT_SIZE = 7
_DIGIT_WIDTH = 0.75  # of the font size, with a little air
_DARK_SHADE = 0.55  # on which a count is printed in white
_SHADES_IN_A_KEY = 4
_MOST_TICKS = 8
_MOST_COLOURED_RATERS = 6
_LONGEST_LABEL = 12
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "",
    "font.size": _FONT_SIZE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # users' names stay text
}


def of_target(target: Figures) -> Iterator[Plot]:
    """The plots of a prompt's score, or of a trait."""
    yield _drawn(partial(_confusion, target)), "Essays by both scores. Agreement lies on the diagonal."
    yield _drawn(partial(_spread, target)), "How many essays got each score."
    length = target["length"]
    if length:
        human = length["human_correlation"] or 0
        machine = length["machine_correlation"] or 0
        caption = f"Mean score by length. Correlation with log length: human {human:.2f}, machine {machine:.2f}."
        yield _drawn(partial(_length, target)), caption


def over_time(figures: Figures) -> Iterator[Plot]:
    """The plots of the machine, and of the raters if they are known, period by period."""
    periods = figures["by_period"]
    thresholds = figures["thresholds"]
    bands = {"qwk": (thresholds["min_qwk"], 1), "smd": (-thresholds["max_smd"], thresholds["max_smd"])}
    captions = {
        "qwk": "The machine's agreement with the raters. The green band passes.",
        "smd": "The machine's level against the raters'. Below 0 it is harsher.",
    }
    for key, caption in captions.items():
        yield _drawn(partial(_check_over_time, periods, key, bands[key]), _AXES_BOX_OVER_TIME), caption
    if figures["by_rater"] and any(period["by_rater"] for period in periods.values()):
        raters = figures["by_rater"]["raters"]
        names = sorted(raters, key=lambda name: not (raters[name]["manner"] or raters[name]["erratic"]))
        captions = {
            "severity": "Each rater's severity against the others in that period. Above 0 is harsher.",
            "scatter": "Each rater's scatter. Lower is more consistent.",
        }
        for key, caption in captions.items():
            yield _drawn(partial(_raters_over_time, periods, key, names), _AXES_BOX_OVER_TIME), caption


def _drawn(draw: Callable[[Axes], None], box: tuple[float, float, float, float] = _AXES_BOX) -> Markup:
    """The SVG of what `draw` puts on a fresh pair of axes."""
    file = io.StringIO()
    with rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the text, with its own fonts
        figure = Figure(_INCHES)
        draw(figure.add_axes(box))
        figure.savefig(file, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = file.getvalue()
    return Markup(re.sub(r' xmlns(:xlink)?="[^"]*"', "", svg[svg.index("<svg") :]))  # HTML needs no namespaces


def _key(axes: Axes, handles: Sequence[Any], labels: Sequence[str], columns: int) -> None:
    """Put a legend above the axes, where it hides nothing."""
    spacing = {"handlelength": 1.2, "handletextpad": 0.4, "columnspacing": 0.9, "borderaxespad": 0, "labelspacing": 0.2}
    axes.legend(handles, labels, ncols=columns, loc="lower right", bbox_to_anchor=(1, 1), frameon=False, **spacing)


def _label_ticks(axis: Any, labels: Sequence[str], **style: Any) -> None:
    """Label the places 0, 1, 2… on this axis, or every so many of them."""
    every = math.ceil(len(labels) / _MOST_TICKS)
    axis.set_ticks(range(0, len(labels), every), labels[::every], **style)


def _score_labels(target: Figures) -> list[str]:
    return [f"{score:.4g}" for score in target["confusion"]["scores"]]


def _shortened(label: str) -> str:
    """The label without its middle, if it is too long for a plot."""
    label = label.removeprefix("week of ")
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 5]}…{label[-4:]}"


def _confusion(target: Figures, axes: Axes) -> None:
    """Shade a cell for each pair of scores. Its count is printed where all counts fit, and otherwise there is a key."""
    labels = _score_labels(target)
    counts = np.array(target["confusion"]["counts"])
    human, machine = np.nonzero(counts)
    filled = counts[human, machine]
    cell_width = _INCHES[0] * _AXES_BOX[2] * _POINTS_AN_INCH / len(labels)
    font_size = min(_FONT_SIZE, cell_width / (_DIGIT_WIDTH * max(len(str(counts.max())), 2)))
    if font_size >= _SMALLEST_FONT_SIZE:
        shades = np.interp(filled, (0, counts.max()), (0.08, 1))
        for x, y, count, shade in zip(machine.tolist(), human.tolist(), filled, shades, strict=True):
            colour = "white" if shade > _DARK_SHADE else "black"
            axes.text(x, y, str(count), ha="center", va="center", color=colour, size=font_size)
    else:
        shades = _keyed_shades(axes, filled)
    axes.bar(machine, 1, 1, human - 0.5, color=[(_MACHINE, shade) for shade in shades])
    ends = (-0.5, len(labels) - 0.5)
    axes.set(xlabel="machine score", ylabel="human score", xlim=ends, ylim=ends)
    _label_ticks(axes.xaxis, labels)
    _label_ticks(axes.yaxis, labels)


def _keyed_shades(axes: Axes, counts: Any) -> Any:
    """One of a few shades for each count. Draws their key, and the diagonal."""
    starts = np.unique(np.geomspace(1, counts.max() + 1, _SHADES_IN_A_KEY + 1)[:-1].round().astype(int))
    starts = starts[starts <= counts.max()]
    ends = [*(starts[1:] - 1), counts.max()]
    shades = np.linspace(1, 0.2, len(starts))[::-1]
    labels = [str(start) if start == end else f"{start}–{end}" for start, end in zip(starts, ends, strict=True)]
    labels[-1] += " essays"
    _key(axes, [Patch(color=(_MACHINE, shade), linewidth=0) for shade in shades], labels, len(labels))
    axes.axline((0, 0), slope=1, color="black", linewidth=0.5)
    return shades[np.searchsorted(starts, counts, side="right") - 1]


def _spread(target: Figures, axes: Axes) -> None:
    """Bars for the number of essays with each score, by people and by the machine."""
    counts = np.array(target["confusion"]["counts"])
    places = np.arange(len(counts))
    human = axes.bar(places - 0.2, counts.sum(axis=1), 0.4, color=_HUMAN)
    machine = axes.bar(places + 0.2, counts.sum(axis=0), 0.4, color=_MACHINE)
    axes.set(xlabel="score", ylabel="essays")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    _key(axes, [human, machine], ["human", "machine"], 2)
    _label_ticks(axes.xaxis, _score_labels(target))


def _length(target: Figures, axes: Axes) -> None:
    """Lines for the mean score in each fifth of the essays by length."""
    fifths = target["length"]["fifths"]
    words = [fifth["words"] for fifth in fifths]
    lines = axes.plot(words, [fifth["human"] for fifth in fifths], "s--", color=_HUMAN)
    lines += axes.plot(words, [fifth["machine"] for fifth in fifths], "o-", color=_MACHINE)
    axes.set(xlabel="median words, in each fifth of the essays", ylabel="mean score")
    _key(axes, lines, ["human", "machine"], 2)


def _series(estimates: Sequence[Figures | None]) -> Any:
    """The values, lows and highs of these estimates as three rows, with NaN where there is none."""
    return np.array([[(estimate or {}).get(key) for estimate in estimates] for key in ("value", "low", "high")], float)


def _label_periods(axes: Axes, periods: Figures) -> None:
    axes.set_xlim(-0.5, len(periods) - 0.5)
    _label_ticks(axes.xaxis, list(map(_shortened, periods)), rotation=40, ha="right", rotation_mode="anchor")


def _check_over_time(periods: Figures, key: str, allowed: tuple[float, float], axes: Axes) -> None:
    """One of the machine's figures: a point for each period, and a line for all the essays up to it."""
    places = np.arange(len(periods))
    axes.axhspan(*allowed, color=_ALLOWED)
    value, low, high = _series([period["so_far"]["checks"].get(key) for period in periods.values()])
    axes.fill_between(places, low, high, color=(_MACHINE, 0.18), linewidth=0)
    (so_far,) = axes.plot(places, value, color=_MACHINE)
    value, low, high = _series([period["checks"].get(key) for period in periods.values()])
    axes.vlines(places, low, high, color=_HUMAN, linewidth=1)
    (alone,) = axes.plot(places, value, "o", color="#1d2430", markersize=4)
    axes.set_ylabel(key.upper())
    _key(axes, [alone, so_far], ["each period", "all so far"], 2)
    _label_periods(axes, periods)


def _raters_over_time(periods: Figures, key: str, names: Sequence[str], axes: Axes) -> None:
    """A line for each rater. The first few of the `names` get a colour and their intervals, and the rest are grey."""
    by_period: list[Figures] = [
        period["by_rater"]["raters"] if period["by_rater"] else {} for period in periods.values()
    ]
    coloured = names if len(names) <= _MOST_COLOURED_RATERS else names[: _MOST_COLOURED_RATERS - 1]
    lines = {}
    for number, name in enumerate(names):
        value, low, high = _series([raters.get(name, {}).get(key) for raters in by_period])
        if name in coloured:
            colour = colormaps["tab10"](number)
            places = np.arange(len(periods)) + 0.06 * (
                number - (len(coloured) - 1) / 2
            )  # so that intervals stand apart
            axes.vlines(places, low, high, color=colour, linewidth=0.8, alpha=0.45)
            (lines[name],) = axes.plot(places, value, marker="osD^vP"[number], color=colour, markersize=3.5)
        else:
            (lines["the others"],) = axes.plot(value, ".-", color=_HUMAN, linewidth=0.6, markersize=2, zorder=1)
    axes.axhline(0, color="black", linewidth=0.5)
    axes.set_ylabel(f"{key}, in deviations")
    _key(axes, list(lines.values()), list(map(_shortened, lines)), 3)
    _label_periods(axes, periods)
