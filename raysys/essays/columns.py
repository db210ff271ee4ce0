"""Find the essay, id, prompt and score columns by their usual names, or by the names the user gave."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from raysys.support.errors import RaysysError

# For each role, names in order of preference. Two columns from one line are ambiguous.
_USUAL = {
    "text": ["essay essays text fulltext essaytext response responsetext answer body content onlinetext"],
    "id": [
        "essayid id essayidcomp textid textidkaggle responseid submissionid",
        "studentid candidateid studentnumber candidatenumber idnumber identifier",
    ],
    "prompt": ["promptid promptname essayset", "prompt"],
    "score": ["score humanscore domain1score holisticscore holisticessayscore overall mark"],
}
HEADER_SEARCH_ROWS = 30


def name_key(name: object) -> str:
    return re.sub(r"[\s_\-\ufeff]+", "", cell_text(name)).casefold()


def cell_text(value: object) -> str:
    """A cell as a spreadsheet shows it: 7, not 7.0."""
    if value is None or value != value:  # NaN is how data frames store an empty cell
        return ""
    text = str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
    return text.encode(errors="backslashreplace").decode()


def is_blank(value: object) -> bool:
    return not (value if isinstance(value, str) else cell_text(value)).strip()


@dataclass(frozen=True)
class Columns:
    """`named` maps a role (text, id, prompt, score) to the user's name for its column."""

    named: Mapping[str, str | None] = field(default_factory=dict)
    keep: Sequence[str] = ()
    needs_text: bool = True

    def find(self, role: str, header: Sequence[str], required: bool = False) -> int | None:
        matches = self._matches(role, header)
        if len(matches) > 1 and role in ("text", "id") and not self.needs_text:
            return None  # then they only add detail
        if len(matches) > 1:
            found = " and ".join(repr(header[index]) for index in matches)
            raise RaysysError(f"Both {found} could be the {role} column. Name one with --{role}-column, or rename one.")
        if not matches and (required or self.named.get(role)):
            wanted = f"column {self.named[role]!r}" if self.named.get(role) else f"{role} column"
            raise RaysysError(f"There is no {wanted} among {_listed(header)}. Name one with --{role}-column.")
        return matches[0] if matches else None

    def kept(self, header: Sequence[str]) -> dict[str, int]:
        found = {}
        for name in self.keep:
            matches = _called(name, header)
            if len(matches) != 1:
                raise RaysysError(f"There is no single column {name!r} among {_listed(header)}. Check that name.")
            found[name] = matches[0]
        return found

    def header_rank(self, row: Sequence[object]) -> tuple[int, int, int]:
        """How much a row looks like the header, rather than a title above it or an essay below."""
        names = [cell_text(cell) for cell in row]
        roles = [role for role in _USUAL if self._matches(role, names)]
        kept = sum(bool(_called(name, names)) for name in self.keep)
        usable = "text" in roles if self.needs_text else kept == len(self.keep)
        return usable, len(roles) + kept, sum(not is_blank(name) for name in names) if roles or kept else 0

    def header_row(self, rows: Iterable[Sequence[object]]) -> tuple[tuple[int, int, int], int]:
        """The best rank among `rows`, and the first row with something in it that has that rank."""
        ranked = [(self.header_rank(row), at) for at, row in enumerate(rows) if not all(map(is_blank, row))]
        return max(ranked, key=lambda pair: pair[0], default=((-1, 0, 0), 0))

    def _matches(self, role: str, header: Sequence[str]) -> list[int]:
        if name := self.named.get(role):
            return _called(name, header)
        taken = {name_key(name) for name in self.named.values() if name}
        # Moodle numbers a quiz's answers: Response 1, Response 2.
        keys = [re.sub(r"^response\d+$", "response", name_key(name)) if len(name) < 80 else "" for name in header]
        for line in _USUAL[role]:
            if matches := [at for at, key in enumerate(keys) if key in line.split() and key not in taken]:
                return matches
        return []


def _called(name: str, header: Sequence[str]) -> list[int]:
    exact = [at for at, column in enumerate(header) if column == name]
    return exact or [at for at, column in enumerate(header) if name_key(column) == name_key(name)]


def _listed(header: Sequence[str]) -> str:
    """With no header row, the first essay is here; so long names are not shown."""
    shown = [repr(name) if len(name) <= 40 else "(a long text)" for name in header[:12]]
    return (", ".join(shown) or "(no columns)") + (", …" if len(header) > 12 else "")
