"""Run the trunk and the miner once over the training essays, and keep their output on disk."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from raysys.encoder.runtime import Encoded, Encoder
from raysys.files import text_hash, whole_or_nothing
from raysys.graph import Graph
from raysys.mining.miner import Miner
from raysys.progress import Progress
from raysys.text.repeats import Condensed, condense

_SHARD = 50


@dataclass(frozen=True)
class Mined:
    condensed: Condensed
    encoded: Encoded
    graph: Graph  # of the condensed text


def encode_and_mine(
    texts: Sequence[str], encoder: Encoder, miner: Miner, folder: Path, workers: int, progress: Progress
) -> list[Mined]:
    """`folder` must belong to this encoder and miner. The states come back in fp16, mapped from disk."""

    def shard(start: int) -> list[Mined]:
        part = texts[start : start + _SHARD]
        path = folder / text_hash(part)[:24]
        condensed = [condense(text) for text in part]
        if not path.exists():
            _write(path, [encoder.encode(essay.layout) for essay in condensed], miner)
        return _read(path, condensed, encoder)

    essays: list[Mined] = []
    with threadpool_limits(1), ThreadPoolExecutor(workers) as pool:
        for part in pool.map(shard, range(0, len(texts), _SHARD)):
            essays += part
            progress.advance("Mining", len(essays), len(texts))
    return essays


def _write(path: Path, essays: list[Encoded], miner: Miner) -> None:
    with whole_or_nothing(path, overwrite=True) as draft:
        draft.mkdir()
        np.save(draft / "states.npy", np.concatenate([essay.states for essay in essays]).astype(np.float16))
        (draft / "graphs.json").write_text(json.dumps([miner(essay).to_dict() for essay in essays]))


def _read(path: Path, condensed: list[Condensed], encoder: Encoder) -> list[Mined]:
    layouts = [essay.layout for essay in condensed]
    tokens = [encoder.tokenize(layout) for layout in layouts]
    states = np.split(np.load(path / "states.npy", mmap_mode="r"), np.cumsum([len(t.ids) for t in tokens])[:-1])
    graphs = map(Graph.from_dict, json.loads((path / "graphs.json").read_bytes()))
    return list(map(Mined, condensed, map(Encoded, layouts, tokens, states), graphs))
