"""Plain torch in fp32: the reference for the tuned path, and the path on a GPU."""

from collections.abc import Callable

import numpy as np
import torch

from raysys.encoder.devices import torch_device
from raysys.encoder.networks import torch_threads
from raysys.mining.paper_a.encoder.checkpoint import Checkpoint
from raysys.mining.paper_a.encoder.layers import Branch, Trunk
from raysys.support.arrays import Floats, Weights


class TorchRuntime:
    def __init__(self, checkpoint: Checkpoint, device: str, threads: int) -> None:
        self._checkpoint, self._device, self._threads = checkpoint, torch_device(device == "cuda"), threads

    def trunk(self) -> Callable[..., Floats]:
        return self._on_arrays(Trunk(self._checkpoint).to(self._device).eval())

    def branch(self, adapters: Weights) -> Callable[..., Floats]:
        return self._on_arrays(Branch(self._checkpoint, adapters).to(self._device).eval())

    def tower(self, adapters: Weights) -> Callable[..., Floats]:
        return self._on_arrays(Branch(self._checkpoint, adapters).to(self._device).eval().summary)

    masked_tower = tower

    def _on_arrays(self, function: Callable[..., torch.Tensor]) -> Callable[..., Floats]:
        @torch.inference_mode()
        def call(*arrays: np.ndarray) -> Floats:
            with torch_threads(self._threads):
                return function(*(torch.tensor(a, device=self._device)[None] for a in arrays))[0].cpu().numpy()

        return call
