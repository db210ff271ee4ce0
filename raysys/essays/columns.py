"""Find the essay, id, prompt and score columns by their usual names, or by the names the user gave."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from raysys.support.errors import InputError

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
# Platforms' exports have these too. They have no role, but show that a row is a header.
_HEADER_KEYS = set("timestamp startdate starttime name firstname lastname username email emailaddress".split())
_HEADER_KEYS |= {key for lines in _USUAL.values() for line in lines for key in line.split()} - {"mark"}  # a name too
_LONG_NAME, _MAX_LISTED = 40, 60


class Rank(NamedTuple):
    """How much a row looks like the header, rather than a title above it or an essay below."""

    usable: int
    known_columns: int
    width: int


def name_key(name: object) -> str:
    return re.sub(r"[\s_\-\ufeff]+", "", cell_text(name)).casefold()


def cell_text(value: object) -> str:
    """A cell as a spreadsheet shows it: 7, not 7.0, and 1e23 with nothing but zeros."""
    if value is None or value != value:  # NaN is how data frames store an empty cell
        return ""
    text = str(int(Decimal(str(value)))) if isinstance(value, float) and value.is_integer() else str(value)
    return text.encode(errors="backslashreplace").decode()


def is_blank(value: object) -> bool:
    return not (value if isinstance(value, str) else cell_text(value)).strip()


def is_recognised(header: Sequence[str]) -> bool:
    """Whether this is surely a header. In a file without one, the first essay stands in its place."""
    return any(name_key(name) in _HEADER_KEYS for name in header if len(name) <= _LONG_NAME)


def column_label(header: Sequence[str], at: int) -> str:
    """Its number, and its name or the start of it, unless that may be an essay."""
    name = " ".join(header[at].split()) if at < len(header) else ""
    if len(name) <= _LONG_NAME:
        return f"{at + 1} {name!r}"
    return f"{at + 1} {name[:_LONG_NAME] + '…'!r}" if is_recognised(header) else f"{at + 1} (a long text)"


@dataclass(frozen=True)
class Columns:
    """`named` maps a role (text, id, prompt, score) to its column's name, the start of a long name, or its number."""

    named: Mapping[str, str | None] = field(default_factory=dict)
    keep: Sequence[str] = ()
    needs_text: bool = True

    def find(self, role: str, header: Sequence[str], required: bool = False) -> int | None:
        matches = self.candidates(role, header)
        if len(matches) > 1 and role in ("text", "id") and not self.needs_text:
            return None  # then they only add detail
        if len(matches) > 1:
            found = " and ".join(column_label(header, index) for index in matches)
            raise InputError(f"Both {found} could be the {role} column. Name one with --{role}-column, or rename one.")
        if not matches and (required or self.named.get(role)):
            wanted = f"column {self.named[role]!r}" if self.named.get(role) else f"{role} column"
            raise InputError(
                f"There is no {wanted} among {_listed(header)}. Name one with --{role}-column, or give its number."
            )
        return matches[0] if matches else None

    def kept(self, header: Sequence[str]) -> dict[str, int]:
        found = {}
        for name in self.keep:
            matches = _called(name, header)
            if len(matches) != 1:
                raise InputError(f"There is no single column {name!r} among {_listed(header)}. Check that name.")
            found[name] = matches[0]
        return found

    def candidates(self, role: str, header: Sequence[str]) -> list[int]:
        """By name or by number."""
        return sorted({*self.matches(role, header), *self._numbered(role, header)})

    def is_numbered(self, role: str, header: Sequence[str]) -> bool:
        return bool(self._numbered(role, header))

    def header_rank(self, row: Sequence[str]) -> Rank:
        # A cell that holds the column's number is more likely an id or a score than its name.
        roles = [role for role in _USUAL if self.matches(role, row) and not 0 < self._number(role) <= len(row)]
        kept = sum(bool(_called(name, row)) for name in self.keep)
        has_text = "text" in roles or 0 < self._number("text") <= len(row)
        known = len(roles) + kept
        width = sum(map(bool, row)) if known or is_recognised(row) else 0
        return Rank(has_text if self.needs_text else kept == len(self.keep), known, width)

    def _number(self, role: str) -> int:
        """From 1; or 0, if the user gave none."""
        name = self.named.get(role) or ""
        return int(name) if name.isdecimal() else 0

    def _numbered(self, role: str, header: Sequence[str]) -> list[int]:
        """A column that is called 2 comes before the second one."""
        number = self._number(role)
        return [number - 1] if 0 < number <= len(header) and self.named[role] not in header else []

    def matches(self, role: str, header: Sequence[str]) -> list[int]:
        """By name alone."""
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
    if exact := [at for at, column in enumerate(header) if column == name]:
        return exact
    keys, start = list(map(name_key, header)), name_key(name.removesuffix("…"))
    alike = [at for at, key in enumerate(keys) if key == name_key(name)]
    # Forms and quizzes head a column with the whole question.
    return alike or [at for at, key in enumerate(keys) if len(header[at]) > _LONG_NAME and key.startswith(start)]


def _listed(header: Sequence[str]) -> str:
    shown = [column_label(header, at) for at in range(min(len(header), _MAX_LISTED))]
    return (", ".join(shown) or "(no columns)") + (", …" if len(header) > _MAX_LISTED else "")
