"""The steps before scoring: encode an essay and mine it."""

import hashlib
from functools import cached_property

from raysys.format1.encoder.checkpoint import EncoderSettings, open_checkpoint
from raysys.format1.encoder.runtime import Backend, Encoded, Encoder
from raysys.format1.mining.miner import Miner, TrainedMiner
from raysys.graph import Graph
from raysys.support.files import text_hash
from raysys.text.layout import Layout


class Reader:
    """`encoder` is the scorer's. Unless it has one of its `own`, it shares the miner's trunk, which then runs once."""

    def __init__(self, miner: TrainedMiner, own: EncoderSettings | None, backend: Backend, threads: int = 1) -> None:
        self._trained = miner
        self._for_miner = Encoder(open_checkpoint(miner.settings.encoder), backend, threads)
        self._miner = Miner(miner, self._for_miner.runtime)
        self.encoder = Encoder(open_checkpoint(own), backend, threads) if own else self._for_miner

    @cached_property
    def name(self) -> str:
        """A hash of all that shapes its output."""
        weights = [hashlib.sha256(array.tobytes()).hexdigest() for _, array in sorted(self._trained.weights.items())]
        return text_hash([self._trained.settings, self.encoder.checkpoint.settings, self.encoder.backend, weights])[:16]

    def mine(self, layout: Layout) -> Graph:
        return self._miner(self._for_miner.encode(layout))

    def read(self, layout: Layout) -> tuple[Encoded, Graph]:
        essay = self.encoder.encode(layout)
        return essay, self._miner(essay) if self.encoder is self._for_miner else self.mine(layout)
