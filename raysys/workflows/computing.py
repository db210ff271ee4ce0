"""Where `train` and `train-miner` do their work: in this process, or on Ray."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from raysys.distributed.runtime import WITHOUT_METRICS, is_foreign, ray_session
from raysys.encoder.exports import Backend
from raysys.encoder.files import EncoderSettings
from raysys.support.errors import InputError

if TYPE_CHECKING:
    from raysys.training.scorer.make import Compute


@dataclass(frozen=True)
class Cluster:
    """The options that say where to train."""

    gpu: bool
    workers: int | None
    storage: str | None
    address: str | None
    verbose: bool

    @property
    def backend(self) -> Backend:
        return "cuda" if self.gpu else "onnx"

    def check_workers_fit(self, batch_size: int) -> None:
        """Refuse more workers than a batch has essays."""
        if self.workers and self.workers > batch_size:
            raise InputError(f"A batch has {batch_size} essays, so --workers can be no more. Raise batch_size.")

    @contextmanager
    def computing(self, work: Path, encoders: Callable[[], Sequence[EncoderSettings | None]]) -> Iterator["Compute"]:
        """Yield where the work is to be done: on Ray if the options ask for it, and else in this process.
        `encoders` returns those that Ray's workers will need."""
        from raysys.training.scorer.make import Compute

        if not self.workers and not self.address:
            yield Compute(self.backend)
            return
        needed = encoders()
        is_uri = self.storage and "://" in self.storage
        storage = str(self.storage if is_uri else Path(self.storage or work).resolve())
        joined = is_foreign(self.address)
        cpus = None if self.gpu else self.workers  # one GPU needs many cores to cut and mine the essays for it
        with ray_session(self.address, self.verbose, num_cpus=cpus, **WITHOUT_METRICS):
            from raysys.distributed.store import cluster_store_factory
            from raysys.distributed.train import OnRayTrain

            trainer = OnRayTrain(self.workers, self.gpu, storage, joined, self.verbose)
            yield Compute(self.backend, trainer, cluster_store_factory(needed, joined, self.verbose))
