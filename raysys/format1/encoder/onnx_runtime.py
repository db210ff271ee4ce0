"""The tuned CPU path: ONNX Runtime on cached int8 exports."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
from filelock import FileLock

from raysys.format1.encoder.checkpoint import Checkpoint
from raysys.support.arrays import Floats, Weights
from raysys.support.files import cache_folder, file_hash, text_hash, whole_or_nothing


class OnnxRuntime:
    def __init__(self, checkpoint: Checkpoint, threads: int) -> None:
        self._checkpoint = checkpoint
        self._options = onnxruntime.SessionOptions()
        self._options.intra_op_num_threads = threads
        self._options.inter_op_num_threads = 1
        # Several sessions take turns; idle threads that spin would steal the cores from each other.
        self._options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._options.enable_mem_pattern = False  # every window has a new length
        # The exporter has chosen its operators already.
        self._options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self._options.log_severity_level = 3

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
    weights = [(name, hashlib.sha256(adapters[name].tobytes()).hexdigest()) for name in sorted(adapters)]
    key = text_hash([settings.fingerprint, settings.trunk_layers, exporter, weights])
    path = cache_folder() / "onnx" / f"{part}-{key[:24]}.onnx"
    checksum = path.with_suffix(".sha256")

    def is_sound() -> bool:  # a damaged weight would still load, and score wrongly in silence
        return path.exists() and checksum.exists() and checksum.read_text() == file_hash(path)

    if not is_sound():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not is_sound():
                with whole_or_nothing(path, overwrite=True) as draft:
                    draft.write_bytes(_export(checkpoint, part, adapters))
                checksum.write_text(file_hash(path))
    return path


def _export(checkpoint: Checkpoint, part: str, adapters: Weights) -> bytes:
    from raysys.format1.encoder.onnx_export import branch_graph, trunk_graph

    if part == "trunk":
        return trunk_graph(checkpoint).SerializeToString()
    graph = branch_graph(checkpoint, adapters, summary=part != "branch", masked=part == "masked_tower")
    return graph.SerializeToString()
