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


def _fit(cell: Cell, essays: Sequence[Prepared], base: Bundle, equipment: Equipment) -> Outcome:
    equipment.unpack()
    return cell.outcome(InMemory(essays, threads=1), base)


def fit_cells(
    cells: Sequence[Cell], essays: OnCluster[Prepared], base: Bundle, joined: bool, counted: bool
) -> Iterator[tuple[int, Outcome]]:
    """Each cell's place and result, as they finish. Paper B's towers may fill a GPU, so they share one only if the
    user has `counted` the workers."""
    shared, waiting = (essays.take(range(essays.count)), ray.put(base), essays.equipment), {}
    share = gpu_share(essays.workers_a_gpu(base.weight_bytes)) if cells[0].backend == "cuda" else 0
    for at, cell in enumerate(cells):
        options = remote_options(1 if share and cell.settings.kind == "paper" and not counted else share)
        sent = replace(cell, work=None) if joined else cell  # other nodes need not have the driver's folders
        waiting[ray.remote(max_retries=RETRIES, **options)(_fit).remote(sent, *shared)] = at
    while waiting:
        (finished,), _ = ray.wait(list(waiting))
        with explained("A cell failed", essays.verbose, "Finished cells are kept."):
            outcome = ray.get(finished)
        yield waiting.pop(finished), outcome
