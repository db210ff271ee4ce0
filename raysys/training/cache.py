"""Run the trunk and the miner once over the training essays, and keep their output on disk."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from raysys.format1.encoder.runtime import Encoded
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.reader import Reader
from raysys.graph import Graph
from raysys.scoring.flags import Evidence
from raysys.support.files import text_hash, whole_or_nothing
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.layout import Layout
from raysys.text.repeats import condense

_SHARD = 50


@dataclass(frozen=True)
class Prepared:
    digests: list[Digest]  # their states are in fp16, mapped from disk
    evidence: list[Evidence]


def prepare(texts: Sequence[str], reader: Reader, work: Path, progress: Progress) -> Prepared:
    def shard(start: int) -> Prepared:
        part = texts[start : start + _SHARD]
        path = work / f"mined-{reader.name}" / text_hash(part)[:24]
        condensed = [condense(text) for text in part]
        layouts = [essay.layout for essay in condensed]
        if not path.exists():
            _write(path, [reader.read(layout) for layout in layouts])
        return Prepared(_read(path, layouts, reader), list(map(Evidence.of, condensed)))

    whole = Prepared([], [])
    threads = cores() if reader.encoder.backend == "onnx" else 1  # torch's thread count is one setting for the process
    with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
        for part in pool.map(shard, range(0, len(texts), _SHARD)):
            whole.digests.extend(part.digests)
            whole.evidence.extend(part.evidence)
            progress.advance("Mining", len(whole.digests), len(texts))
    return whole


def _write(path: Path, essays: list[tuple[Encoded, Graph]]) -> None:
    with whole_or_nothing(path, overwrite=True) as draft:
        draft.mkdir()
        np.save(draft / "states.npy", np.concatenate([essay.states for essay, _ in essays]).astype(np.float16))
        (draft / "graphs.json").write_text(json.dumps([graph.to_dict() for _, graph in essays]))


def _read(path: Path, layouts: list[Layout], reader: Reader) -> list[Digest]:
    tokens = [reader.encoder.tokenize(layout) for layout in layouts]
    mapped = np.asarray(np.load(path / "states.npy", mmap_mode="r"))  # Ray shares only plain arrays without a copy
    states = np.split(mapped, np.cumsum([len(own.ids) for own in tokens])[:-1])
    graphs = map(Graph.from_dict, json.loads((path / "graphs.json").read_bytes()))
    return list(map(Digest.of, map(Encoded, layouts, tokens, states), graphs))
