"""The text that is read: of what a rater sees, all that is the essay, with what it says twice counted once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from raysys.graph import Component, Element, Graph, Span
from raysys.support.arrays import Bools, Ints
from raysys.text.citations import note_marks
from raysys.text.extras import extras
from raysys.text.layout import Layout, lay_out
from raysys.text.left_out import LeftOut
from raysys.text.located import Edit, Located
from raysys.text.repeats import repeated_words
from raysys.text.visible import see

if TYPE_CHECKING:
    from raysys.encoder.clauses import Clauses
    from raysys.mining.reading import Reading
    from raysys.scoring.scorer import Assessment

_Part = TypeVar("_Part", Component, Element, Span)


@dataclass
class Doc:
    """One essay on its way through the pipeline. `make_doc` cuts its text, and each later step adds to it."""

    text: str  # as the user gave it
    original: Layout  # of what a rater sees, without the marks of notes
    original_ends: Ints  # where each of its words ends in the user's text
    layout: Layout  # of the text that is read
    located: Located  # that text, with its offsets in the user's
    # What was dropped, in the user's text.
    left_out: tuple[LeftOut, ...] = ()
    repeats: tuple[Span, ...] = ()
    repeated_share: float = 0.0

    # From `Preprocessor.mine`.
    clauses: "Clauses" = field(init=False, repr=False, compare=False)
    reading: "Reading" = field(init=False, repr=False, compare=False)
    graph: Graph | None = None  # get it through `graph_of`
    token_states: Any = None  # from paper A's encoder, which the scorer of format 1 shares
    # From `Scorer.score`.
    assessment: "Assessment" = field(init=False, repr=False, compare=False)

    @classmethod
    def of_layout(cls, layout: Layout) -> "Doc":
        """A doc of a text that is already cut, with nothing left out."""
        return cls(layout.text, layout, layout.ends, layout, Located.of(layout.text))

    @property
    def word_count(self) -> int:
        return len(self.layout.text.split())

    @property
    def words_left_out(self) -> Counter[str]:
        """By kind, in the order in which the kinds first occur."""
        words = Counter[str]()
        for stretch in self.left_out:
            words[stretch.kind] += stretch.words
        return words

    def restore(self, graph: Graph) -> Graph:
        """A graph of the text that is read, with its offsets and paragraphs in the user's."""
        if self.located.text == self.text:
            return replace(graph, text=self.text)
        components = [self.moved(component) for component in graph.components]
        first_words = np.searchsorted(self.original_ends, [component.start for component in components], "right")
        paragraphs = self.original.paragraph_of_word[first_words].tolist()
        return Graph(
            tuple(replace(own, paragraph=at) for own, at in zip(components, paragraphs, strict=True)),
            graph.relations,
            self.text,
            tuple(map(self.moved, graph.elements)),
            tuple(map(self.moved, graph.padding)),
            tuple(stretch.span for stretch in self.left_out),
        )

    def moved(self, part: _Part) -> _Part:
        """From its place in the text that is read to that in the user's."""
        start, end = self.located.origin(part.start, part.end)
        return replace(part, start=start, end=end)

    def word_ranges(self, spans: Sequence[tuple[int, int]]) -> Ints:
        """[spans, 2]: the words left that begin within each span of the user's text."""
        return np.searchsorted(self.located.starts[self.layout.starts], np.reshape(spans, (-1, 2)))


def make_doc(given: str, english: bool = True, source: Ints | None = None) -> Doc:
    """With a `source`, which holds the `source_runs` of the prompt's text or nothing, the `extras` are left out."""
    visible = see(given)
    unmarked = visible.after(list(note_marks(visible.located.text)))
    if any(map(str.isalpha, unmarked.located.text)):
        visible = unmarked
    located, left_out = visible.located, list(visible.left_out)
    original = lay_out(located.text, english)
    essay = Doc(given, original, located.ends[original.ends - 1], original, located)

    if source is not None and (found := extras(original, source)):
        for kind, words in found.items():
            left_out += [LeftOut(kind, span, count) for span, count in _stretches(essay, words)]
        essay = _without(essay, np.any(list(found.values()), axis=0))
    essay = replace(essay, left_out=tuple(sorted(left_out, key=lambda stretch: stretch.span.start)))

    repeated = repeated_words(essay.layout)
    if not repeated.any():
        return essay
    shorter = _without(essay, repeated)
    repeats = tuple(span for span, _ in _stretches(essay, repeated))
    return replace(shorter, repeats=repeats, repeated_share=1 - len(shorter.layout.words) / len(essay.layout.words))


def _runs(words: Bools) -> list[list[int]]:
    return np.flatnonzero(np.diff(words, prepend=False, append=False)).reshape(-1, 2).tolist()


def _stretches(essay: Doc, words: Bools) -> Iterator[tuple[Span, int]]:
    """Each run of these words, as a span of the user's text and a count."""
    layout = essay.layout
    for first, last in _runs(words):
        start, end = int(layout.starts[first]), int(layout.ends[last - 1])
        yield essay.moved(Span(start, end)), len(layout.text[start:end].split())


def _without(essay: Doc, gone: Bools) -> Doc:
    layout, text = essay.layout, essay.layout.text
    cuts = []
    for first, last in _runs(gone):
        start, end = layout.starts[first], layout.ends[last - 1]
        before = layout.ends[first - 1] if first else 0
        after = layout.starts[last] if last < len(gone) else end
        # Of the two gaps around the cut, the wider one stays, since it may end a paragraph.
        if last < len(gone) and (not first or _width(text[before:start]) > _width(text[end:after])):
            cuts.append(Edit(start, after))
        else:
            cuts.append(Edit(before, end))
    located = essay.located.edited(cuts)
    return replace(essay, layout=lay_out(located.text, layout.english), located=located)


def _width(gap: str) -> tuple[int, int]:
    return len(f"{gap}.".splitlines()), len(gap)
