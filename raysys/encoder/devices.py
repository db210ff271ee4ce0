"""The device that a network runs on, and in which precision."""

from functools import cache
from pathlib import Path
from typing import Any

import torch

from raysys.support.errors import InputError


def torch_device(gpu: bool) -> torch.device:
    """The GPU or the CPU. Raises `InputError` if a GPU is asked for and there is none."""
    if gpu and not torch.cuda.is_available():
        raise InputError("torch finds no CUDA device. Use the onnx backend, or install torch with CUDA.")
    return torch.device("cuda" if gpu else "cpu")


def gpu_memory() -> int:
    """The memory of this process's GPU, in bytes."""
    torch_device(gpu=True)
    return torch.cuda.get_device_properties(0).total_memory


def has_bf16(device: torch.device) -> bool:
    """Whether the device has bf16 in its hardware. Emulated, bf16 is slower than fp32."""
    return torch.cuda.is_bf16_supported(False) if device.type == "cuda" else _cpu_has_bf16()


def mixed_precision(device: torch.device, wanted: bool = True) -> torch.autocast:
    """A block in which matrix products run in bf16, if the device has it. Weights and masks stay in fp32."""
    return torch.autocast(device.type, torch.bfloat16, enabled=wanted and has_bf16(device))


def takes_bf16(config: Any) -> bool:
    """Whether a transformer of this configuration runs in mixed precision. DeBERTa fills its mask with fp32's lowest
    number, which bf16 cannot hold."""
    return not config.model_type.startswith("deberta")


@cache
def _cpu_has_bf16() -> bool:
    """Whether the CPU's flags name bf16. Only Linux shows them in a public way."""
    facts = Path("/proc/cpuinfo")
    return facts.exists() and "avx512_bf16" in facts.read_text()
