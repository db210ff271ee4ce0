"""What a scorer made of a split's test essays. Raw scores are [essays, scores]: the overall score, then the traits."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from raysys.essays.writers import write_rows
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.scoring.prompts import TRAIT
from raysys.support.arrays import Floats
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.splits import TEST


def rounded_pairs(data: Dataset, raw: Floats, column: int = 0) -> dict[str, Floats]:
    """Pair the human marks of one score with the machine's, rounded to the scale.

    Returns [(human, machine), test essays] for each prompt that has this score.
    """
    tested = (data.split == TEST) & ~np.isnan(data.marks[:, column])
    pairs = {}
    for prompt, (name, scales) in enumerate(data.scales.items()):
        scale = scales[column]
        if scale:
            rows = tested & (data.prompts == prompt)
            rounded = [scale.nearest(score) for score in raw[rows, column]]
            pairs[name] = np.array([data.marks[rows, column], rounded])
    return pairs


def prompt_qwks(data: Dataset, raw: Floats) -> list[float]:
    """Return the QWK of the overall score on each prompt's test essays."""
    return [float(quadratic_weighted_kappa(human, machine)) for human, machine in rounded_pairs(data, raw).values()]


def write_predictions(path: Path, splits: Sequence[Dataset], raw_by_fold: Sequence[Floats]) -> None:
    """Write a table with a row for each test essay of each fold."""
    score_columns = ["score", *(TRAIT + trait for trait in splits[0].traits)]
    types = {"essay_id": pa.string(), "fold": pa.int64(), "raw_score": pa.float64()}
    types |= dict.fromkeys(score_columns, pa.float64())
    write_rows(path, pa.schema(types), _prediction_rows(splits, raw_by_fold, score_columns), overwrite=True)


def _prediction_rows(
    splits: Sequence[Dataset], raw_by_fold: Sequence[Floats], score_columns: Sequence[str]
) -> Iterator[dict[str, Any]]:
    for fold, (data, raw) in enumerate(zip(splits, raw_by_fold, strict=True)):
        scales_by_prompt = list(data.scales.values())
        for essay in np.flatnonzero(data.split == TEST).tolist():
            row: dict[str, Any] = {"essay_id": data.ids[essay], "fold": fold, "raw_score": raw[essay, 0]}
            scales = scales_by_prompt[data.prompts[essay]]
            for column, scale, score in zip(score_columns, scales, raw[essay], strict=True):
                row[column] = scale.nearest(score) if scale else None
            yield row
