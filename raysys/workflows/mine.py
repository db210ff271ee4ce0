"""`raysys mine`."""

from raysys.batch.output import Output
from raysys.batch.tasks import MineTask
from raysys.encoder.exports import Backend
from raysys.mining.settings import Solver
from raysys.model.pipeline import Model
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.workflows import given
from raysys.workflows.running import Workers, Written, checked, pinned, record, running, written


def mine_file(
    data: given.Data,
    output: given.Place,
    *,
    overwrite: bool = False,
    rows_per_file: int | None = None,
    model: Model | given.Place | None = None,
    solver: Solver | None = None,
    id_column: str | None = None,
    text_column: str | None = None,
    encoding: str = "utf-8",
    sheet: str | None = None,
    keep: given.Names = (),
    backend: Backend = "onnx",
    workers: int | None = None,
    restart: bool = False,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
) -> Written:
    """Write every essay's argument graph: as a table, as pictures in `.html`, or as a `.brat` folder."""
    given.check_counts(rows_per_file=rows_per_file)
    where = Workers(backend, workers, address, verbose, restart)
    source = given.source_of(data, encoding, sheet, keep, id=id_column, text=text_column)
    destination = Output(given.path_of(output), overwrite, rows_per_file)
    with tracked("mine", destination.path.name) as run:
        task = MineTask()
        destination.check(task, source.path)
        model = pinned(model)
        bundle = given.bundle_of(model).solved_by(solver)
        bundle.check_mines()
        with (
            checked(task, bundle, source, destination, where, progress) as job,
            running(job, where, destination.path, run, progress),
        ):
            destination.write(job)
            record(job, destination, where, run, model)
    return written(job, destination.path)
