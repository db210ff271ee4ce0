"""How well found elements agree with marked ones, pooled over essays."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from raysys.graph import ROLES, Element
from raysys.support.arrays import Floats, Ints

Elements = Sequence[Element]


class _Stretch(NamedTuple):
    """An element, as the numbers of the words that it touches."""

    role: str
    words: set[int]


def element_figures(texts: Sequence[str], marked: Sequence[Elements], found: Sequence[Elements]) -> dict[str, float]:
    """The F1 of the elements that were found against those that people marked, for each role and over all.

    Two elements of one role match if each has half or more of its words in the other, and each matches once.
    `element_f1` is the mean over the roles that occur. `position_found` is the share of essays with a marked position
    in which half or more of the first position found lies inside it.
    """
    hits = Counter[str]()
    totals = Counter[str]()
    positions_found = []
    for text, marked_elements, found_elements in zip(texts, marked, found, strict=True):
        word_ends = [word.end() for word in re.finditer(r"\S+", text)]
        gold = [_stretch(element, word_ends) for element in marked_elements]
        predicted = [_stretch(element, word_ends) for element in found_elements]
        totals.update(stretch.role for stretch in gold + predicted)
        hits.update(_matched_roles(gold, predicted))
        if any(stretch.role == "position" for stretch in gold):
            positions_found.append(_finds_position(gold, predicted))
    by_role = {f"{role}_f1": 2 * hits[role] / totals[role] for role in ROLES if totals[role]}
    figures = {"element_f1": float(np.mean(list(by_role.values()))) if by_role else 1.0} | by_role
    if positions_found:
        figures["position_found"] = float(np.mean(positions_found))
    return figures


def _stretch(element: Element, word_ends: list[int]) -> _Stretch:
    """The element's role and words, given where each word of its essay ends."""
    first, last = np.searchsorted(word_ends, [element.start + 1, element.end]).tolist()
    return _Stretch(element.role, set(range(first, last + 1)))


def _matched_roles(gold: list[_Stretch], predicted: list[_Stretch]) -> Iterator[str]:
    """The role of each predicted element that matches a marked one which no earlier prediction took."""
    unmatched = list(gold)
    for guess in predicted:
        match = next((truth for truth in unmatched if _are_alike(truth, guess)), None)
        if match is not None:
            unmatched.remove(match)
            yield guess.role


def _are_alike(truth: _Stretch, guess: _Stretch) -> bool:
    """Whether they have one role, and each has half or more of its words in the other."""
    longer = max(len(truth.words), len(guess.words))
    return truth.role == guess.role and len(truth.words & guess.words) >= longer / 2


def _finds_position(gold: list[_Stretch], predicted: list[_Stretch]) -> bool:
    """Whether half or more of the first predicted position lies inside marked ones."""
    stated = {word for stretch in gold if stretch.role == "position" for word in stretch.words}
    first = next((stretch.words for stretch in predicted if stretch.role == "position"), set())
    return bool(first) and len(first & stated) >= len(first) / 2


def effectiveness_figures(roles: Ints, ratings: Ints, chances: Floats) -> dict[str, float]:
    """The log loss of `chances`, [elements, ratings], beside that of each role's base rates among these elements."""
    counts = np.zeros((len(ROLES), chances.shape[1]))
    np.add.at(counts, (roles, ratings), 1)
    # The chance that each way gives to the rating that people gave.
    by_the_model = chances[np.arange(len(ratings)), ratings]
    by_base_rates = counts[roles, ratings] / counts.sum(axis=1)[roles]
    return {
        "log_loss": float(-np.log(by_the_model).mean()),
        "base_rate_log_loss": float(-np.log(by_base_rates).mean()),
    }
