"""A prompt's three plots, as SVG that stands inside a page."""

import io
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

_MOST_NUMBERED = 12
_HUMAN, _MACHINE = "#8a93a0", "#2458b3"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def plots(prompt: dict[str, Any]) -> Iterator[tuple[Markup, str]]:
    """Each with its caption."""
    yield _drawn(_confusion, prompt), "Essays by both scores. Agreement lies on the diagonal."
    yield _drawn(_spread, prompt), "How many essays got each score."
    if length := prompt["length"]:
        human, machine = (length[f"{who}_correlation"] or 0 for who in ("human", "machine"))
        caption = f"Mean score by length. Correlation with log length: human {human:.2f}, machine {machine:.2f}."
        yield _drawn(_length, prompt), caption


def _drawn(draw: Any, prompt: dict[str, Any]) -> Markup:
    with rc_context(_STYLE):
        figure, text = Figure((3.4, 3)), io.StringIO()
        draw(figure.add_axes((0.17, 0.15, 0.8, 0.82)), prompt)
        figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    svg = text.getvalue()
    return Markup(re.sub(r' xmlns(:xlink)?="[^"]*"', "", svg[svg.index("<svg") :]))  # HTML needs no namespaces


def _mark_scores(axis: Any, scores: list[float]) -> None:
    every = -(-len(scores) // 8)
    axis.set_ticks(range(0, len(scores), every), [f"{score:.4g}" for score in scores[::every]])


def _confusion(axes: Axes, prompt: dict[str, Any]) -> None:
    scores, counts = prompt["confusion"]["scores"], np.array(prompt["confusion"]["counts"])
    human, machine = np.nonzero(counts)
    shares = counts[human, machine] / counts.max()
    axes.bar(machine, 1, 1, human - 0.5, color=[(_MACHINE, 0.08 + 0.92 * share) for share in shares])
    for x, y, share in (
        zip(machine.tolist(), human.tolist(), shares, strict=True) if len(scores) <= _MOST_NUMBERED else ()
    ):
        axes.text(x, y, counts[y, x], ha="center", va="center", color="white" if share > 0.55 else "black")
    ends = -0.5, len(scores) - 0.5
    axes.set(xlabel="machine score", ylabel="human score", xlim=ends, ylim=ends)
    for axis in (axes.xaxis, axes.yaxis):
        _mark_scores(axis, scores)


def _spread(axes: Axes, prompt: dict[str, Any]) -> None:
    scores, counts = prompt["confusion"]["scores"], np.array(prompt["confusion"]["counts"])
    axes.bar(np.arange(len(scores)) - 0.2, counts.sum(axis=1), 0.4, color=_HUMAN, label="human")
    axes.bar(np.arange(len(scores)) + 0.2, counts.sum(axis=0), 0.4, color=_MACHINE, label="machine")
    axes.set(xlabel="score", ylabel="essays")
    axes.margins(y=0.2)
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False, ncols=2, loc="upper left")
    _mark_scores(axes.xaxis, scores)


def _length(axes: Axes, prompt: dict[str, Any]) -> None:
    fifths = prompt["length"]["fifths"]
    for who, color, style in (("human", _HUMAN, "s--"), ("machine", _MACHINE, "o-")):
        axes.plot([own["words"] for own in fifths], [own[who] for own in fifths], style, color=color, label=who)
    axes.set(xlabel="median words, in each fifth of the essays", ylabel="mean score")
    axes.legend(frameon=False)
