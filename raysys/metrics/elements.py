"""How well found elements agree with marked ones, pooled over essays."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from raysys.graph import ROLES, Element
from raysys.support.arrays import Floats, Ints

Elements = Sequence[Element]


def element_figures(texts: Sequence[str], marked: Sequence[Elements], found: Sequence[Elements]) -> dict[str, float]:
    """Two elements of one role match if each has half or more of its words in the other, and each matches once.
    `element_f1` is the mean over the roles that occur. `position_found` is the share of essays with a marked position
    in which half or more of the first position found lies inside it."""
    hits, totals, positions = Counter[str](), Counter[str](), []
    for text, *both in zip(texts, marked, found, strict=True):
        ends = [word.end() for word in re.finditer(r"\S+", text)]
        theirs, ours = ([(element.role, _words(element, ends)) for element in own] for own in both)
        totals.update(role for role, _ in theirs + ours)
        if stated := [words for role, words in theirs if role == "position"]:
            first = next((words for role, words in ours if role == "position"), set())
            positions.append(bool(first) and 2 * len(first & set().union(*stated)) >= len(first))
        for role, words in ours:
            alike = (
                own for own in theirs if own[0] == role and 2 * len(words & own[1]) >= max(len(words), len(own[1]))
            )
            if match := next(alike, None):
                theirs.remove(match)
                hits[role] += 1
    by_role = {f"{role}_f1": 2 * hits[role] / totals[role] for role in ROLES if totals[role]}
    figures = {"element_f1": float(np.mean(list(by_role.values()))) if by_role else 1.0} | by_role
    return figures | ({"position_found": float(np.mean(positions))} if positions else {})


def _words(element: Element, ends: list[int]) -> set[int]:
    first, last = np.searchsorted(ends, [element.start + 1, element.end]).tolist()
    return set(range(first, last + 1))


def effectiveness_figures(roles: Ints, ratings: Ints, chances: Floats) -> dict[str, float]:
    """The log loss of `chances`, [elements, ratings], beside that of each role's base rates among these elements."""
    counts = np.zeros((len(ROLES), chances.shape[1]))
    np.add.at(counts, (roles, ratings), 1)
    return {
        "log_loss": float(-np.log(chances[np.arange(len(ratings)), ratings]).mean()),
        "base_rate_log_loss": float(-np.log(counts[roles, ratings] / counts.sum(axis=1)[roles]).mean()),
    }
