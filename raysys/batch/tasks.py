"""What is done to each essay, and the row that this gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from typing import Any, ClassVar, NamedTuple, Protocol, Self

import pyarrow as pa

from raysys.batch.alerts import ALERT, has_alert
from raysys.batch.columns import arrow_types
from raysys.batch.copies import signature_of
from raysys.batch.priorities import SENT_FOR_REVIEW
from raysys.batch.second_opinion import SECOND_SCORE, Opinion, SecondModel, SecondScorer, with_opinion
from raysys.batch.topic import Topic
from raysys.essays.record import Essay
from raysys.essays.writers import Row
from raysys.feedback.adviser import Advice
from raysys.graph import Graph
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
from raysys.scoring.flags import OFF_TOPIC
from raysys.scoring.prompts import GENERAL, TRAIT, Prompt, find_prompt
from raysys.support.files import text_hash
from raysys.text.hashing import essay_hash

_VERSION = version("raysys")
_GRAPH = {"graph": arrow_types(SCORED)["graph"]}
_ORIGIN = dict.fromkeys(("text_hash", "raysys_version"), pa.string())  # by which a row can be held to its essay later
_SCORED = arrow_types({name: kind for name, kind in SCORED.items() if name != "graph"}) | _ORIGIN
_MINED = arrow_types({name: kind for name, kind in MINED.items() if name != "graph"}) | _ORIGIN | _GRAPH
_ADVISED = arrow_types(ADVISED)
_READABLE = arrow_types(READABLE)


class Outcome(NamedTuple):
    """What came of one essay: its row, and the signature by which its near copies are found."""

    row: Row
    signature: str | None = None

    @property
    def is_error(self) -> bool:
        return self.row["status"] == "error"


class Task(Protocol):
    """What a batch does to each essay: `ScoreTask` or `MineTask`."""

    name: ClassVar[str]

    @property
    def other_bundles(self) -> list[Bundle]:
        """The models that it runs besides the job's."""

    def options(self) -> dict[str, Any]:
        """All that the user chose and that shapes its rows, as plain values by keyword."""

    def columns(self) -> dict[str, pa.DataType]:
        """The columns of its rows, without those that are kept from the input."""

    def needs_prompts(self, bundle: Bundle) -> bool:
        """Whether each essay must say which prompt it answers."""

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        """Give the essay with its prompt named as the model names it. Raises if the model cannot take it."""

    def check(self, bundle: Bundle, essay: Essay) -> None:
        """Raise if anything else about an admitted essay would spoil the run."""

    def cells_of_prompt(self, model: Model, prompt: str | None) -> Row:
        """The cells that follow from an essay's prompt, whatever becomes of the essay."""

    def run(self, model: Model, essays: Sequence[Essay]) -> list[Outcome]:
        """Work on essays that have no `problem`. Each row holds only the cells that have a value. Never raises."""


def rows_of(task: Task, model: Model, essays: Sequence[Essay]) -> list[Row]:
    """The whole row of each admitted essay, in order."""
    return [outcome.row for outcome in outcomes_of(task, model, essays)]


def outcomes_of(task: Task, model: Model, essays: Sequence[Essay]) -> list[Outcome]:
    """Run the task on all the essays that can be read, in one call, and give every essay a whole row, in order."""
    answers = iter(task.run(model, [essay for essay in essays if not essay.problem]))
    outcomes = []
    for essay in essays:
        answer = Outcome({"status": "unscorable", "reason": essay.problem}) if essay.problem else next(answers)
        row = _whole_row(task, model, essay, answer.row)
        outcomes.append(Outcome(row | {"text_hash": essay_hash(essay.text)}, answer.signature))
    return outcomes


def failed_row(task: Task, model: Model, essay: Essay, reason: str) -> Row:
    """The `error` row of an essay for which no worker could answer. Its text is not touched, not even to hash it."""
    return _whole_row(task, model, essay, {"status": "error", "reason": reason})


def _whole_row(task: Task, model: Model, essay: Essay, cells: Row) -> Row:
    """Complete these cells with what is known of the essay from reading it, and leave the other columns empty."""
    row: Row = {name: [] if pa.types.is_list(kind) else None for name, kind in task.columns().items()}
    row |= {"essay_id": essay.id, "model": model.hash, "raysys_version": _VERSION}
    row |= task.cells_of_prompt(model, essay.prompt) | cells
    for name, from_reading in (("flags", essay.flags), ("left_out", essay.left_out)):
        if name in row:
            row[name] = list(dict.fromkeys([*row[name], *from_reading]))
    return row | kept_cells(task, essay)


def kept_cells(task: Task, essay: Essay) -> dict[str, str]:
    """The cells that are copied from the input, under names that hide none of ours: `score` becomes `input_score`."""
    if not essay.kept:
        return {}
    ours = {*task.columns(), SENT_FOR_REVIEW, SECOND_SCORE}
    kept = {}
    for name, value in essay.kept.items():
        column = f"input_{name}" if name.casefold().startswith(TRAIT) else name
        while column.casefold() in ours or (column != name and column in essay.kept):
            column = f"input_{column}"
        kept[column] = value
    return kept


@dataclass(frozen=True)
class ScoreTask:
    name: ClassVar[str] = "score"
    prompt: str | None = None  # that every essay answers
    graphs: bool = False
    prompt_texts: Mapping[str, str] = field(default_factory=dict)
    traits: tuple[str, ...] = ()
    advice: Advice | None = None
    readable: bool = False  # whether feedback is for a spreadsheet
    trait_intervals: bool = False
    alerts: tuple[str, ...] = ()
    topic: Topic | None = None
    second: SecondScorer | None = None

    @classmethod
    def of(cls, bundle: Bundle, **options: Any) -> Self:
        """The task with these options, and with columns for the bundle's traits."""
        return cls(traits=bundle.scorer.traits, trait_intervals=bundle.scorer.has_trait_intervals, **options)

    @property
    def other_bundles(self) -> list[Bundle]:
        return [self.second.bundle] if isinstance(self.second, SecondModel) else []

    def options(self) -> dict[str, Any]:
        advice = self.advice
        return {
            "prompt": self.prompt,
            "prompt_text": dict(self.prompt_texts) or None,
            "graphs": self.graphs,
            "feedback": bool(advice),
            "narrative": bool(advice and advice.narrative),
            "wording_hash": text_hash([advice.wording]) if advice else None,
            "alerts_hash": text_hash(self.alerts) if self.alerts else None,
            **(self.second.options() if self.second else {}),
        }

    def columns(self) -> dict[str, pa.DataType]:
        scores = [TRAIT + name for name in self.traits]
        scores += interval_columns(self.traits) if self.trait_intervals else []
        scores += [SECOND_SCORE] if self.second else []
        columns = _SCORED | {"scales": pa.string()} | dict.fromkeys(scores, pa.float64())
        if self.advice:
            columns |= _READABLE if self.readable else _ADVISED
        return columns | (_GRAPH if self.graphs else {})

    def needs_prompts(self, bundle: Bundle) -> bool:
        return bundle.scorer.names != (GENERAL,) and self.prompt is None

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        known = bundle.scorer.names
        name = self.prompt or essay.prompt
        if essay.problem and name is None and len(known) > 1:
            return essay  # an absent candidate's row has no prompt either
        return replace(essay, prompt=known[find_prompt(known, name)])

    def check(self, bundle: Bundle, essay: Essay) -> None:
        if self.second and not essay.problem:
            scorer = bundle.scorer
            self.second.check(essay, scorer.prompts[find_prompt(scorer.names, essay.prompt)])

    def cells_of_prompt(self, model: Model, prompt: str | None) -> Row:
        if prompt not in model.prompts:
            return {"prompt": prompt}
        known = model.submission("", prompt).prompt
        scales = [str(known.scale), *(f"{trait.name}: {trait.scale}" for trait in known.traits)]
        return {"prompt": prompt, "scales": "; ".join(scales)}

    def run(self, model: Model, essays: Sequence[Essay]) -> list[Outcome]:
        submissions = [
            model.submission(essay.text, essay.prompt, self.prompt_texts.get(essay.prompt or "")) for essay in essays
        ]
        # Feedback in a spreadsheet quotes the essay, which it takes from the graph.
        results = model.score_batch(submissions, self.advice, graphs=self.graphs or bool(self.advice))
        outcomes = list(map(self._outcome, essays, results))
        if self.second:
            opinions = self.second.opinions(essays, submissions)
            prompts = [submission.prompt for submission in submissions]
            outcomes = list(map(_with_opinion, outcomes, opinions, prompts))
        return outcomes

    def _outcome(self, essay: Essay, result: Result) -> Outcome:
        """Turn the model's result into cells, and add the flags that the model does not raise."""
        row = result_cells(result, self.traits, self.graphs)
        is_scored = result.status == "scored"
        if self.topic and is_scored and OFF_TOPIC not in row["flags"] and self.topic.misses(essay.row, essay.text):
            row["flags"].append(OFF_TOPIC)
        if has_alert(self.alerts, essay.text):
            row["flags"].append(ALERT)
        if self.advice:
            row |= readable_cells(result) if self.readable else advised_cells(result)
        return Outcome(row, signature_of(essay.text) if is_scored else None)


def _with_opinion(outcome: Outcome, opinion: Opinion, prompt: Prompt) -> Outcome:
    """Add the second scorer's opinion to a scored essay's outcome.

    If the second model failed, the row is an `error`, so that the next run tries it again.
    """
    if outcome.row["status"] != "scored":
        return outcome
    if opinion.fault:
        alerts = [flag for flag in outcome.row["flags"] if flag == ALERT]  # which hold whatever becomes of the score
        return Outcome({"status": "error", "reason": f"{opinion.fault}, in the second model", "flags": alerts})
    return Outcome(with_opinion(outcome.row, opinion, prompt.scale), outcome.signature)


@dataclass(frozen=True)
class MineTask:
    name: ClassVar[str] = "mine"

    @property
    def other_bundles(self) -> list[Bundle]:
        return []

    def options(self) -> dict[str, Any]:
        return {}

    def columns(self) -> dict[str, pa.DataType]:
        return dict(_MINED)

    def needs_prompts(self, bundle: Bundle) -> bool:
        return False

    def admit(self, bundle: Bundle, essay: Essay) -> Essay:
        bundle.check_mines()
        return essay

    def check(self, bundle: Bundle, essay: Essay) -> None:
        """Any essay can be mined."""

    def cells_of_prompt(self, model: Model, prompt: str | None) -> Row:
        return {}

    def run(self, model: Model, essays: Sequence[Essay]) -> list[Outcome]:
        return list(map(_mined, model.mine_batch([essay.text for essay in essays])))


def _mined(graph: Graph | Exception) -> Outcome:
    """The outcome for an essay's graph, or an `error` row if mining it raised."""
    if isinstance(graph, Exception):
        return Outcome({"status": "error", "reason": describe_fault(graph)})
    return Outcome({"status": "mined"} | graph_cells(graph, whole=True))
