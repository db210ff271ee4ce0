"""What the commands that run a model over a file share: choose where it runs, record it, and sum up."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click

from raysys.batch.job import Job, work
from raysys.batch.journal import Journal, open_journal
from raysys.batch.record import write_record
from raysys.cli.display import notice, show_progress
from raysys.cli.shared import Workers
from raysys.distributed.runtime import WITHOUT_METRICS, ray_session
from raysys.encoder.files import locate
from raysys.essays.writers import Row
from raysys.model.pipeline import Model
from raysys.model.store import STARTER_NOTICE, is_starter
from raysys.tracking import Run

RAY_START_SECONDS = 12
MAX_ROWS_WITHOUT_RAY = 100  # Ray takes longer to start than these take to score


@contextmanager
def running(job: Job, workers: Workers, output: Path, run: Run) -> Iterator[Iterator[Row]]:
    """Do the job, or what is left of it, and yield its rows for the block to write to `output`."""
    run.describe({"backend": workers.backend, "workers": workers.count})
    run.describe({"data_hash": job.data_hash, "model_hash": job.bundle.manifest.hash})
    with open_journal(output, job.count, job.identity(workers.backend), workers.restart) as journal:
        if is_starter(job.bundle):
            notice(STARTER_NOTICE)
        if journal.resumed:
            notice(f"Going on from {journal.resumed:,} finished rows in {journal.folder}.")
        _work(job, workers, journal, run)
        yield job.rows(journal)
        write_record(job, output, workers.backend)
        _sum_up(job, output, run)


def _work(job: Job, workers: Workers, journal: Journal, run: Run) -> None:
    left = job.count - journal.resumed
    # What is left may be small because it crashes its process, so only a small whole is done in ours.
    on_ray = bool(left and (workers.address or workers.count or job.count > MAX_ROWS_WITHOUT_RAY))
    run.describe({"ray": on_ray})
    run.in_background = not on_ray
    with ExitStack() as stack:
        if on_ray:
            if workers.address:
                for encoder in job.bundle.encoders:
                    locate(encoder)
            else:
                Model(job.bundle, workers.backend)  # fails here and not in a worker, and fills their caches
            stack.enter_context(
                ray_session(workers.address, workers.verbose, num_cpus=workers.count, **WITHOUT_METRICS)
            )
            from raysys.distributed.batch import RayBatch

            batch = RayBatch(job, workers.backend, workers.count, bool(workers.address), workers.verbose)
            blocks = batch.run(job.left(journal))
        else:
            model = Model(job.bundle, workers.backend)
            blocks = (work(job.task, model, [essay]) for essay in job.left(journal))
        job.gather(stack.enter_context(closing(blocks)), journal, stack.enter_context(show_progress(run)))


def _sum_up(job: Job, output: Path, run: Run) -> None:
    summary = job.summary
    figures = {"rows": summary.rows, "flagged": summary.flagged, "essays_a_second": summary.essays_a_second}
    for name, value in (figures | {status: summary.statuses[status] for status in ("unscorable", "error")}).items():
        run.measure(name, value)
    click.echo(
        f"{summary.rows:,} rows: {summary.statuses['unscorable']:,} unscorable, {summary.flagged:,} flagged, "
        f"{summary.statuses['error']:,} errors. {summary.essays_a_second:.1f} essays a second once started."
    )
    for line in job.skipped.lines():
        click.echo(line)
    click.echo(f"Wrote {output}")
    if summary.statuses["error"]:  # raised here, so that the journal is kept
        raise click.ClickException(
            "Some rows have the status `error`. The fault is ours; please report it. "
            "The same command with --overwrite tries only those rows again."
        )
