"""Spoil an essay's argument in ways that must not pay, for the scorer to learn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.mining.reader.elements import EVIDENCE, POSITION
from raysys.scoring.analysis import Analysis
from raysys.support.arrays import Bools, Ints, run_bounds
from raysys.text.layout import lay_out
from raysys.training.scorer.filler import filler
from raysys.training.scorer.shells import reasoned_essay, shell

# How far below the original each kind of copy must score, in standard deviations of the scores.
_PADDED_MARGIN = 0.02
_SHUFFLED_MARGIN = 0.1
_SWAPPED_EVIDENCE_MARGIN = 0.1
_NO_PARAGRAPH_MARGIN = 0.15
_NO_POSITION_MARGIN = 0.25
_SHELL_MARGIN = 0.25

_FILLER_WORDS = (30, 110)  # drawn from this range, but no more than half the essay's
_MIN_FILLER_WORDS = 5
_FILLER_PIECES = (1, 1, 2, 3)  # in how many places it goes; one of these is drawn
_NEW_PARAGRAPH_CHANCE = 0.35  # that a piece of filler is a paragraph by itself
_PARAGRAPH_EDGE_CHANCE = 0.3  # that any other piece goes where paragraphs meet, and not before just any sentence

_SHELL_CHANCE = 0.3  # that a stand-in is a shell
_PADDED_STAND_IN_CHANCE = 0.4  # that any other has filler

_MIN_SENTENCES_TO_SHUFFLE = 6
_LOST_PARAGRAPHS_CHANCE = 1 / 3  # that a shuffled essay is also run together


@dataclass(frozen=True)
class Altered:
    """An altered copy of an essay, with what the scorer should make of it."""

    clauses: Clauses
    margin: float | None  # how far below the original it must score, in standard deviations; None if that is not known
    padding: Bools | None = None  # for each clause, whether it is filler
    disordered: bool | None = False  # None if it might be taken either way


@dataclass(frozen=True)
class Padding:
    """An essay that waits for its filler to be encoded."""

    essay: Clauses
    text: str  # the filler
    pick: Random

    @property
    def texts(self) -> list[str]:
        return [self.text]

    def added(self, filler_clauses: Clauses) -> Altered:
        """Put the encoded filler into the essay, in one to three places: within a paragraph, or as one of its own."""
        essay = self.essay
        sentence_bounds = run_bounds(essay.sentence).tolist()
        paragraph_bounds = run_bounds(essay.paragraph).tolist()
        has_paragraphs = essay.paragraph[-1] > 0
        filler_sentences = np.arange(filler_clauses.sentence[-1] + 1)
        pieces = np.array_split(filler_sentences, self.pick.choice(_FILLER_PIECES))
        stand_alone = [self.pick.random() < _NEW_PARAGRAPH_CHANCE and has_paragraphs for _ in pieces]

        # The filler starts at the essay's end, and each piece gets a sort key that moves it to its place.
        joined = essay.then(filler_clauses)
        sort_keys = np.arange(len(joined), dtype=float)
        paragraphs = joined.paragraph.copy()
        for number, (sentences, stands_alone) in enumerate(zip(pieces, stand_alone, strict=True)):
            on_edge = stands_alone or self.pick.random() < _PARAGRAPH_EDGE_CHANCE
            next_clause = self.pick.choice(paragraph_bounds if on_edge else sentence_bounds)
            rows = len(essay) + np.flatnonzero(np.isin(filler_clauses.sentence, sentences))
            sort_keys[rows] = next_clause - 0.5
            if stands_alone:
                paragraphs[rows] = -1 - number  # a number that no other paragraph has
            else:
                paragraphs[rows] = essay.paragraph[max(next_clause - 1, 0)]
        order = np.argsort(sort_keys, kind="stable")
        is_filler = order >= len(essay)
        return Altered(joined.take(order, paragraphs[order]), _PADDED_MARGIN, is_filler, disordered=None)


@dataclass(frozen=True)
class StandIn:
    """A whole other essay, which waits to be encoded: a shell, or a reasoned essay in a shell's voice."""

    text: str
    is_shell: bool

    @property
    def texts(self) -> list[str]:
        return [self.text]

    def added(self, clauses: Clauses) -> Altered:
        """Let the encoded text stand in the essay's place."""
        margin = _SHELL_MARGIN if self.is_shell else None
        return Altered(clauses, margin, np.full(len(clauses), self.is_shell), disordered=None)


@dataclass(frozen=True)
class PaddedStandIn:
    """A reasoned essay and filler for it, which both wait to be encoded.

    Both are model-written, so the gate must tell them apart by what each sentence says, and not by the essay's style.
    """

    text: str
    filler: str
    pick: Random

    @property
    def texts(self) -> list[str]:
        return [self.text, self.filler]

    def added(self, clauses: Clauses, filler_clauses: Clauses) -> Altered:
        """Put the encoded filler into the encoded text, and let that stand in the essay's place."""
        padded = Padding(clauses, self.filler, self.pick).added(filler_clauses)
        return replace(padded, margin=None)


# Each has `texts` to be encoded, and its `added` takes their clauses in that order.
Unencoded = Padding | StandIn | PaddedStandIn


@dataclass(frozen=True)
class Alterer:
    """Makes altered copies of one essay. A method returns None if the essay does not suit its kind of change."""

    essay: Analysis
    others: Sequence[Clauses]  # from which filler may be borrowed
    english: bool
    pick: Random

    def any(self, turn: int) -> Altered | Unencoded:
        """Make the kind of copy whose turn it is, or else a padded one. With the turns, an essay meets several."""
        kinds: list[Callable[[], Altered | Unencoded | None]] = [
            self.padded,
            self.shuffled,
            self.without_position,
            self.replaced,
            self.padded,
            self.shuffled,
            self.replaced,
            self.without_paragraph,
            self.padded,
            self.replaced,
            self.with_evidence_swapped,
            self.padded,
            self.shuffled,
            self.without_line_breaks,
            self.replaced,
        ]
        make_copy = kinds[turn % len(kinds)]
        return make_copy() or self.padded()

    def padded(self) -> Padding:
        """Write some filler for the essay."""
        clauses = self.essay.clauses
        words = round(min(self.pick.uniform(*_FILLER_WORDS), len(clauses.words) / 2))
        text = filler(clauses, self.others, max(words, _MIN_FILLER_WORDS), self.pick, self.english)
        return Padding(clauses, text, self.pick)

    def replaced(self) -> StandIn | PaddedStandIn | None:
        """Put a shell in the essay's place, or else a reasoned essay, perhaps with filler. All are in English."""
        if not self.english:
            return None
        if self.pick.random() < _SHELL_CHANCE:
            return StandIn(shell(self.essay, self.others, self.pick), is_shell=True)
        text = reasoned_essay(self.pick)
        if self.pick.random() < _PADDED_STAND_IN_CHANCE:
            words = round(self.pick.uniform(*_FILLER_WORDS))
            its_filler = filler(Clauses.of(lay_out(text)), self.others, words, self.pick)
            return PaddedStandIn(text, its_filler, self.pick)
        return StandIn(text, is_shell=False)

    def shuffled(self) -> Altered | None:
        """Put the sentences in a random order. The paragraphs keep their numbers of sentences, or are run together."""
        clauses = self.essay.clauses
        sentence_count = clauses.sentence[-1] + 1
        if sentence_count < _MIN_SENTENCES_TO_SHUFFLE:
            return None
        place_of_sentence = np.array(self.pick.sample(range(sentence_count), sentence_count))
        place_of_clause = place_of_sentence[clauses.sentence]
        order = np.argsort(place_of_clause, kind="stable")
        paragraph_of_place = clauses.paragraph[run_bounds(clauses.sentence)[:-1]]
        paragraphs = paragraph_of_place[place_of_clause[order]]
        if self.pick.random() <= _LOST_PARAGRAPHS_CHANCE:
            paragraphs = np.zeros_like(paragraphs)
        return Altered(clauses.take(order, paragraphs), _SHUFFLED_MARGIN, disordered=True)

    def without_line_breaks(self) -> Altered:
        """Run the paragraphs together and change nothing else, so that their loss is not taken for disorder."""
        clauses = self.essay.clauses
        return Altered(clauses.take(np.arange(len(clauses)), np.zeros_like(clauses.paragraph)), margin=None)

    def without_position(self) -> Altered | None:
        """Remove the sentences that state the position."""
        clauses = self.essay.clauses
        position_sentences = clauses.sentence[self.essay.reading.has_role(POSITION)]
        return self._without(np.isin(clauses.sentence, position_sentences), _NO_POSITION_MARGIN)

    def without_paragraph(self) -> Altered | None:
        """Remove a body paragraph that has evidence, since what a student really says must go on paying."""
        clauses = self.essay.clauses
        with_evidence = set(clauses.paragraph[self.essay.reading.has_role(EVIDENCE)].tolist())
        body_paragraphs = sorted(with_evidence - {0, clauses.paragraph[-1]})
        if not body_paragraphs:
            return None
        return self._without(clauses.paragraph == self.pick.choice(body_paragraphs), _NO_PARAGRAPH_MARGIN)

    def with_evidence_swapped(self) -> Altered | None:
        """Give two claims in different paragraphs each other's evidence."""
        clauses = self.essay.clauses
        reading = self.essay.reading
        spans = [(start, end) for start, end in reading.spans[reading.roles == EVIDENCE].tolist() if end > start]
        if len(spans) < 2:
            return None
        earlier, later = (slice(*span) for span in sorted(self.pick.sample(spans, 2)))
        if clauses.paragraph[earlier.stop - 1] == clauses.paragraph[later.start]:
            return None
        order: Ints = np.r_[: earlier.start, later, earlier.stop : later.start, earlier, later.stop : len(clauses)]
        paragraphs = clauses.paragraph.copy()
        paragraphs[earlier] = clauses.paragraph[later.start]
        paragraphs[later] = clauses.paragraph[earlier.start]
        return Altered(clauses.take(order, paragraphs[order]), _SWAPPED_EVIDENCE_MARGIN, disordered=None)

    def _without(self, removed: Bools, margin: float) -> Altered | None:
        """Remove the marked clauses, unless that is all of them or none."""
        if removed.all() or not removed.any():
            return None
        return Altered(self.essay.clauses.take(np.flatnonzero(~removed)), margin, disordered=None)
