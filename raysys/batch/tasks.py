"""What a batch does to each essay, and the columns that this gives."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol

import pyarrow as pa

from raysys.api import Model, describe_fault
from raysys.bundle.store import Bundle
from raysys.errors import RaysysError
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.graph import Graph
from raysys.scoring.prompts import GENERAL, find_prompt

_TEXT, _COUNT, _NUMBER = pa.string(), pa.int64(), pa.float64()
_COMPONENT = {"start": _COUNT, "end": _COUNT, "type": _TEXT, "paragraph": _COUNT, "probability": _NUMBER}
_RELATION = {"source": _COUNT, "target": _COUNT, "stance": _TEXT, "probability": _NUMBER}
_GRAPH = pa.struct(
    {"components": pa.list_(pa.struct(_COMPONENT)), "relations": pa.list_(pa.struct(_RELATION))}
)
_COUNTS = {"claims": _COUNT, "premises": _COUNT, "links": _COUNT}


class Task(Protocol):
    name: ClassVar[str]

    def columns(self) -> dict[str, pa.DataType]:
        """Those that follow `essay_id`."""

    def needs_prompts(self, bundle: Bundle) -> bool: ...

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        """The essay as a worker should get it. Raises if the whole batch must be refused."""

    def run(self, model: Model, essay: Essay) -> Row:
        """The columns that have a value. Never raises."""


@dataclass(frozen=True)
class ScoreTask:
    name: ClassVar[str] = "score"
    prompt: str | None = None
    graphs: bool = False

    def columns(self) -> dict[str, pa.DataType]:
        scores = {"prompt": _TEXT, "score": _NUMBER, "raw_score": _NUMBER}
        notes = {"status": _TEXT, "reason": _TEXT, "flags": _TEXT}
        return scores | notes | _COUNTS | {"model": _TEXT} | ({"graph": _GRAPH} if self.graphs else {})

    def needs_prompts(self, bundle: Bundle) -> bool:
        return [prompt.name for prompt in bundle.scorer.prompts] != [GENERAL] and self.prompt is None

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        prompts, name = bundle.scorer.prompts, self.prompt or essay.prompt
        if essay.problem and name is None and len(prompts) > 1:
            return essay  # an absent candidate's row has no prompt either
        try:
            return replace(essay, prompt=prompts[find_prompt(prompts, name)].name)
        except RaysysError as error:
            cure = " See --prompt and --prompt-column."
            raise RaysysError(str(error) if self.prompt else f"Row {essay.row}: {error}{cure}") from error

    def run(self, model: Model, essay: Essay) -> Row:
        if essay.problem:
            return {"prompt": essay.prompt, "status": "unscorable", "reason": essay.problem}
        result = model.score([essay.text], essay.prompt)[0]
        row = {name: getattr(result, name) for name in ("prompt", "score", "raw_score", "status", "reason")}
        return row | {"flags": ";".join(result.flags) or None} | _graph_columns(result.graph, self.graphs)


@dataclass(frozen=True)
class MineTask:
    name: ClassVar[str] = "mine"

    def columns(self) -> dict[str, pa.DataType]:
        return {"status": _TEXT, "reason": _TEXT} | _COUNTS | {"model": _TEXT, "graph": _GRAPH}

    def needs_prompts(self, bundle: Bundle) -> bool:
        return False

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        return essay

    def run(self, model: Model, essay: Essay) -> Row:
        if essay.problem:
            return {"status": "unscorable", "reason": essay.problem}
        try:
            return {"status": "mined"} | _graph_columns(model.mine(essay.text), whole=True)
        except Exception as error:
            return {"status": "error", "reason": describe_fault(error)}


def _graph_columns(graph: Graph | None, whole: bool) -> dict[str, Any]:
    if graph is None:
        return {}
    premises = sum(component.type == "premise" for component in graph.components)
    counts = {"claims": len(graph.components) - premises, "premises": premises, "links": len(graph.relations)}
    return counts | ({"graph": graph.to_dict()} if whole else {})
