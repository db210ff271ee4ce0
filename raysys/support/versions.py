"""The packages whose versions shape a score, and so must be the same for all of one run."""

from collections.abc import Mapping
from importlib.metadata import version

from raysys.support.errors import ClusterError


def scoring_versions() -> dict[str, str]:
    """The version of each such package, by name. ONNX Runtime's int8 arithmetic differs between its releases."""
    return {name: version(name) for name in ("raysys", "onnxruntime")}


def check_versions(drivers: Mapping[str, str]) -> None:
    """On a worker, raise `ClusterError` unless its versions are the driver's."""
    for name, here in scoring_versions().items():
        if here != drivers[name]:
            raise ClusterError(f"A worker has {name} {here}. Install {drivers[name]} on every node.")
