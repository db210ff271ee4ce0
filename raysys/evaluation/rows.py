"""Rows of a file that are no further essays: a spreadsheet's footer, and one essay's row for each of its raters."""

import re
from collections.abc import Hashable

from raysys.essays.record import Essay

_FOOTER = re.compile(
    r"\W*(grand |class |overall )?(average|avg|mean|median|total|sum|count|std\.? ?dev|sd|min(imum)?|max(imum)?)s?\W*",
    re.IGNORECASE,
)


def is_footer(essay: Essay) -> bool:
    return not essay.text and bool(_FOOTER.fullmatch(essay.id))


def identity(essay: Essay, machine_score: float | None) -> Hashable:
    """Equal for the rows of one essay. Ids may repeat among different essays, whose texts or scores then differ."""
    return (essay.id.strip(), essay.text, machine_score) if essay.id.strip() else essay.row
