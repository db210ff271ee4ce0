"""Essays whose arguments people have labelled, from brat or CoNLL files or a table of spans."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from raysys.essays.brat import AnnotatedEssay, read_annotated, read_utf8
from raysys.essays.conll import read_conll
from raysys.essays.spans import read_spans
from raysys.essays.tables import SUFFIXES
from raysys.support.errors import InputError
from raysys.support.files import text_hash

SPLIT_FILE = "train-test-split.csv"


@dataclass(frozen=True)
class Corpus:
    train: list[AnnotatedEssay]
    test: list[AnnotatedEssay]
    dev: list[AnnotatedEssay] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the user should hear of how it was read

    @property
    def has_elements(self) -> bool:
        """And then it has no links."""
        return any(essay.graph.elements for essay in self.train + self.test + self.dev)


def read_corpus(folder: Path) -> Corpus:
    """Set aside are the essays that a split file or column marks TEST, and those of a CoNLL file named `test`."""
    files = [folder] if folder.is_file() else sorted(p for p in folder.rglob("*") if not p.name.startswith("."))
    if brat := [path for path in files if path.suffix.lower() == ".ann"]:
        essays = [read_annotated(path) for path in brat]
        split = next((path for path in (folder / SPLIT_FILE, folder.parent / SPLIT_FILE) if path.exists()), None)
        rows = csv.reader(read_utf8(split).replace(";", ",").splitlines() if split else ())
        held_out = {row[0] for row in rows if row and row[-1].strip().lower() == "test"}
        return Corpus([e for e in essays if e.name not in held_out], [e for e in essays if e.name in held_out])
    tables = {path.stem.lower(): path for path in files if path.suffix.lower() in SUFFIXES}
    if tables and (folder.is_file() or {"essays", "elements"} <= set(tables)):
        essays_file, elements_file = (folder, folder) if folder.is_file() else (tables["essays"], tables["elements"])
        notes: list[str] = []
        corpus = Corpus(**read_spans(essays_file, elements_file, notes), notes=notes)
        if not corpus.has_elements:
            raise InputError(f"{folder} marks no element. Give a row for each.")
        return corpus
    corpus = Corpus([], [])
    for path in files:
        if path.suffix.lower() in (".conll", ".dat"):
            (corpus.test if path.stem.lower() == "test" else corpus.train).extend(read_conll(path))
    if not corpus.train + corpus.test:
        raise InputError(
            f"There is no .ann file in {folder}, no CoNLL essay, and no tables named essays and elements. "
            "Name an unpacked corpus, or a table of spans."
        )
    return corpus


def corpus_hash(essays: Sequence[AnnotatedEssay]) -> str:
    """Stored miners know their training essays by this, so the newer lists count only if they are filled."""
    graphs = (
        {name: part for name, part in e.graph.to_dict().items() if part or name in ("components", "relations")}
        for e in essays
    )
    return text_hash(zip((essay.text for essay in essays), graphs, strict=True))
