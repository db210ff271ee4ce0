"""What all work on a cluster shares: what its workers need, their share of it, and a line for when they fail."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import ray

from raysys.distributed.runtime import worker_environment
from raysys.encoder.files import EncoderSettings, encoder_bytes, encoder_files, keep_encoder
from raysys.support.errors import ClusterError, InputError, RaysysError
from raysys.support.versions import check_versions, scoring_versions

RETRIES = 2  # Ray Data's default is to try for ever

# Ray Data has no other spelling for these options yet; pyproject.toml keeps Ray below the release that removes this.
warnings.filterwarnings("ignore", "`ray_remote_args` is deprecated")


@dataclass(frozen=True)
class Equipment:
    """What each worker needs from the driver. The encoders' files travel through Ray's object store, so a node needs
    neither the hub nor the driver's disk."""

    encoders: tuple[tuple[EncoderSettings, ray.ObjectRef], ...]
    encoder_bytes: int
    versions: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, encoders: Iterable[EncoderSettings | None], joined: bool) -> "Equipment":
        """The equipment for these encoders. Their files are sent only if we `joined` another's cluster."""
        needed = list(dict.fromkeys(filter(None, encoders)))
        sent = tuple((encoder, ray.put(encoder_files(encoder))) for encoder in needed) if joined else ()
        return cls(sent, sum(map(encoder_bytes, needed)), tuple(scoring_versions().items()))

    def unpack(self) -> None:
        """On a worker, check its versions and put the encoders' files in its cache."""
        check_versions(dict(self.versions))
        for encoder, files in self.encoders:
            keep_encoder(encoder, partial(ray.get, files))


def remote_options(gpus: float = 0) -> dict[str, Any]:
    """Ray's options for a worker with one CPU, this share of a GPU, and no telemetry."""
    return {"num_cpus": 1, "num_gpus": gpus, "runtime_env": {"env_vars": worker_environment()}}


def quiet_ray_data(verbose: bool) -> None:
    """Switch off Ray Data's bars, and unless `verbose`, its notices and its checks."""
    import ray.data

    context = ray.data.DataContext.get_current()
    context.enable_progress_bars = False
    context.print_on_execution_start = verbose
    if not verbose:  # nobody reads what these find, and they run many times a second
        context.issue_detectors_config.detectors = []
        context.memory_usage_poll_interval_s = None


def root_cause(error: BaseException) -> BaseException:
    """The exception that a worker raised. Ray wraps it several times, in exceptions that also pass for its type."""
    while type(error).__module__.startswith("ray."):
        inner = getattr(error, "cause", None) or error.__cause__
        if not inner:
            break
        error = inner
    return error


@contextmanager
def explained(what: str, verbose: bool, kept: str = "") -> Iterator[None]:
    """Turn a failure on Ray into one of our errors, which says `what` failed and what was `kept` of the work.
    Another exception's message might quote an essay, so only ours is passed on."""
    try:
        yield
    except ray.exceptions.RayError as error:
        if verbose:
            raise
        cause = root_cause(error)
        if isinstance(cause, InputError):
            raise InputError(str(cause)) from None
        advice = cause if isinstance(cause, RaysysError) else "Run with --verbose to see why."
        raise ClusterError(f"{what} ({type(cause).__name__}). {advice} {kept}".strip()) from error
