"""Run the trunk and its branches on any backend. Each call takes one window of one essay, so nothing is ever padded."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from raysys.encoder.exports import Backend, export_name, open_network
from raysys.encoder.tokens import Tokens, Windower
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.support.arrays import Floats, Weights
from raysys.text.layout import Layout, lay_out

if TYPE_CHECKING:
    from raysys.encoder.networks import Exportable

_SOURCES = ("encoder/pretrained.py", "mining/paper_a/encoder/layers.py")
WindowRunner = Callable[..., Floats]  # from a network's inputs, by keyword, to one window's states, [tokens, width]


@dataclass(frozen=True)
class Runtime:
    """Opens the parts of one pretrained encoder on one backend."""

    checkpoint: Checkpoint
    backend: Backend
    threads: int

    def trunk(self) -> WindowRunner:
        """Open the `Trunk`, which takes `ids`."""
        return self._open("trunk", partial(_build_trunk, self.checkpoint), {})

    def branch(self, adapters: Weights, masked: bool = False) -> WindowRunner:
        """Open a `Branch` with these adapters. It takes the trunk's `states`, and `visible` too if it is `masked`."""
        kind = "masked_branch" if masked else "branch"
        return self._open(kind, partial(_build_branch, self.checkpoint, adapters, masked), adapters)

    def _open(self, kind: str, build: Callable[[], "Exportable"], adapters: Weights) -> WindowRunner:
        """Open the network that `build` makes. Its cached export is named after its `kind` and its `adapters`."""
        settings = self.checkpoint.settings
        name = export_name(kind, _SOURCES, (settings.fingerprint, settings.trunk_layers), adapters)
        run = open_network(build, name, self.backend, self.threads)
        return lambda **inputs: run(inputs)[0]


# These two import torch only when called, which they are not if the export is cached.
def _build_trunk(checkpoint: Checkpoint) -> "Exportable":
    from raysys.mining.paper_a.encoder.layers import Trunk

    return Trunk(checkpoint)


def _build_branch(checkpoint: Checkpoint, adapters: Weights, masked: bool) -> "Exportable":
    from raysys.mining.paper_a.encoder.layers import Branch

    return Branch(checkpoint, adapters, masked)


@dataclass(frozen=True)
class Encoded:
    """An essay after the trunk."""

    layout: Layout
    tokens: Tokens
    states: Floats  # [tokens, width]

    @property
    def word_vectors(self) -> Floats:
        """The state of each word's first token, [words, width]."""
        return self.states[self.tokens.token_of_word]


class Encoder:
    """Tokenizes essays and passes them through the trunk. Its `runtime` opens the branches that go on from there."""

    def __init__(self, checkpoint: Checkpoint, backend: Backend = "onnx", threads: int = 1) -> None:
        self.checkpoint = checkpoint
        self.runtime = Runtime(checkpoint, backend, threads)
        tokenizer_json = (checkpoint.folder / "tokenizer.json").read_text("utf-8")
        self.tokenize = Windower(tokenizer_json, checkpoint.settings.window)
        self._trunk = self.runtime.trunk()

    def __call__(self, text: str) -> Encoded:
        """Cut a text into words, and encode it."""
        return self.encode(lay_out(text))

    def encode(self, layout: Layout) -> Encoded:
        """Encode a text that is already cut."""
        tokens = self.tokenize(layout)
        states = [self._trunk(ids=tokens.ids[window]) for window in tokens.slices()]
        return Encoded(layout, tokens, np.concatenate(states))
