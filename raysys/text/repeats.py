"""Padding earns nothing: what an essay says twice is read once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import TypeVar

import numpy as np

from raysys.graph import Component, Element, Graph, Span
from raysys.support.arrays import Bools, Ints
from raysys.text.layout import Layout, lay_out
from raysys.text.markup import Plain, locate_plain_text

# Students rightly repeat a prompt's phrases and quote a source twice, but not at this length.
REPEATED_RUN = 30
_Part = TypeVar("_Part", Component, Element, Span)


@dataclass(frozen=True)
class Condensed:
    text: str  # as the user gave it
    plain: Plain  # without its markup, if it is HTML
    original: Layout  # of the plain text
    layout: Layout  # of the text that is left
    origins: Ints  # for each character left, its offset in the plain text

    def restore(self, graph: Graph) -> Graph:
        """A graph of the condensed text, with its offsets and paragraphs in the user's."""
        if self.layout is self.original and self.plain.text == self.text:
            return replace(graph, text=self.text)

        firsts = self.origins[[component.start for component in graph.components]]
        paragraphs = self.original.paragraph_of_word[np.searchsorted(self.original.ends, firsts, "right")].tolist()
        components = (
            replace(self.moved(own), paragraph=at) for own, at in zip(graph.components, paragraphs, strict=True)
        )
        elements, padding = tuple(map(self.moved, graph.elements)), tuple(map(self.moved, graph.padding))
        return Graph(tuple(components), graph.relations, self.text, elements, padding)

    def moved(self, part: _Part) -> _Part:
        """From its place in the condensed text to that in the user's."""
        start, end = self.plain.starts[self.origins[part.start]], self.plain.ends[self.origins[part.end - 1]]
        return replace(part, start=int(start), end=int(end))

    def repeats(self) -> list[Span]:
        """What was dropped, in the user's text."""
        if self.layout is self.original:
            return []
        starts, ends = self.plain.starts[self.original.starts], self.plain.ends[self.original.ends - 1]
        runs = np.flatnonzero(np.diff(_repeated(self.original), prepend=False, append=False)).reshape(-1, 2)
        return [Span(int(starts[first]), int(ends[last - 1])) for first, last in runs]

    def word_ranges(self, spans: Sequence[tuple[int, int]]) -> Ints:
        """[spans, 2]: the words left that begin within each span of the user's text."""
        return np.searchsorted(self.plain.starts[self.origins[self.layout.starts]], np.reshape(spans, (-1, 2)))


def condense(given: str) -> Condensed:
    plain = locate_plain_text(given)
    text = plain.text
    original = lay_out(text)
    if not (repeated := _repeated(original)).any():
        return Condensed(given, plain, original, original, np.arange(len(text)))
    keep = np.ones(len(text), bool)
    edges = np.flatnonzero(np.diff(repeated, prepend=False, append=False))
    for first, last in edges.reshape(-1, 2):
        before, start, end = original.ends[first - 1], original.starts[first], original.ends[last - 1]
        after = original.starts[last] if last < len(repeated) else end
        # Of the two gaps around the cut, the wider one stays, since it may end a paragraph.
        if last < len(repeated) and _width(text[before:start]) > _width(text[end:after]):
            keep[start:after] = False
        else:
            keep[before:end] = False
    origins = np.flatnonzero(keep)
    layout = lay_out("".join(map(text.__getitem__, origins.tolist())))
    return Condensed(given, plain, original, layout, origins)


def _width(gap: str) -> tuple[int, int]:
    return len(f"{gap}.".splitlines()), len(gap)


def _repeated(layout: Layout) -> Bools:
    """The words of a sentence, or of a long run, that came before. Case and punctuation do not count."""
    counted = [word[:1].isalnum() for word in layout.lower]
    places, words = np.flatnonzero(counted), tuple(compress(layout.lower, counted))
    repeated = np.zeros(len(layout.words), bool)

    runs: set[tuple[str, ...]] = set()
    stops = np.append(places, len(repeated))
    # Runs that differ in these three words differ, which spares most essays the full comparison.
    count = len(words) - REPEATED_RUN + 1
    may_repeat = len(set(zip(words, words[REPEATED_RUN // 2 :], words[REPEATED_RUN - 1 :], strict=False))) < count
    for at in range(count * may_repeat):
        if (run := words[at : at + REPEATED_RUN]) in runs:
            repeated[stops[at] : stops[at + REPEATED_RUN]] = True
        runs.add(run)

    sentences: set[tuple[str, ...]] = set()
    bounds = np.searchsorted(places, layout.sentences).tolist()
    for index in range(len(bounds) - 1):
        sentence = words[bounds[index] : bounds[index + 1]]
        if sentence and sentence in sentences:
            repeated[layout.sentences[index] : layout.sentences[index + 1]] = True
        sentences.add(sentence)
    return repeated
