"""Spread the cells of a cross-validation over Ray, with one CPU each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import ray

from raysys.distributed.cluster import RETRIES, Equipment, explained, remote_options
from raysys.distributed.gpus import gpu_share
from raysys.distributed.store import OnCluster
from raysys.model.store import Bundle
from raysys.training.scorer.preparation import Prepared
from raysys.training.search.crossval import Cell, Outcome
from raysys.training.store import InMemory


def fit_cells(
    cells: Sequence[Cell], essays: OnCluster[Prepared], base: Bundle, joined: bool, workers_given: bool
) -> Iterator[tuple[int, Outcome]]:
    """Train each cell in a Ray task, and yield its index and outcome as it finishes.

    A model of the kind `paper` may fill a GPU, so such cells share one only if the user has given a number of workers.
    """
    all_essays = essays.take(range(essays.count))
    shared_base = ray.put(base)
    on_gpu = cells[0].backend == "cuda"
    share_of_gpu = gpu_share(essays.workers_a_gpu(base.weight_bytes)) if on_gpu else 0

    index_of_task = {}
    for index, cell in enumerate(cells):
        needs_whole_gpu = on_gpu and cell.settings.kind == "paper" and not workers_given
        options = remote_options(1 if needs_whole_gpu else share_of_gpu)
        remote_fit = ray.remote(max_retries=RETRIES, **options)(_fit_cell)
        sent = replace(cell, work=None) if joined else cell  # other nodes need not have the driver's folders
        index_of_task[remote_fit.remote(sent, all_essays, shared_base, essays.equipment)] = index

    while index_of_task:
        (finished,), _ = ray.wait(list(index_of_task))
        with explained("A cell failed", essays.verbose, "Finished cells are kept."):
            outcome = ray.get(finished)
        yield index_of_task.pop(finished), outcome


def _fit_cell(cell: Cell, essays: Sequence[Prepared], base: Bundle, equipment: Equipment) -> Outcome:
    equipment.unpack()
    return cell.outcome(InMemory(essays, threads=1), base)
