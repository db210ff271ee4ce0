"""From a labelled corpus to a saved miner: the reader from a table of spans, and otherwise paper A's."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from raysys.encoder.files import locate
from raysys.essays.corpus import Corpus, corpus_hash, read_corpus
from raysys.evaluation.miner import evaluate_miner
from raysys.mining.paper_a.encoder.checkpoint import open_checkpoint
from raysys.mining.paper_a.encoder.runtime import Encoder
from raysys.mining.paper_a.miner import TrainedMiner
from raysys.mining.paper_a.settings import MinerSettings
from raysys.mining.reader.miner import TrainedReader
from raysys.mining.settings import ReaderSettings
from raysys.model.manifest import MinerEntry
from raysys.model.store import Bundle, save_bundle
from raysys.support.arrays import nest
from raysys.support.errors import InputError
from raysys.support.files import text_hash
from raysys.support.machine import cores
from raysys.support.progress import Progress
from raysys.text.hashing import fingerprints
from raysys.training.paper_a import miner as paper_a
from raysys.training.reader import fit as reader
from raysys.training.reader.labelled import label_all
from raysys.training.reader.links import fit_links
from raysys.training.scorer.loop import alone
from raysys.training.scorer.make import clear_work, work_folder
from raysys.training.scorer.task import RECIPE
from raysys.training.vocabulary import make_vocabulary


def miner_settings(corpus: Corpus, values: Mapping[str, Any]) -> ReaderSettings | MinerSettings:
    return (ReaderSettings if corpus.has_elements else MinerSettings).checked(values)


def make_miner(
    corpus: Corpus,
    settings: ReaderSettings | MinerSettings,
    output: Path,
    overwrite: bool,
    progress: Progress,
    links: Path | None = None,
) -> Bundle:
    """A reader learns its links from the corpus `links`. If cut short, it goes on from its folder beside `output`."""
    trained: TrainedReader | TrainedMiner
    if isinstance(settings, ReaderSettings):
        trained = _reader(corpus, settings, links, work_folder(output), progress)
    elif links:
        raise InputError("This corpus has links of its own. Leave out --links.")
    else:
        trained = _paper_a(corpus, settings, progress)
    views = evaluate_miner(trained, corpus.test, progress) if corpus.test else {}
    entry = MinerEntry(
        settings=trained.settings,
        data_hash=corpus_hash(corpus.train),
        train_essays=len(corpus.train),
        test_essays=len(corpus.test),
        figures=views.get("elements") or views.get("exact", {}),
    )
    bundle = save_bundle(output, entry, None, {"miner": trained.weights}, overwrite)
    clear_work(work_folder(output))
    return bundle


def _reader(
    corpus: Corpus, settings: ReaderSettings, links: Path | None, work: Path, progress: Progress
) -> TrainedReader:
    reader.check_enough(sum(bool(essay.graph.elements) for essay in corpus.train))
    linking = nest("links", fit_links(read_corpus(links).train)) if links else {}
    settings = settings.model_copy(update={"encoder": settings.encoder and locate(settings.encoder)[0]})
    train, dev = (label_all(essays, settings, work, progress) for essays in (corpus.train, corpus.dev))
    train, dev = (train, dev) if dev else reader.hold_out(train, settings.seed)
    name = text_hash(
        [RECIPE, corpus_hash(corpus.train + corpus.dev), settings.model_dump_json(exclude={"data_note", "solver"})]
    )
    words = make_vocabulary([own.essay for own in train], settings.word_vectors, settings.seed)
    trained = reader.train_reader(name[:24], train, dev, words, settings, alone(work), progress)
    return replace(trained, weights=trained.weights | linking | {"seen": fingerprints(e.text for e in corpus.train)})


def _paper_a(corpus: Corpus, settings: MinerSettings, progress: Progress) -> TrainedMiner:
    paper_a.check_enough(corpus.train, settings.folds)
    encoder = Encoder(open_checkpoint(settings.encoder), threads=cores())
    examples = paper_a.encode_examples(corpus.train, encoder, progress, settings.augment)
    return paper_a.train_miner(examples, encoder.checkpoint, settings, progress)
