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


_OWN = get_type_hints(Result)
_COUNTS = dict.fromkeys(("claims", "premises", "links"), int | None)
_TYPES = _OWN | _COUNTS | {"essay_id": str, "model": str, "text_hash": str, "near_copy_of": str | None}
_TYPES["status"] = Literal["scored", "mined", "unscorable", "error"]
# Names and Python types, in order, of all the columns but the traits.
MINED: dict[str, Any] = {name: _TYPES[name] for name in ("essay_id", "status", "reason", *_COUNTS, "model", "graph")}
SCORED: dict[str, Any] = {
    name: _TYPES[name]
    for name in """essay_id prompt score raw_score status reason flags claims premises links model
    score_low score_high review_priority words near_copy_of left_out text_hash graph""".split()
}
# What feedback adds: as it is, and for a spreadsheet.
ADVISED: dict[str, Any] = {name: _OWN[name] for name in ("explanation", "feedback")}
_POINTS = ["baseline", *(f"part_{name}" for name in PARTS)]
_STEPS = [f"next_step_{number}" for number in range(1, MOST_STEPS + 1)]
READABLE: dict[str, Any] = dict.fromkeys(_POINTS, float | None) | dict.fromkeys(["strength", *_STEPS], str | None)


def interval_columns(traits: Iterable[str]) -> list[str]:
    return [end + name for name in dict.fromkeys(traits) for end in (TRAIT_LOW, TRAIT_HIGH)]


def graph_cells(graph: Graph | None, whole: bool) -> Row:
    if graph is None:
        return {}
    premises = sum(component.type == "premise" for component in graph.components)
    counts = {"claims": len(graph.components) - premises, "premises": premises, "links": len(graph.relations)}
    return counts | ({"graph": graph.to_dict()} if whole else {})


def result_cells(result: Result, traits: Iterable[str], graph: bool) -> Row:
    own = {name: getattr(result, name) for name in SCORED if name in _OWN and name != "graph"}
    own |= {"flags": list(result.flags), "left_out": list(result.left_out)}
    own |= {TRAIT + name: result.traits.get(name) for name in traits}
    for name, (low, high) in result.trait_intervals.items():
        own |= {TRAIT_LOW + name: low, TRAIT_HIGH + name: high}
    return own | graph_cells(result.graph, graph)


def advised_cells(result: Result) -> Row:
    explanation = result.explanation and asdict(result.explanation)
    return {"explanation": explanation, "feedback": list(map(asdict, result.feedback))}


def readable_cells(result: Result) -> Row:
    """A note quotes the start of its span, since a spreadsheet cannot point at it."""
    points = [result.explanation.baseline, *result.explanation.parts.values()] if result.explanation else []
    cells, steps = Row(zip(_POINTS, points, strict=False)), iter(_STEPS)
    text = result.graph and result.graph.text
    for note in result.feedback:
        is_quoted = note.start is not None and note.kind != "spelling"
        words = plain_text(text[note.start : note.end]).split() if text and is_quoted else []
        quote = f" (“{' '.join(words[:_QUOTED_WORDS])[:200]}{'…' * (len(words) > _QUOTED_WORDS)}”)" if words else ""
        cells["strength" if note.kind in STRENGTHS else next(steps)] = note.text + quote
    return cells


class Results(list[Result]):
    """A list that converts to a data frame."""

    def to_pandas(self, index: Any = None) -> Any:
        """With a batch's columns, and `Graph` objects in `graph`. Give `index` to join it to the essays' frame."""
        import pandas

        traits = list(dict.fromkeys(name for result in self for name in result.traits))
        columns = [*(name for name in SCORED if name in _OWN | _COUNTS), *(TRAIT + name for name in traits)]
        columns += interval_columns(name for result in self for name in result.trait_intervals)
        columns += READABLE if any(result.explanation or result.feedback for result in self) else []
        rows = [result_cells(own, traits, graph=False) | readable_cells(own) | {"graph": own.graph} for own in self]
        return pandas.DataFrame(rows, index, columns)
