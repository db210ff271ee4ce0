"""The Python interface. The batch job and the endpoint call the same `Model`, so all give the same scores."""

import os
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from threadpoolctl import ThreadpoolController

from raysys.encoder.exports import Backend
from raysys.essays.record import is_missing, problem_with
from raysys.feedback.adviser import Advice, Adviser
from raysys.feedback.explanation import explain
from raysys.feedback.notes import Note
from raysys.graph import Graph, Span
from raysys.model.analyst import Encoded
from raysys.model.formats import open_assessor
from raysys.model.results import Result, Results
from raysys.model.store import Bundle, load_bundle
from raysys.reports.wording import Wording
from raysys.scoring.flags import Evidence, Measures
from raysys.scoring.padding import padded_words
from raysys.scoring.prompts import Prompt, find_prompt
from raysys.support.arrays import Ints, under
from raysys.support.errors import InputError
from raysys.text.condensed import Condensed
from raysys.text.hashing import source_runs
from raysys.text.left_out import flags_for

_source_runs = lru_cache(maxsize=64)(source_runs)
_ESSAYS_AHEAD = 64
_Ahead = tuple[Condensed, Encoded | None]


class Model:
    """A loaded bundle. Get one from `raysys.load`."""

    def __init__(self, bundle: Bundle, backend: Backend = "onnx", threads: int = 1) -> None:
        self._bundle, self._assessor = bundle, open_assessor(bundle, backend, threads)
        self._backend, self._threads = backend, threads
        self._flag_tables = under("flags", bundle.weights.get("scorer", {}))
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
        Essays that copy from `prompt_text` are flagged; it replaces any that was given in training.

        `feedback` adds an explanation and notes. `wording` is a file of your own words for them, and `narrative` leaves
        out the notes on argument; either turns `feedback` on."""
        advice = advice_for(self._bundle, feedback, wording, narrative)
        if isinstance(essays, str | bytes):
            raise TypeError("score takes a list of essays; for one essay, call score([essay])[0]")
        if isinstance(essays, Mapping) or hasattr(essays, "columns"):  # iterating would score its keys or column names
            raise TypeError("score takes the essays themselves, such as table['essay'] or list(essays.values())")
        texts, known = list(essays), self._bundle.scorer.names
        each = isinstance(prompt, Iterable) and not isinstance(prompt, str)
        names: list[object] = list(prompt) if each and prompt is not None else [prompt] * len(texts)
        if len(names) != len(texts):
            raise ValueError(f"{len(names)} prompts were given for {len(texts)} essays")
        heads = [find_prompt(known, None if is_missing(name) else str(name)) for name in names]
        return self._score_all(texts, heads, [prompt_text] * len(texts), advice)

    def _score_all(
        self, texts: Sequence[str], heads: Sequence[int], prompt_texts: Sequence[str | None], advice: Advice | None
    ) -> Results:
        prompts, results = [self._bundle.scorer.prompts[head] for head in heads], Results()
        sources = list(map(self._source, prompts, prompt_texts))
        for text, prompt, given, source, ahead in zip(
            texts, prompts, prompt_texts, sources, self._read_ahead(texts, sources), strict=True
        ):
            if problem := problem_with(text):
                results.append(Result(status="unscorable", reason=problem, prompt=prompt.name))
                continue
            try:
                with self._blas.limit(limits=1):
                    essay = ahead or (self._assessor.condense(text, source), None)
                    results.append(self._score(*essay, prompt, given, advice))
            except Exception as error:
                results.append(Result(status="error", reason=describe_fault(error), prompt=prompt.name))
        return results

    def _source(self, prompt: Prompt, prompt_text: str | None) -> Ints:
        return self._flag_tables[f"source.{prompt.head}"] if prompt_text is None else _source_runs(prompt_text)

    def _read_ahead(self, texts: Sequence[str], sources: Sequence[Ints] = ()) -> Iterator[_Ahead | None]:
        """A GPU encodes many essays at once. If that fails, each is left to its own turn, and one fails alone."""
        for start in range(0, len(texts), _ESSAYS_AHEAD):
            rows, found = range(len(texts))[start : start + _ESSAYS_AHEAD], dict[int, _Ahead]()
            if self._backend == "cuda":
                with suppress(Exception):
                    usable = [at for at in rows if not problem_with(texts[at])]
                    essays = [
                        self._assessor.condense(texts[at], sources[at] if sources else _source_runs(""))
                        for at in usable
                    ]
                    vectors = self._assessor.vectors([essay.layout for essay in essays])
                    found = dict(zip(usable, zip(essays, vectors, strict=True), strict=True))
            yield from map(found.get, rows)

    def mine(self, essay: str) -> Graph:
        return self._mine(essay, None)

    def _mine(self, text: str, ahead: _Ahead | None) -> Graph:
        self._bundle.check_mines()
        if problem := problem_with(text):
            raise InputError(f"This essay cannot be mined ({problem}).")
        with self._blas.limit(limits=1):
            condensed, vectors = ahead or (self._assessor.condense(text, _source_runs("")), None)
            return condensed.restore(self._assessor.mine(condensed.layout, vectors))

    def _score(
        self,
        condensed: Condensed,
        vectors: Encoded | None,
        prompt: Prompt,
        prompt_text: str | None,
        advice: Advice | None,
    ) -> Result:
        layout, head = condensed.layout, prompt.head
        found = self._assessor.assess(layout, head, vectors)
        (raw, gap), *traits = (target.raw_score(found.members.tolist()) for target in prompt.targets)
        low, high, priority = prompt.uncertainty.assess(raw, gap, prompt.scale)
        evidence = Evidence.of(condensed)
        source = self._source(prompt, prompt_text)
        measures = Measures.of(evidence, self._flag_tables, head)
        flags = prompt.norms.flags(
            evidence, measures, source, padded_words(found.padding), self._assessor.expects_paragraphs
        )
        flags += tuple(flags_for(condensed.words_left_out, condensed.word_count))
        graph = found.graph
        if "padding" in flags:
            spans = (Span(int(layout.starts[first]), int(layout.ends[last - 1])) for first, last in found.padding)
            graph = replace(graph, padding=tuple(spans))
        graph, explanation, notes = condensed.restore(graph), None, tuple[Note, ...]()
        if advice:
            explanation = explain(prompt, found.members[0], found.parts(), raw) if found.parts else None
            words = self._flag_tables.get(f"source_words.{head}", np.zeros(0, np.uint64))
            miner = self._bundle.manifest.miner
            adviser = Adviser(prompt, miner.figures, bool(miner.settings.encoder), words)
            notes = adviser.notes(condensed, found.analysis, graph, flags, explanation, prompt_text, advice)
        return Result(
            status="scored",
            prompt=prompt.name,
            score=prompt.scale.nearest(raw),
            raw_score=raw,
            score_low=low,
            score_high=high,
            review_priority=priority,
            flags=flags,
            traits={t.name: t.scale.nearest(own) for t, (own, _) in zip(prompt.traits, traits, strict=True)},
            trait_intervals={
                trait.name: trait.uncertainty.assess(*own, trait.scale)[:2]
                for trait, own in zip(prompt.traits, traits, strict=True)
                if trait.uncertainty
            },
            graph=graph if self._bundle.mines else None,
            words=condensed.word_count,
            explanation=explanation,
            feedback=notes,
            left_out=tuple(condensed.words_left_out),
        )


def advice_for(
    bundle: Bundle, feedback: bool, wording: str | os.PathLike[str] | None, narrative: bool
) -> Advice | None:
    if not (feedback or wording or narrative):
        return None
    advice = Advice(Wording.load(wording), narrative)
    advice.check(bundle.scorer.prompts)
    return advice


def describe_fault(error: BaseException) -> str:
    """Its kind and place, but not its message, which might quote the essay."""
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
