"""The sheet of essays that a person should score."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa

from raysys.batch.job import Job
from raysys.essays.record import Essay
from raysys.essays.writers import XLSX_CELL, Row, check_format, write_rows
from raysys.support.files import check_apart, check_output, text_hash
from raysys.text.markup import plain_text

SCHEMA = pa.schema(dict.fromkeys(("key", "essay_id", "prompt", "why", "scale", "essay", "human_score"), pa.string()))
_CUT = " [Cut to fit this cell: read the original.]"


def check_sheet(path: Path, overwrite: bool, *others: Path) -> None:
    check_format(path, SCHEMA)
    check_apart(path, *others)
    check_output(path, overwrite)


def review_key(number: int, essay_id: str, model: str) -> str:
    """Ties a sheet's row to one row of one batch, though ids repeat or a spreadsheet turns 007 into 7."""
    plain_id = essay_id.lstrip("'")  # CSV output may have added an apostrophe
    return f"r{number}-{text_hash([plain_id, model])[:6]}"


class ReviewQueue:
    def __init__(self, fraction: float, audit_fraction: float) -> None:
        self._fraction, self._audit_fraction = fraction, audit_fraction
        self._priorities: list[float] = []
        self._held: dict[int, str] = {}

    def observe(self, row: Row) -> None:
        if reason := row["reason"] or ", ".join(row["flags"]):
            self._held[len(self._priorities)] = reason
        self._priorities.append(math.inf if reason else row["review_priority"])

    def choose(self, seed: int) -> dict[int, str]:
        """Why each chosen row is there, most urgent first. Flagged and unscored rows are never left out."""
        count = len(self._priorities)
        order = np.argsort(-np.array(self._priorities), kind="stable")
        urgent, rest = np.split(order, [max(_share(self._fraction, count), len(self._held))])
        audit = np.random.default_rng(seed).permutation(rest)[: _share(self._audit_fraction, count)]
        return {int(at): self._held.get(at, "uncertain") for at in urgent} | {int(at): "audit" for at in audit}

    def write(self, job: Job, path: Path, overwrite: bool) -> int:
        chosen = self.choose(seed=int(job.data_hash[:8], 16))
        essays = {essay.row - 1: essay for essay in job.essays() if essay.row - 1 in chosen}
        write_rows(path, SCHEMA, _sheet(job, ((essays[at], why) for at, why in chosen.items()), path), overwrite)
        return len(chosen)


def _share(fraction: float, count: int) -> int:
    return math.ceil(round(fraction * count, 6))


def _sheet(job: Job, chosen: Iterable[tuple[Essay, str]], path: Path) -> Iterator[Row]:
    """The machine's score is not shown, so that it cannot sway the rater."""
    scales = {prompt.name: str(prompt.scale) for prompt in job.bundle.scorer.prompts}
    for essay, why in chosen:
        text = plain_text(essay.text)
        too_long = path.suffix.lower() == ".xlsx" and len(text) > XLSX_CELL
        yield {
            "key": review_key(essay.row, essay.id, job.bundle.manifest.hash),
            "essay_id": essay.id,
            "prompt": essay.prompt,
            "why": why,
            "scale": scales.get(essay.prompt or ""),
            "essay": text[: XLSX_CELL - len(_CUT)] + _CUT if too_long else text,
            "human_score": None,
        }
