"""Spoil an essay's argument in ways that must not pay, for the scorer to learn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.mining.reader.elements import EVIDENCE, POSITION
from raysys.scoring.analysis import Analysis
from raysys.support.arrays import Bools, Ints, run_bounds
from raysys.training.scorer.filler import filler


@dataclass(frozen=True)
class Altered:
    clauses: Clauses
    margin: float | None  # how far below the original it must score, in standard deviations; None if that is not known
    padding: Bools | None = None  # for each clause
    disordered: bool | None = False


@dataclass(frozen=True)
class Padding:
    """An essay that waits for its filler to be encoded."""

    essay: Clauses
    filler: str
    pick: Random

    def added(self, extra: Clauses) -> Altered:
        """In one to three places, within a paragraph or as one of its own."""
        own, pick = self.essay, self.pick
        starts, openings = (run_bounds(owner).tolist() for owner in (own.sentence, own.paragraph))
        pieces = np.array_split(np.arange(extra.sentence[-1] + 1), pick.choice([1, 1, 2, 3]))
        alone = [pick.random() < 0.35 and len(openings) > 2 for _ in pieces]
        places = [pick.choice(openings if apart or pick.random() < 0.3 else starts) for apart in alone]
        order, paragraph = np.arange(len(own) + len(extra), dtype=float), np.r_[own.paragraph, 0 * extra.paragraph]
        for number, (sentences, place, apart) in enumerate(zip(pieces, places, alone, strict=True)):
            rows = len(own) + np.flatnonzero(np.isin(extra.sentence, sentences))
            order[rows], paragraph[rows] = place - 0.5, -1 - number if apart else own.paragraph[max(place - 1, 0)]
        chosen = np.argsort(order, kind="stable")
        return Altered(own.then(extra).take(chosen, paragraph[chosen]), 0.02, chosen >= len(own), None)


@dataclass(frozen=True)
class Alterer:
    """Each method gives None for an essay that it does not suit."""

    essay: Analysis
    others: Sequence[Clauses]
    english: bool
    pick: Random

    def any(self, turn: int) -> Altered | Padding:
        """The kinds take turns, so that an essay meets several."""
        kinds: list[Callable[[], Altered | Padding | None]] = [
            self.padded,
            self.shuffled,
            self.without_position,
            self.padded,
            self.shuffled,
            self.without_paragraph,
        ]
        kinds += [self.padded, self.with_evidence_swapped, self.padded, self.shuffled, self.without_line_breaks]
        return kinds[turn % len(kinds)]() or self.padded()

    def padded(self) -> Padding:
        own, pick = self.essay.clauses, self.pick
        words = max(round(min(pick.uniform(30, 110), len(own.words) / 2)), 5)
        return Padding(own, filler(own, self.others, words, pick, self.english), pick)

    def shuffled(self) -> Altered | None:
        """The paragraphs keep their numbers of sentences, or one time in three are run together."""
        own = self.essay.clauses
        if (count := own.sentence[-1] + 1) < 6:
            return None
        place = np.array(self.pick.sample(range(count), count))[own.sentence]
        chosen, paragraph_at = np.argsort(place, kind="stable"), own.paragraph[run_bounds(own.sentence)[:-1]]
        return Altered(
            own.take(chosen, paragraph_at[place[chosen]] * (self.pick.random() > 1 / 3)), 0.1, disordered=True
        )

    def without_line_breaks(self) -> Altered:
        """So that their loss alone is not taken for disorder."""
        own = self.essay.clauses
        return Altered(own.take(np.arange(len(own)), 0 * own.paragraph), None)

    def without_position(self) -> Altered | None:
        own = self.essay.clauses
        return self._without(np.isin(own.sentence, own.sentence[self.essay.reading.has_role(POSITION)]), 0.25)

    def without_paragraph(self) -> Altered | None:
        """What a student really says must go on paying."""
        own = self.essay.clauses
        body = set(own.paragraph[self.essay.reading.has_role(EVIDENCE)].tolist()) - {0, own.paragraph[-1]}
        return self._without(own.paragraph == self.pick.choice(sorted(body)), 0.15) if body else None

    def with_evidence_swapped(self) -> Altered | None:
        """Two claims in different paragraphs get each other's evidence."""
        own, reading = self.essay.clauses, self.essay.reading
        spans = [span for span in reading.spans[reading.roles == EVIDENCE].tolist() if span[1] > span[0]]
        if len(spans) < 2:
            return None
        (a, b), (c, d) = sorted(self.pick.sample(spans, 2))
        if own.paragraph[b - 1] == own.paragraph[c]:
            return None
        chosen: Ints = np.r_[:a, c:d, b:c, a:b, d : len(own)]
        paragraph = own.paragraph.copy()
        paragraph[a:b], paragraph[c:d] = own.paragraph[c], own.paragraph[a]
        return Altered(own.take(chosen, paragraph[chosen]), 0.1, disordered=None)

    def _without(self, gone: Bools, margin: float) -> Altered | None:
        if gone.all() or not gone.any():
            return None
        return Altered(self.essay.clauses.take(np.flatnonzero(~gone)), margin, disordered=None)
