"""What is done to each essay, and the columns that this gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Protocol, Self

import pyarrow as pa

from raysys.batch.alerts import ALERT, matches
from raysys.batch.columns import arrow_type
from raysys.batch.topic import OFF_TOPIC, Topic
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.feedback.adviser import Advice
from raysys.model.pipeline import Model, describe_fault
from raysys.model.results import (
    ADVISED,
    MINED,
    READABLE,
    SCORED,
    Result,
    advised_cells,
    graph_cells,
    interval_columns,
    readable_cells,
    result_cells,
)
from raysys.model.store import Bundle
from raysys.scoring.prompts import GENERAL, TRAIT, find_prompt
from raysys.text.hashing import essay_hash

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

    def run(self, model: Model, essays: Sequence[Essay]) -> list[Row]:
        """For each, the columns that have a value. None of them has a problem. Never raises."""


def rows_of(task: Task, model: Model, essays: Sequence[Essay]) -> list[Row]:
    found, rows = iter(task.run(model, [essay for essay in essays if not essay.problem])), []
    for essay in essays:
        row = empty_row(task) | {"essay_id": essay.id, "model": model.hash}
        if "text_hash" in row:
            row["text_hash"] = essay_hash(essay.text)
        refused = {"prompt": essay.prompt, "status": "unscorable", "reason": essay.problem}
        rows.append(row | ({name: refused[name] for name in refused if name in row} if essay.problem else next(found)))
    return rows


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
    topic: Topic | None = None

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

    def run(self, model: Model, essays: Sequence[Essay]) -> list[Row]:
        submissions = [
            model.submission(essay.text, essay.prompt, self.prompt_texts.get(essay.prompt or "")) for essay in essays
        ]
        results = model.score_batch(submissions, self.advice, graphs=self.graphs)
        return list(map(self._row, essays, results))

    def _row(self, essay: Essay, result: Result) -> Row:
        row: Row = result_cells(result, self.traits, self.graphs)
        if self.topic and result.status == "scored" and self.topic.misses(essay.row, essay.text):
            row["flags"].append(OFF_TOPIC)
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
        bundle.check_mines()
        return essay

    def run(self, model: Model, essays: Sequence[Essay]) -> list[Row]:
        rows = []
        for graph in model.mine_batch([essay.text for essay in essays]):
            if isinstance(graph, Exception):
                rows.append({"status": "error", "reason": describe_fault(graph)})
            else:
                rows.append({"status": "mined"} | graph_cells(graph, whole=True))
        return rows
