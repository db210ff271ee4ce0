"""Score written exams with a network whose attention follows the essay's argument.

The names in `__all__` are the public Python interface. The modules below are internal.
"""

from typing import TYPE_CHECKING, Any

from raysys.graph import Component, Element, Graph, Relation, Span
from raysys.support.errors import RaysysError
from raysys.support.privacy import disable_telemetry

if TYPE_CHECKING:
    from raysys.model.pipeline import Model, Result, load

__all__ = ["Component", "Element", "Graph", "Model", "RaysysError", "Relation", "Result", "Span", "load"]

disable_telemetry()


def __getattr__(name: str) -> Any:
    """Import the model code on first use, so that `raysys --help` is quick."""
    if name == "__version__":
        from importlib.metadata import version

        return version("raysys")
    if name not in __all__:
        raise AttributeError(f"module 'raysys' has no attribute {name!r}")
    from raysys.model import pipeline

    return getattr(pipeline, name)
