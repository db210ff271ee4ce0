"""Which essays went to raters, whether or not their rows have come back."""

import math
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from raysys.batch.columns import read_results
from raysys.batch.priorities import SENT_FOR_REVIEW, UNCERTAIN
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.writers import Row
from raysys.review.keys import key_of_scored, split_key
from raysys.review.returned import Reviewed
from raysys.review.sheet import usual_sheet
from raysys.support.errors import InputError


class Sent:
    """The scores say so in a column. Where they have none, the sheet that lies beside them tells, and so does the
    queue: every essay that is more doubtful than one which came back was sent too."""

    def __init__(self, scores: Source, returned: Mapping[str, Reviewed]) -> None:
        self._keys: set[str] = set()
        self._least_priority = math.inf
        types, rows = read_results(scores, ("essay_id",))
        if SENT_FOR_REVIEW in types:
            return
        if scores.frame is None and scores.path.suffix:
            with suppress(InputError):  # there may be no such sheet
                self._keys = keys_in(usual_sheet(scores.path))
        doubtful = {key for key, essay in returned.items() if essay.cells["why"] == UNCERTAIN}
        for number, row in enumerate(rows, 1):
            if row.get("review_priority") and key_of_scored(number, row) in doubtful:
                self._least_priority = min(self._least_priority, row["review_priority"])

    def includes(self, key: str, row: Row) -> bool:
        is_more_doubtful = (row.get("review_priority") or 0) > self._least_priority
        return bool(row.get(SENT_FOR_REVIEW)) or key in self._keys or is_more_doubtful


def keys_in(sheet: Path) -> set[str]:
    """Each as its `row_key`. Keys are ASCII, so it does not matter in which encoding a rater saved the sheet."""
    rows = Source(sheet, Columns(keep=["key"], needs_text=False), "latin-1").read()
    return {split_key(row.kept["key"])[0] for row in rows}
