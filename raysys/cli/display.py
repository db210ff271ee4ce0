"""Progress and notices, on standard error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import click
from rich import progress as bars
from rich.console import Console

from raysys.support.progress import Progress
from raysys.tracking import Run

_SECONDS_BETWEEN_LINES = 30


def notice(text: str) -> None:
    click.echo(text, err=True)


class _Display(Progress):
    """A bar for each stage on a terminal; in a log, a line now and then."""

    def __init__(self, shown: bars.Progress, run: Run) -> None:
        self._shown, self._run = shown, run
        self._stages: dict[str, bars.TaskID] = {}
        self._last_line = time.monotonic()

    def advance(self, stage: str, done: int, total: int) -> None:
        if stage not in self._stages:
            self._stages[stage] = self._shown.add_task(stage, total=total)
        self._shown.update(self._stages[stage], completed=done)
        if self._shown.disable and (done == total or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES):
            self._last_line = time.monotonic()
            notice(f"{stage}: {done:,} of {total:,}")

    def measure(self, name: str, value: float, step: int) -> None:
        self._run.measure(name, value, step)


@contextmanager
def show_progress(run: Run) -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = bars.TextColumn("{task.description}"), bars.BarColumn(), bars.MofNCompleteColumn()
    shown = bars.Progress(*columns, bars.TimeRemainingColumn(), console=console, disable=not console.is_terminal)
    with shown:
        yield _Display(shown, run)
