"""What every network has in common: it runs in torch, and exports itself to ONNX."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from raysys.encoder.devices import mixed_precision, torch_device
from raysys.encoder.exports import Runner
from raysys.support.arrays import Weights


class Exportable(nn.Module):
    """A network that can be exported. `forward` takes a dict of tensors, whose sizes may vary, and gives a tuple."""

    is_large = False  # then its export is in int8
    largest_int8_weight: int | None = None  # to which each channel's largest is rounded; None leaves it to the library
    takes_bf16 = False  # on a GPU

    def example(self) -> Weights:
        """Inputs by which the export is traced."""
        raise NotImplementedError

    def drop_unused(self) -> None:
        """Drop the parts that no output needs, before it runs in torch. An export drops them by itself."""

    def restored(self, weights: Weights) -> Self:
        """Load these weights, and return the network itself."""
        self.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
        return self


def as_tensors(arrays: Weights, device: torch.device | str) -> dict[str, Tensor]:
    return {name: torch.as_tensor(array, device=device) for name, array in arrays.items()}


def padded(arrays: Sequence[np.ndarray], shape: tuple[int, ...], fill: float = 0) -> Tensor:
    """Stack arrays that are each at most `shape`."""
    stack = np.full((len(arrays), *shape), fill, arrays[0].dtype)
    for row, array in zip(stack, arrays, strict=True):
        row[tuple(slice(size) for size in array.shape)] = array
    return torch.from_numpy(stack)


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    """A block in which torch uses this many threads."""
    callers = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(callers)


def run_in_torch(network: Exportable, gpu: bool, threads: int) -> Runner:
    """Put the network on its device, and return a function that runs it on numpy arrays."""
    device = torch_device(gpu)
    network.eval().drop_unused()
    network.to(device)

    @torch.inference_mode()
    def call(inputs: Weights) -> list[np.ndarray]:
        with torch_threads(threads), mixed_precision(device, gpu and network.takes_bf16):
            return [output.float().cpu().numpy() for output in network(as_tensors(inputs, device))]

    return call


def write_onnx(network: Exportable, path: Path) -> None:
    """Export the network to this path, with every axis of its inputs free, and in int8 if it `is_large`."""
    example = as_tensors(network.example(), "cpu")
    axes = {name: {axis: f"{name}_{axis}" for axis in range(value.ndim)} for name, value in example.items()}
    # Tracing takes a second, where the newer exporter takes a minute and fixes an LSTM's length.
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            network.eval(),
            (example, {}),
            path,
            input_names=[*example],
            dynamic_axes=axes,
            opset_version=18,
            dynamo=False,
        )
    if network.is_large:
        _quantize(path, network.largest_int8_weight)


def _quantize(path: Path, largest_weight: int | None) -> None:
    """Round the weights of an export's matrix products to int8, in place."""
    from onnxruntime.quantization import quantize_dynamic

    options = {"TensorQuantOverrides": _channel_scales(path, largest_weight)} if largest_weight else {}
    before = logging.root.manager.disable
    logging.disable(logging.WARNING)  # it gives advice on the root logger
    try:
        # Seven bits: with eight, the AVX2 kernel's 16-bit sums saturate, and CPU types would disagree.
        quantize_dynamic(
            path, path, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True, extra_options=options
        )
    finally:
        logging.disable(before)


def _channel_scales(path: Path, largest_weight: int) -> dict[str, list[dict[str, object]]]:
    """For each matrix that an export multiplies by, the scales that take each column's peak to `largest_weight`."""
    import onnx

    graph = onnx.load(path).graph
    multiplied = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    scales = {}
    for weight in graph.initializer:
        if weight.name in multiplied:
            peaks = np.abs(onnx.numpy_helper.to_array(weight)).max(axis=0).clip(min=1e-12)
            scales[weight.name] = [{"axis": 1, "scale": peak / largest_weight, "zero_point": 0} for peak in peaks]
    return scales
