"""What the commands that run a model over a file share: choose where it runs, record it, and sum up."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click

from raysys.api import Model
from raysys.batch.job import Job, Summary, work
from raysys.bundle.store import STARTER_NOTICE, is_starter
from raysys.cli.display import notice, show_progress
from raysys.cli.shared import Workers
from raysys.distributed.runtime import ray_session
from raysys.encoder.checkpoint import open_checkpoint
from raysys.essays.writers import Row
from raysys.tracking import Run

# Ray takes longer to start than this many essays take to score.
MAX_ROWS_WITHOUT_RAY = 48


@contextmanager
def running(job: Job, workers: Workers, run: Run) -> Iterator[Iterator[Row]]:
    """The job's rows, in order, as they are finished."""
    if workers.address:
        open_checkpoint(job.bundle.miner.settings.encoder)
    else:
        model = Model(job.bundle, workers.backend)  # fails here and not in a worker, and fills their caches
    if is_starter(job.bundle):
        notice(STARTER_NOTICE)
    on_ray = bool(workers.address or workers.count or job.count > MAX_ROWS_WITHOUT_RAY)
    run.describe({"backend": workers.backend, "workers": workers.count, "ray": on_ray})
    run.describe({"data_hash": job.data_hash, "model_hash": job.bundle.manifest.hash})

    with ExitStack() as stack:
        if on_ray:
            stack.enter_context(ray_session(workers.address, workers.verbose, num_cpus=workers.count))
            from raysys.distributed.batch import run_on_ray

            blocks = run_on_ray(job, workers.backend, workers.count, workers.verbose)
        else:
            blocks = (work(job.task, model, essays) for essays in job.blocks(1))
        yield job.rows(blocks, stack.enter_context(show_progress(run)))

    summary = job.summary
    figures = {"rows": summary.rows, "flagged": summary.flagged, "essays_a_second": summary.essays_a_second}
    for name, value in (figures | {status: summary.statuses[status] for status in ("unscorable", "error")}).items():
        run.measure(name, value)
    click.echo(
        f"{summary.rows:,} rows: {summary.statuses['unscorable']:,} unscorable, {summary.flagged:,} flagged, "
        f"{summary.statuses['error']:,} errors. {summary.essays_a_second:.1f} essays a second once started."
    )


def fail_on_errors(summary: Summary) -> None:
    if summary.statuses["error"]:
        raise click.ClickException("Some rows have the status `error`. The fault is ours; please report it.")
