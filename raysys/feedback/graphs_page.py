"""The page of `raysys mine`: a list of the essays, and the picture of each one's argument."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from raysys.essays.record import Essay
from raysys.feedback.roster import headings_of
from raysys.feedback.shown_text import ShownText
from raysys.graph import Graph
from raysys.reports import render_in_parts
from raysys.reports.argument import picture
from raysys.reports.wording import Wording


def graphs_page(
    rows: Iterable[Mapping[str, Any]], essays: Iterable[Essay], kept: Sequence[str], model: str
) -> Iterator[str]:
    """Yield the page in parts. `kept` names the user's columns in the rows, and `model` is the bundle's hash."""
    wording = Wording.load()
    all_rows = list(rows)
    all_essays = list(essays)
    headings = headings_of(all_essays, wording)

    def picture_of(row: Mapping[str, Any], essay: Essay) -> Markup:
        shown = ShownText(essay.text)
        return picture(shown.text, shown.moved_graph(Graph.from_dict(row["graph"])), f"e{essay.row}", wording)

    sections = list(zip(headings, all_rows, all_essays, strict=True))
    return render_in_parts("graphs.html", sections=sections, picture_of=picture_of, kept=kept, model=model)
