"""`raysys evaluate-miner`."""

from dataclasses import dataclass
from pathlib import Path

from raysys.essays.corpus import corpus_hash, read_corpus
from raysys.evaluation import miner
from raysys.model.pipeline import Model
from raysys.model.store import NO_MINER, Absent
from raysys.support.errors import ModelError
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.workflows import given

_HEADINGS = {
    "elements": "From raw text, elements that overlap by half",
    "effectiveness": "From the labelled elements, their effectiveness",
    "exact": "From raw text, exact spans",
    "half_overlap": "From raw text, spans that overlap by half",
    "given_spans": "From the labelled spans, by class",
}


@dataclass(frozen=True)
class MinerReport:
    model: str
    essays: int
    figures: dict[str, dict[str, float]]  # by view

    def __str__(self) -> str:
        lines = [f"The model {self.model} on {self.essays:,} essays."]
        for view, own in self.figures.items():
            lines += [_HEADINGS[view], *(f"  {name:<18} {value:.3f}" for name, value in own.items())]
        return "\n".join(lines)


def evaluate_miner(
    corpus: Path, *, model: Model | given.Place | None = None, progress: Progress = QUIET
) -> MinerReport:
    """On a labelled corpus's test essays, or else its dev essays, or else all."""
    bundle, labelled = given.bundle_of(model), read_corpus(corpus)
    if isinstance(trained := bundle.miner, Absent):
        raise ModelError(NO_MINER)
    for note in labelled.notes:
        progress.notice(note)
    essays = labelled.test or labelled.dev or labelled.train
    if corpus_hash(essays) == bundle.manifest.miner.data_hash:
        progress.notice("The miner was trained on these essays, so the figures flatter it.")
    with tracked("evaluate-miner") as run:
        run.describe({"data_hash": corpus_hash(essays), "model_hash": bundle.manifest.hash})
        figures = miner.evaluate_miner(trained, essays, progress)
        for view, own in figures.items():
            for name, value in own.items():
                run.measure(f"{view}.{name}", value)
    return MinerReport(bundle.manifest.hash, len(essays), figures)
