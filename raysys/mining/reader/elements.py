"""From what the network makes of each clause to the essay's elements.

Each likely stretch of clauses is a candidate. A logistic model for each role gives the chance that a rater marks the
same element, and the candidates are taken in order of how far they pass their role's threshold.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from raysys.encoder.batch import bounds_of
from raysys.graph import ROLES
from raysys.support.arrays import Floats, Ints, Weights, columns, sigmoid

LEAD, POSITION, CLAIM, COUNTERCLAIM, REBUTTAL, EVIDENCE, CONCLUSION, NO_ROLE = range(len(ROLES) + 1)
INSIDE = len(ROLES)  # one more model: that half or more of a candidate lies inside the marked position
SPAN_FEATURES = 12

_ONCE_AN_ESSAY = {LEAD, POSITION, CONCLUSION}
_LONGEST = 48  # clauses
# A candidate needs at least these probabilities.
_LEAST_EDGE = 0.025
_LEAST_ROLE = 0.07
_LEAST_INSIDE = 0.12

_TIGHTNESS = 2.0  # how much a position gains by lying inside the true one
_USUAL_LOG_WORDS = 3


class _Ranked(NamedTuple):
    first: int  # clause
    last: int  # the clause past its last
    role: int
    place: int  # among its essay's candidates


@dataclass(frozen=True)
class Candidates:
    """The stretches of one essay that may be elements."""

    spans: Ints  # [candidates, 2], in clauses
    roles: Ints
    features: Floats


def choose_elements(essays: Sequence[Candidates], weights: Weights) -> list[tuple[list[int], Floats]]:
    """For each essay, the candidates that become elements, in order, and every candidate's chance.
    The elements do not overlap, and a rebuttal comes after a counterclaim."""
    features = np.concatenate([essay.features for essay in essays])
    roles = np.concatenate([essay.roles for essay in essays])
    chances = sigmoid((features * weights["weight"][roles]).sum(axis=1) + weights["bias"][roles])
    # The position gets a margin above 1, so that it is taken first: all else hangs on it. Candidates that likely
    # lie inside the true position gain more, so that it does not spill into other words.
    inside = sigmoid((features * weights["weight"][INSIDE]).sum(axis=1) + weights["bias"][INSIDE])
    as_position = np.where(inside > _LEAST_INSIDE, 1 + chances + _TIGHTNESS * inside, -1)
    margins = np.where(roles == POSITION, as_position, chances - weights["thresholds"][roles])
    ranges = pairwise(bounds_of(np.array([len(essay.roles) for essay in essays])).tolist())
    return [
        (_best_that_fit(essay, margins[start:end]), chances[start:end])
        for essay, (start, end) in zip(essays, ranges, strict=True)
    ]


def _best_that_fit(candidates: Candidates, margins: Floats) -> list[int]:
    """Choose candidates that do not overlap, by greatest margin over their threshold, and return their places.

    A rebuttal that comes before every chosen counterclaim is struck out, and the choice is made again."""
    passing = (margins > 0).nonzero()[0]
    passing = passing[(-margins[passing]).argsort(kind="stable")]
    rows = np.column_stack([candidates.spans[passing], candidates.roles[passing], passing])
    ranking = list(map(_Ranked._make, rows.tolist()))
    while True:
        chosen = sorted(_take_in_turn(ranking))
        opposed_from = next((element.first for element in chosen if element.role == COUNTERCLAIM), math.inf)
        if not any(element.role == REBUTTAL and element.first < opposed_from for element in chosen):
            return [element.place for element in chosen]
        ranking = [element for element in ranking if element.role != REBUTTAL or element.first >= opposed_from]


def _take_in_turn(ranking: list[_Ranked]) -> list[_Ranked]:
    """Take each ranked candidate, unless it overlaps one that was taken or its role is used up."""
    chosen = []
    taken_clauses: set[int] = set()
    used_up = set()
    for candidate in ranking:
        clauses = range(candidate.first, candidate.last)
        if candidate.role in used_up or not taken_clauses.isdisjoint(clauses):
            continue
        chosen.append(candidate)
        taken_clauses.update(clauses)
        if candidate.role in _ONCE_AN_ESSAY:
            used_up.add(candidate.role)
    return chosen


def find_candidates(roles: Sequence[Floats], edges: Sequence[Floats], sizes: Sequence[Ints]) -> list[Candidates]:
    """The candidates of each essay in a batch. For each essay's clauses, `roles` has the probability of each role,
    `edges` that an element of each role starts and ends there, and `sizes` the number of words."""
    clause_counts = np.array([len(essay) for essay in sizes])
    bounds = bounds_of(clause_counts)
    essay_of_clause = np.arange(len(sizes)).repeat(clause_counts)
    starts, ends = np.hsplit(np.concatenate(edges), 2)
    first, last, role = _likely_stretches(starts, ends, bounds[essay_of_clause + 1])
    essay = essay_of_clause[first]

    role_chances = np.concatenate(roles)
    words = np.concatenate(sizes)
    any_start = starts.sum(axis=1)
    any_end = ends.sum(axis=1)
    amounts = np.column_stack([role_chances * words[:, None], words, any_start, any_end])
    # Running totals start afresh in each essay, after a row of zeros. That row shifts each essay by one more.
    totals = np.zeros((len(words) + len(sizes), amounts.shape[1]))
    for number, (start, end) in enumerate(pairwise(bounds.tolist())):
        amounts[start:end].cumsum(axis=0, out=totals[start + number + 1 : end + number + 1])
    within = totals[last + essay + 1] - totals[first + essay]
    span_words, starts_within, ends_within = within[:, -3:].T
    role_words = within[np.arange(len(first)), role]
    role_words_in_essay = totals[bounds[essay + 1] + essay, role]

    purity = role_words / span_words
    log_words = np.log(span_words) - _USUAL_LOG_WORDS
    inner_edges = np.maximum(starts_within - any_start[first] + ends_within - any_end[last], 0)
    role_before = np.where(first > bounds[essay], role_chances[first - 1, role], 0)
    role_after = np.where(last + 1 < bounds[essay + 1], role_chances[(last + 1) % len(words), role], 0)
    features = [
        _logit(starts[first, role]),
        _logit(ends[last, role]),
        _logit(purity),
        _logit(role_words / (role_words_in_essay + 1e-6)),
        log_words,
        log_words**2,
        np.log1p(inner_edges),
        any_start[first],
        any_end[last],
        role_before,
        role_after,
        purity,
    ]

    kept = purity > _LEAST_ROLE
    spans = (np.column_stack([first, last + 1]) - bounds[essay, None])[kept]
    table = columns(features, len(first))[kept]
    role = role[kept]
    cuts = essay[kept].searchsorted(np.arange(len(bounds))).tolist()
    return [Candidates(spans[start:end], role[start:end], table[start:end]) for start, end in pairwise(cuts)]


def _likely_stretches(starts: Floats, ends: Floats, essay_ends: Ints) -> tuple[Ints, Ints, Ints]:
    """The first clause, last clause and role of each stretch that is likely enough both to start and to end where it
    does. `essay_ends` has, for each clause, the clause past the last of its essay."""
    first, role = np.nonzero(starts > _LEAST_EDGE)
    # The likely ends are numbered by role and then by clause, so that those within reach of a start are neighbours.
    likely_ends = np.flatnonzero(ends.T > _LEAST_EDGE)
    role_offset = role * len(ends)
    nearest = likely_ends.searchsorted(role_offset + first)
    beyond = likely_ends.searchsorted(role_offset + np.minimum(first + _LONGEST, essay_ends[first]))
    counts = beyond - nearest
    which_start = np.arange(len(first)).repeat(counts)
    which_end = np.arange(len(which_start)) + (nearest - bounds_of(counts)[:-1])[which_start]
    return first[which_start], likely_ends[which_end] - role_offset[which_start], role[which_start]


def _logit(chance: Floats) -> Floats:
    """The log odds, smoothed so that 0 and 1 stay finite."""
    return np.log((chance + 0.01) / (1.01 - chance))
