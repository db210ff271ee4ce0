"""The tuned CPU path: ONNX Runtime on cached int8 exports."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime

from raysys.encoder.exports import cached, session_options, weights_hash
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.support.arrays import Floats, Weights
from raysys.support.files import file_hash, text_hash


class OnnxRuntime:
    def __init__(self, checkpoint: Checkpoint, threads: int) -> None:
        self._checkpoint = checkpoint
        self._options = session_options(threads)
        # The exporter has chosen its operators already.
        self._options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL

    def trunk(self) -> Callable[..., Floats]:
        return self._load("trunk", {})

    def branch(self, adapters: Weights) -> Callable[..., Floats]:
        return self._load("branch", adapters)

    def tower(self, adapters: Weights) -> Callable[..., Floats]:
        return self._load("tower", adapters)

    def masked_tower(self, adapters: Weights) -> Callable[..., Floats]:
        return self._load("masked_tower", adapters)

    def _load(self, part: str, adapters: Weights) -> Callable[..., Floats]:
        path = cached_export(self._checkpoint, part, adapters)
        session = onnxruntime.InferenceSession(path, self._options, ["CPUExecutionProvider"])
        names = [value.name for value in session.get_inputs()]

        def call(*arrays: np.ndarray) -> Floats:
            return session.run(None, {name: a[None] for name, a in zip(names, arrays, strict=True)})[0][0]

        return call


def cached_export(checkpoint: Checkpoint, part: str, adapters: Weights) -> Path:
    """The file is named after all that shapes it, so a stale export is never picked up."""
    settings = checkpoint.settings
    exporter = file_hash(Path(__file__).with_name("onnx_export.py"))
    key = text_hash([settings.fingerprint, settings.trunk_layers, exporter, weights_hash(adapters)])
    return cached(f"{part}-{key[:24]}", lambda draft: draft.write_bytes(_export(checkpoint, part, adapters)))


def _export(checkpoint: Checkpoint, part: str, adapters: Weights) -> bytes:
    from raysys.mining.paper_a.encoder.onnx_export import branch_graph, trunk_graph

    if part == "trunk":
        return trunk_graph(checkpoint).SerializeToString()
    graph = branch_graph(checkpoint, adapters, summary=part != "branch", masked=part == "masked_tower")
    return graph.SerializeToString()
