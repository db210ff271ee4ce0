"""One essay's result, and the columns that it has in a file, a data frame and an answer of the endpoint."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_type_hints

from raysys.essays.writers import Row
from raysys.graph import Graph

TRAIT = "trait_"  # every column that begins so is ours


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


_OWN = get_type_hints(Result)
_COUNTS = dict.fromkeys(("claims", "premises", "links"), int | None)
_TYPES = _OWN | _COUNTS | {"essay_id": str, "model": str, "near_copy_of": str | None}
_TYPES["status"] = Literal["scored", "mined", "unscorable", "error"]
# Names and Python types, in order, of all the columns but the traits.
MINED: dict[str, Any] = {name: _TYPES[name] for name in ("essay_id", "status", "reason", *_COUNTS, "model", "graph")}
SCORED: dict[str, Any] = {
    name: _TYPES[name]
    for name in """essay_id prompt score raw_score status reason flags claims premises links model
    score_low score_high review_priority words near_copy_of graph""".split()
}


def graph_cells(graph: Graph | None, whole: bool) -> Row:
    if graph is None:
        return {}
    premises = sum(component.type == "premise" for component in graph.components)
    counts = {"claims": len(graph.components) - premises, "premises": premises, "links": len(graph.relations)}
    return counts | ({"graph": graph.to_dict()} if whole else {})


def result_cells(result: Result, traits: Iterable[str], graph: bool) -> Row:
    own = {name: getattr(result, name) for name in SCORED if name in _OWN and name != "graph"}
    own |= {"flags": list(result.flags)} | {TRAIT + name: result.traits.get(name) for name in traits}
    return own | graph_cells(result.graph, graph)


class Results(list[Result]):
    """A list that converts to a data frame."""

    def to_pandas(self, index: Any = None) -> Any:
        """With a batch's columns, and `Graph` objects in `graph`. Give `index` to join it to the essays' frame."""
        import pandas

        traits = list(dict.fromkeys(name for result in self for name in result.traits))
        columns = [*(name for name in SCORED if name in _OWN | _COUNTS), *(TRAIT + name for name in traits)]
        rows = [result_cells(result, traits, graph=False) | {"graph": result.graph} for result in self]
        return pandas.DataFrame(rows, index, columns)
