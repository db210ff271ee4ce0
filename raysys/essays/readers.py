"""Stream essays from a table, from shards of one, or from documents in a folder or a ZIP."""

import codecs
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any
from zipfile import ZipFile

from raysys.essays import documents, tables
from raysys.essays.columns import Columns, cell_text
from raysys.essays.record import Essay, problem_with
from raysys.essays.tables import Rows
from raysys.support.errors import RaysysError
from raysys.support.locations import files_in, is_pattern, visible_in_order


@dataclass(frozen=True)
class Source:
    path: Path
    columns: Columns = field(default_factory=Columns)
    encoding: str = "utf-8"
    sheet: str | None = None

    def read(self, prompts: bool = False, scores: bool = False) -> Iterator[Essay]:
        """The prompt and score columns are looked for only if they are asked for."""
        rows = self.table()
        columns, header = self.columns, next(rows)
        text = columns.find("text", header, required=columns.needs_text)
        identifier = columns.find("id", header)
        prompt = columns.find("prompt", header) if prompts or columns.named.get("prompt") else None
        score = columns.find("score", header, required=True) if scores else None
        kept = columns.kept(header)
        for number, row in enumerate(rows, 1):
            cells: dict[int | None, Any] = dict(enumerate(row))
            problem = problem_with(cells.get(text))
            yield Essay(
                row=number,
                id=str(number) if identifier is None else cell_text(cells.get(identifier)),
                text="" if problem else cells[text],
                problem=problem,
                prompt=cell_text(cells.get(prompt)).strip() or None,
                score=cell_text(cells.get(score)).strip() or None,
                kept={name: cell_text(cells.get(at)) for name, at in kept.items()},
            )

    def table(self) -> Rows:
        """The header, then each row."""
        try:
            yield from self._rows()
        except OSError as error:
            cause = error.strerror or "it is damaged or out of reach"
            raise RaysysError(f"Cannot read {error.filename or self.path}: {cause}. Check it.") from error

    def _rows(self) -> Rows:
        path, suffix = self.path, self.path.suffix.lower()
        try:
            encoding = "utf-8-sig" if codecs.lookup(self.encoding).name == "utf-8" else self.encoding
        except LookupError as error:
            raise RaysysError(f"{self.encoding!r} is no encoding. {documents.ENCODING_CURE}.") from error
        if path.is_dir() or is_pattern(path):
            return self._read_files(files_in(path), encoding)
        if not path.exists():
            raise RaysysError(f"{path} does not exist. Check the path.")
        if suffix in (*tables.SUFFIXES, ".txt"):  # a spreadsheet saves tab-separated text as .txt
            return tables.read_table(path, self.columns, encoding, self.sheet)
        if suffix == ".zip":
            return _read_zip(path, encoding)
        if suffix in documents.SUFFIXES:
            return self._read_files({path.name: path}, encoding)
        raise RaysysError(
            f"Cannot read {path}. Give a .csv, .tsv, .jsonl, .parquet, .xlsx, .docx, .html or .zip file, or a folder."
        )

    def _read_files(self, files: Mapping[str, Path], encoding: str) -> Rows:
        shards = {name: path for name, path in files.items() if path.name != "_SUCCESS"}
        if shards and all(path.suffix.lower() in tables.SUFFIXES for path in shards.values()):
            return tables.read_shards(shards, self.columns, encoding, self.sheet)
        return _read_documents({name: partial(_open, path) for name, path in files.items()}, self.path, encoding)


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _read_zip(path: Path, encoding: str) -> Rows:
    try:
        with path.open("rb") as file, ZipFile(file) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            named = {member.filename.replace("\\", "/").removeprefix("./"): member for member in members}
            if len(named) < len(members):
                raise RaysysError(f"{path} holds two files of one name. Unpack it, keeping both, and give the folder.")
            names = visible_in_order(list(named))
            yield from _read_documents({name: partial(archive.open, named[name]) for name in names}, path, encoding)
    except documents.DAMAGE as error:
        raise RaysysError(f"{path} is not a whole ZIP file. Download it again.") from error


def _read_documents(openers: Mapping[str, Callable[[], IO[bytes]]], place: Path, encoding: str) -> Rows:
    """Every file is a row, so that an essay in another format is noticed and not lost."""
    sheets = [name for name in openers if name.lower().endswith(tables.SUFFIXES)]
    if sheets and 2 * len(sheets) >= len(openers):
        raise RaysysError(
            f"{place} holds tables, such as {sheets[0]!r}, in a ZIP or beside other files. "
            "Unpack it if need be, and name either the tables or the essays with a pattern such as 'folder/*.csv'."
        )
    yield ["id", "text"]
    stems = Counter(name.rpartition(".")[0] for name in openers)
    for name, open_file in openers.items():
        stem, suffix = name.rpartition(".")[0], PurePosixPath(name).suffix.lower()
        identifier = stem if suffix in documents.SUFFIXES and stems[stem] == 1 else name
        yield [identifier, documents.read_document(open_file, suffix, encoding)]
