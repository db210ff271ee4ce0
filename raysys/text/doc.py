"""The `Doc`. Its "text that is read" is what a rater sees, without repeats and without what is not the essay."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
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
from raysys.text.visible import Visible, see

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

    @cached_property
    def word_count(self) -> int:
        """The number of words in the text that is read, as a person would count them."""
        return len(self.layout.text.split())

    @property
    def words_left_out(self) -> dict[str, int]:
        """How many words of each kind were left out, in the order in which the kinds first occur."""
        words: dict[str, int] = {}
        for stretch in self.left_out:
            words[stretch.kind] = words.get(stretch.kind, 0) + stretch.words
        return words

    def restore(self, graph: Graph) -> Graph:
        """Move a graph of the text that is read onto the user's text, with its offsets and paragraphs."""
        if self.located.text == self.text:
            return replace(graph, text=self.text)
        components = [self.moved(component) for component in graph.components]
        first_words = np.searchsorted(self.original_ends, [component.start for component in components], "right")
        paragraphs = self.original.paragraph_of_word[first_words].tolist()
        return Graph(
            tuple(map(_in_paragraph, components, paragraphs)),
            graph.relations,
            self.text,
            tuple(map(self.moved, graph.elements)),
            tuple(map(self.moved, graph.padding)),
            tuple(stretch.span for stretch in self.left_out),
        )

    def moved(self, part: _Part) -> _Part:
        """Move a span from its place in the text that is read to that in the user's."""
        start, end = self.located.origin(part.start, part.end)
        if start == part.start and end == part.end:
            return part
        return replace(part, start=start, end=end)

    def word_ranges(self, spans: Sequence[tuple[int, int]]) -> Ints:
        """For each span of the user's text, the range of the words that are read and begin within it: [spans, 2]."""
        return np.searchsorted(self.located.starts[self.layout.starts], np.reshape(spans, (-1, 2)))


def make_doc(given: str, english: bool = True, source: Ints | None = None) -> Doc:
    """Make a `Doc`: cut what a rater would see of a text into words and sentences, and drop what it says twice.

    Unless `source` is None, a name block, references and the prompt's text are left out too. `source` holds the
    `source_runs` of the prompt's text, and is empty if that is not known."""
    visible = _without_note_marks(see(given))
    layout = lay_out(visible.located.text, english)
    doc = Doc(given, layout, visible.located.ends[layout.ends - 1], layout, visible.located)

    left_out = list(visible.left_out)
    words_by_kind = {} if source is None else extras(layout, source)
    if words_by_kind:
        for kind, words in words_by_kind.items():
            left_out += [LeftOut(kind, span, count) for span, count in _stretches(doc, words)]
        doc = _without(doc, np.any(list(words_by_kind.values()), axis=0))
    doc.left_out = tuple(sorted(left_out, key=lambda stretch: stretch.span.start))

    repeated = repeated_words(doc.layout)
    if not repeated.any():
        return doc
    shorter = _without(doc, repeated)
    shorter.repeats = tuple(span for span, _ in _stretches(doc, repeated))
    shorter.repeated_share = 1 - len(shorter.layout.words) / len(doc.layout.words)
    return shorter


def _in_paragraph(component: Component, paragraph: int) -> Component:
    return component if component.paragraph == paragraph else replace(component, paragraph=paragraph)


def _without_note_marks(visible: Visible) -> Visible:
    """Leave out the marks that point to notes, unless the text has no other letters."""
    marks = list(note_marks(visible.located.text))
    if not marks:
        return visible
    unmarked = visible.after(marks)
    return unmarked if any(map(str.isalpha, unmarked.located.text)) else visible


def _runs(words: Bools) -> list[list[int]]:
    """The first word, and the one past the last, of each run of words that are marked true."""
    return np.flatnonzero(np.diff(words, prepend=False, append=False)).reshape(-1, 2).tolist()


def _stretches(doc: Doc, words: Bools) -> Iterator[tuple[Span, int]]:
    """Each run of these words, as a span of the user's text and a count of words."""
    layout = doc.layout
    for first, last in _runs(words):
        span = Span(int(layout.starts[first]), int(layout.ends[last - 1]))
        yield doc.moved(span), len(layout.text[span.start : span.end].split())


def _without(doc: Doc, gone: Bools) -> Doc:
    """A new doc whose text lacks these words."""
    layout = doc.layout
    cuts = []
    for first, last in _runs(gone):
        start = layout.starts[first]
        end = layout.ends[last - 1]
        previous_end = layout.ends[first - 1] if first else 0
        is_last = last == len(gone)
        next_start = end if is_last else layout.starts[last]
        # Of the two gaps around the cut, the wider one stays, since it may end a paragraph.
        wider_before = _width(layout.text[previous_end:start]) > _width(layout.text[end:next_start])
        if not is_last and (first == 0 or wider_before):
            cuts.append(Edit(start, next_start))
        else:
            cuts.append(Edit(previous_end, end))
    located = doc.located.edited(cuts)
    return replace(doc, layout=lay_out(located.text, layout.english), located=located)


def _width(gap: str) -> tuple[int, int]:
    """A key by which gaps compare: first by their lines, and then by their characters."""
    return len(f"{gap}.".splitlines()), len(gap)
