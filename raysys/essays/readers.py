"""Stream essays from a table or a folder. Each format yields its header and then its rows."""

import codecs
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from raysys.errors import RaysysError
from raysys.essays.columns import Columns, cell_text, is_blank
from raysys.essays.delimited import read_delimited
from raysys.essays.record import Essay, Unreadable, problem_with

Rows = Iterator[Sequence[Any]]
_ENCODING_CURE = "Name its encoding with --encoding, such as cp1252 or utf-16"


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
        """The header, then each row that is not mere spacing."""
        try:
            rows = self._rows()
            yield (header := next(rows))
            # In a table of one column, a blank cell is a blank essay.
            yield from (row for row in rows if not all(map(is_blank, row)) or len(row) == len(header) == 1)
        except UnicodeError as error:
            raise RaysysError(f"{self.path} is not {self.encoding} text. {_ENCODING_CURE}.") from error
        except OSError as error:
            raise RaysysError(f"Cannot read {self.path}: {error.strerror or 'it is damaged'}. Check it.") from error

    def _rows(self) -> Rows:
        path, suffix = self.path, self.path.suffix.lower()
        try:
            encoding = "utf-8-sig" if codecs.lookup(self.encoding).name == "utf-8" else self.encoding
        except LookupError as error:
            raise RaysysError(f"{self.encoding!r} is no encoding. {_ENCODING_CURE}.") from error
        if not path.exists():
            raise RaysysError(f"{path} does not exist. Check the path.")
        if path.is_dir():
            return _read_folder(path, encoding)
        if suffix in (".csv", ".tsv", ".tab", ".txt"):
            return read_delimited(path, self.columns, encoding)
        if suffix in (".jsonl", ".ndjson"):
            return _read_json_lines(path, encoding)
        if suffix == ".parquet":
            return _read_parquet(path)
        if suffix in (".xlsx", ".xlsm"):
            from raysys.essays.workbook import read_workbook

            return read_workbook(path, self.columns, self.sheet)
        raise RaysysError(f"Cannot read {path}. Give a .csv, .tsv, .jsonl, .parquet or .xlsx file, or a folder.")


def _read_json_lines(path: Path, encoding: str) -> Rows:
    def objects() -> Iterator[dict[str, Any]]:
        with path.open(encoding=encoding) as file:
            for number, line in enumerate(file, 1):
                try:
                    value = json.loads(line.strip() or "{}")
                except (ValueError, RecursionError):
                    value = None
                if not isinstance(value, dict):
                    raise RaysysError(f"{path}, line {number}: not a JSON object. Write one object on each line.")
                if value:
                    yield value

    header = list({key: None for record in objects() for key in record})
    yield header
    yield from ([record.get(key) for key in header] for record in objects())


def _read_parquet(path: Path) -> Rows:
    import pyarrow as pa
    from pyarrow import parquet

    try:
        with parquet.ParquetFile(path) as file:
            yield file.schema_arrow.names
            for batch in file.iter_batches(256):
                yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)
    except pa.ArrowException as error:
        raise RaysysError(f"{path} is not a whole Parquet file. Export it again.") from error


def _read_folder(folder: Path, encoding: str) -> Rows:
    """Every visible file is a row, so that an essay in another format is noticed and not lost."""
    yield ["id", "text"]
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_dir() or any(part.startswith(".") for part in name.parts):
            continue
        if path.suffix.lower() != ".txt":
            yield [name.as_posix(), Unreadable("not text: only .txt files are read")]
            continue
        text: str | Unreadable
        try:
            text = path.read_bytes().decode(encoding)
        except UnicodeError:
            text = Unreadable(f"not text: a wrong encoding. {_ENCODING_CURE}")
        except OSError as error:
            text = Unreadable(f"unreadable: {error.strerror}")
        yield [name.with_suffix("").as_posix(), text]
