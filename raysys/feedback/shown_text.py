"""An essay as a page shows it: without any HTML or other wrapping that it came in."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from raysys.graph import Component, Element, Graph, Span
from raysys.text.visible import see

_Part = TypeVar("_Part", Component, Element, Span)


class ShownText:
    """The text that a reader sees. It moves offsets from the text as it was given to this one."""

    def __init__(self, given: str) -> None:
        located = see(given).located
        self.text = located.text
        self._given_starts = located.starts  # of each character that is shown

    def moved(self, part: _Part) -> _Part:
        """The same span, component or element, with its offsets into the shown text."""
        start, end = np.searchsorted(self._given_starts, [part.start, part.end]).tolist()
        return replace(part, start=start, end=end)

    def moved_graph(self, graph: Graph) -> Graph:
        return replace(
            graph,
            components=tuple(map(self.moved, graph.components)),
            elements=tuple(map(self.moved, graph.elements)),
            padding=tuple(map(self.moved, graph.padding)),
            left_out=tuple(map(self.moved, graph.left_out)),
        )
