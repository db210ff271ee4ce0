"""A runner whose workers only score. The driver reads and writes, so they need no shared storage.

The essays go in waves of bounded size, so the driver's memory does not grow with the batch.
"""

from collections.abc import Generator, Iterator
from functools import partial

import pyarrow as pa
import ray
import ray.data

from raysys.batch.journal import Receipt
from raysys.batch.runner import Backlog, Runner
from raysys.batch.work import Part, WorkedPart
from raysys.distributed.worker import Pool, as_table, persistently

# A wave lasts minutes, so that starting its pool costs little.
_WAVE_BYTES_A_WORKER = 16_000_000
_MAX_WAVE_BYTES = 400_000_000
_BYTES_A_ROW = 1000  # besides its text, since a blank row takes room too


class PoolRunner(Runner):
    """Hands parts to the pool, and does every other step here."""

    uses_ray = True

    def __init__(self, pool: Pool) -> None:
        super().__init__(pool.backend)
        self.pool = pool

    def work_off(self, backlog: Backlog) -> Generator[Receipt, None, None]:
        task = ray.put(backlog.task)
        parts = backlog.parts()
        while wave := self._next_wave(parts):
            for worked in persistently(partial(self._attempt, task, wave), self.pool.verbose):
                if wave.pop(worked.rows, None) is not None:
                    yield backlog.journal.save(worked)

    def _next_wave(self, parts: Iterator[Part]) -> dict[range, pa.Table]:
        """Take as many parts as make a wave, and pack each for Ray."""
        room = min(max(self.pool.size, 1) * _WAVE_BYTES_A_WORKER, _MAX_WAVE_BYTES)
        wave = {}
        for part in parts:
            wave[part.rows] = as_table(part)
            room -= wave[part.rows].nbytes + _BYTES_A_ROW * len(part.essays)
            if room <= 0:
                break
        return wave

    def _attempt(self, task: ray.ObjectRef, wave: dict[range, pa.Table]) -> Iterator[WorkedPart]:
        """Have the pool do what is left of the wave."""
        if wave:
            yield from self.pool.answers(task, ray.data.from_blocks(list(wave.values())), len(wave))
