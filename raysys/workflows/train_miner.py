"""`raysys train-miner`."""

from pathlib import Path

from raysys.essays.corpus import read_corpus
from raysys.model.manifest import Manifest
from raysys.model.store import check_destination
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.workflows import given


def train_miner(
    corpus: Path,
    output: given.Place,
    *,
    overwrite: bool = False,
    settings: given.Values = None,
    links: Path | None = None,
    progress: Progress = QUIET,
) -> Manifest:
    """Fit the reader on a table of labelled spans, or paper A's miner on a brat or CoNLL corpus, and save it."""
    essays = read_corpus(corpus)
    folder = given.path_of(output)
    for note in essays.notes:
        progress.notice(note)
    check_destination(folder, overwrite)

    # Only now, so that bad input is refused before torch is imported.
    from raysys.training.make_miner import make_miner, miner_settings

    chosen = miner_settings(essays, given.values_of(settings))
    with tracked("train-miner") as run, run.watching(progress) as watched:
        run.describe(chosen.model_dump())
        manifest = make_miner(essays, chosen, folder, overwrite, watched, links).manifest
        run.describe({"data_hash": manifest.miner.data_hash, "model_hash": manifest.hash})
        for name, value in manifest.miner.figures.items():
            run.measure(name, value)
    return manifest
