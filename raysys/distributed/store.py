"""Training essays kept in Ray's object store and worked on by Ray Data, so that their vectors never meet the driver."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Any, overload

import numpy as np
import pyarrow as pa
import ray
import ray.data
from threadpoolctl import threadpool_limits

from raysys.distributed.cluster import RETRIES, Equipment, explained, quiet_ray_data, remote_options
from raysys.distributed.gpus import check_has_gpu, gpu_share, workers_a_gpu
from raysys.encoder.files import EncoderSettings
from raysys.support.progress import Progress
from raysys.training.store import Done, Item, Needs, Store, StoreFactory, Work

_LEAST_ROWS, _MOST_ROWS = 8, 256


def _packed(rows: Sequence[int], items: Sequence[Any]) -> pa.Table:
    """Each on its own, so that a reader unpacks only those that it wants."""
    return pa.table({"row": rows, "item": pa.array(list(map(pickle.dumps, items)), pa.large_binary())})


def _unpacked(table: pa.Table) -> dict[int, Any]:
    return dict(zip(table["row"].to_pylist(), map(pickle.loads, table["item"].to_pylist()), strict=True))


@dataclass(frozen=True)
class _Taken(Sequence[Any]):
    blocks: list[ray.ObjectRef]
    rows: Sequence[int]

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, at: int) -> Any: ...
    @overload
    def __getitem__(self, at: slice) -> Sequence[Any]: ...
    def __getitem__(self, at: int | slice) -> Any:
        return replace(self, rows=self.rows[at]) if isinstance(at, slice) else self._items[at]

    @cached_property
    def _items(self) -> list[Any]:
        found: dict[int, Any] = {}
        for table in ray.get(self.blocks):
            found |= _unpacked(table.filter(np.isin(table["row"].to_numpy(), self.rows)))
        return [found[at] for at in self.rows]


@lru_cache(maxsize=1)
def _fetched(work: ray.ObjectRef, equipment: Equipment) -> Any:
    """Once a process, since it opens networks."""
    equipment.unpack()
    return ray.get(work)


def _map(work: ray.ObjectRef, equipment: Equipment, table: pa.Table) -> pa.Table:
    items = _unpacked(table)
    with threadpool_limits(1):
        return _packed(list(items), _fetched(work, equipment)(items))


class _Mapper:
    def __init__(self, work: ray.ObjectRef, equipment: Equipment) -> None:
        self._work, self._equipment = work, equipment

    def __call__(self, table: pa.Table) -> pa.Table:
        return _map(self._work, self._equipment, table)


def _block_rows(count: int) -> int:
    cpus = max(int(ray.cluster_resources().get("CPU", 0)), 1)
    return min(max(count // (4 * cpus), _LEAST_ROWS), _MOST_ROWS)


def _digest(work: Callable[[Sequence[Any]], Done], items: Sequence[Any], equipment: Equipment) -> Done:
    equipment.unpack()
    return work(items)


@dataclass(frozen=True)
class OnCluster(Store[Item]):
    blocks: list[ray.ObjectRef]
    count: int
    equipment: Equipment
    verbose: bool

    def map(self, work: Work[Item, Done], stage: str, progress: Progress, needs: Needs = "python") -> Store[Done]:
        dataset, shared = ray.data.from_arrow_refs(self.blocks), ray.put(work)
        options: dict[str, Any] = {"batch_format": "pyarrow", "scheduling_strategy": "SPREAD"}
        if needs == "gpu":
            # Actors end with the stage, and so give their GPU's memory back before the network trains on it.
            sharing = self.workers_a_gpu(len(ray.cloudpickle.dumps(work)))
            size = min(sharing * int(ray.cluster_resources()["GPU"]), len(self.blocks))
            results = dataset.map_batches(
                _Mapper,
                fn_constructor_args=(shared, self.equipment),
                batch_size=_block_rows(self.count),
                compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=size, max_size=size),
                max_task_retries=RETRIES,
                **options | remote_options(gpu_share(sharing)),
            )
        else:
            mapped = partial(_map, shared, self.equipment)
            results = dataset.map_batches(mapped, batch_size=None, max_retries=RETRIES, **options | remote_options())
        blocks, done = [], 0
        with explained(f"{stage} failed", self.verbose):
            for bundle in results.iter_internal_ref_bundles():
                blocks += bundle.block_refs
                done += bundle.num_rows()
                progress.advance(stage, done, self.count)
        return OnCluster(blocks, self.count, self.equipment, self.verbose)

    def workers_a_gpu(self, weight_bytes: int) -> int:
        """For work that holds so many bytes of weights beside the encoders'."""
        check_has_gpu()
        with explained("The GPUs cannot be used", self.verbose):
            return workers_a_gpu(self.equipment.encoder_bytes + weight_bytes)

    def take(self, rows: Sequence[int]) -> Sequence[Item]:
        return _Taken(self.blocks, rows)

    def first(self) -> Item:
        return next(iter(_unpacked(ray.get(self.blocks[0])[:1]).values()))

    def digest(self, work: Callable[[Sequence[Item]], Done]) -> Done:
        remote = ray.remote(max_retries=RETRIES, **remote_options())(_digest)
        with explained("Training failed", self.verbose):
            return ray.get(remote.remote(work, self.take(range(self.count)), self.equipment))


def cluster_store_factory(encoders: Iterable[EncoderSettings | None], joined: bool, verbose: bool) -> StoreFactory:
    quiet_ray_data(verbose)
    equipment = Equipment.of(encoders, joined)

    def make_store(items: Sequence[Any]) -> Store[Any]:
        rows, size = range(len(items)), _block_rows(len(items))
        blocks = [ray.put(_packed(rows[at : at + size], items[at : at + size])) for at in rows[::size]]
        return OnCluster(blocks, len(items), equipment, verbose)

    return make_store
