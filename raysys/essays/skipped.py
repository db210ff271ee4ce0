"""What an input holds that gets no row, so that it can be counted and named."""

import re
from collections.abc import Iterator

HIDDEN_FILES = "hidden and system files"
_NAMES_SHOWN = 8
# What macOS and Windows put into folders unasked. It matches a path in quotes.
_SYSTEM_FILE = re.compile(r"""['"/](__MACOSX|\.DS_Store|\._[^/]*|\.localized|Thumbs\.db|desktop\.ini)(/|['"]$)""")


class Skipped:
    """The names of the files, sheets, columns and lines that were not read, by kind. They never quote an essay."""

    def __init__(self) -> None:
        self.names: dict[str, list[str]] = {}  # by kind

    def add(self, kind: str, name: str) -> None:
        self.names.setdefault(kind, []).append(name)

    def join(self, other: "Skipped") -> None:
        """Add the other's names, each once."""
        for kind, names in other.names.items():
            self.names[kind] = list(dict.fromkeys([*self.names.get(kind, ()), *names]))

    def lines(self) -> Iterator[str]:
        """Yield a line for people about each kind. A system's own files cannot be essays, and go unmentioned."""
        for kind, all_names in self.names.items():
            names = [name for name in all_names if kind != HIDDEN_FILES or not _SYSTEM_FILE.search(name)]
            if names:
                shown = "; ".join(names[:_NAMES_SHOWN]) + ("; …" if len(names) > _NAMES_SHOWN else "")
                yield f"Not read, {kind}: {len(names):,} ({shown})"
