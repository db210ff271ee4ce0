"""How many workers share a GPU: as many as its memory holds, and as there are CPUs to feed it."""

import ray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from raysys.distributed.runtime import worker_environment
from raysys.support.errors import ClusterError

# Beside its weights, a process holds CUDA's own context, and the states of one call.
_BYTES_A_PROCESS = 1 << 30
_USABLE_SHARE = 0.9
_SMALL_GPU_BYTES = 16 << 30  # assumed of one that is yet to join the cluster
_SECONDS_TO_ANSWER = 60
_LEAST_SHARE = 0.0001  # Ray counts resources in these


def workers_a_gpu(weight_bytes: int) -> int:
    """For workers that each hold so many bytes of weights, by the cluster's smallest GPU."""
    resources = ray.cluster_resources()
    memory = min(_gpu_memories(), default=_SMALL_GPU_BYTES)
    # bf16 keeps a copy of each weight, half the size, while a call lasts.
    count = int(_USABLE_SHARE * memory // (_BYTES_A_PROCESS + 1.5 * weight_bytes))
    if resources.get("GPU"):
        count = min(count, int(resources.get("CPU", 0) // resources["GPU"]))
    return max(count, 1)


def gpu_share(workers: int) -> float:
    """What each of so many workers on one GPU asks Ray for."""
    return round(int(1 / _LEAST_SHARE / workers) * _LEAST_SHARE, 4)


def check_has_gpu() -> None:
    if not ray.cluster_resources().get("GPU"):
        raise ClusterError("The Ray cluster has no GPU. Add one, or leave out --gpu and --backend cuda.")


def _gpu_memories() -> list[int]:
    """One for each node that has a GPU. The process that asks ends at once, and so keeps none of it."""
    nodes = [node["NodeID"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("GPU")]
    ask = ray.remote(num_cpus=0, num_gpus=_LEAST_SHARE, max_calls=1, runtime_env={"env_vars": worker_environment()})
    places = (NodeAffinitySchedulingStrategy(node, soft=True) for node in nodes)
    answers = [ask(_memory_here).options(scheduling_strategy=place).remote() for place in places]
    # A GPU that others are using whole cannot answer until they finish.
    answered, waiting = ray.wait(answers, num_returns=len(answers), timeout=_SECONDS_TO_ANSWER) if answers else ([], [])
    for answer in waiting:
        ray.cancel(answer)
    return list(ray.get(answered))


def _memory_here() -> int:
    from raysys.encoder.devices import gpu_memory

    return gpu_memory()
