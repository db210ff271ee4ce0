"""Find the essay, id, prompt and score columns by their usual names, or by the names the user gave."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from raysys.support.errors import InputError

# For each role, names in order of preference. Two columns that match the same string of names are ambiguous.
_USUAL = {
    "text": ["essay essays text fulltext essaytext response responsetext answer body content onlinetext"],
    "id": [
        "essayid id essayidcomp textid textidkaggle responseid submissionid",
        "studentid candidateid studentnumber candidatenumber idnumber identifier",
    ],
    "prompt": ["promptid promptname essayset", "prompt"],
    "score": ["score humanscore domain1score holisticscore holisticessayscore overall mark"],
}
_ROLE_KEYS = {key for lines in _USUAL.values() for line in lines for key in line.split()}
# Platforms' exports have these too. They have no role, but show that a row is a header.
_HEADER_KEYS = set("timestamp startdate starttime name firstname lastname username email emailaddress".split())
_HEADER_KEYS |= _ROLE_KEYS - {"mark"}  # Mark is also a student's name
_LONG_NAME = 40  # characters; a longer heading may be a whole question, or an essay
_LONGEST_USUAL_NAME = 80  # characters, with any spaces around it
_MAX_LISTED = 60  # columns in a message


class Rank(NamedTuple):
    """How much a row looks like the header, rather than a title above it or an essay below."""

    usable: int  # 1 if it has the essays' column, or where no text is needed, all the columns to keep
    known_columns: int  # how many roles and kept columns it names
    width: int  # its filled cells, or 0 if none has a known name


def name_key(name: object) -> str:
    """Return a heading in the form in which headings are compared: without case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_\-\ufeff]+", "", cell_text(name)).casefold()


def cell_text(value: object) -> str:
    """Return a cell as a spreadsheet shows it: 7, not 7.0, and 1e23 with nothing but zeros."""
    if value is None or value != value:  # NaN is how data frames store an empty cell
        return ""
    text = str(int(Decimal(str(value)))) if isinstance(value, float) and value.is_integer() else str(value)
    return text.encode(errors="backslashreplace").decode()


def is_blank(value: object) -> bool:
    return not (value if isinstance(value, str) else cell_text(value)).strip()


def has_role(heading: str) -> bool:
    """Whether a column with this heading could be taken for the essay, the id, the prompt or the score."""
    return _usual_key(heading) in _ROLE_KEYS


def is_recognised(header: Sequence[str]) -> bool:
    """Whether this is surely a header. In a file without one, the first essay stands in its place."""
    return any(name_key(name) in _HEADER_KEYS for name in header if len(name) <= _LONG_NAME)


def column_label(header: Sequence[str], index: int) -> str:
    """Describe a column for a message: its number, and its name or the start of it, unless that may be an essay."""
    name = " ".join(header[index].split()) if index < len(header) else ""
    if len(name) <= _LONG_NAME:
        return f"{index + 1} {name!r}"
    return f"{index + 1} {name[:_LONG_NAME] + '…'!r}" if is_recognised(header) else f"{index + 1} (a long text)"


@dataclass(frozen=True)
class Columns:
    """What the user said about a table's columns.

    `named` maps a role (text, id, prompt, score, name) to its column's name, the start of a long name, or its number.
    """

    named: Mapping[str, str | None] = field(default_factory=dict)
    keep: Sequence[str] = ()
    needs_text: bool = True

    def find(self, role: str, header: Sequence[str], required: bool = False) -> int | None:
        """Return the index of a role's column, or None. Raises if it is in doubt, or is needed and missing."""
        matches = self.candidates(role, header)
        if len(matches) > 1 and role in ("text", "id") and not self.needs_text:
            return None  # then they only add detail
        if len(matches) > 1:
            labels = " and ".join(column_label(header, index) for index in matches)
            raise InputError(f"Both {labels} could be the {role} column. Name one with --{role}-column, or rename one.")
        if not matches and (required or self.named.get(role)):
            wanted = f"column {self.named[role]!r}" if self.named.get(role) else f"{role} column"
            raise InputError(
                f"There is no {wanted} among {_listed(header)}. Name one with --{role}-column, or give its number."
            )
        return matches[0] if matches else None

    def kept(self, header: Sequence[str]) -> dict[str, int]:
        """Return the index of each column that is to be kept, by the name that the user gave."""
        indexes = {}
        for name in self.keep:
            matches = _called(name, header)
            if len(matches) != 1:
                raise InputError(f"There is no single column {name!r} among {_listed(header)}. Check that name.")
            indexes[name] = matches[0]
        return indexes

    def candidates(self, role: str, header: Sequence[str]) -> list[int]:
        """Return the columns that could have this role, by name or by number."""
        return sorted({*self.matches(role, header), *self._numbered(role, header)})

    def matches(self, role: str, header: Sequence[str]) -> list[int]:
        """Return the columns that could have this role, by name alone."""
        given = self.named.get(role)
        if given:
            return _called(given, header)
        taken = {name_key(name) for name in self.named.values() if name}
        keys = list(map(_usual_key, header))
        for line in _USUAL[role]:
            matches = [index for index, key in enumerate(keys) if key in line.split() and key not in taken]
            if matches:
                return matches
        return []

    def is_numbered(self, role: str, header: Sequence[str]) -> bool:
        """Whether the user gave this role's column by its number."""
        return bool(self._numbered(role, header))

    def header_rank(self, row: Sequence[str]) -> Rank:
        """Rate a row as the table's header. The higher the rank, the likelier it is."""
        # A cell that holds the column's number is more likely an id or a score than its name.
        roles = [role for role in _USUAL if self.matches(role, row) and not self._has_number_within(role, row)]
        kept = sum(bool(_called(name, row)) for name in self.keep)
        has_text = "text" in roles or self._has_number_within("text", row)
        known = len(roles) + kept
        width = sum(map(bool, row)) if known or is_recognised(row) else 0
        return Rank(has_text if self.needs_text else kept == len(self.keep), known, width)

    def _number(self, role: str) -> int:
        """Return the number that the user gave for a role's column, from 1; or 0, if there is none."""
        name = self.named.get(role) or ""
        return int(name) if name.isdecimal() else 0

    def _has_number_within(self, role: str, row: Sequence[str]) -> bool:
        """Whether the user gave a number for this role, and the row has so many cells."""
        return self._number(role) in range(1, len(row) + 1)

    def _numbered(self, role: str, header: Sequence[str]) -> list[int]:
        """Return the column that the user gave by number, if any. A heading "2" wins over the second column."""
        if self._has_number_within(role, header) and self.named[role] not in header:
            return [self._number(role) - 1]
        return []


def _usual_key(heading: str) -> str:
    """Return the key by which a heading is looked up among the usual names."""
    if len(heading) >= _LONGEST_USUAL_NAME:
        return ""
    return re.sub(r"^response\d+$", "response", name_key(heading))  # Moodle numbers a quiz's answers


def _called(name: str, header: Sequence[str]) -> list[int]:
    """Return the columns with exactly this name; or else with one like it; or else with a long one that starts so."""
    exact = [index for index, heading in enumerate(header) if heading == name]
    if exact:
        return exact
    keys = list(map(name_key, header))
    alike = [index for index, key in enumerate(keys) if key == name_key(name)]
    if alike:
        return alike
    # Forms and quizzes head a column with the whole question.
    start = name_key(name.removesuffix("…"))
    return [index for index, key in enumerate(keys) if len(header[index]) > _LONG_NAME and key.startswith(start)]


def _listed(header: Sequence[str]) -> str:
    """List a header's columns for a message."""
    shown = [column_label(header, index) for index in range(min(len(header), _MAX_LISTED))]
    return (", ".join(shown) or "(no columns)") + (", …" if len(header) > _MAX_LISTED else "")
