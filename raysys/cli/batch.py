"""What `score` and `mine` share: check everything, run on Ray, and sum up."""

from pathlib import Path
from typing import Any

import click

from raysys.api import Model
from raysys.batch.job import Job, Summary
from raysys.batch.tasks import Task
from raysys.bundle.store import load_bundle
from raysys.cli.display import notice, show_progress
from raysys.distributed.runtime import ray_session
from raysys.encoder.checkpoint import open_checkpoint
from raysys.encoder.runtime import Backend
from raysys.essays.readers import Source
from raysys.tracking import tracked

STARTER_NOTICE = (
    "Using the starter model, trained on PERSUADE 2.0 and the Argument Annotated Essays, which are for "
    "non-commercial research. Real grading needs `raysys train`."
)


def run_batch(
    task: Task,
    source: Source,
    output: Path,
    overwrite: bool,
    model: str | None,
    backend: Backend,
    workers: int | None,
    address: str | None,
    verbose: bool,
) -> None:
    bundle = load_bundle(model)
    job = Job(task, bundle, source, output, overwrite)
    if address:
        open_checkpoint(bundle.miner.settings.encoder)
    else:
        Model(bundle, backend)  # fails here and not in a worker, and fills the caches that workers read
    if model is None:
        notice(STARTER_NOTICE)

    with tracked(task.name) as run:
        settings: dict[str, Any] = {"backend": backend, "workers": workers, **vars(task)}
        run.describe(settings | {"data_hash": job.data_hash, "model_hash": bundle.manifest.hash})
        with ray_session(address, verbose, num_cpus=workers), show_progress(run) as progress:
            from raysys.distributed.batch import run_on_ray

            summary = job.write(run_on_ray(job, backend, workers, verbose), progress)
        figures = {
            "rows": summary.rows,
            "flagged": summary.flagged,
            "essays_a_second": summary.essays_a_second,
        }
        for name, value in (figures | {s: summary.statuses[s] for s in ("unscorable", "error")}).items():
            run.measure(name, value)
        click.echo(f"{_sentence(summary)}\nWrote {output}")
        if summary.statuses["error"]:
            raise click.ClickException(
                "Some rows have the status `error`. The fault is ours; please report it."
            )


def _sentence(summary: Summary) -> str:
    unscorable, errors = summary.statuses["unscorable"], summary.statuses["error"]
    return (
        f"{summary.rows:,} rows: {unscorable:,} unscorable, {summary.flagged:,} flagged, {errors:,} errors. "
        f"{summary.essays_a_second:.1f} essays a second once started."
    )
