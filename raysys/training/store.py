"""Something for each training essay, and work on all of it, wherever it is kept."""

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
    def map(self, work: Work[Item, Done], stage: str, progress: Progress, needs: Needs = "python") -> "Store[Done]": ...

    def take(self, rows: Sequence[int]) -> Sequence[Item]:
        """It may be sent to another process, and is fetched only where it is read."""

    def first(self) -> Item:
        """Any one."""

    def digest(self, work: Callable[[Sequence[Item]], Done]) -> Done:
        """Work that needs all the items, and has a small result."""


StoreFactory = Callable[[Sequence[Any]], Store[Any]]


class InMemory(Store[Item]):
    def __init__(self, items: Sequence[Item], threads: int | None = None) -> None:
        self._items, self._threads = items, threads or cores()

    def map(self, work: Work[Item, Done], stage: str, progress: Progress, needs: Needs = "python") -> Store[Done]:
        rows = range(len(self._items))
        first, *others = (
            {at: self._items[at] for at in rows[start:][:_ROWS_AT_ONCE]} for start in rows[::_ROWS_AT_ONCE]
        )
        done: list[Done] = []
        # Only a transformer in ONNX leaves the interpreter free long enough for threads to pay.
        with threadpool_limits(1), ThreadPoolExecutor(self._threads if needs == "transformer" else 1) as pool:
            for results in chain([work(first)], pool.map(work, others)):  # the first opens the networks for them all
                done += results
                progress.advance(stage, len(done), len(rows))
        return InMemory(done, self._threads)

    def take(self, rows: Sequence[int]) -> Sequence[Item]:
        return [self._items[at] for at in rows]

    def first(self) -> Item:
        return self._items[0]

    def digest(self, work: Callable[[Sequence[Item]], Done]) -> Done:
        return work(self._items)
