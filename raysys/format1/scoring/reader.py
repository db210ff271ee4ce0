"""The steps before scoring: encode an essay and mine it."""

from raysys.encoder.files import EncoderSettings
from raysys.format1.encoder.checkpoint import open_checkpoint
from raysys.format1.encoder.runtime import Backend, Encoded, Encoder
from raysys.format1.mining.miner import Miner, TrainedMiner
from raysys.graph import Graph
from raysys.text.layout import Layout


class Reader:
    """`encoder` is the scorer's. Unless it has one of its `own`, it shares the miner's trunk, which then runs once."""

    def __init__(self, miner: TrainedMiner, own: EncoderSettings | None, backend: Backend, threads: int = 1) -> None:
        self._for_miner = Encoder(open_checkpoint(miner.settings.encoder), backend, threads)
        self._miner = Miner(miner, self._for_miner.runtime)
        self.encoder = Encoder(open_checkpoint(own), backend, threads) if own else self._for_miner

    def mine(self, layout: Layout) -> Graph:
        return self._miner(self._for_miner.encode(layout))

    def read(self, layout: Layout) -> tuple[Encoded, Graph]:
        essay = self.encoder.encode(layout)
        return essay, self._miner(essay) if self.encoder is self._for_miner else self.mine(layout)
