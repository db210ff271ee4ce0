"""Padding earns nothing: what an essay says twice is read once."""

from dataclasses import dataclass, replace

import numpy as np

from raysys.graph import Graph
from raysys.support.arrays import Bools, Ints
from raysys.text.layout import Layout, lay_out
from raysys.text.markup import Plain, locate_plain_text

# Students rightly repeat a prompt's phrases and quote a source twice, but not at this length.
REPEATED_RUN = 30


@dataclass(frozen=True)
class Condensed:
    text: str  # as the user gave it
    plain: Plain  # without its markup, if it is HTML
    original: Layout  # of the plain text
    layout: Layout  # of the text that is left
    origins: Ints  # for each character left, its offset in the plain text

    def restore(self, graph: Graph) -> Graph:
        """A graph of the condensed text, with its offsets and paragraphs in the user's."""
        components = []
        for component in graph.components:
            start, end = int(self.origins[component.start]), int(self.origins[component.end - 1]) + 1
            paragraph = int(self.original.paragraph_of_word[self.original.words_in(start, end)[0]])
            start, end = int(self.plain.starts[start]), int(self.plain.ends[end - 1])
            components.append(replace(component, start=start, end=end, paragraph=paragraph))
        return Graph(tuple(components), graph.relations, self.text)


def condense(given: str) -> Condensed:
    plain = locate_plain_text(given)
    text = plain.text
    original = lay_out(text)
    repeated = _repeated(original)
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
    layout = lay_out("".join(map(text.__getitem__, origins.tolist()))) if len(edges) else original
    return Condensed(given, plain, original, layout, origins)


def _width(gap: str) -> tuple[int, int]:
    return len(f"{gap}.".splitlines()), len(gap)


def _repeated(layout: Layout) -> Bools:
    """The words of a sentence, or of a long run, that came before. Case and punctuation do not count."""
    places = np.flatnonzero([word[:1].isalnum() for word in layout.lower])
    words = tuple(layout.lower[place] for place in places)
    repeated = np.zeros(len(layout.words), bool)

    runs: set[tuple[str, ...]] = set()
    stops = np.r_[places, len(repeated)]
    for at in range(len(words) - REPEATED_RUN + 1):
        if (run := words[at : at + REPEATED_RUN]) in runs:
            repeated[stops[at] : stops[at + REPEATED_RUN]] = True
        runs.add(run)

    sentences: set[tuple[str, ...]] = set()
    bounds = np.searchsorted(places, layout.sentences)
    for index in range(len(bounds) - 1):
        sentence = words[bounds[index] : bounds[index + 1]]
        if sentence and sentence in sentences:
            repeated[layout.sentences[index] : layout.sentences[index + 1]] = True
        sentences.add(sentence)
    return repeated
