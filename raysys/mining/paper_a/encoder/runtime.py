"""What the miner and the scorer ask of an encoder, whichever library runs it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from raysys.encoder.exports import Backend
from raysys.encoder.tokens import Tokens, Windower
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.support.arrays import Bools, Floats, Ints, Weights
from raysys.support.errors import InputError
from raysys.text.layout import Layout, lay_out


class Runtime(Protocol):
    """Builds functions that each take one window of one essay, so nothing is ever padded or mixed."""

    def trunk(self) -> Callable[[Ints], Floats]:
        """Token ids to states, [tokens, width]."""

    def branch(self, adapters: Weights) -> Callable[[Floats], Floats]:
        """The trunk's states to the branch's, [tokens, width]."""

    def tower(self, adapters: Weights) -> Callable[[Floats], Floats]:
        """The trunk's states to the branch's `[CLS]` vector, [width]."""

    def masked_tower(self, adapters: Weights) -> Callable[[Floats, Bools], Floats]:
        """The same under a visible matrix, [tokens, tokens], whose first row is all true."""


@dataclass(frozen=True)
class Encoded:
    """An essay after the trunk, which the miner and both towers share."""

    layout: Layout
    tokens: Tokens
    states: Floats

    @property
    def word_vectors(self) -> Floats:
        return self.states[self.tokens.token_of_word]


class Encoder:
    def __init__(self, checkpoint: Checkpoint, backend: Backend = "onnx", threads: int = 1) -> None:
        self.checkpoint = checkpoint
        self.backend = backend
        self.runtime = _open_runtime(checkpoint, backend, threads)
        self.tokenize = Windower((checkpoint.folder / "tokenizer.json").read_text("utf-8"), checkpoint.settings.window)
        self._trunk = self.runtime.trunk()

    def __call__(self, text: str) -> Encoded:
        return self.encode(lay_out(text))

    def encode(self, layout: Layout) -> Encoded:
        tokens = self.tokenize(layout)
        return Encoded(layout, tokens, np.concatenate([self._trunk(tokens.ids[w]) for w in tokens.slices()]))


def _open_runtime(checkpoint: Checkpoint, backend: Backend, threads: int) -> Runtime:
    if backend == "onnx":
        from raysys.mining.paper_a.encoder.onnx_runtime import OnnxRuntime

        return OnnxRuntime(checkpoint, threads)
    if backend in ("torch", "cuda"):
        from raysys.mining.paper_a.encoder.torch_runtime import TorchRuntime

        return TorchRuntime(checkpoint, "cuda" if backend == "cuda" else "cpu", threads)
    raise InputError(f"Unknown backend {backend!r}. Choose onnx, torch or cuda.")
