"""`raysys train-miner`."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from raysys.distributed.runtime import is_foreign
from raysys.encoder.files import locate
from raysys.essays.corpus import Corpus, read_corpus
from raysys.mining.settings import ReaderSettings
from raysys.model.manifest import Manifest
from raysys.model.store import check_destination
from raysys.support.arrays import Weights
from raysys.support.errors import InputError
from raysys.support.progress import QUIET, Progress
from raysys.tracking import tracked
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.splits import TRAIN
from raysys.workflows import given
from raysys.workflows.computing import Cluster
from raysys.workflows.scored import Scored


def train_miner(
    corpus: Path,
    output: given.Place,
    *,
    overwrite: bool = False,
    settings: given.Values = None,
    links: Path | None = None,
    tune_encoder: bool = False,
    marks: given.Data | None = None,
    score_column: given.Names = (),
    gpu: bool = False,
    workers: int | None = None,
    storage: str | None = None,
    address: str | None = None,
    verbose: bool = False,
    progress: Progress = QUIET,
) -> Manifest:
    """Fit the reader on a table of labelled spans, or paper A's miner on a brat or CoNLL corpus, and save it."""
    essays = read_corpus(corpus)
    linked = read_corpus(links) if links else None
    folder = given.path_of(output)
    for note in essays.notes:
        progress.notice(note)
    check_destination(folder, overwrite)
    if tune_encoder and not essays.has_elements:
        raise InputError("--tune-encoder needs a table of labelled spans. Leave it out.")

    # Only now, so that bad input is refused before torch is imported.
    from raysys.encoder.devices import torch_device
    from raysys.training.make_miner import make_miner, miner_settings
    from raysys.training.reader.links import fit_links

    values = given.values_of(settings)
    if tune_encoder:
        values = values | {"tune_encoder": True}
    chosen = miner_settings(essays, values)
    is_tuned = isinstance(chosen, ReaderSettings) and chosen.tune_encoder
    if not is_tuned and (marks is not None or workers or storage or (gpu and address)):
        raise InputError(
            "--marks, --workers, --storage and a cluster's GPUs serve only to tune the encoder. Add --tune-encoder."
        )
    if gpu and not essays.has_elements:
        raise InputError("--gpu needs a table of labelled spans. Leave it out.")
    has_gpu_here = gpu and not is_foreign(address)  # the driver of a cluster needs none
    torch_device(has_gpu_here)  # or a missing GPU would show only once every essay is cut
    if score_column and marks is None:
        raise InputError("--score-column names a column of --marks. Give that file too.")
    marked = None if marks is None else _all_for_training(Scored(marks, progress, score_column=score_column))

    with tracked("train-miner") as run, run.watching(progress) as watched:
        run.describe(chosen.model_dump())
        tuning = {}
        if isinstance(chosen, ReaderSettings) and is_tuned:
            if linked:
                fit_links(linked.train)  # so that a fault in that corpus does not show only after the tuning
            tuning = _tune(essays, marked, chosen, Cluster(gpu, workers, storage, address, verbose), folder, watched)
        manifest = make_miner(essays, chosen, folder, overwrite, watched, linked, tuning, has_gpu_here).manifest
        run.describe({"data_hash": manifest.miner.data_hash, "model_hash": manifest.hash})
        for name, value in manifest.miner.figures.items():
            run.measure(name, value)
    return manifest


def _all_for_training(scored: Scored) -> Dataset:
    """Read and check the scored essays. None is held out, since no score is given for them."""
    marked = scored.gather(scored.settings({}))
    return replace(marked, split=np.full(len(marked.texts), TRAIN))


def _tune(
    essays: Corpus, marked: Dataset | None, settings: ReaderSettings, cluster: Cluster, output: Path, progress: Progress
) -> Weights:
    """Tune the reader's encoder where the options say, and return its difference from the pretrained weights."""
    from raysys.training.loop import alone
    from raysys.training.scorer.make import work_folder
    from raysys.training.tuning.for_reader import tune_for_reader

    assert settings.encoder is not None
    cluster.check_workers_fit(settings.batch_size)
    encoder, _ = locate(settings.encoder)
    pinned = settings.model_copy(update={"encoder": encoder})
    work = work_folder(output)
    with cluster.computing(work, lambda: [encoder]) as compute:
        trainer = compute.trainer or alone(work, cluster.gpu)
        return tune_for_reader(essays, marked, pinned, trainer, progress)
