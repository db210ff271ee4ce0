"""Choose the essays to mark first, when there are no marks yet: a sample that is the batch in small."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from raysys.essays.writers import Row
from raysys.support.arrays import Floats

_KINDS = ("words", "premises")  # what tells apart essays of one score: their length, and how much they argue
# Multiples of the golden ratio and of the root of 2, less their whole parts, lie evenly however many are taken.
_EVEN_STEPS = np.array([(1 + 5**0.5) / 2, 2**0.5])


def choose_first_marks(rows: Iterable[Row], count: int) -> list[int]:
    """Choose `count` scored essays of each prompt, and return their indices among the rows, in the rows' order."""
    numbers_by_prompt: defaultdict[str, array[float]] = defaultdict(lambda: array("d"))
    for index, row in enumerate(rows):
        if row["status"] == "scored":
            numbers_by_prompt[row["prompt"]].extend([index, row["raw_score"], *(row[name] or 0 for name in _KINDS)])
    chosen: list[int] = []
    for numbers in numbers_by_prompt.values():
        table = np.reshape(numbers, (-1, 2 + len(_KINDS)))
        places = _spread_evenly(scores=table[:, 1], kinds=table[:, 2:], count=count)
        chosen += table[places, 0].astype(int).tolist()
    return sorted(chosen)


def _spread_evenly(scores: Floats, kinds: Floats, count: int) -> list[int]:
    """Choose `count` essays, and return their indices: one from each of `count` equal bands of the scores.

    `kinds` has each essay's words and premises. The ranks sought in those differ from band to band.
    """
    if len(scores) <= count:
        return list(range(len(scores)))
    by_score = np.argsort(scores, kind="stable")
    edges = np.linspace(0, len(scores), count + 1).round().astype(int)
    chosen = []
    for number, band in enumerate(np.split(by_score, edges[1:-1])):
        wanted_ranks = (0.5 + number * _EVEN_STEPS) % 1
        distances = np.square(_ranks(kinds[band]) - wanted_ranks).sum(axis=1)
        chosen.append(int(band[distances.argmin()]))
    return chosen


def _ranks(values: Floats) -> Floats:
    """Each value's rank within its column, from 0 to 1."""
    return (values.argsort(axis=0, kind="stable").argsort(axis=0) + 0.5) / len(values)
