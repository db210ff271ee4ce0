"""One essay's result, and the columns that it has in a file, a data frame and an answer of the endpoint."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_type_hints

from raysys.essays.writers import Row
from raysys.feedback.explanation import Explanation
from raysys.feedback.notes import MOST_STEPS, STRENGTHS, Note
from raysys.graph import Graph
from raysys.scoring.parts import PARTS
from raysys.scoring.prompts import TRAIT, TRAIT_HIGH, TRAIT_LOW
from raysys.text.visible import plain_text

_QUOTED_WORDS = 12
_QUOTED_CHARACTERS = 200


@dataclass(frozen=True, kw_only=True)
class Result:
    """`unscorable` means that the fault is the essay's, and `error` that it is ours.
    Either way `reason` says why, and there is no score and no graph."""

    status: Literal["scored", "unscorable", "error"]
    reason: str | None = None
    prompt: str | None = None
    score: float | None = None
    raw_score: float | None = None
    score_low: float | None = None
    score_high: float | None = None
    review_priority: float | None = None
    flags: tuple[str, ...] = ()
    traits: Mapping[str, float] = field(default_factory=dict, hash=False)
    graph: Graph | None = field(default=None, repr=False)
    words: int | None = None
    explanation: Explanation | None = None  # these two only if feedback was asked for
    feedback: tuple[Note, ...] = ()
    trait_intervals: Mapping[str, tuple[float, float]] = field(default_factory=dict, hash=False)
    left_out: tuple[str, ...] = ()  # the kinds of text that were not read as part of the essay
    # The graph's counts, which are there even where it was not built.
    claims: int | None = None
    premises: int | None = None
    links: int | None = None


_FIELDS = get_type_hints(Result)
_COUNTS = ("claims", "premises", "links")
_TYPES = _FIELDS | {"essay_id": str, "model": str, "text_hash": str, "near_copy_of": str | None}
_TYPES["status"] = Literal["scored", "mined", "unscorable", "error"]
# Names and Python types, in order, of all the columns but the traits.
MINED: dict[str, Any] = {name: _TYPES[name] for name in ("essay_id", "status", "reason", *_COUNTS, "model", "graph")}
SCORED: dict[str, Any] = {
    name: _TYPES[name]
    for name in """essay_id prompt score raw_score status reason flags claims premises links model
    score_low score_high review_priority words near_copy_of left_out text_hash graph""".split()
}
_PLAIN_FIELDS = [name for name in SCORED if name in _FIELDS and name != "graph"]
# What feedback adds: as it is, and for a spreadsheet.
ADVISED: dict[str, Any] = {name: _FIELDS[name] for name in ("explanation", "feedback")}
_POINTS = ["baseline", *(f"part_{name}" for name in PARTS)]
_STEPS = [f"next_step_{number}" for number in range(1, MOST_STEPS + 1)]
READABLE: dict[str, Any] = dict.fromkeys(_POINTS, float | None) | dict.fromkeys(["strength", *_STEPS], str | None)


def interval_columns(traits: Iterable[str]) -> list[str]:
    """The names of the columns that hold the two ends of each trait's interval."""
    return [end + name for name in dict.fromkeys(traits) for end in (TRAIT_LOW, TRAIT_HIGH)]


def graph_cells(graph: Graph | None, whole: bool) -> Row:
    """The graph's counts, and if `whole`, the graph itself."""
    if graph is None:
        return {}
    cells: Row = dict(zip(_COUNTS, graph.counts(), strict=True))
    if whole:
        cells["graph"] = graph.to_dict()
    return cells


def result_cells(result: Result, traits: Iterable[str], graph: bool) -> Row:
    """The result as a row, with a column for each of these traits, and with its graph if that is asked for."""
    cells = {name: getattr(result, name) for name in _PLAIN_FIELDS}
    cells["flags"] = list(result.flags)
    cells["left_out"] = list(result.left_out)
    for name in traits:
        cells[TRAIT + name] = result.traits.get(name)
    for name, (low, high) in result.trait_intervals.items():
        cells[TRAIT_LOW + name] = low
        cells[TRAIT_HIGH + name] = high
    if graph and result.graph:
        cells["graph"] = result.graph.to_dict()
    return cells


def advised_cells(result: Result) -> Row:
    """The explanation and the notes, as nested values."""
    explanation = result.explanation and asdict(result.explanation)
    return {"explanation": explanation, "feedback": list(map(asdict, result.feedback))}


def readable_cells(result: Result) -> Row:
    """The explanation and the notes, each in a plain column for a spreadsheet."""
    points = [result.explanation.baseline, *result.explanation.parts.values()] if result.explanation else []
    cells = Row(zip(_POINTS, points, strict=False))
    step_columns = iter(_STEPS)
    text = result.graph.text if result.graph else None
    for note in result.feedback:
        column = "strength" if note.kind in STRENGTHS else next(step_columns)
        cells[column] = note.text + _quotation(note, text)
    return cells


def _quotation(note: Note, text: str | None) -> str:
    """The start of the note's passage, in brackets, since a spreadsheet cannot point at it. Empty if it needs none."""
    if not text or note.start is None or note.kind == "spelling":
        return ""
    words = plain_text(text[note.start : note.end]).split()
    opening = " ".join(words[:_QUOTED_WORDS])[:_QUOTED_CHARACTERS]
    ellipsis = "…" if len(words) > _QUOTED_WORDS else ""
    return f" (“{opening}{ellipsis}”)" if words else ""


class Results(list[Result]):
    """A list that converts to a data frame."""

    def to_pandas(self, index: Any = None) -> Any:
        """A frame with a batch's columns, and `Graph` objects in `graph`. Give `index` to join it to the essays'."""
        import pandas

        traits = list(dict.fromkeys(name for result in self for name in result.traits))
        columns = [*_PLAIN_FIELDS, "graph", *(TRAIT + name for name in traits)]
        columns += interval_columns(name for result in self for name in result.trait_intervals)
        if any(result.explanation or result.feedback for result in self):
            columns += READABLE
        rows = [
            result_cells(result, traits, graph=False) | readable_cells(result) | {"graph": result.graph}
            for result in self
        ]
        return pandas.DataFrame(rows, index, columns)
