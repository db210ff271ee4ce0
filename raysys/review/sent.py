"""Which essays went to raters, whether or not their rows have come back."""

import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from raysys.batch.priorities import SENT_FOR_REVIEW, UNCERTAIN
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.writers import Row
from raysys.review.keys import split_key
from raysys.review.returned import Reviewed
from raysys.review.sheet import usual_sheet
from raysys.support.errors import InputError


class Sent:
    """Tells which essays were sent to raters.

    The scores say so in the column `sent_for_review`. If their `columns` lack it, an essay counts as sent if it is on
    the sheet beside the scores, or has a higher review priority than one that came back as `uncertain`. `returned` are
    the essays that came back, and `scored` their rows of the scores, each by its `row_key`.
    """

    def __init__(
        self, scores: Source, columns: Collection[str], returned: Mapping[str, Reviewed], scored: Mapping[str, Row]
    ) -> None:
        self._keys: set[str] = set()
        self._least_priority = math.inf
        if SENT_FOR_REVIEW in columns:
            return
        if scores.frame is None and scores.path.suffix:
            with suppress(InputError):  # there may be no such sheet
                self._keys = keys_in(usual_sheet(scores.path))
        doubtful = (scored[key] for key, essay in returned.items() if essay.cells["why"] == UNCERTAIN)
        self._least_priority = min(filter(None, (row.get("review_priority") for row in doubtful)), default=math.inf)

    def includes(self, key: str, row: Row) -> bool:
        """Whether the essay with this `row_key`, and this row of the scores, was sent."""
        is_more_doubtful = (row.get("review_priority") or 0) > self._least_priority
        return bool(row.get(SENT_FOR_REVIEW)) or key in self._keys or is_more_doubtful


def keys_in(sheet: Path) -> set[str]:
    """The `row_key` of each row of a sheet. Keys are ASCII, so it does not matter in which encoding it was saved."""
    rows = Source(sheet, Columns(keep=["key"], needs_text=False), "latin-1").read()
    return {split_key(row.kept["key"])[0] for row in rows}
