"""How a finished model sees marked essays. Calibration and retraining both start from that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from raysys.encoder.exports import Backend
from raysys.model.formats import has_parts
from raysys.model.pipeline import Model, Submission
from raysys.model.store import Bundle
from raysys.scoring.argument.lexical import Profile
from raysys.support.arrays import Floats
from raysys.support.progress import Progress
from raysys.training.store import InMemory, Store, StoreFactory

_NO_PARTS = np.zeros((2, 0))


@dataclass(frozen=True)
class View:
    members: Floats  # [scores, (network, lexical)], on 0 to 1
    parts: Floats  # the score's `named_parts`; empty if the model has none
    flags: tuple[str, ...]
    profile: Profile | None  # None if the model has no lexical member, or is of format 1


def view_essays(
    bundle: Bundle,
    submissions: Sequence[Submission],
    progress: Progress,
    backend: Backend = "onnx",
    make_store: StoreFactory = InMemory,
) -> Store[View]:
    """Score each essay with the bundle, here or on a cluster, and keep what went into the score."""
    viewer = _Viewer(bundle, backend)
    return make_store(submissions).map(viewer, "Essays", progress, "gpu" if backend == "cuda" else "python")


@dataclass(frozen=True)
class _Viewer:
    """It opens the model on first use, so it can be sent to a worker."""

    bundle: Bundle
    backend: Backend

    @cached_property
    def _model(self) -> Model:
        return Model(self.bundle, self.backend)

    def __call__(self, essays: dict[int, Submission]) -> list[View]:
        submissions = list(essays.values())
        views = []
        for submission, doc in zip(submissions, self._model.assess(submissions), strict=True):
            assessment = doc.assessment
            parts = assessment.parts() if assessment.parts and has_parts(self.bundle) else _NO_PARTS
            views.append(View(assessment.members, parts, self._model.flags(doc, submission), assessment.profile))
        return views
