"""Analyse the essays that a scorer will learn from, and make the altered copies that it learns against."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TypeVar

from threadpoolctl import threadpool_limits

from raysys.model.analyst import Analyst
from raysys.scoring.flags import Evidence
from raysys.scoring.inputs import Analysis
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.layout import lay_out
from raysys.text.repeats import condense
from raysys.training.alterations import Altered, Alterer
from raysys.training.encoding import encode_all

Done = TypeVar("Done")
Copies = list[tuple[Altered, Analysis]]


@dataclass(frozen=True)
class Prepared:
    """Each of the lists has an entry for each essay."""

    essays: list[Analysis]  # as the finished model will read them
    for_training: list[Analysis]  # the same, but blurred where the miner has `memorised` the essay
    memorised: list[bool]
    evidence: list[Evidence]
    last_altered: dict[object, list[Copies]] = field(default_factory=dict)  # for the next model on the same split


def prepare(texts: Sequence[str], analyst: Analyst, work: Path | None, progress: Progress) -> Prepared:
    layouts, evidence = [], []
    for condensed in map(condense, texts):
        layouts.append(condensed.layout)
        evidence.append(Evidence.of(condensed))
    encoded = [encode_all(layouts, encoder, analyst.backend, work, progress) for encoder in analyst.encoders]
    memorised = list(map(analyst.has_memorised, texts))

    def analyse(at: int) -> tuple[Analysis, Analysis]:
        essay = analyst(layouts[at], [own[at] for own in encoded])
        return essay, analyst.blurred(essay) if memorised[at] else essay

    pairs = _each(analyse, range(len(texts)), analyst, "Mining", progress)
    return Prepared([pair[0] for pair in pairs], [pair[1] for pair in pairs], memorised, evidence)


def alter(
    prepared: Prepared, among: Sequence[int], count: int, analyst: Analyst, seed: int, progress: Progress
) -> list[Copies]:
    """`count` copies of each of these essays, which borrow from no other essays."""
    others = [prepared.essays[at].clauses for at in among]

    def copies(at: int) -> Copies:
        pick = Random(f"{seed} {at}")
        alterer = Alterer(prepared.for_training[at], others, lambda text: analyst.encode(lay_out(text)), pick)
        first = pick.randrange(1000)
        changes = (alterer.any(first + turn) for turn in range(count))
        return [(change, analyst.reread(change.clauses, prepared.memorised[at])) for change in changes]

    if not count:
        return [[] for _ in among]
    if (key := (tuple(among), count, seed)) not in prepared.last_altered:
        prepared.last_altered.clear()
        prepared.last_altered[key] = _each(copies, among, analyst, "Altering essays", progress)
    return prepared.last_altered[key]


def _each(
    work: Callable[[int], Done], rows: Sequence[int], analyst: Analyst, stage: str, progress: Progress
) -> list[Done]:
    done: list[Done] = []
    # Only a transformer leaves the interpreter free long enough. torch's thread count is one setting for the process.
    threads = cores() if analyst.backend == "onnx" and analyst.runs_transformer else 1
    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        results: Iterable[Done] = pool.map(work, rows)
        for result in results:
            done.append(result)
            progress.advance(stage, len(done), len(rows))
    return done
