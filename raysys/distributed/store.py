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

_MIN_BLOCK_ROWS = 8
_MAX_BLOCK_ROWS = 256
_BLOCKS_A_CPU = 4  # so that none waits long for the last


def cluster_store_factory(encoders: Iterable[EncoderSettings | None], joined: bool, verbose: bool) -> StoreFactory:
    """Return a function that puts items into a store on the cluster, whose workers will have these encoders."""
    quiet_ray_data(verbose)
    equipment = Equipment.of(encoders, joined)

    def make_store(items: Sequence[Any]) -> Store[Any]:
        rows = range(len(items))
        size = _block_rows(len(items))
        blocks = [ray.put(_pack(rows[start : start + size], items[start : start + size])) for start in rows[::size]]
        return OnCluster(blocks, len(items), equipment, verbose)

    return make_store


@dataclass(frozen=True)
class OnCluster(Store[Item]):
    """A store on Ray. Each of its blocks is an Arrow table that `_pack` made."""

    blocks: list[ray.ObjectRef]
    count: int  # of items
    equipment: Equipment
    verbose: bool

    def map(self, work: Work[Item, Done], stage: str, progress: Progress, needs: Needs = "python") -> Store[Done]:
        results = self._map_on_gpus(work) if needs == "gpu" else self._map_on_cpus(work)
        blocks = []
        done = 0
        with explained(f"{stage} failed", self.verbose):
            for bundle in results.iter_internal_ref_bundles():
                blocks += bundle.block_refs
                done += bundle.num_rows()
                progress.advance(stage, done, self.count)
        return OnCluster(blocks, self.count, self.equipment, self.verbose)

    def _map_on_cpus(self, work: Work[Item, Done]) -> ray.data.Dataset:
        """Plan a task for each block."""
        return ray.data.from_arrow_refs(self.blocks).map_batches(
            partial(_map_block, ray.put(work), self.equipment),
            batch_size=None,
            batch_format="pyarrow",
            scheduling_strategy="SPREAD",
            max_retries=RETRIES,
            **remote_options(),
        )

    def _map_on_gpus(self, work: Work[Item, Done]) -> ray.data.Dataset:
        """Plan a pool of actors. They end with the stage, and so free the GPU before the network trains on it."""
        actors_a_gpu = self.workers_a_gpu(len(ray.cloudpickle.dumps(work)))
        actors = min(actors_a_gpu * int(ray.cluster_resources()["GPU"]), len(self.blocks))
        return ray.data.from_arrow_refs(self.blocks).map_batches(
            _BlockMapper,
            fn_constructor_args=(ray.put(work), self.equipment),
            batch_size=_block_rows(self.count),
            batch_format="pyarrow",
            scheduling_strategy="SPREAD",
            compute=ray.data.ActorPoolStrategy(min_size=1, initial_size=actors, max_size=actors),
            max_task_retries=RETRIES,
            **remote_options(gpu_share(actors_a_gpu)),
        )

    def workers_a_gpu(self, weight_bytes: int) -> int:
        """Return how many workers can share a GPU, if each holds so many bytes of weights beside the encoders'."""
        check_has_gpu()
        with explained("The GPUs cannot be used", self.verbose):
            return workers_a_gpu(self.equipment.encoder_bytes + weight_bytes)

    def take(self, rows: Sequence[int]) -> Sequence[Item]:
        return _LazyRows(self.blocks, rows)

    def first(self) -> Item:
        first_row = ray.get(self.blocks[0])[:1]
        (item,) = _unpack(first_row).values()
        return item

    def digest(self, work: Callable[[Sequence[Item]], Done]) -> Done:
        """Run `work` on all the items at once, on one worker, and return its result."""
        remote_digest = ray.remote(max_retries=RETRIES, **remote_options())(_digest)
        with explained("Training failed", self.verbose):
            return ray.get(remote_digest.remote(work, self.take(range(self.count)), self.equipment))


@dataclass(frozen=True)
class _LazyRows(Sequence[Any]):
    """Some rows of a store, which are fetched by the process that first reads one."""

    blocks: list[ray.ObjectRef]
    rows: Sequence[int]

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Any]: ...
    def __getitem__(self, index: int | slice) -> Any:
        return replace(self, rows=self.rows[index]) if isinstance(index, slice) else self._items[index]

    @cached_property
    def _items(self) -> list[Any]:
        """Fetch the blocks, and unpack the items of these rows, in order."""
        item_of_row: dict[int, Any] = {}
        for block in ray.get(self.blocks):
            is_wanted = np.isin(block["row"].to_numpy(), self.rows)
            item_of_row |= _unpack(block.filter(is_wanted))
        return [item_of_row[row] for row in self.rows]


def _block_rows(count: int) -> int:
    """Return how many of `count` items go into a block."""
    cpus = max(int(ray.cluster_resources().get("CPU", 0)), 1)
    return int(np.clip(count // (_BLOCKS_A_CPU * cpus), _MIN_BLOCK_ROWS, _MAX_BLOCK_ROWS))


def _pack(rows: Sequence[int], items: Sequence[Any]) -> pa.Table:
    """Make a block. Each item is pickled on its own, so that a reader unpacks only those that it wants."""
    return pa.table({"row": rows, "item": pa.array([pickle.dumps(item) for item in items], pa.large_binary())})


def _unpack(block: pa.Table) -> dict[int, Any]:
    """Return a block's items, by row."""
    items = map(pickle.loads, block["item"].to_pylist())
    return dict(zip(block["row"].to_pylist(), items, strict=True))


@lru_cache(maxsize=1)
def _fetch_work(work: ray.ObjectRef, equipment: Equipment) -> Any:
    """Get the function from Ray's object store. Each process keeps it, and so loads its model's weights only once."""
    equipment.unpack()
    return ray.get(work)


def _map_block(work: ray.ObjectRef, equipment: Equipment, block: pa.Table) -> pa.Table:
    """Run `work` on a block's items, on one thread, and return a block of its results."""
    items = _unpack(block)
    with threadpool_limits(1):
        results = _fetch_work(work, equipment)(items)
    return _pack(list(items), results)


class _BlockMapper:
    """`_map_block` as a class, which is what Ray Data makes actors from."""

    def __init__(self, work: ray.ObjectRef, equipment: Equipment) -> None:
        self._work = work
        self._equipment = equipment

    def __call__(self, block: pa.Table) -> pa.Table:
        return _map_block(self._work, self._equipment, block)


def _digest(work: Callable[[Sequence[Any]], Done], items: Sequence[Any], equipment: Equipment) -> Done:
    """Run `work` on all the items, on a worker."""
    equipment.unpack()
    return work(items)
