"""Stream essays from a table, from shards of one, from a data frame, or from documents in a folder or a ZIP."""

import codecs
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

from raysys.essays import documents, tables
from raysys.essays.archive import Openers, open_archive
from raysys.essays.columns import Columns, cell_text, column_label, is_blank, is_recognised
from raysys.essays.frames import read_frame
from raysys.essays.names import NameColumns
from raysys.essays.record import ENCODING_CURE, Document, Essay, Unreadable, contents_of
from raysys.essays.skipped import HIDDEN_FILES, Skipped
from raysys.essays.tables import Rows
from raysys.essays.writers import SUCCESS
from raysys.support.errors import InputError
from raysys.support.locations import files_in, is_pattern, visible_in_order

OTHER_LONG_TEXT = "other columns of long text"
_LONG_TEXT = 200  # characters
Roles = Mapping[str, int | None]  # the column of the text, the id, the prompt and the score, from 0


@dataclass(frozen=True)
class Source:
    """Where essays are, and how to read them."""

    path: Path
    columns: Columns = field(default_factory=Columns)
    encoding: str = "utf-8"
    sheet: str | None = None
    frame: Any = field(default=None, compare=False, repr=False)  # if there is one, `path` only names it in messages

    def read(self, prompts: bool = False, scores: bool = False, skipped: Skipped | None = None) -> Iterator[Essay]:
        """Yield each essay. The prompt and score columns are looked for only if they are asked for.
        Once the last essay is read, `skipped` names all that got no row."""
        skipped = skipped or Skipped()
        rows = self.table(skipped)
        header = next(rows)
        first = list(islice(rows, 1))
        yield from self.essays_in(chain(first, rows), header, self.find_roles(header, first, prompts, scores), skipped)

    def essays_in(self, rows: Rows, header: Sequence[str], roles: Roles, skipped: Skipped) -> Iterator[Essay]:
        """Yield an essay for each row under the header, numbered from 1."""
        kept = self.columns.kept(header)
        people = NameColumns.find(header, self.columns, roles["text"])
        if roles["text"] is not None and self.columns.is_numbered("text", header) and not is_recognised(header):
            skipped.add("rows taken for a header", "the first, which is an essay if the file has no header")
        accounted = {*roles.values(), *kept.values()}
        for number, row in enumerate(rows, 1):
            cells: dict[int | None, Any] = dict(enumerate(row))
            for column, cell in enumerate(row if self.columns.needs_text else ()):
                if column not in accounted and isinstance(cell, str) and len(cell) > _LONG_TEXT:
                    accounted.add(column)
                    skipped.add(OTHER_LONG_TEXT, column_label(header, column))
            text_cell = cells.get(roles["text"])
            contents = contents_of(text_cell, self.encoding)
            document = contents if isinstance(contents, Document) else Document("")
            yield Essay(
                row=number,
                id=str(number) if roles["id"] is None else cell_text(cells.get(roles["id"])),
                text=document.text,
                problem=contents.reason if isinstance(contents, Unreadable) else None,
                prompt=cell_text(cells.get(roles["prompt"])).strip() or None,
                score=cell_text(cells.get(roles["score"])).strip() or None,
                kept={name: cell_text(cells.get(column)) for name, column in kept.items()},
                flags=document.flags,
                left_out=document.left_out,
                name=people.name_in(cells),
                email=people.email_in(cells),
                is_file=isinstance(text_cell, Document | Unreadable),
            )

    def column_names(self, prompts: bool) -> dict[str, str | None]:
        """Return, by role, the heading of the column that `read` uses."""
        header, *first = islice(self.table(), 2)
        roles = self.find_roles(header, first, prompts, scores=False)
        return {role: None if column is None else header[column] for role, column in roles.items()}

    def table(self, skipped: Skipped | None = None) -> Rows:
        """Yield the header, then each row."""
        with reading(self.path):
            yield from self._rows(skipped or Skipped())

    def find_roles(
        self, header: Sequence[str], first: list[Sequence[Any]], prompts: bool, scores: bool
    ) -> dict[str, int | None]:
        """Return the column of each role, or None. `first` holds the first row, if there is one.

        `prompts` and `scores` say whether to look for those columns."""
        columns = self.columns
        text = columns.find("text", header, required=columns.needs_text)
        identifier = columns.find("id", header)
        # Moodle exports its ID number column even where nobody has one.
        if identifier is not None and not columns.named.get("id"):
            rows = chain(first, islice(self.table(), 2, None))
            if all(is_blank(cell) for row in rows for cell in row[identifier : identifier + 1]):
                identifier = None
        return {
            "text": text,
            "id": identifier,
            "prompt": columns.find("prompt", header) if prompts or columns.named.get("prompt") else None,
            "score": columns.find("score", header, required=True) if scores else None,
        }

    def codec(self) -> str:
        """Return the name of the codec to read with. For UTF-8 it is the one that drops a byte-order mark."""
        try:
            "".encode(self.encoding)  # some codecs, such as hex, are not for text
            return "utf-8-sig" if codecs.lookup(self.encoding).name == "utf-8" else self.encoding
        except LookupError as error:
            raise InputError(f"{self.encoding!r} is no encoding. {ENCODING_CURE}.") from error

    def _rows(self, skipped: Skipped) -> Rows:
        """Choose the reader by the kind of input, and return its header and rows."""
        if self.frame is not None:
            return read_frame(self.frame)
        path = self.path
        suffix = path.suffix.lower()
        encoding = self.codec()
        if path.is_dir() or is_pattern(path):
            return self._read_files(files_in(path, partial(note_hidden, skipped)), encoding, skipped)
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path.")
        if suffix in (*tables.SUFFIXES, ".txt"):  # a spreadsheet saves tab-separated text as .txt
            return tables.read_table(path, self.columns, encoding, self.sheet, skipped)
        if suffix == ".zip":
            return _read_zip(path, encoding, skipped)
        if suffix in documents.SUFFIXES:
            return self._read_files({path.name: path}, encoding, skipped)
        raise InputError(
            f"Cannot read {path}. Give a .csv, .tsv, .jsonl, .parquet, .xlsx, .docx, .odt, .pdf, .html or .zip file, "
            "or a folder. Save an .xls or .ods workbook as .xlsx first."
        )

    def _read_files(self, files: Mapping[str, Path], encoding: str, skipped: Skipped) -> Rows:
        """Read several files as the shards of one table, or else as one essay each."""
        shards = tables_among(files, skipped)
        if shards:
            return tables.read_shards(shards, self.columns, encoding, self.sheet, skipped)
        return _read_documents({name: partial(open_bytes, path) for name, path in files.items()}, self.path, encoding)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn a fault of the disk or the store into a message that names the file."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or "it is damaged or out of reach"
        raise InputError(f"Cannot read {error.filename or path}: {cause}. Check it.") from error


def tables_among(files: Mapping[str, Path], skipped: Skipped) -> dict[str, Path]:
    """Return the files if all are tables, and otherwise none.
    What Spark and its like keep beside their tables does not count."""
    shards = {name: path for name, path in files.items() if not _is_bookkeeping(name)}
    if not all(path.suffix.lower() in tables.SUFFIXES for path in shards.values()):
        return {}
    for name in files:
        if shards and name not in shards and files[name].name != SUCCESS:
            note_hidden(skipped, name)
    return shards


def _is_bookkeeping(name: str) -> bool:
    """Whether a program keeps this file for itself, as Spark does `_committed_1` and all of `_temporary/`.
    A person's `_late.csv` is not."""
    *folders, file = name.split("/")
    is_for_people = file.lower().endswith((*tables.SUFFIXES, *documents.SUFFIXES)) and not file.endswith(".parquet")
    in_work_folder = any(folder.startswith("_") and "=" not in folder for folder in folders)
    return (in_work_folder and not file.lower().endswith(documents.SUFFIXES)) or (file[0] == "_" and not is_for_people)


def open_bytes(path: Path) -> IO[bytes]:
    return path.open("rb")


def note_hidden(skipped: Skipped, name: str) -> None:
    """Record in `skipped` that this hidden or system file was not read."""
    skipped.add(HIDDEN_FILES, repr(name))


def _read_zip(path: Path, encoding: str, skipped: Skipped) -> Rows:
    with open_archive(path) as openers:
        names = visible_in_order(list(openers), partial(note_hidden, skipped))
        yield from _read_documents({name: openers[name] for name in names}, path, encoding)


def _read_documents(openers: Openers, place: Path, encoding: str) -> Rows:
    """Yield a header, and each file's id and contents.
    Every file is a row, so that an essay in another format is noticed and not lost."""
    identifiers = document_ids(list(openers), place)
    yield ["id", "text"]
    for identifier, (name, open_file) in zip(identifiers, openers.items(), strict=True):
        yield [identifier, documents.read_document(open_file, PurePosixPath(name).suffix.lower(), encoding)]


def document_ids(names: Sequence[str], place: Path) -> list[str]:
    """Return each file's id: its path, without the suffix unless two files would then share it."""
    sheets = [name for name in names if name.lower().endswith(tables.SUFFIXES)]
    if sheets and 2 * len(sheets) >= len(names):
        raise InputError(
            f"{place} holds tables, such as {sheets[0]!r}, in a ZIP or beside other files. "
            "Unpack it if need be, and name either the tables or the essays with a pattern such as 'folder/*.csv'."
        )
    stems = [name.rpartition(".")[0] for name in names]
    uses = Counter([*stems, *names])
    known = (PurePosixPath(name).suffix.lower() in documents.SUFFIXES for name in names)
    return [
        stem if is_known and uses[stem] == 1 else name for name, stem, is_known in zip(names, stems, known, strict=True)
    ]
