"""Run a torch network, either as it is or through its cached ONNX export, which needs no torch once it is made."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

import numpy as np
import onnxruntime
from filelock import FileLock

from raysys.support.arrays import Weights
from raysys.support.errors import InputError
from raysys.support.files import cache_folder, file_hash, make_in_cache, text_hash, whole_or_nothing

if TYPE_CHECKING:
    from raysys.encoder.networks import Exportable

Backend = Literal["onnx", "torch", "cuda"]
_ERRORS_ONLY = 3
Runner = Callable[[Weights], Sequence[np.ndarray]]  # from a network's inputs, by name, to its outputs


def open_network(build: Callable[[], "Exportable"], name: str, backend: Backend, threads: int) -> Runner:
    """A function that runs the network. `build` is called only for torch, or if no export has this `name`."""
    if backend not in get_args(Backend):
        raise InputError(f"Unknown backend {backend!r}. Choose onnx, torch or cuda.")
    if backend != "onnx":
        from raysys.encoder.networks import run_in_torch

        return run_in_torch(build(), backend == "cuda", threads)

    def export(draft: Path) -> None:
        from raysys.encoder.networks import write_onnx

        write_onnx(build(), draft)

    session = onnxruntime.InferenceSession(cached(name, export), session_options(threads), ["CPUExecutionProvider"])
    names = [value.name for value in session.get_inputs()]
    return lambda inputs: session.run(None, {name: inputs[name] for name in names})


def for_small_networks(backend: Backend) -> Backend:
    """The backend for the reader's and the scorer's networks: the one given, but `onnx` in place of `cuda`.

    On the CPU they take little time, and an essay's numbers do not depend on its batch."""
    return "onnx" if backend == "cuda" else backend


def session_options(threads: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = _ERRORS_ONLY
    # Several sessions take turns; idle threads that spin would steal the cores from each other.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # every essay has a new length
    return options


def export_name(kind: str, sources: Iterable[str], facts: object, weights: Weights) -> str:
    """Name an export by a hash of all that shapes it, so that a stale one is never picked up.

    `sources` are the files of its code, from the package's folder, and `facts` any settings that change it."""
    package = Path(__file__).parents[1]
    code = [file_hash(package / source) for source in ("encoder/networks.py", *sources)]
    return f"{kind}-{text_hash([code, facts, weights_hash(weights)])[:24]}"


def weights_hash(weights: Weights) -> str:
    return text_hash((name, hashlib.sha256(weights[name].tobytes()).hexdigest()) for name in sorted(weights))


def cached(name: str, write: Callable[[Path], object]) -> Path:
    """The path of the export of this name. If it is missing or damaged, `write` makes it first."""
    path = cache_folder() / "onnx" / f"{name}.onnx"
    checksum = path.with_suffix(".sha256")

    def is_sound() -> bool:  # a damaged weight would still load, and score wrongly in silence
        return path.exists() and checksum.exists() and checksum.read_text() == file_hash(path)

    if not is_sound():
        make_in_cache(path.parent)
        with FileLock(path.with_suffix(".lock")):
            if not is_sound():
                with whole_or_nothing(path, overwrite=True) as draft:
                    write(draft)
                checksum.write_text(file_hash(path))
    return path
