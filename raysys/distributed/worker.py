"""What runs on the cluster in a batch. All that it needs comes through Ray's object store."""

import json
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import version

import pyarrow as pa
import ray

from raysys.batch.job import Block, work
from raysys.batch.tasks import Task
from raysys.encoder.exports import Backend
from raysys.encoder.files import keep_encoder
from raysys.essays.record import Essay
from raysys.model.pipeline import Model
from raysys.support.errors import ClusterError


@dataclass(frozen=True)
class Shipment:
    bundle: ray.ObjectRef
    encoder_files: tuple[ray.ObjectRef, ...] | None  # None when the workers are on the driver's machine
    backend: Backend
    raysys_version: str


@lru_cache(maxsize=1)
def _model(shipment: Shipment) -> Model:
    if version("raysys") != shipment.raysys_version:
        raise ClusterError(f"A worker has raysys {version('raysys')}. Install {shipment.raysys_version} on every node.")
    bundle = ray.get(shipment.bundle)
    if shipment.encoder_files is not None:
        for encoder, files in zip(bundle.encoders, shipment.encoder_files, strict=True):
            keep_encoder(encoder, partial(ray.get, files))
    return Model(bundle, shipment.backend, threads=1)


def work_on(task: Task, shipment: Shipment, essays: list[Essay]) -> Block:
    return work(task, _model(shipment), essays, ray.get_runtime_context().get_node_id()[:12])


class Worker:
    def __init__(self, task: Task, shipment: Shipment) -> None:
        self._task, self._shipment = task, shipment
        _model(shipment)

    def __call__(self, table: pa.Table) -> pa.Table:
        blocks = ([Essay(**fields) for fields in json.loads(cell)] for cell in table["json"].to_pylist())
        return as_table([vars(work_on(self._task, self._shipment, essays)) for essays in blocks])


def as_table(values: list[object]) -> pa.Table:
    """One row a block, so that a block stays whole however Ray batches rows."""
    return pa.table({"json": [json.dumps(value) for value in values]})
