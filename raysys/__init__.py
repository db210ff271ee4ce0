"""Score written exams with a network whose attention follows the essay's argument.

The names in `__all__` are the public Python interface. The modules below are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from raysys.graph import Component, Element, Graph, Relation, Span
from raysys.support.errors import ClusterError, InputError, ModelError, RaysysError
from raysys.support.privacy import disable_telemetry
from raysys.support.progress import Progress
from raysys.support.threads import let_idle_threads_sleep

if TYPE_CHECKING:
    from raysys.feedback.explanation import Explanation
    from raysys.feedback.notes import Note
    from raysys.model.pipeline import Model, load
    from raysys.model.results import Result, Results
    from raysys.workflows.appeal import Appeal, appeal
    from raysys.workflows.calibrate import calibrate
    from raysys.workflows.evaluate import Report, evaluate
    from raysys.workflows.merge import merge
    from raysys.workflows.mine import mine_file
    from raysys.workflows.running import Written
    from raysys.workflows.score import score_file
    from raysys.workflows.summary import summary
    from raysys.workflows.train import train

__all__ = [
    "Appeal",
    "ClusterError",
    "Component",
    "Element",
    "Explanation",
    "Graph",
    "InputError",
    "Model",
    "ModelError",
    "Note",
    "Progress",
    "RaysysError",
    "Relation",
    "Report",
    "Result",
    "Results",
    "Span",
    "Written",
    "appeal",
    "calibrate",
    "evaluate",
    "load",
    "merge",
    "mine_file",
    "score_file",
    "summary",
    "train",
]

_HOMES = {
    "feedback.explanation": ("Explanation",),
    "feedback.notes": ("Note",),
    "model.pipeline": ("Model", "load"),
    "model.results": ("Result", "Results"),
    "workflows.appeal": ("Appeal", "appeal"),
    "workflows.calibrate": ("calibrate",),
    "workflows.evaluate": ("Report", "evaluate"),
    "workflows.merge": ("merge",),
    "workflows.mine": ("mine_file",),
    "workflows.running": ("Written",),
    "workflows.score": ("score_file",),
    "workflows.summary": ("summary",),
    "workflows.train": ("train",),
}

disable_telemetry()
let_idle_threads_sleep()


def __getattr__(name: str) -> Any:
    """Import a name's code on first use, so that `raysys --help` is quick."""
    if name == "__version__":
        return import_module("importlib.metadata").version("raysys")
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"raysys.{module}"), name)
    raise AttributeError(f"module 'raysys' has no attribute {name!r}")
