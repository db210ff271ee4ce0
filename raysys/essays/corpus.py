"""Essays whose arguments people have labelled, from a folder of brat or CoNLL files."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from raysys.essays.brat import AnnotatedEssay, read_annotated, read_utf8
from raysys.essays.conll import read_conll
from raysys.support.errors import RaysysError
from raysys.support.files import text_hash

SPLIT_FILE = "train-test-split.csv"


@dataclass(frozen=True)
class Corpus:
    train: list[AnnotatedEssay]
    test: list[AnnotatedEssay]


def read_corpus(folder: Path) -> Corpus:
    """Set aside are the essays that a split file marks TEST, and those of a CoNLL file named `test`."""
    files = [folder] if folder.is_file() else sorted(p for p in folder.rglob("*") if not p.name.startswith("."))
    if brat := [path for path in files if path.suffix.lower() == ".ann"]:
        essays = [read_annotated(path) for path in brat]
        split = next((path for path in (folder / SPLIT_FILE, folder.parent / SPLIT_FILE) if path.exists()), None)
        rows = csv.reader(read_utf8(split).replace(";", ",").splitlines() if split else ())
        held_out = {row[0] for row in rows if row and row[-1].strip().lower() == "test"}
        return Corpus([e for e in essays if e.name not in held_out], [e for e in essays if e.name in held_out])
    corpus = Corpus([], [])
    for path in files:
        if path.suffix.lower() in (".conll", ".dat"):
            (corpus.test if path.stem.lower() == "test" else corpus.train).extend(read_conll(path))
    if not corpus.train + corpus.test:
        raise RaysysError(f"There is no .ann file in {folder}, and no CoNLL essay. Name an unpacked corpus.")
    return corpus


def corpus_hash(essays: Sequence[AnnotatedEssay]) -> str:
    return text_hash((essay.text, essay.graph.to_dict()) for essay in essays)
