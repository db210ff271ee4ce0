"""The Python interface. The batch job and the endpoint call the same `Model`, so all give the same scores."""

import os
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

from raysys.encoder.exports import Backend
from raysys.essays.record import is_missing, problem_with
from raysys.feedback.adviser import Advice, Adviser
from raysys.feedback.explanation import explain
from raysys.graph import Graph, Span
from raysys.mining.miner import counts_of, graph_of
from raysys.model.formats import has_parts, open_scorer
from raysys.model.preprocessor import Preprocessor
from raysys.model.results import Result, Results
from raysys.model.store import Bundle, load_bundle
from raysys.reports.wording import Wording
from raysys.scoring.assignment import misses_assignment
from raysys.scoring.flags import OFF_TOPIC, FlagInputs, Measures
from raysys.scoring.prompts import Prompt, find_prompt
from raysys.support.arrays import Floats, Ints, under
from raysys.support.errors import InputError
from raysys.text.doc import Doc
from raysys.text.hashing import source_runs
from raysys.text.left_out import flags_for

BATCH_SIZE = 64  # essays that go through the networks together
_source_runs = lru_cache(maxsize=64)(source_runs)
_Item = TypeVar("_Item")
_Done = TypeVar("_Done")


@dataclass(frozen=True)
class Submission:
    """An essay to be scored."""

    text: str
    prompt: Prompt
    prompt_text: str | None = None  # replaces any that was given in training


class Model:
    """A loaded bundle. Get one from `raysys.load`."""

    def __init__(self, bundle: Bundle, backend: Backend = "onnx", threads: int = 1) -> None:
        self._bundle = bundle
        self._backend = backend
        self._threads = threads
        scorer_weights = bundle.weights.get("scorer", {})
        self._flag_tables = under("flags", scorer_weights)
        tuning = under("tuning", scorer_weights)
        self._preprocessor = Preprocessor(bundle.miner, bundle.clause_encoder, backend, threads, tuning)
        self._preprocessor.mine([])  # opens its networks, so that a fault shows now
        if bundle.manifest.scorer:
            self._scorer = open_scorer(bundle, self._preprocessor.miner, backend, threads)
        # NumPy's share is small matrices, where more threads only take cores from other workers.
        self._blas = ThreadpoolController().select(user_api="blas")

    def __reduce__(self) -> tuple[type["Model"], tuple[Bundle, Backend, int]]:
        return Model, (self._bundle, self._backend, self._threads)

    @property
    def hash(self) -> str:
        """Identifies the bundle's content; the `model` column of a batch."""
        return self._bundle.manifest.hash

    @property
    def prompts(self) -> tuple[str, ...]:
        return self._bundle.scorer.names if self._bundle.manifest.scorer else ()

    def score(
        self,
        essays: Iterable[str],
        prompt: str | Iterable[str | None] | None = None,
        *,
        prompt_text: str | None = None,
        feedback: bool = False,
        wording: str | os.PathLike[str] | None = None,
        narrative: bool = False,
    ) -> Results:
        """One result an essay, in order. `prompt` is one name for all, or a name for each.
        Essays that copy from `prompt_text`, or stray from it, are flagged. It replaces any that was given in training.

        `feedback` adds an explanation and notes. `wording` is a file of your own words for them, and `narrative` leaves
        out the notes on argument; either turns `feedback` on."""
        advice = advice_for(self._bundle, feedback, wording, narrative)
        if isinstance(essays, str | bytes):
            raise TypeError("score takes a list of essays; for one essay, call score([essay])[0]")
        if isinstance(essays, Mapping) or hasattr(essays, "columns"):  # iterating would score its keys or column names
            raise TypeError("score takes the essays themselves, such as table['essay'] or list(essays.values())")
        texts = list(essays)
        names = _name_for_each(prompt, len(texts))
        submissions = [self.submission(text, name, prompt_text) for text, name in zip(texts, names, strict=True)]
        return self.score_batch(submissions, advice)

    def mine(self, essay: str) -> Graph:
        """The argument graph of one essay."""
        self._bundle.check_mines()
        if problem := problem_with(essay):
            raise InputError(f"This essay cannot be mined ({problem}).")
        return self._mine([essay])[0]

    # The rest is for the package's own use.

    def submission(self, text: str, prompt: str | None, prompt_text: str | None = None) -> Submission:
        """Pair an essay with the prompt of this name. Raises `InputError` if the model has none such."""
        scorer = self._bundle.scorer
        return Submission(text, scorer.prompts[find_prompt(scorer.names, prompt)], prompt_text)

    def score_batch(
        self, submissions: Sequence[Submission], advice: Advice | None = None, graphs: bool = True
    ) -> Results:
        """One result for each essay, in order. It never raises: an essay that fails has its status say so."""
        problems = [problem_with(submission.text) for submission in submissions]
        scorable = [submission for submission, problem in zip(submissions, problems, strict=True) if not problem]
        scored = _in_batches(partial(self._score, advice=advice, graphs=graphs), scorable)
        results = Results()
        for submission, problem in zip(submissions, problems, strict=True):
            name = submission.prompt.name
            outcome = Result(status="unscorable", reason=problem, prompt=name) if problem else next(scored)
            if isinstance(outcome, Exception):
                outcome = Result(status="error", reason=describe_fault(outcome), prompt=name)
            results.append(outcome)
        return results

    def mine_batch(self, texts: Sequence[str]) -> list[Graph | Exception]:
        """For each essay, its graph or what went wrong. None of them may have a `problem_with` it."""
        return list(_in_batches(self._mine, texts))

    def assess(self, submissions: Sequence[Submission]) -> list[Doc]:
        """Cut, mine and score a batch of essays, and return their docs."""
        with self._blas.limit(limits=1):
            docs = [
                self._preprocessor.make_doc(submission.text, self._source(submission)) for submission in submissions
            ]
            self._preprocessor.mine(docs)
            self._scorer.score(docs, [submission.prompt.head for submission in submissions])
        return docs

    def flags(self, doc: Doc, submission: Submission) -> tuple[str, ...]:
        """The ways in which an assessed doc is unlike its prompt's training essays."""
        prompt = submission.prompt
        inputs = FlagInputs.of(doc)
        measures = Measures.of(inputs, self._flag_tables, prompt.head)
        padded = doc.assessment.padded
        flags = prompt.norms.flags(inputs, measures, self._source(submission), padded, self._scorer.expects_paragraphs)
        # A model that learnt no topic for this prompt goes by the assignment, which takes English word lists.
        goes_by_assignment = prompt.norms.min_topic is None and submission.prompt_text and doc.layout.english
        if goes_by_assignment and misses_assignment(doc.layout.lower, submission.prompt_text):
            return (OFF_TOPIC, *flags)
        return flags

    def _source(self, submission: Submission) -> Ints:
        """The `source_runs` of the prompt's text, by which copying from it is found."""
        if submission.prompt_text is None:
            return self._flag_tables[f"source.{submission.prompt.head}"]
        return _source_runs(submission.prompt_text)

    def _mine(self, texts: Sequence[str]) -> list[Graph]:
        """Mine one batch of scorable essays. If any fails, it raises."""
        with self._blas.limit(limits=1):
            docs = [self._preprocessor.make_doc(text, _source_runs("")) for text in texts]
            self._preprocessor.mine(docs)
        return [doc.restore(graph_of(doc)) for doc in docs]

    def _score(self, submissions: Sequence[Submission], advice: Advice | None, graphs: bool) -> list[Result]:
        """Score one batch of scorable essays. If any fails, it raises."""
        docs = self.assess(submissions)
        return [
            self._result(doc, submission, advice, graphs) for doc, submission in zip(docs, submissions, strict=True)
        ]

    def _result(self, doc: Doc, submission: Submission, advice: Advice | None, graphs: bool) -> Result:
        """Put an assessed doc on its prompt's scales, and add its flags, and its graph and feedback if asked for."""
        prompt = submission.prompt
        members = doc.assessment.members
        raw_score, gap = prompt.blend.raw_score(members[0], prompt.scale)
        low, high, priority = prompt.uncertainty.assess(raw_score, gap, prompt.scale)
        traits, trait_intervals = _trait_scores(prompt, members)
        flags = (*self.flags(doc, submission), *flags_for(doc.words_left_out, doc.word_count))
        claims, premises, links = counts_of(doc) if self._bundle.mines else (None, None, None)
        graph = _graph_for_user(doc, flags) if graphs or advice else None
        result = Result(
            status="scored",
            prompt=prompt.name,
            score=prompt.scale.nearest(raw_score),
            raw_score=raw_score,
            score_low=low,
            score_high=high,
            review_priority=priority,
            flags=flags,
            traits=traits,
            trait_intervals=trait_intervals,
            graph=graph if self._bundle.mines else None,
            claims=claims,
            premises=premises,
            links=links,
            words=doc.word_count,
            left_out=tuple(doc.words_left_out),
        )
        return self._with_feedback(result, doc, graph, submission, advice) if advice and graph else result

    def _with_feedback(self, result: Result, doc: Doc, graph: Graph, submission: Submission, advice: Advice) -> Result:
        """Add the explanation of the score, and the notes for the student."""
        prompt = submission.prompt
        explanation = None
        if has_parts(self._bundle):
            assert doc.assessment.parts and result.raw_score is not None
            explanation = explain(prompt, doc.assessment.members[0], doc.assessment.parts(), result.raw_score)
        miner = self._bundle.manifest.miner
        source_words = self._flag_tables.get(f"source_words.{prompt.head}", np.zeros(0, np.uint64))
        adviser = Adviser(prompt, miner.figures, bool(miner.settings.encoder), source_words)
        notes = adviser.notes(doc, graph, result.flags, explanation, submission.prompt_text, advice)
        return replace(result, explanation=explanation, feedback=notes)


def _in_batches(work: Callable[[Sequence[_Item]], list[_Done]], items: Sequence[_Item]) -> Iterator[_Done | Exception]:
    """Do the work a batch at a time, and give each item's outcome.
    A batch that fails is tried again singly, so that a bad essay fails alone."""
    for start in range(0, len(items), BATCH_SIZE):
        batch = items[start : start + BATCH_SIZE]
        try:
            outcomes = work(batch)
        except Exception as error:
            if len(batch) == 1:
                yield error
            else:
                for item in batch:
                    yield from _in_batches(work, [item])
        else:
            yield from outcomes


def _name_for_each(prompt: str | Iterable[str | None] | None, essay_count: int) -> list[str | None]:
    """Each essay's prompt, from one name for all or a name for each. A missing value becomes None."""
    is_a_list = isinstance(prompt, Iterable) and not isinstance(prompt, str)
    names: list[object] = list(prompt) if is_a_list and prompt is not None else [prompt] * essay_count
    if len(names) != essay_count:
        raise ValueError(f"{len(names)} prompts were given for {essay_count} essays")
    return [None if is_missing(name) else str(name) for name in names]


def _trait_scores(prompt: Prompt, members: Floats) -> tuple[dict[str, float], dict[str, tuple[float, float]]]:
    """Each trait's score, and the interval of each that has one."""
    scores = {}
    intervals = {}
    for trait in prompt.traits:
        raw_score, gap = trait.blend.raw_score(members[trait.column], trait.scale)
        scores[trait.name] = trait.scale.nearest(raw_score)
        if trait.uncertainty:
            low, high, _ = trait.uncertainty.assess(raw_score, gap, trait.scale)
            intervals[trait.name] = (low, high)
    return scores, intervals


def _graph_for_user(doc: Doc, flags: Sequence[str]) -> Graph:
    """The doc's graph, with offsets in the text that the user gave, and with its padding if that was flagged."""
    graph = graph_of(doc)
    if "padding" in flags:
        starts = doc.layout.starts
        ends = doc.layout.ends
        spans = [Span(int(starts[first]), int(ends[last - 1])) for first, last in doc.assessment.padded.stretches]
        graph = replace(graph, padding=tuple(spans))
    return doc.restore(graph)


def advice_for(
    bundle: Bundle, feedback: bool, wording: str | os.PathLike[str] | None, narrative: bool
) -> Advice | None:
    """How feedback is to be given, checked against the bundle's prompts; or None if no option asks for it."""
    if not (feedback or wording or narrative):
        return None
    advice = Advice(Wording.load(wording), narrative)
    advice.check(bundle.scorer.prompts)
    return advice


def describe_fault(error: BaseException) -> str:
    """Name an error's kind and place, but not its message, which might quote the essay."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"internal fault: {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"


def load(model: str | os.PathLike[str] | None = None, *, backend: Backend = "onnx", threads: int = 1) -> Model:
    """Load a bundle from a folder, an fsspec URI or an MLflow `models:/` URI, or else the starter model.
    `starter-fast` names the starter that has no transformer.

    `backend` is `onnx` (int8, the tuned CPU path), `torch` (fp32, the reference) or `cuda` (the encoder on a GPU).
    """
    if threads < 1:
        raise ValueError("threads must be 1 or more")
    return Model(load_bundle(model), backend, threads)
