"""Added to `sitecustomize.py`, after `spy.py`. Ray is told of two GPUs, and schedules for them as it really would.

Only the device is left out: tensors stay on the CPU, and gloo stands in for NCCL.
"""

import importlib.abc
import importlib.util
import json
import os
import sys
from pathlib import Path

FOLDER = Path(os.environ["SPY_FOLDER"])


def note(name, text=""):
    (FOLDER / f"{name}-{os.getpid()}").write_text(str(text))


def stand_in_for_devices(module):
    import torch

    def torch_device(gpu):
        if gpu and "default_worker" in sys.argv[0]:
            assert os.environ.get("CUDA_VISIBLE_DEVICES"), "Ray gave this worker no GPU"
            note("on-gpu", os.environ["CUDA_VISIBLE_DEVICES"])
        return torch.device("cpu")

    module.torch_device = torch_device
    module.gpu_memory = lambda: int(os.environ.get("STAND_IN_GPU_BYTES", 8 << 30))
    module.has_bf16 = lambda device: True


def stand_in_for_nccl(module):
    import psutil

    def init_process_group(backend, real=module.init_process_group, **options):
        # Processes that have used a GPU hold its memory for as long as they live.
        users = [int(path.name.rpartition("-")[2]) for path in FOLDER.glob("on-gpu-*")]
        holders = [psutil.Process(pid) for pid in users if psutil.pid_exists(pid)]
        alive = [own.pid for own in psutil.wait_procs(holders, timeout=10)[1] if own.status() != "zombie"]
        note("ddp", json.dumps({"backend": backend, "holders": alive}))
        real("gloo", **options)

    module.init_process_group = init_process_group


def stand_in_for_train(module):
    import torch

    module.CUDATorchDeviceManager.get_devices = lambda manager: [torch.device("cpu")]
    module.CUDATorchDeviceManager.set_device = lambda manager, device: None


class StandIns(importlib.abc.MetaPathFinder):
    """Changes each of these modules as soon as it has been imported."""

    def __init__(self):
        self.changes = {
            "raysys.encoder.devices": stand_in_for_devices,
            "torch.distributed": stand_in_for_nccl,
            "ray.air._internal.device_manager.nvidia_gpu": stand_in_for_train,
        }

    def find_spec(self, name, path, target=None):
        if (change := self.changes.pop(name, None)) is None:
            return None
        spec = importlib.util.find_spec(name)
        run = spec.loader.exec_module

        def run_and_change(module):
            run(module)
            change(module)

        spec.loader.exec_module = run_and_change
        return spec


sys.meta_path.insert(0, StandIns())
