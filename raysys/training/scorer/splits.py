"""Which essays train a model, which choose its epoch and rescale it, and which only measure it."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from raysys.support.arrays import Bools, Floats, Ints
from raysys.support.errors import InputError
from raysys.text.hashing import fingerprint

TRAIN, DEV, TEST, UNUSED = range(4)  # the first three are in the order of how far they are held out
_NAMES = {
    TRAIN: ("train", "training"),
    DEV: ("dev", "development", "val", "valid", "validation"),
    TEST: ("test", "testing"),
}
_HEAD_STARTS = {DEV: 0.5, TEST: 0.25}  # in essays, so that the two parts' turns do not fall together


def read_part(cell: str, row: int) -> int:
    """The part of the split that a cell names."""
    for part, names in _NAMES.items():
        if cell.strip().casefold() in names:
            return part
    raise InputError(f"Row {row}: {cell[:20]!r} is no part of a split. Write train, dev or test.")


def copy_groups(texts: Sequence[str]) -> list[list[int]]:
    """The rows, with all the copies of an essay in one group."""
    copies = defaultdict(list)
    for row, text in enumerate(texts):
        copies[fingerprint(text)].append(row)
    return list(copies.values())


def stratified(groups: list[list[int]], scores: Floats, prompts: Ints, seed: int) -> list[list[int]]:
    """The groups in order of prompt and score, so that dealing them out in turn gives like parts."""
    first_rows = [group[0] for group in groups]
    tie_breakers = np.random.default_rng(seed).random(len(groups))
    order = np.lexsort((tie_breakers, scores[first_rows], prompts[first_rows]))
    return [groups[index] for index in order]


def complete_split(
    given: Ints, ordered: list[list[int]], shares: dict[int, float], may_hold_out: Bools | None = None
) -> Ints:
    """The `given` split, with any part of `shares` that it lacks taken from its training essays.
    Copies never straddle the split: those in a less held-out part than another copy go unused."""
    split = given.copy()
    # Each group adds a part's share to what that part is owed, and goes to a part that is owed a whole one.
    owed = {part: start for part, start in _HEAD_STARTS.items() if part in shares and part not in given}
    for group in ordered:
        parts = given[group]
        if parts.max() != TRAIN:
            split[group] = np.where(parts == parts.max(), parts, UNUSED)
        elif owed and (may_hold_out is None or may_hold_out[group].all()):
            owed = {part: amount + shares[part] for part, amount in owed.items()}
            most_owed = max(owed, key=owed.__getitem__)
            if owed[most_owed] >= 1:
                owed[most_owed] -= 1
                split[group] = most_owed
    return split


def seeded_folds(ordered: list[list[int]], folds: int) -> Ints:
    """Each essay's fold. The groups are dealt out in turn."""
    fold = np.zeros(sum(map(len, ordered)), int)
    for position, group in enumerate(ordered):
        fold[group] = position % folds
    return fold
