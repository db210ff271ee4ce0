"""What is done to each essay, and the columns that this gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol, Self

import pyarrow as pa

from raysys.batch.alerts import ALERT, matches
from raysys.batch.columns import arrow_type
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.feedback.adviser import Advice
from raysys.model.pipeline import Model, describe_fault
from raysys.model.results import (
    ADVISED,
    MINED,
    READABLE,
    SCORED,
    advised_cells,
    graph_cells,
    interval_columns,
    readable_cells,
    result_cells,
)
from raysys.model.store import Bundle
from raysys.scoring.prompts import GENERAL, TRAIT, find_prompt
from raysys.text.markup import word_count

_SCORED, _MINED, _ADVISED, _READABLE = (
    {name: arrow_type(kind) for name, kind in own.items()} for own in (SCORED, MINED, ADVISED, READABLE)
)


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
    return empty_row(task) | {"essay_id": essay.id, "model": model.hash} | task.run(model, essay)


def empty_row(task: Task) -> Row:
    return {name: [] if pa.types.is_list(kind) else None for name, kind in task.columns().items()}


@dataclass(frozen=True)
class ScoreTask:
    name: ClassVar[str] = "score"
    prompt: str | None = None
    graphs: bool = False
    prompt_texts: Mapping[str, str] = field(default_factory=dict)
    traits: tuple[str, ...] = ()
    advice: Advice | None = None
    readable: bool = False  # whether feedback is for a spreadsheet
    trait_intervals: bool = False
    alerts: tuple[str, ...] = ()

    @classmethod
    def of(cls, bundle: Bundle, **options: Any) -> Self:
        return cls(traits=bundle.scorer.traits, trait_intervals=bundle.scorer.has_trait_intervals, **options)

    def columns(self) -> dict[str, pa.DataType]:
        columns = {name: kind for name, kind in _SCORED.items() if name != "graph"}
        columns |= {TRAIT + name: _SCORED["score"] for name in self.traits}
        columns |= dict.fromkeys(interval_columns(self.traits if self.trait_intervals else ()), _SCORED["score"])
        if self.advice:
            columns |= _READABLE if self.readable else _ADVISED
        return columns | ({"graph": _SCORED["graph"]} if self.graphs else {})

    def needs_prompts(self, bundle: Bundle) -> bool:
        return bundle.scorer.names != (GENERAL,) and self.prompt is None

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        names, name = bundle.scorer.names, self.prompt or essay.prompt
        if essay.problem and name is None and len(names) > 1:
            return essay  # an absent candidate's row has no prompt either
        return replace(essay, prompt=names[find_prompt(names, name)])

    def run(self, model: Model, essay: Essay) -> Row:
        if essay.problem:
            return {"prompt": essay.prompt, "status": "unscorable", "reason": essay.problem}
        (result,) = model._score_all([essay.text], essay.prompt, self.prompt_texts.get(essay.prompt or ""), self.advice)
        row: Row = result_cells(result, self.traits, self.graphs) | {"words": word_count(essay.text)}
        row["flags"] += [ALERT] if matches(self.alerts, essay.text) else []
        return row | (readable_cells if self.readable else advised_cells)(result) if self.advice else row


@dataclass(frozen=True)
class MineTask:
    name: ClassVar[str] = "mine"

    def columns(self) -> dict[str, pa.DataType]:
        return dict(_MINED)

    def needs_prompts(self, bundle: Bundle) -> bool:
        return False

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        return essay

    def run(self, model: Model, essay: Essay) -> Row:
        if essay.problem:
            return {"status": "unscorable", "reason": essay.problem}
        try:
            return {"status": "mined"} | graph_cells(model.mine(essay.text), whole=True)
        except Exception as error:
            return {"status": "error", "reason": describe_fault(error)}
