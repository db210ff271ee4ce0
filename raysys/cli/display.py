"""Progress and notices, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click
from rich import progress as bars
from rich.console import Console

from raysys.support.progress import Progress

_SECONDS_BETWEEN_LINES = 30


class _Display(Progress):
    """A bar for each stage on a terminal; in a log, a line now and then."""

    def __init__(self, shown: bars.Progress) -> None:
        self._shown = shown
        self._stages: dict[str, bars.TaskID] = {}
        self._last_line = time.monotonic()

    def advance(self, stage: str, done: int, total: int) -> None:
        if stage not in self._stages:
            self._shown.start()
            self._stages[stage] = self._shown.add_task(stage, total=total)
        self._shown.update(self._stages[stage], completed=done)
        line_is_due = done == total or time.monotonic() - self._last_line > _SECONDS_BETWEEN_LINES
        if self._shown.disable and line_is_due:
            self._last_line = time.monotonic()
            self.notice(f"{stage}: {done:,} of {total:,}")

    def notice(self, text: str) -> None:
        self._say(text, err=True)

    def finding(self, text: str) -> None:
        self._say(text, err=False)

    def _say(self, text: str, err: bool) -> None:
        """Print a line, on standard error if `err`, without tearing any bars."""
        if self._shown.disable or not (err or sys.stdout.isatty()):
            click.echo(text, err=err)
        else:  # above the bars
            self._shown.console.print(text, markup=False, highlight=False, emoji=False, soft_wrap=True)


@contextmanager
def show_progress() -> Iterator[Progress]:
    """Yield a `Progress` that draws bars on a terminal, and prints lines anywhere else."""
    console = Console(stderr=True)
    columns = bars.TextColumn("{task.description}"), bars.BarColumn(), bars.MofNCompleteColumn()
    shown = bars.Progress(
        *columns, bars.TimeRemainingColumn(), console=console, disable=not console.is_terminal, redirect_stdout=False
    )
    try:
        yield _Display(shown)
    finally:
        shown.stop()
