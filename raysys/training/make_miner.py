"""From a labelled corpus to a saved miner: the reader from a table of spans, and otherwise paper A's."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from raysys.encoder.exports import weights_hash
from raysys.encoder.files import locate
from raysys.essays.corpus import Corpus, corpus_hash
from raysys.evaluation.miner import evaluate_miner
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.miner import TrainedMiner
from raysys.mining.paper_a.settings import MinerSettings
from raysys.mining.reader.miner import TrainedReader
from raysys.mining.settings import ReaderSettings
from raysys.model.manifest import MinerEntry
from raysys.model.store import Bundle, save_bundle
from raysys.support.arrays import Weights, nest
from raysys.support.errors import InputError
from raysys.support.files import text_hash
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.training.loop import RECIPE, alone
from raysys.training.paper_a import miner as paper_a
from raysys.training.reader.fit import check_enough, hold_out, train_reader
from raysys.training.reader.labelled import label_all, label_for_training
from raysys.training.reader.links import fit_links
from raysys.training.scorer.make import clear_work, work_folder
from raysys.training.vocabulary import make_vocabulary


def miner_settings(corpus: Corpus, values: Mapping[str, Any]) -> ReaderSettings | MinerSettings:
    """Check the values as settings of the kind of miner that this corpus can train."""
    return ReaderSettings.checked(values) if corpus.has_elements else MinerSettings.checked(values)


def make_miner(
    corpus: Corpus,
    settings: ReaderSettings | MinerSettings,
    output: Path,
    overwrite: bool,
    progress: Progress,
    links: Corpus | None = None,
    tuning: Weights | None = None,
    gpu: bool = False,
) -> Bundle:
    """Train a miner, measure it on the corpus's test essays, and save it as a bundle.

    A reader learns its links from the corpus `links`, and reads the encoder with the `tuning` that `tune_for_reader`
    gave. With `gpu` it learns on this machine's GPU. If it is cut short, it goes on from its folder beside `output`.
    """
    work = work_folder(output)
    trained: TrainedReader | TrainedMiner
    if isinstance(settings, ReaderSettings):
        trained = _train_reader(corpus, settings, links, tuning or {}, gpu, work, progress)
    elif links:
        raise InputError("This corpus has links of its own. Leave out --links.")
    else:
        trained = _train_paper_a(corpus, settings, progress)
    figures_by_view = evaluate_miner(trained, corpus.test, progress) if corpus.test else {}
    entry = MinerEntry(
        settings=trained.settings,
        data_hash=corpus_hash(corpus.train),
        train_essays=len(corpus.train),
        test_essays=len(corpus.test),
        figures=figures_by_view.get("elements") or figures_by_view.get("exact", {}),
    )
    bundle = save_bundle(output, entry, None, {"miner": trained.weights}, overwrite)
    clear_work(work)
    return bundle


def _train_reader(
    corpus: Corpus,
    settings: ReaderSettings,
    links: Corpus | None,
    tuning: Weights,
    gpu: bool,
    work: Path,
    progress: Progress,
) -> TrainedReader:
    """Train the reader on the corpus, with its link models and the fingerprints of the essays that it has seen."""
    check_enough(corpus.train)
    # First, since a fault in that corpus should not show only after the long part.
    link_weights = nest("links", fit_links(links.train)) if links else {}
    if settings.encoder:
        pinned_encoder, _ = locate(settings.encoder)
        settings = settings.model_copy(update={"encoder": pinned_encoder})

    train = label_for_training(corpus.train, settings, work, progress, tuning, "cuda" if gpu else "onnx")
    # The dev essays settle how outputs become elements, so they are encoded as most essays will be: on the CPU.
    dev = label_all(corpus.dev, settings, work, progress, tuning)
    if not dev:
        train, dev = hold_out(train, settings.seed)
    words = make_vocabulary([labelled.essay for labelled in train], settings.word_vectors, settings.seed)
    name = _run_name(corpus, settings, tuning)
    trained = train_reader(name, train, dev, words, settings, alone(work, gpu), progress)
    seen = fingerprints(essay.text for essay in corpus.train)
    return replace(trained, weights=trained.weights | link_weights | nest("tuning", tuning) | {"seen": seen})


def _run_name(corpus: Corpus, settings: ReaderSettings, tuning: Weights) -> str:
    """Hash all that shapes the reader's network, so that a run resumes only from its own checkpoints."""
    facts = [RECIPE, corpus_hash(corpus.train + corpus.dev), settings.model_dump_json(exclude={"data_note", "solver"})]
    facts.append(weights_hash(tuning))
    if settings.topic_swap:
        facts.append([essay.prompt for essay in corpus.train])  # they are no part of the corpus's hash
    return text_hash(facts)[:24]


def _train_paper_a(corpus: Corpus, settings: MinerSettings, progress: Progress) -> TrainedMiner:
    paper_a.check_enough(corpus.train, settings.folds)
    encoder = Encoder(open_checkpoint(settings.encoder), threads=cores())
    examples = paper_a.encode_examples(corpus.train, encoder, progress, settings.augment)
    return paper_a.train_miner(examples, encoder.checkpoint, settings, progress)
