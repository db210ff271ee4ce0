"""A list with one item for each training essay, and work on all of it, in this process or on a cluster."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, Literal, Protocol, TypeVar

from threadpoolctl import threadpool_limits

from raysys.support.machine import cores
from raysys.support.progress import Progress

Item = TypeVar("Item")
Done = TypeVar("Done")
Work = Callable[[dict[int, Item]], list[Done]]  # from some items, by row, to a result for each
Needs = Literal["python", "transformer", "gpu"]  # what most of the work's time goes to
_ROWS_AT_ONCE = 32


class Store(Protocol[Item]):
    """Holds the items, so that training need not know where they are. See `InMemory`, and `distributed.store`."""

    def map(self, work: Work[Item, Done], stage: str, progress: Progress, needs: Needs = "python") -> "Store[Done]":
        """Run `work` on the items, a batch at a time, and return a store of its results."""

    def take(self, rows: Sequence[int]) -> Sequence[Item]:
        """Return the items of these rows. They may be sent to another process, and are fetched only when read."""

    def first(self) -> Item:
        """Return one item, whichever is quickest to get."""

    def digest(self, work: Callable[[Sequence[Item]], Done]) -> Done:
        """Run `work` once on all the items, where they are, and return its result, which should be small."""


StoreFactory = Callable[[Sequence[Any]], Store[Any]]


class InMemory(Store[Item]):
    """A store in this process."""

    def __init__(self, items: Sequence[Item], threads: int | None = None) -> None:
        self._items = items
        self._threads = threads or cores()

    def map(self, work: Work[Item, Done], stage: str, progress: Progress, needs: Needs = "python") -> Store[Done]:
        count = len(self._items)
        first_batch, *other_batches = [self._batch(start) for start in range(0, count, _ROWS_AT_ONCE)]
        # Only a transformer in ONNX leaves the interpreter free long enough for threads to pay.
        threads = self._threads if needs == "transformer" else 1
        results: list[Done] = []
        with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
            first_results = work(first_batch)  # alone, since it opens the networks for all the others
            for batch_results in chain([first_results], pool.map(work, other_batches)):
                results += batch_results
                progress.advance(stage, len(results), count)
        return InMemory(results, self._threads)

    def _batch(self, start: int) -> dict[int, Item]:
        """Return the items of the batch that begins at the row `start`, by row."""
        end = min(start + _ROWS_AT_ONCE, len(self._items))
        return {row: self._items[row] for row in range(start, end)}

    def take(self, rows: Sequence[int]) -> Sequence[Item]:
        return [self._items[row] for row in rows]

    def first(self) -> Item:
        return self._items[0]

    def digest(self, work: Callable[[Sequence[Item]], Done]) -> Done:
        return work(self._items)
