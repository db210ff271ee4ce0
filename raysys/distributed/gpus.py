"""How many workers share a GPU: as many as its memory holds, and as there are CPUs to feed it."""

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from raysys.distributed.runtime import worker_environment
from raysys.support.errors import ClusterError

# Beside its weights, a process holds CUDA's own context, and the states of one call.
_BYTES_A_PROCESS = 1 << 30
_BYTES_A_WEIGHT_BYTE = 1.5  # bf16 keeps a copy of each weight, half the size, while a call lasts
_USABLE_SHARE = 0.9  # of a GPU's memory
_SMALL_GPU_BYTES = 16 << 30  # assumed of one that is yet to join the cluster
_SECONDS_TO_ANSWER = 60
_UNITS_A_GPU = 10_000  # Ray counts resources in such parts of one


def workers_a_gpu(weight_bytes: int) -> int:
    """Return how many workers fit on the cluster's smallest GPU, if each holds so many bytes of weights."""
    resources = ray.cluster_resources()
    memory = min(_gpu_memories(), default=_SMALL_GPU_BYTES)
    bytes_a_worker = _BYTES_A_PROCESS + _BYTES_A_WEIGHT_BYTE * weight_bytes
    count = int(_USABLE_SHARE * memory // bytes_a_worker)
    if resources.get("GPU"):
        cpus_a_gpu = int(resources.get("CPU", 0) // resources["GPU"])
        count = min(count, cpus_a_gpu)
    return max(count, 1)


def gpu_share(workers: int) -> float:
    """Return the share of a GPU that each of so many workers asks Ray for. It is rounded down, so that all fit."""
    return (_UNITS_A_GPU // workers) / _UNITS_A_GPU


def check_has_gpu() -> None:
    if not ray.cluster_resources().get("GPU"):
        raise ClusterError("The Ray cluster has no GPU. Add one, or leave out --gpu and --backend cuda.")


def _gpu_memories() -> list[int]:
    """Ask each node that has a GPU for the size of its memory, in bytes."""
    nodes = [node["NodeID"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("GPU")]
    if not nodes:
        return []
    # With one call to a process, it ends at once, and so keeps none of that memory.
    ask = ray.remote(
        num_cpus=0, num_gpus=1 / _UNITS_A_GPU, max_calls=1, runtime_env={"env_vars": worker_environment()}
    )(_memory_here)
    answers = [
        ask.options(scheduling_strategy=NodeAffinitySchedulingStrategy(node, soft=True)).remote() for node in nodes
    ]
    # A GPU that others are using whole cannot answer until they finish.
    answered, waiting = ray.wait(answers, num_returns=len(answers), timeout=_SECONDS_TO_ANSWER)
    for answer in waiting:
        ray.cancel(answer)
    return list(ray.get(answered))


def _memory_here() -> int:
    """Return the bytes of this worker's GPU. Only the worker imports torch."""
    from raysys.encoder.devices import gpu_memory

    return gpu_memory()
