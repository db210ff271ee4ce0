"""Run the pretrained encoder once over the training essays, and keep its output on disk."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from raysys.encoder.embedder import ClauseEmbedder
from raysys.support.arrays import Floats
from raysys.support.files import text_hash, whole_or_nothing
from raysys.text.layout import Layout


def encode_kept(layouts: Sequence[Layout], embedder: ClauseEmbedder, work: Path | None) -> list[Floats]:
    """Each essay's vectors of clauses. They are kept in the `work` folder, if there is one, and never made twice."""
    if work is None:
        return embedder(layouts)
    folder = work / f"mined-{embedder.name}"
    paths = [folder / f"{text_hash([layout.text, layout.english])[:24]}.npy" for layout in layouts]
    missing = {path: layout for path, layout in zip(paths, layouts, strict=True) if not path.exists()}
    for path, vectors in zip(missing, embedder(list(missing.values())), strict=True):
        with whole_or_nothing(path, overwrite=True) as draft:
            np.save(draft, vectors)
    return list(map(np.load, paths))
