"""Read the file that a teacher drops on the page."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from raysys.essays import documents
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.support.errors import InputError

_STEM = "upload"
# The readers' messages name the options of the command line.
_FIELDS = {
    "--text-column": "“Essay column”",
    "--keep": "“Name column”",
    "--sheet": "“Sheet”",
    "--encoding": "“Encoding”",
}


@dataclass(frozen=True)
class Upload:
    name: str
    text_column: str | None = None
    name_column: str | None = None
    sheet: str | None = None
    encoding: str = "utf-8"

    def read(self, content: bytes, prompts: bool, most: int) -> tuple[list[Essay], list[str]]:
        """The essays, and a line for each kind of thing that was left out. The file is on disk only meanwhile."""
        given, skipped = PurePosixPath(self.name), Skipped()
        suffix = given.suffix.lower() if re.fullmatch(r"\.\w{1,8}", given.suffix) else ""
        columns = Columns({"text": self.text_column}, [self.name_column] if self.name_column else [])
        with TemporaryDirectory() as folder:
            (path := Path(folder, _STEM + suffix)).write_bytes(content)
            try:
                # A spreadsheet also saves .txt, with tabs in its header. In a folder, a text file is one essay.
                is_essay = suffix == ".txt" and b"\t" not in content.partition(b"\n")[0].strip()
                source = Source(path.parent if is_essay else path, columns, self.encoding, self.sheet)
                essays = list(islice(source.read(prompts, skipped=skipped), most + 1))
            except InputError as error:
                message = re.sub("|".join(_FIELDS), lambda option: _FIELDS[option[0]], str(error))
                raise InputError(message.replace(str(path), self.name)) from error
        if not 0 < len(essays) <= most:
            raise InputError(f"{self.name} holds {f'over {most}' if essays else 'no'} essays. Send from 1 to {most}.")
        if suffix in documents.SUFFIXES and essays[0].id == _STEM:
            essays[0] = replace(essays[0], id=given.stem)
        return essays, list(skipped.lines())
