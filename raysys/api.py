"""The Python interface. The batch job calls the same `Model`, so both give the same scores."""

import os
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from threadpoolctl import ThreadpoolController

from raysys.bundle.store import Bundle, load_bundle
from raysys.encoder.checkpoint import open_checkpoint
from raysys.encoder.runtime import Backend, Encoder
from raysys.errors import RaysysError
from raysys.essays.record import problem_with
from raysys.graph import Graph
from raysys.mining.miner import Miner
from raysys.scoring.prompts import find_prompt
from raysys.scoring.scorer import Scorer
from raysys.text.repeats import condense


@dataclass(frozen=True, kw_only=True)
class Result:
    """`unscorable` means that the fault is the essay's, and `error` that it is ours.
    Either way `reason` says why, and there is no score and no graph."""

    status: Literal["scored", "unscorable", "error"]
    reason: str | None = None
    prompt: str | None = None
    score: float | None = None
    raw_score: float | None = None
    flags: tuple[str, ...] = ()
    graph: Graph | None = None


class Model:
    """A loaded bundle. Get one from `raysys.load`."""

    def __init__(self, bundle: Bundle, backend: Backend = "onnx", threads: int = 1) -> None:
        self._bundle = bundle
        self._encoder = Encoder(open_checkpoint(bundle.miner.settings.encoder), backend, threads)
        self._mine = Miner(bundle.miner, self._encoder.runtime)
        self._scorer = Scorer(bundle.scorer, self._encoder.runtime) if bundle.manifest.scorer else None
        # NumPy's share is small matrices, where more threads only take cores from other workers.
        self._blas = ThreadpoolController().select(user_api="blas")

    @property
    def hash(self) -> str:
        """Identifies the bundle's content; the `model` column of a batch."""
        return self._bundle.manifest.hash

    @property
    def prompts(self) -> tuple[str, ...]:
        scorer = self._bundle.manifest.scorer
        return tuple(prompt.name for prompt in scorer.prompts) if scorer else ()

    def score(self, essays: Iterable[str], prompt: str | Iterable[str | None] | None = None) -> list[Result]:
        """One result an essay, in order. `prompt` is one name for all, or a name for each."""
        if isinstance(essays, str | bytes):
            raise TypeError("score takes a list of essays; for one essay, call score([essay])[0]")
        texts = list(essays)
        names = (
            list(prompt)
            if isinstance(prompt, Iterable) and not isinstance(prompt, str)
            else [prompt] * len(texts)
        )
        if len(names) != len(texts):
            raise ValueError(f"{len(names)} prompts were given for {len(texts)} essays")
        known = self._bundle.scorer.prompts
        heads = [find_prompt(known, None if name is None else str(name)) for name in names]
        return [self._score_one(text, head) for text, head in zip(texts, heads, strict=True)]

    def mine(self, essay: str) -> Graph:
        if problem := problem_with(essay):
            raise RaysysError(f"This essay cannot be mined ({problem}).")
        with self._blas.limit(limits=1):
            condensed = condense(essay)
            return condensed.restore(self._mine(self._encoder.encode(condensed.layout)))

    def _score_one(self, text: str, head: int) -> Result:
        assert self._scorer is not None
        prompt = self._bundle.scorer.prompts[head]
        if problem := problem_with(text):
            return Result(status="unscorable", reason=problem, prompt=prompt.name)
        try:
            with self._blas.limit(limits=1):
                condensed = condense(text)
                essay = self._encoder.encode(condensed.layout)
                graph = self._mine(essay)
                raw = self._scorer.raw_score(essay, graph, head)
                graph = condensed.restore(graph)
                flags = prompt.norms.flags(text)
        except Exception as error:
            return Result(status="error", reason=describe_fault(error), prompt=prompt.name)
        score = prompt.scale.nearest(raw)
        return Result(
            status="scored", prompt=prompt.name, score=score, raw_score=raw, flags=flags, graph=graph
        )


def describe_fault(error: BaseException) -> str:
    """Its kind and place, but not its message, which might quote the essay."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"internal fault: {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}"


def load(
    model: str | os.PathLike[str] | None = None, *, backend: Backend = "onnx", threads: int = 1
) -> Model:
    """Load a bundle from a folder or an fsspec URI, or the starter model.

    `backend` is `onnx` (int8, the tuned CPU path), `torch` (fp32, the reference) or `cuda`.
    """
    if threads < 1:
        raise ValueError("threads must be 1 or more")
    return Model(load_bundle(model), backend, threads)
