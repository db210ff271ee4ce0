"""Several essays laid end to end, so that one call of NumPy or of a network works on them all.

No essay's numbers may depend on its neighbours, even in the last digit. So code that takes a batch never carries a
running sum of floats from one essay into the next, and pads an essay to a length that only that essay decides.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from raysys.encoder.clauses import Clauses
from raysys.support.arrays import Floats, Ints, run_bounds

_LENGTH_STEP = 16  # clauses
_PAIRS_A_CALL = 100_000  # of clauses, for which attention pays in memory


class ClauseBatch:
    """The clauses of several essays. Words, clauses, sentences and paragraphs are all numbered through the batch."""

    def __init__(self, essays: Sequence[Clauses]) -> None:
        self.essays = essays
        self.facts = np.concatenate([essay.facts for essay in essays])
        self.sizes = np.concatenate([essay.sizes for essay in essays])
        self.word_bounds = bounds_of(self.sizes)  # of each clause
        self.clause_counts = np.array([len(essay) for essay in essays])
        self.clause_bounds = bounds_of(self.clause_counts)  # of each essay
        self.essay_of_clause = np.arange(len(essays)).repeat(self.clause_counts)

    @cached_property
    def clause_of_word(self) -> Ints:
        return np.arange(len(self.sizes)).repeat(self.sizes)

    @cached_property
    def sentence(self) -> Ints:
        """The sentence that each clause lies in."""
        return self._numbered_through([essay.sentence for essay in self.essays])

    @cached_property
    def paragraph(self) -> Ints:
        """The paragraph that each clause lies in."""
        return self._numbered_through([essay.paragraph for essay in self.essays])

    @cached_property
    def sentence_bounds(self) -> Ints:
        """The first clause of each sentence, and the number of clauses."""
        return run_bounds(self.sentence)

    @cached_property
    def paragraph_bounds(self) -> Ints:
        """The first clause of each paragraph, and the number of clauses."""
        return run_bounds(self.paragraph)

    def by_essay(self, rows: NDArray[Any]) -> list[NDArray[Any]]:
        """Split an array that has a row for each clause."""
        return [rows[first:last] for first, last in pairwise(self.clause_bounds.tolist())]

    def totals(self, essay_of_value: Ints, values: NDArray[Any]) -> Floats:
        """The sum of each essay's values."""
        return np.bincount(essay_of_value, values, len(self.essays)).astype(float, copy=False)

    def padded_rows(self, length: int) -> tuple[Ints, Ints]:
        """Each essay's clauses as a row, [essays, length], filled up with its last clause; and each clause's place in
        those rows, once they are flattened."""
        counts = self.clause_counts[:, None]
        steps = np.arange(length)
        rows = self.clause_bounds[:-1, None] + np.minimum(steps, counts - 1)
        return rows, np.flatnonzero(steps < counts)

    def _numbered_through(self, numbers_by_essay: list[Ints]) -> Ints:
        """Join numbers that start from 0 in each essay, so that each essay goes on from the one before."""
        if len(numbers_by_essay) == 1:
            return numbers_by_essay[0]
        numbers = np.concatenate(numbers_by_essay)
        counts = numbers[self.clause_bounds[1:] - 1] + 1
        return numbers + bounds_of(counts)[self.essay_of_clause]


def bounds_of(sizes: Ints) -> Ints:
    """Where each of some stretches of these sizes starts, and where the last ends."""
    bounds = np.zeros(len(sizes) + 1, int)
    bounds[1:] = np.add.accumulate(sizes)
    return bounds


def groups_of_like_length(essays: Sequence[Clauses]) -> Iterator[tuple[list[int], int]]:
    """Group the essays for the calls of a network: the places of each group's members, and the number of clauses to
    which they are padded."""
    by_length = defaultdict(list)
    for place, essay in enumerate(essays):
        padding = -len(essay) % _LENGTH_STEP
        by_length[len(essay) + padding].append(place)
    for length, members in by_length.items():
        group_size = max(_PAIRS_A_CALL // length**2, 1)
        for start in range(0, len(members), group_size):
            yield members[start : start + group_size], length
