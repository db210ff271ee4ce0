"""What the workflows that run a model over many essays share: choose where it runs, record it, and sum up."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from raysys.batch.columns import read_results
from raysys.batch.job import Job, work
from raysys.batch.journal import Journal, open_journal
from raysys.batch.record import write_record
from raysys.distributed.runtime import WITHOUT_METRICS, is_foreign, ray_session
from raysys.encoder.exports import Backend
from raysys.encoder.files import locate
from raysys.essays.readers import Source
from raysys.essays.writers import Row
from raysys.model.pipeline import Model
from raysys.model.store import STARTER_NOTICE, is_starter
from raysys.support.errors import ModelError
from raysys.support.progress import Progress
from raysys.tracking import Run
from raysys.workflows.given import check_counts

RAY_START_SECONDS = 12
MAX_ROWS_WITHOUT_RAY = 100  # Ray takes longer to start than these take to score


@dataclass(frozen=True)
class Workers:
    backend: Backend
    count: int | None
    address: str | None
    verbose: bool
    restart: bool

    def __post_init__(self) -> None:
        check_counts(workers=self.count)


@dataclass(frozen=True)
class Written:
    """A table that was written. `counts` has its rows by `status`, or after a merge by `score_source`."""

    path: Path
    counts: Mapping[str, int]
    summary: str

    def __str__(self) -> str:
        return self.summary

    def to_pandas(self) -> Any:
        import pandas

        types, rows = read_results(Source(self.path))
        return pandas.DataFrame(rows, columns=list(types))


@contextmanager
def running(job: Job, workers: Workers, output: Path, run: Run, progress: Progress) -> Iterator[Iterator[Row]]:
    """Do the job, or what is left of it, and yield its rows for the block to write to `output`."""
    run.describe({"backend": workers.backend, "workers": workers.count})
    run.describe({"data_hash": job.data_hash, "model_hash": job.bundle.manifest.hash})
    with open_journal(output, job.count, job.identity(workers.backend), workers.restart) as journal:
        if is_starter(job.bundle):
            progress.notice(STARTER_NOTICE)
        if journal.resumed:
            progress.notice(f"Going on from {journal.resumed:,} finished rows in {journal.folder}.")
        _work(job, workers, journal, run, progress)
        for line in job.skipped.lines():
            progress.finding(line)
        yield job.rows(journal)
        write_record(job, output, workers.backend)
        summary = job.summary
        figures = {"rows": summary.rows, "flagged": summary.flagged, "essays_a_second": summary.essays_a_second}
        for name, value in (figures | {status: summary.statuses[status] for status in ("unscorable", "error")}).items():
            run.measure(name, value)
        if summary.statuses["error"]:  # raised here, so that the journal is kept
            progress.finding(written(job, output).summary)
            raise ModelError(
                "Some rows have the status `error`. The fault is ours; please report it. "
                "The same command with --overwrite tries only those rows again."
            )


def _work(job: Job, workers: Workers, journal: Journal, run: Run, progress: Progress) -> None:
    left, foreign = job.count - journal.resumed, is_foreign(workers.address)
    # What is left may be small because it crashes its process, so only a small whole is done in ours.
    on_ray = bool(left and (workers.address or workers.count or job.count > MAX_ROWS_WITHOUT_RAY))
    run.describe({"ray": on_ray})
    run.in_background = not on_ray
    with ExitStack() as stack:
        if on_ray:
            if foreign:
                for encoder in job.bundle.encoders:
                    locate(encoder)
            else:
                Model(job.bundle, workers.backend)  # fails here and not in a worker, and fills their caches
            stack.enter_context(
                ray_session(workers.address, workers.verbose, num_cpus=workers.count, **WITHOUT_METRICS)
            )
            from raysys.distributed.batch import RayBatch

            blocks = RayBatch(job, workers.backend, workers.count, foreign, workers.verbose).run(job.left(journal))
        else:
            model = Model(job.bundle, workers.backend)
            blocks = (work(job.task, model, [essay]) for essay in job.left(journal))
        job.gather(stack.enter_context(closing(blocks)), journal, progress)


def tally(job: Job) -> str:
    summary = job.summary
    return (
        f"{summary.rows:,} rows: {summary.statuses['unscorable']:,} unscorable, {summary.flagged:,} flagged, "
        f"{summary.statuses['error']:,} errors. {summary.essays_a_second:.1f} essays a second once started."
    )


def written(job: Job, output: Path, *remarks: str) -> Written:
    return Written(output, job.summary.statuses, "\n".join([*remarks, tally(job), f"Wrote {output}"]))
