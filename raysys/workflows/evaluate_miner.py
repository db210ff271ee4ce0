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
    """A miner's figures. As text, it is what the command prints."""

    model: str  # its hash
    essays: int
    figures: dict[str, dict[str, float]]  # by view

    def __str__(self) -> str:
        lines = [f"The model {self.model} on {self.essays:,} essays."]
        for view, figures in self.figures.items():
            lines.append(_HEADINGS[view])
            lines += [f"  {name:<18} {value:.3f}" for name, value in figures.items()]
        return "\n".join(lines)


def evaluate_miner(
    corpus: Path, *, model: Model | given.Place | None = None, progress: Progress = QUIET
) -> MinerReport:
    """Measure a miner on a labelled corpus's test essays, or else its dev essays, or else all."""
    bundle = given.bundle_of(model)
    labelled = read_corpus(corpus)
    trained = bundle.miner
    if isinstance(trained, Absent):
        raise ModelError(NO_MINER)
    for note in labelled.notes:
        progress.notice(note)
    essays = labelled.test or labelled.dev or labelled.train
    if corpus_hash(essays) == bundle.manifest.miner.data_hash:
        progress.notice("The miner was trained on these essays, so the figures flatter it.")
    with tracked("evaluate-miner") as run:
        run.describe({"data_hash": corpus_hash(essays), "model_hash": bundle.manifest.hash})
        figures_by_view = miner.evaluate_miner(trained, essays, progress)
        for view, figures in figures_by_view.items():
            for name, value in figures.items():
                run.measure(f"{view}.{name}", value)
    return MinerReport(bundle.manifest.hash, len(essays), figures_by_view)
