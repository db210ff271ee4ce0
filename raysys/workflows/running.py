"""What the workflows that run a model over many essays share: choose where it runs, record it, and sum up."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from raysys.batch.columns import read_results
from raysys.batch.forecast import CHARACTERS_A_WORD, ray_pays, seconds_a_word
from raysys.batch.job import Job
from raysys.batch.output import Output
from raysys.batch.record import model_location, options_of, registry_version, write_record
from raysys.batch.runner import Runner
from raysys.batch.tasks import Task
from raysys.batch.work_folder import has_unfinished_run, open_journal
from raysys.distributed.runtime import WITHOUT_METRICS, is_foreign, ray_session
from raysys.encoder.exports import Backend
from raysys.encoder.files import locate
from raysys.essays.pieces import absolute, files_for_workers, is_large
from raysys.essays.readers import Source
from raysys.model.pipeline import Model
from raysys.model.store import STARTER_NOTICE, Bundle, is_starter
from raysys.support.errors import ModelError
from raysys.support.files import text_hash
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.tracking import Run
from raysys.tracking.registry import pinned_uri
from raysys.workflows.given import Place, check_counts

_FEW_ROWS = 100  # Ray takes longer to start than any model takes on these


@dataclass(frozen=True)
class Workers:
    """Where and how the user wants a batch to run."""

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
        """Read the table back as a data frame."""
        import pandas

        types, rows = read_results(Source(self.path))
        return pandas.DataFrame(rows, columns=list(types))


@contextmanager
def checked(
    task: Task, bundle: Bundle, source: Source, output: Output, workers: Workers, progress: Progress
) -> Iterator[Job]:
    """Give the job, with its whole input checked: by workers if it is large, and otherwise before any Ray starts."""
    with ExitStack() as stack:
        runner = None
        if is_large(source) and _should_use_ray(workers):
            runner = stack.enter_context(_ray_runner(task, bundle, source, output.path, workers, progress))
        job = Job(task, bundle, source, runner)
        output.check_room_for(job)
        yield job


@contextmanager
def running(job: Job, workers: Workers, output: Path, run: Run, progress: Progress) -> Iterator[None]:
    """Do the job, or what is left of it. The block then reads its rows, and writes them to `output`."""
    run.describe({"backend": workers.backend, "workers": workers.count})
    run.describe({"data_hash": job.data_hash, "model_hash": job.bundle.manifest.hash})
    was_cut_short = has_unfinished_run(output) and not workers.restart
    with open_journal(output, job.identity(workers.backend), workers.restart) as journal, ExitStack() as stack:
        if is_starter(job.bundle):
            progress.notice(STARTER_NOTICE)
        rows_left = job.rows_left(journal)
        if rows_left and not job.runner.uses_ray:
            job.runner = Runner(workers.backend)
            if _should_use_ray(workers, job, was_cut_short):
                ray_runner = _ray_runner(job.task, job.bundle, job.source, output, workers, progress)
                job.runner = stack.enter_context(ray_runner)
        run.describe({"ray": job.runner.uses_ray})
        run.in_background = not job.runner.uses_ray
        job.run(journal, rows_left, progress)
        for line in job.skipped.lines():
            progress.finding(line)

        yield

        statuses = job.tally.statuses
        run.measure("rows", statuses.total())
        run.measure("unscorable", statuses["unscorable"])
        run.measure("error", statuses["error"])
        run.measure("flagged", job.tally.flagged)
        run.measure("essays_a_second", job.summary.essays_a_second)
        if statuses["error"]:  # raised here, so that the journal is kept
            progress.finding(written(job, output).summary if output.exists() else tally(job))
            raise ModelError(
                "Some rows have the status `error`. The fault is ours; please report it. "
                "The same command with --overwrite tries only those rows again."
            )


def _should_use_ray(workers: Workers, job: Job | None = None, was_cut_short: bool = False) -> bool:
    """Decide whether a batch goes to Ray; only this decides it. With no `job`, its input is large and not yet read."""
    if workers.address or workers.count:
        return True
    if job and job.count <= _FEW_ROWS:
        return False
    # The last run may have been cut short by an essay that crashes its process. On Ray that kills only a worker.
    if was_cut_short or is_foreign(None):
        return True
    if cores() == 1:
        return False
    if job is None:
        return True
    models = [job.runner.model_of(job.bundle), *(Model(other, workers.backend) for other in job.task.other_bundles)]
    return ray_pays(job.characters / CHARACTERS_A_WORD * sum(map(seconds_a_word, models)), cores())


@contextmanager
def _ray_runner(
    task: Task, bundle: Bundle, source: Source, output: Path, workers: Workers, progress: Progress
) -> Iterator[Runner]:
    """Start or join Ray. Its workers read and write for themselves if they can, and otherwise only score."""
    bundles = [bundle, *task.other_bundles]
    joined = is_foreign(workers.address)
    for needed in bundles:
        if joined:
            for encoder in needed.encoders:
                locate(encoder)
        else:
            Model(needed, workers.backend)  # fails here and not in a worker, and fills their caches
    with ray_session(workers.address, workers.verbose, num_cpus=workers.count, **WITHOUT_METRICS):
        from raysys.distributed.batch import PoolRunner
        from raysys.distributed.sharded import ShardedRunner, is_shared
        from raysys.distributed.worker import Pool

        pool = Pool.of(bundles, workers.backend, workers.count, joined, workers.verbose)
        files = files_for_workers(source)
        if files and is_shared(absolute(files[0]), absolute(output)):
            yield ShardedRunner(pool)
            return
        if files:
            progress.notice("The workers cannot reach the input or the output, so this machine reads and writes.")
        yield PoolRunner(pool)


def pinned(model: Model | Place | None) -> Model | Place | None:
    """The model, with a registry's alias replaced by the version that it means now, since an alias may be moved."""
    return pinned_uri(model) if isinstance(model, str) else model


def record(
    job: Job, output: Output, workers: Workers, run: Run, model: Model | Place | None, **more_options: Any
) -> None:
    """Record what shaped a written output, beside it and in MLflow. `more_options` are those that the job lacks."""
    options = options_of(job) | more_options
    options |= {"model": model_location(model, output.path), "rows_per_file": output.rows_per_file}
    write_record(job, output.path, workers.backend, options)
    if options.get("prompt_text"):  # an exam's text stays out of the shared store
        options["prompt_text"] = text_hash([options["prompt_text"]])
    run.describe(options | {"registry_version": registry_version(options)})


def tally(job: Job) -> str:
    """The line that sums up a batch."""
    statuses = job.tally.statuses
    return (
        f"{statuses.total():,} rows: {statuses['unscorable']:,} unscorable, {job.tally.flagged:,} flagged, "
        f"{statuses['error']:,} errors. {job.summary.essays_a_second:.1f} essays a second once started."
    )


def written(job: Job, output: Path, *remarks: str) -> Written:
    """What a workflow returns for a batch: the `remarks`, the tally, and where the rows are."""
    return Written(output, job.tally.statuses, "\n".join([*remarks, tally(job), f"Wrote {output}"]))
