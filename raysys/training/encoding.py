"""Run the pretrained encoder once over the training essays, and keep its output on disk."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.files import EncoderSettings
from raysys.encoder.meanings import Meanings
from raysys.support.arrays import Floats
from raysys.support.files import text_hash, whole_or_nothing
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.clauses import cut_clauses
from raysys.text.layout import Layout


def encode_all(
    layouts: Sequence[Layout], settings: EncoderSettings, backend: Backend, work: Path | None, progress: Progress
) -> list[Floats]:
    """Each essay's `Meanings`. With a `work` folder, none is computed twice."""
    meanings = Meanings(settings, backend)
    facts = meanings.settings.fingerprint, settings.trunk_layers, settings.window, backend

    def encode(layout: Layout) -> Floats:
        clauses = cut_clauses(layout)
        if work is None:
            return meanings(layout, clauses)
        path = work / f"mined-{text_hash(facts)[:16]}" / f"{text_hash([layout.text, clauses.tolist()])[:24]}.npy"
        if not path.exists():
            with whole_or_nothing(path, overwrite=True) as draft:
                np.save(draft, meanings(layout, clauses))
        return np.load(path)

    done = []
    with ThreadPoolExecutor(cores() if backend == "onnx" else 1) as pool:  # torch has one thread count a process
        for vectors in pool.map(encode, layouts):
            done.append(vectors)
            progress.advance("Encoding", len(done), len(layouts))
    return done
