"""The splits of a cross-validation. Each says of every essay whether it is for training, dev or test."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.support.arrays import Ints
from raysys.support.errors import InputError
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.splits import DEV, TEST, TRAIN, read_part, seeded_folds

MIN_FOLDS = 3  # one to train on, one to stop on and one to measure on


def rotating_splits(data: Dataset, folds: int, seed: int) -> list[Ints]:
    """Deal the essays into folds, and return one split for each. A fold is the test part once and the dev part once."""
    fold_of_essay = seeded_folds(data.ordered_groups(seed), folds)
    splits = []
    for test_fold in range(folds):
        dev_fold = (test_fold + 1) % folds
        splits.append(np.select([fold_of_essay == test_fold, fold_of_essay == dev_fold], [TEST, DEV], TRAIN))
    return splits


def given_splits(data: Dataset, path: Path) -> list[Ints]:
    """Read the splits from a table of ids, with a column for each fold that says train, dev or test."""
    header = next(Source(path, Columns(needs_text=False)).table())
    fold_columns = sorted((name for name in header if name.casefold().startswith("fold")), key=_number_in)
    if not fold_columns or Columns().find("id", header) is None:
        raise InputError(f"{path} needs an essay_id column, and columns such as fold0 that say train, dev or test.")
    rows = list(Source(path, Columns(keep=fold_columns, needs_text=False)).read())
    parts_by_id = {row.id: [read_part(row.kept[column], row.row) for column in fold_columns] for row in rows}
    _check_unique([row.id for row in rows], str(path))
    _check_unique(data.ids, "the essays")
    missing = [essay_id for essay_id in data.ids if essay_id not in parts_by_id]
    if missing:
        raise InputError(f"{path} has no row for the essay {missing[0][:40]!r}. Add it.")
    return list(np.array([parts_by_id[essay_id] for essay_id in data.ids]).T)


def _number_in(name: str) -> int:
    """Return the number that the digits in a column's name make, or 0, so that fold10 comes after fold9."""
    return int(re.sub(r"\D", "", name) or 0)


def _check_unique(ids: Sequence[str], place: str) -> None:
    for essay_id, times in Counter(ids).most_common(1):
        if times > 1:
            raise InputError(f"The id {essay_id[:40]!r} occurs {times} times in {place}. Give each essay its own.")
