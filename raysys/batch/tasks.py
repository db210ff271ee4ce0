"""What is done to each essay, and the columns that this gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol

import pyarrow as pa

from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.graph import Graph
from raysys.model.pipeline import Model, describe_fault
from raysys.model.store import Bundle
from raysys.scoring.prompts import GENERAL, find_prompt
from raysys.text.markup import word_count

TRAIT = "trait_"  # every column that begins so is ours
_TEXT, _COUNT, _NUMBER = pa.string(), pa.int64(), pa.float64()
_COMPONENT = {"start": _COUNT, "end": _COUNT, "type": _TEXT, "paragraph": _COUNT, "probability": _NUMBER}
_RELATION = {"source": _COUNT, "target": _COUNT, "stance": _TEXT, "probability": _NUMBER}
_SPAN = {"start": _COUNT, "end": _COUNT}
_ELEMENT = _SPAN | {"role": _TEXT, "probability": _NUMBER, "effectiveness": _TEXT}
_LISTS = {"components": _COMPONENT, "relations": _RELATION, "elements": _ELEMENT, "padding": _SPAN}
_GRAPH = pa.struct({name: pa.list_(pa.struct(fields)) for name, fields in _LISTS.items()})
_OUTCOME = {"status": _TEXT, "reason": _TEXT}
_COUNTS = {"claims": _COUNT, "premises": _COUNT, "links": _COUNT}
_SCORES = {"prompt": _TEXT, "score": _NUMBER, "raw_score": _NUMBER}
_DOUBT = dict.fromkeys(("score_low", "score_high", "review_priority"), _NUMBER)


class Task(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]
    name: ClassVar[str]

    def columns(self) -> dict[str, pa.DataType]: ...

    def needs_prompts(self, bundle: Bundle) -> bool: ...

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        """The essay as a worker should get it. Raises if its prompt cannot be scored."""

    def run(self, model: Model, essay: Essay) -> Row:
        """The columns that have a value. Never raises."""


def row_of(task: Task, model: Model, essay: Essay) -> Row:
    return dict.fromkeys(task.columns()) | {"essay_id": essay.id, "model": model.hash} | task.run(model, essay)


@dataclass(frozen=True)
class ScoreTask:
    name: ClassVar[str] = "score"
    prompt: str | None = None
    graphs: bool = False
    prompt_texts: Mapping[str, str] = field(default_factory=dict)
    traits: tuple[str, ...] = ()

    def columns(self) -> dict[str, pa.DataType]:
        columns = {"essay_id": _TEXT} | _SCORES | _OUTCOME | {"flags": pa.list_(_TEXT)} | _COUNTS | {"model": _TEXT}
        columns |= _DOUBT | {"words": _COUNT, "near_copy_of": _TEXT} | {TRAIT + name: _NUMBER for name in self.traits}
        return columns | ({"graph": _GRAPH} if self.graphs else {})

    def needs_prompts(self, bundle: Bundle) -> bool:
        return bundle.scorer.names != (GENERAL,) and self.prompt is None

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        names, name = bundle.scorer.names, self.prompt or essay.prompt
        if essay.problem and name is None and len(names) > 1:
            return essay  # an absent candidate's row has no prompt either
        return replace(essay, prompt=names[find_prompt(names, name)])

    def run(self, model: Model, essay: Essay) -> Row:
        if essay.problem:
            return {"prompt": essay.prompt, "status": "unscorable", "reason": essay.problem, "flags": []}
        (result,) = model.score([essay.text], essay.prompt, prompt_text=self.prompt_texts.get(essay.prompt or ""))
        row = {name: getattr(result, name) for name in _SCORES | _OUTCOME | _DOUBT}
        row |= {"flags": list(result.flags), "words": word_count(essay.text)}
        row |= {TRAIT + name: result.traits.get(name) for name in self.traits}
        return row | _graph_columns(result.graph, self.graphs)


@dataclass(frozen=True)
class MineTask:
    name: ClassVar[str] = "mine"

    def columns(self) -> dict[str, pa.DataType]:
        return {"essay_id": _TEXT} | _OUTCOME | _COUNTS | {"model": _TEXT, "graph": _GRAPH}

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
