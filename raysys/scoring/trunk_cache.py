"""Run the trunk and the miner once over the training essays, and keep their output on disk."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from raysys.encoder.runtime import Encoded, Encoder
from raysys.files import text_hash, whole_or_nothing
from raysys.graph import Graph
from raysys.mining.miner import Miner
from raysys.progress import Progress
from raysys.text.layout import Layout
from raysys.text.repeats import condense

_SHARD = 50


def encode_and_mine(
    texts: Sequence[str], encoder: Encoder, miner: Miner, folder: Path, workers: int, progress: Progress
) -> list[tuple[Encoded, Graph]]:
    """`folder` must belong to this encoder and miner. The states come back in fp16, mapped from disk."""

    def shard(start: int) -> list[tuple[Encoded, Graph]]:
        part = texts[start : start + _SHARD]
        path = folder / text_hash(part)[:24]
        layouts = [condense(text).layout for text in part]
        if not path.exists():
            _write(path, [encoder.encode(layout) for layout in layouts], miner)
        return _read(path, layouts, encoder)

    essays: list[tuple[Encoded, Graph]] = []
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


def _read(path: Path, layouts: list[Layout], encoder: Encoder) -> list[tuple[Encoded, Graph]]:
    tokens = [encoder.tokenize(layout) for layout in layouts]
    states = np.split(
        np.load(path / "states.npy", mmap_mode="r"), np.cumsum([len(t.ids) for t in tokens])[:-1]
    )
    graphs = map(Graph.from_dict, json.loads((path / "graphs.json").read_bytes()))
    return list(zip(map(Encoded, layouts, tokens, states), graphs, strict=True))
