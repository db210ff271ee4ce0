"""Record runs in MLflow: settings, hashes, figures and reports, and never an essay or an id."""

from raysys.tracking.run import Run, tracked

__all__ = ["Run", "tracked"]
