"""Analyse the essays that a scorer will learn from, and make the altered copies that it learns against."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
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
from raysys.training.scorer.alterations import Altered, Alterer, Unencoded
from raysys.training.store import InMemory, Needs, Store, StoreFactory

Copies = list[tuple[Altered, Analysis]]
_MOST_LENDERS = 1000  # every worker gets them all
_MOST_TURNS = 1000  # each essay starts at a random turn of the kinds of change


@dataclass(frozen=True)
class Prepared:
    essay: Analysis  # as the finished model will read it
    for_training: Analysis  # the same, but blurred if the miner has `memorised` it
    memorised: bool
    evidence: FlagInputs
    meaning_width: int  # of the scorer's encoder


def needs_of(preprocessor: Preprocessor) -> Needs:
    """What most of the preprocessor's time goes to, by which its work is spread over cores or GPUs."""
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
    """Cut, embed and mine the training essays. `sources` has the `source_runs` of each one's prompt."""
    essays = make_store(list(zip(texts, sources or [source_runs("")] * len(texts), strict=True)))
    return essays.map(partial(_prepare, preprocessor, work), "Mining", progress, needs_of(preprocessor))


def _prepare(preprocessor: Preprocessor, work: Path | None, essays: dict[int, tuple[str, Ints]]) -> list[Prepared]:
    """Prepare one batch, in which each essay is a text and its prompt's `source_runs`."""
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
    """An even sample of the essays in the rows `among`, from which filler may be borrowed."""
    step = math.ceil(len(among) / _MOST_LENDERS)
    return [essays[row].essay.clauses.meaning(None) for row in among[::step]]


def alter(
    essays: dict[int, Prepared], count: int, others: Sequence[Clauses], preprocessor: Preprocessor, seed: int
) -> dict[int, Copies]:
    """Make `count` altered copies of each essay, by its row, and mine them."""
    changes: dict[int, list[Altered | Unencoded]] = {}
    for row, essay in essays.items():
        random = Random(f"{seed} {row}")
        alterer = Alterer(essay.for_training, others, preprocessor.english, random)
        first_turn = random.randrange(_MOST_TURNS)
        changes[row] = [alterer.any(first_turn + turn) for turn in range(count)]

    # All the new text is encoded in one go, which a GPU needs.
    waiting = [change for planned in changes.values() for change in planned if isinstance(change, Unencoded)]
    layouts = [lay_out(text, preprocessor.english) for change in waiting for text in change.texts]
    encoded = iter(preprocessor.clauses(layouts))

    def finished(change: Altered | Unencoded) -> Altered:
        if isinstance(change, Altered):
            return change
        return change.added(*islice(encoded, len(change.texts)))

    altered = [(row, finished(change)) for row, planned in changes.items() for change in planned]

    copies: dict[int, Copies] = {row: [] for row in essays}
    for memorised in (False, True):
        group = [(row, copy) for row, copy in altered if essays[row].memorised == memorised]
        readings = preprocessor.miner.read([copy.clauses for _, copy in group], blurred=memorised)
        for (row, copy), reading in zip(group, readings, strict=True):
            copies[row].append((copy, Analysis(copy.clauses, reading)))
    return copies
