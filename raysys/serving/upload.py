"""Read the files that a teacher drops on the page."""

import re
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from pydantic import BaseModel

from raysys.essays import documents, tables
from raysys.essays.columns import Columns
from raysys.essays.readers import Source, note_hidden
from raysys.essays.record import ENCODING_CURE, GARBLED, Essay
from raysys.essays.skipped import Skipped
from raysys.serving.messages import for_the_page
from raysys.serving.preview import Preview, preview_of
from raysys.support.errors import InputError
from raysys.support.locations import visible_in_order


class Choices(BaseModel):
    """What the page sends with the files."""

    title: str
    paths: list[str]  # one for each file, as on the teacher's machine
    prompt: str = ""
    prompt_text: str = ""
    narrative: bool = False
    text_column: str | None = None
    name_column: str | None = None
    id_column: str | None = None
    prompt_column: str | None = None
    sheet: str | None = None
    encoding: str = "utf-8"

    @property
    def columns(self) -> Columns:
        named = {"text": self.text_column, "name": self.name_column, "id": self.id_column, "prompt": self.prompt_column}
        return Columns(named)


@dataclass(frozen=True)
class ReadClass:
    essays: list[Essay]
    skipped: Skipped
    preview: dict[str, Any] | None  # if there is anything to choose about how it is read
    doubts: list[str]  # what the teacher should look at before she goes on


class UploadError(InputError):
    """An upload that cannot be read. With a `preview`, choosing how to read it may help."""

    def __init__(self, message: str, preview: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.preview = preview


@dataclass(frozen=True)
class _Saved:
    """An upload on disk. It is saved under our names, since hers could point anywhere."""

    path: Path  # to read it from
    her_names: dict[str, str]  # by our paths
    is_table: bool


@dataclass(frozen=True)
class Upload:
    choices: Choices
    contents: list[bytes]  # of each of the choices' paths

    def read(self, has_prompts: bool, most_essays: int) -> ReadClass:
        """Read the essays, or raise `UploadError`. The files are on disk only meanwhile."""
        choices = self.choices
        skipped = Skipped()
        with TemporaryDirectory() as folder:
            saved = self._save(Path(folder), skipped)
            reworded = partial(for_the_page, her_names=saved.her_names)
            source = Source(saved.path, choices.columns, choices.encoding, choices.sheet)
            try:
                essays = list(islice(source.read(has_prompts, skipped=skipped), most_essays + 1))
            except InputError as error:
                preview = preview_of(source, has_prompts).model_dump() if saved.is_table else None
                raise UploadError(reworded(str(error)), preview) from error
            preview = preview_of(source, has_prompts).model_dump() if saved.is_table else None

        if not essays:
            raise UploadError(f"{choices.title} holds no essays.", preview)
        if len(essays) > most_essays:
            raise UploadError(f"{choices.title} holds over {most_essays} essays. Send it in parts.")

        skipped.names = {kind: list(map(reworded, names)) for kind, names in skipped.names.items()}
        doubts = list(skipped.lines())
        if saved.is_table and not any(essay.name for essay in essays):
            doubts.append("No names were found. If a column holds them, choose it under “Name column” above.")
        garbled = sum(ENCODING_CURE in (essay.problem or "") or essay.problem == GARBLED for essay in essays)
        if garbled:
            doubts.append(f"Essays that are in another encoding: {garbled}. You can choose one under “Encoding” above.")
        if preview is None and (garbled or choices.encoding != "utf-8"):
            preview = Preview().model_dump()
        essays = [replace(essay, problem=essay.problem and reworded(essay.problem)) for essay in essays]
        return ReadClass(essays, skipped, preview, doubts)

    def _save(self, folder: Path, skipped: Skipped) -> _Saved:
        """Write the files in the form that the readers know: one file, a folder of tables, or a ZIP of documents."""
        title = self.choices.title
        sent = dict(zip(self.choices.paths, self.contents, strict=True))
        if len(sent) < len(self.contents):
            raise UploadError("Two of the files have the same name. Rename one, or drop the folder that holds both.")
        files = {name: sent[name] for name in visible_in_order(list(sent), partial(note_hidden, skipped))}
        if not files:
            raise UploadError(f"{title} holds no essays, but only hidden files.")

        first, *others = files
        if not others and not _is_document(first, files[first]):
            path = folder / f"upload{_suffix(first)}"
            path.write_bytes(files[first])
            return _Saved(path, {str(path): first}, is_table=_suffix(first) in (*tables.SUFFIXES, ".txt"))

        if all(_suffix(name) in tables.SUFFIXES for name in files):
            her_names = {}
            for number, (name, content) in enumerate(files.items()):
                path = folder / f"table-{number}{_suffix(name)}"
                path.write_bytes(content)
                her_names[str(path)] = name
            return _Saved(folder, her_names | {str(folder): title}, is_table=True)

        if all(_suffix(name) == ".zip" for name in files):
            raise UploadError("These are several ZIP files. Drop one at a time, or unpack them into one folder.")
        path = folder / "upload.zip"
        with ZipFile(path, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return _Saved(path, {str(path): title}, is_table=False)


def _suffix(name: str) -> str:
    """Return a name's suffix in small letters, if it is one that is safe in a path of ours."""
    suffix = PurePosixPath(name).suffix.lower()
    return suffix if re.fullmatch(r"\.\w{1,8}", suffix) else ""


def _is_document(name: str, content: bytes) -> bool:
    """Whether a file that came alone is one essay. A spreadsheet also saves .txt, with tabs in its header."""
    has_tabs_in_header = b"\t" in content.partition(b"\n")[0].strip()
    return _suffix(name) in documents.SUFFIXES and not (_suffix(name) == ".txt" and has_tabs_in_header)
