"""Which essays train a model, which choose its epoch and rescale it, and which only measure it."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from raysys.support.arrays import Floats, Ints
from raysys.support.errors import InputError
from raysys.text.hashing import fingerprint

TRAIN, DEV, TEST, UNUSED = range(4)
_NAMES = {"train training": TRAIN, "dev development val valid validation": DEV, "test testing": TEST}


def read_part(cell: str, row: int) -> int:
    for names, part in _NAMES.items():
        if cell.strip().casefold() in names.split():
            return part
    raise InputError(f"Row {row}: {cell[:20]!r} is no part of a split. Write train, dev or test.")


def copy_groups(texts: Sequence[str]) -> list[list[int]]:
    copies = defaultdict(list)
    for index, text in enumerate(texts):
        copies[fingerprint(text)].append(index)
    return list(copies.values())


def stratified(groups: list[list[int]], scores: Floats, prompts: Ints, seed: int) -> list[list[int]]:
    """In order of prompt and score, so that dealing them out in turn gives like parts."""
    first = [group[0] for group in groups]
    order = np.lexsort((np.random.default_rng(seed).random(len(groups)), scores[first], prompts[first]))
    return [groups[at] for at in order]


def complete_split(given: Ints, ordered: list[list[int]], shares: dict[int, float]) -> Ints:
    """A part that `given` lacks is taken from its training essays. Copies never straddle the split:
    those in a less held-out part than another copy go unused."""
    split = given.copy()
    owed = {part: start for part, start in ((DEV, 0.5), (TEST, 0.25)) if part in shares and part not in given}
    for group in ordered:
        own = given[group]
        if own.max() != TRAIN:
            split[group] = np.where(own == own.max(), own, UNUSED)
        elif owed:
            owed = {part: amount + shares[part] for part, amount in owed.items()}
            part = max(owed, key=owed.__getitem__)
            if owed[part] >= 1:
                owed[part] -= 1
                split[group] = part
    return split


def seeded_folds(ordered: list[list[int]], folds: int) -> Ints:
    """Each essay's fold."""
    fold = np.zeros(sum(map(len, ordered)), int)
    for position, group in enumerate(ordered):
        fold[group] = position % folds
    return fold
