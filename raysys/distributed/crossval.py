"""Spread the cells of a cross-validation over Ray, one CPU or GPU each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import ray

from raysys.distributed.runtime import worker_environment
from raysys.encoder.files import EncoderSettings, encoder_files, keep_encoder
from raysys.model.store import Bundle
from raysys.support.errors import ClusterError, RaysysError
from raysys.training.crossval import Cell
from raysys.training.preparation import Prepared
from raysys.training.scorer import Fitted


def _fit(
    cell: Cell, essays: Prepared, base: Bundle, files: dict[EncoderSettings, ray.ObjectRef], with_weights: bool
) -> Fitted:
    for encoder, reference in files.items():
        keep_encoder(encoder, partial(ray.get, reference))
    fitted = cell.fit(essays, base)
    return fitted if with_weights else replace(fitted, weights={})


def fit_cells(
    cells: Sequence[Cell], essays: Prepared, base: Bundle, with_weights: bool, joined: bool, verbose: bool
) -> Iterator[tuple[int, Fitted]]:
    """Each cell's place and result, as they finish. They share one encoder, and one copy of `essays` a node."""
    gpus, environment = int(cells[0].backend == "cuda"), {"env_vars": worker_environment()}
    remote = ray.remote(num_cpus=1, num_gpus=gpus, max_retries=2, runtime_env=environment)(_fit)
    shared, files = (ray.put(essays), ray.put(base)), {}
    if joined:  # other nodes need not have the driver's folders
        encoders = filter(None, {base.manifest.miner.settings.encoder, cells[0].settings.encoder})
        files = {encoder: ray.put(encoder_files(encoder)) for encoder in encoders}
        cells = [replace(cell, work=None) for cell in cells]
    waiting = {remote.remote(cell, *shared, files, with_weights): at for at, cell in enumerate(cells)}
    while waiting:
        (finished,), _ = ray.wait(list(waiting))
        try:
            yield waiting.pop(finished), ray.get(finished)
        except ray.exceptions.RayError as error:
            if verbose:
                raise
            cause = getattr(error, "cause", None) or error
            advice = cause if isinstance(cause, RaysysError) else "Run with --verbose to see why."
            raise ClusterError(f"A cell failed ({type(cause).__name__}). {advice} Finished cells are kept.") from error
