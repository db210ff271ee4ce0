"""The steps before scoring: make a `Doc`, cut it into clauses, embed those, and mine them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from raysys.encoder.clauses import Clauses
from raysys.encoder.embedder import ClauseEmbedder
from raysys.encoder.exports import Backend, weights_hash
from raysys.encoder.files import EncoderSettings, locate
from raysys.mining.miner import Miner, NoMining, graph_of
from raysys.mining.paper_a.miner import PaperAMiner, TrainedMiner
from raysys.mining.reader.miner import Reader, TrainedReader
from raysys.model.manifest import language_of
from raysys.model.store import AnyMiner
from raysys.scoring.analysis import Analysis
from raysys.support.arrays import Floats, Ints, Weights, under
from raysys.support.files import text_hash
from raysys.text.doc import Doc, make_doc
from raysys.text.hashing import fingerprint
from raysys.text.languages import ENGLISH
from raysys.text.layout import Layout

Embeddings = Sequence[Sequence[Floats]]  # by encoder and by essay: [clauses, width]


class Preprocessor:
    """Takes essays up to the point where a scorer can read them. Scoring and training both use it.

    `encoder` is the scorer's. If the miner reads the same one, it runs once, as the miner has tuned it. But if it is
    another, or the scorer has a `tuning` of its own, the clauses hold the vectors of both: the miner's first, and the
    scorer's last. A tuning is the whole difference from the pretrained weights.

    It opens its networks on first use, so a machine with no GPU can make one and send it to those that have.
    """

    def __init__(
        self,
        miner: AnyMiner,
        encoder: EncoderSettings | None,
        backend: Backend,
        threads: int = 1,
        tuning: Weights | None = None,
    ) -> None:
        self.tuning = tuning or {}
        self._trained = miner
        self._threads = threads
        self.backend = backend
        self.encoder = locate(encoder)[0] if encoder else None
        self.english = language_of(miner.settings) == ENGLISH
        self.runs_transformer = bool(self.encoder or miner.settings.encoder)
        # Paper A's miner runs its encoder by itself.
        readers_encoder = miner.settings.encoder if isinstance(miner, TrainedReader) else None
        self._readers_tuning = under("tuning", miner.weights)
        self.inherited_tuning = self._readers_tuning if readers_encoder == self.encoder else {}
        is_shared = readers_encoder == self.encoder and not self.tuning
        self._readers_own_encoder = None if is_shared else readers_encoder

    def __getstate__(self) -> dict[str, Any]:
        """Leave the open networks behind when it is sent to another process."""
        return {name: value for name, value in vars(self).items() if name not in ("miner", "embedders")}

    @cached_property
    def miner(self) -> Miner:
        if isinstance(self._trained, TrainedReader):
            return Reader(self._trained, self.backend, self._threads)
        if isinstance(self._trained, TrainedMiner):
            return PaperAMiner(self._trained, self.backend, self._threads)
        return NoMining()

    @cached_property
    def embedders(self) -> list[ClauseEmbedder]:
        embedders = []
        if self._readers_own_encoder:
            embedders.append(
                ClauseEmbedder(self._readers_own_encoder, self.backend, self._threads, self._readers_tuning)
            )
        if self.encoder:
            tuning = self.tuning or self.inherited_tuning
            embedders.append(ClauseEmbedder(self.encoder, self.backend, self._threads, tuning))
        return embedders

    @cached_property
    def name(self) -> str:
        """A hash of all that shapes its output."""
        facts = [self._trained.settings, self.encoder, self.backend]
        return text_hash([*facts, weights_hash(self._trained.weights), weights_hash(self.tuning)])[:16]

    def tuned(self, tuning: Weights) -> "Preprocessor":
        """The same, with these differences added to the weights of the scorer's encoder."""
        return Preprocessor(self._trained, self.encoder, self.backend, self._threads, tuning)

    def make_doc(self, text: str, source: Ints) -> Doc:
        """Cut a text by the rules of this model's language. `source` holds the `source_runs` of the prompt's text."""
        return make_doc(text, self.english, source)

    def clauses(self, layouts: Sequence[Layout], embeddings: Embeddings | None = None) -> list[Clauses]:
        """Cut essays into clauses, each with its vectors. Give `embeddings` if they are already known."""
        if embeddings is None:
            embeddings = [embed(layouts) for embed in self.embedders]
        essays = [Clauses.of(layout) for layout in layouts]
        if not embeddings:
            return essays
        by_essay = zip(*embeddings, strict=True)
        return [essay.meaning(np.hstack(vectors)) for essay, vectors in zip(essays, by_essay, strict=True)]

    def mine(self, docs: Sequence[Doc], embeddings: Embeddings | None = None) -> None:
        """Add its clauses and its argument to each doc."""
        essays = self.clauses([doc.layout for doc in docs], embeddings)
        for doc, clauses in zip(docs, essays, strict=True):
            doc.clauses = clauses
        self.miner.mine(docs)

    def analyse(self, layout: Layout) -> Analysis:
        """Mine one essay that is already cut into words, with its graph."""
        doc = Doc.of_layout(layout)
        self.mine([doc])
        graph_of(doc)
        return Analysis.of(doc)

    def has_memorised(self, text: str) -> bool:
        """Whether the miner was trained on this essay."""
        return fingerprint(text) in self._memorised

    @cached_property
    def _memorised(self) -> set[int]:
        weights = self._trained.weights
        return set(weights["seen"].tolist()) if "seen" in weights else set()

    def blurred(self, essay: Analysis) -> Analysis:
        """Mine again an essay that the miner `has_memorised`, as unsurely as a new one would be mined.
        A scorer that learns from it then does not come to trust the miner too far."""
        (reading,) = self.miner.read([essay.clauses], blurred=True)
        return replace(essay, reading=reading)
