"""Analyse the essays that a scorer will learn from, and make the altered copies that it learns against."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from raysys.encoder.clauses import Clauses
from raysys.mining.miner import graph_of
from raysys.model.preprocessor import Preprocessor
from raysys.scoring.analysis import Analysis
from raysys.scoring.flags import FlagInputs
from raysys.support.arrays import Ints
from raysys.support.progress import Progress
from raysys.text.hashing import source_runs
from raysys.text.layout import lay_out
from raysys.training.encoding import encode_kept
from raysys.training.scorer.alterations import Altered, Alterer, Padding
from raysys.training.store import InMemory, Needs, Store, StoreFactory

Copies = list[tuple[Altered, Analysis]]
_MOST_LENDERS = 1000  # every worker gets them all


@dataclass(frozen=True)
class Prepared:
    essay: Analysis  # as the finished model will read it
    for_training: Analysis  # the same, but blurred if the miner has `memorised` it
    memorised: bool
    evidence: FlagInputs
    meaning_width: int  # of the scorer's encoder


def needs_of(preprocessor: Preprocessor) -> Needs:
    if not preprocessor.runs_transformer or preprocessor.backend == "torch":
        return "python"
    return "gpu" if preprocessor.backend == "cuda" else "transformer"


def prepare(
    texts: Sequence[str],
    preprocessor: Preprocessor,
    work: Path | None,
    progress: Progress,
    make_store: StoreFactory = InMemory,
    sources: Sequence[Ints] = (),
) -> Store[Prepared]:
    """`sources` has the `source_runs` of each essay's prompt."""
    essays = make_store(list(zip(texts, sources or [source_runs("")] * len(texts), strict=True)))
    return essays.map(partial(_prepare, preprocessor, work), "Mining", progress, needs_of(preprocessor))


def _prepare(preprocessor: Preprocessor, work: Path | None, essays: dict[int, tuple[str, Ints]]) -> list[Prepared]:
    docs = [preprocessor.make_doc(text, source) for text, source in essays.values()]
    layouts = [doc.layout for doc in docs]
    embeddings = [encode_kept(layouts, embedder, work) for embedder in preprocessor.embedders]
    preprocessor.mine(docs, embeddings)
    meaning_width = embeddings[-1][0].shape[1] if preprocessor.encoder else 0
    prepared = []
    for doc in docs:
        graph_of(doc)  # for paper B's towers
        essay = Analysis.of(doc)
        memorised = preprocessor.has_memorised(doc.text)
        for_training = preprocessor.blurred(essay) if memorised else essay
        prepared.append(Prepared(essay, for_training, memorised, FlagInputs.of(doc), meaning_width))
    return prepared


def lenders(among: Sequence[int], essays: Sequence[Prepared]) -> list[Clauses]:
    """Those from which filler may be borrowed."""
    return [essays[at].essay.clauses.meaning(None) for at in among[:: -(-len(among) // _MOST_LENDERS)]]


def alter(
    essays: dict[int, Prepared], count: int, others: Sequence[Clauses], preprocessor: Preprocessor, seed: int
) -> dict[int, Copies]:
    """`count` copies of each essay. All their filler is encoded in one go, which a GPU needs."""
    changes: dict[int, list[Altered | Padding]] = {}
    for at, own in essays.items():
        pick = Random(f"{seed} {at}")
        alterer, first = Alterer(own.for_training, others, preprocessor.english, pick), pick.randrange(1000)
        changes[at] = [alterer.any(first + turn) for turn in range(count)]
    fillers = [own.filler for each in changes.values() for own in each if isinstance(own, Padding)]
    layouts = [lay_out(text, preprocessor.english) for text in fillers]
    encoded = iter(preprocessor.clauses(layouts))

    def finished(change: Altered | Padding, memorised: bool) -> tuple[Altered, Analysis]:
        done = change.added(next(encoded)) if isinstance(change, Padding) else change
        (reading,) = preprocessor.miner.read([done.clauses], blurred=memorised)
        return done, Analysis(done.clauses, reading)

    return {at: [finished(change, essays[at].memorised) for change in own] for at, own in changes.items()}
