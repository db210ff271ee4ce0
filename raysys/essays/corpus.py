"""Essays whose arguments people have labelled, from brat or CoNLL files or a table of spans."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from raysys.essays.brat import AnnotatedEssay, read_annotated
from raysys.essays.conll import read_conll
from raysys.essays.spans import read_spans
from raysys.essays.split import held_out_names
from raysys.essays.tables import SUFFIXES
from raysys.graph import Graph
from raysys.support.errors import InputError
from raysys.support.files import text_hash


@dataclass(frozen=True)
class Corpus:
    train: list[AnnotatedEssay]
    test: list[AnnotatedEssay]
    dev: list[AnnotatedEssay] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the user should hear of how it was read

    @property
    def has_elements(self) -> bool:
        """Whether it marks discourse elements. Such a corpus has no links."""
        return any(essay.graph.elements for essay in self.train + self.test + self.dev)


def read_corpus(folder: Path) -> Corpus:
    """The corpus in a folder or a file, be it brat, CoNLL or a table of spans.
    Its `test` essays are those that a split file or column marks TEST, or those of a CoNLL file named `test`."""
    if folder.is_file():
        files = [folder]
    else:
        files = sorted(path for path in folder.rglob("*") if not path.name.startswith("."))
    brat_files = [path for path in files if path.suffix.lower() == ".ann"]
    if brat_files:
        return _brat_corpus(folder, brat_files)
    tables = {path.stem.lower(): path for path in files if path.suffix.lower() in SUFFIXES}
    if tables and folder.is_file():
        return _span_corpus(folder, essays_file=folder, elements_file=folder)
    if "essays" in tables and "elements" in tables:
        return _span_corpus(folder, tables["essays"], tables["elements"])
    corpus = _conll_corpus([path for path in files if path.suffix.lower() in (".conll", ".dat")])
    if not corpus.train and not corpus.test:
        raise InputError(
            f"There is no .ann file in {folder}, no CoNLL essay, and no tables named essays and elements. "
            "Name an unpacked corpus, or a table of spans."
        )
    return corpus


def _brat_corpus(folder: Path, files: list[Path]) -> Corpus:
    essays = [read_annotated(path) for path in files]
    notes: list[str] = []
    held_out = held_out_names(folder, {essay.name for essay in essays}, notes)
    return Corpus(
        train=[essay for essay in essays if essay.name not in held_out],
        test=[essay for essay in essays if essay.name in held_out],
        notes=notes,
    )


def _span_corpus(folder: Path, essays_file: Path, elements_file: Path) -> Corpus:
    notes: list[str] = []
    corpus = Corpus(**read_spans(essays_file, elements_file, notes), notes=notes)
    if not corpus.has_elements:
        raise InputError(f"{folder} marks no element. Give a row for each.")
    return corpus


def _conll_corpus(files: list[Path]) -> Corpus:
    corpus = Corpus(train=[], test=[])
    for path in files:
        part = corpus.test if path.stem.lower() == "test" else corpus.train
        part.extend(read_conll(path))
    return corpus


def corpus_hash(essays: Sequence[AnnotatedEssay]) -> str:
    """A hash of these essays and their labels, by which a stored miner knows what it was trained on."""
    return text_hash((essay.text, _hashed_parts(essay.graph)) for essay in essays)


def _hashed_parts(graph: Graph) -> dict[str, object]:
    """The graph's lists that go into the hash: components and relations always, and any other only if it is filled."""
    return {name: part for name, part in graph.to_dict().items() if part or name in ("components", "relations")}
