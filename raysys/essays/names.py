"""Find whose essay each one is: in a table's columns, or in the paths of a class's files."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from raysys.essays.columns import Columns, cell_text, name_key

# Usual headings, as `name_key` gives them.
_FULL_NAME = "fullname studentname pupilname learnername candidatename yourname nameofstudent".split()
_FIRST_NAME = "firstname givenname forename first studentfirstname recipientfirstname vorname prénom".split()
_LAST_NAME = "lastname surname familyname last studentlastname recipientlastname nachname".split()
_LAST_NAME += "apellido apellidos cognome sobrenome".split()
_NAME = "name names nom nombre nome naam".split()  # the whole name, or beside a last name the first
_PERSON = "student pupil learner candidate author writer".split()  # these may hold a number instead
_EMAIL = "email emailaddress studentemail recipientemail".split()
NAME_HEADINGS = (*_FULL_NAME, *_FIRST_NAME, *_LAST_NAME, *_NAME, *_PERSON)
_MOST_WORDS = 20  # more is no name: a column called First may hold a first draft

# Ann Lee_1234_assignsubmission_file_/essay
_MOODLE = re.compile(r"(?:^|/)(?P<name>[^/]+?)_(?P<number>\d+)_assignsubmission_")
# leeann_LATE_1234_567890_essay, or for a typed answer leeann_1234_text
_CANVAS = re.compile(r"(?:^|/)(?P<name>[^/\s\d]+?)_(?:LATE_|late_)?(?P<number>\d+)_(?:\d{3,}_|text$|link$)")
_ABOUT_THE_WORK = re.compile(r"\b(?:essay|final|draft|assignment|homework|submission|copy of)\b(?: ?\d+\b)?", re.I)


@dataclass(frozen=True)
class NameColumns:
    """Where a table has its students' names and addresses. Columns count from 0."""

    names: Sequence[Sequence[int]]  # each is one column, or a first and a last name; the likeliest comes first
    email: int | None

    @classmethod
    def find(cls, header: Sequence[str], columns: Columns, text_column: int | None) -> Self:
        """Take the column that the user named, or else those with a usual heading."""
        keys = ["" if index == text_column else name_key(heading) for index, heading in enumerate(header)]

        def headed(headings: Sequence[str]) -> list[int]:
            """Return the column of the first of these headings that the table has, as a list of one or none."""
            return [keys.index(heading) for heading in headings if heading in keys][:1]

        email = next(iter(headed(_EMAIL)), None)
        chosen = columns.find("name", header) if columns.named.get("name") else None
        if chosen is not None:
            return cls([[chosen]], email)
        first_name = headed([*_FIRST_NAME, *_NAME])
        # In French, Nom beside Prénom is the last name.
        last_name = headed([*_LAST_NAME, "nom"] if "prénom" in keys else _LAST_NAME)
        both = first_name + last_name if first_name and last_name else []
        choices = [headed(_FULL_NAME), both, headed(_NAME), headed(_PERSON), first_name, last_name]
        return cls([choice for choice in choices if choice], email)

    def name_in(self, cells: Mapping[int | None, Any]) -> str:
        """Return a row's name from the likeliest columns that are filled in, or an empty string."""
        for choice in self.names:
            words = [word for column in choice for word in cell_text(cells.get(column)).split()]
            if words and len(words) <= _MOST_WORDS:
                return " ".join(words)
        return ""

    def email_in(self, cells: Mapping[int | None, Any]) -> str:
        address = cell_text(cells.get(self.email)).strip()
        return address if "@" in address else ""  # an anonymous form fills in "anonymous"


@dataclass(frozen=True)
class Student:
    """Who wrote an essay, as far as its input says."""

    name: str = ""
    platform: Literal["moodle", "canvas"] | None = None  # that the file was downloaded from
    number: str = ""  # by which that platform knows the student


def students_in_paths(paths: Sequence[str]) -> list[Student]:
    """Return the student of each of a class's files. The paths have no suffix, as in the essays' ids."""
    on_moodle = [_MOODLE.search(path) for path in paths]
    on_canvas = [_CANVAS.search(path) for path in paths]
    # "ann_2026_001_essay" looks like Canvas's too, but there each student has a number of their own.
    canvas_students = {(match["name"], match["number"]) for match in on_canvas if match}
    is_canvas = len(canvas_students) == len({number for _, number in canvas_students})

    students = []
    for plain_name, moodle, canvas in zip(_plain_names(paths), on_moodle, on_canvas, strict=True):
        if moodle:
            students.append(Student(moodle["name"], "moodle", moodle["number"]))
        elif canvas and is_canvas:
            students.append(Student(" ".join(re.split(r"_|--", canvas["name"])), "canvas", canvas["number"]))
        else:
            students.append(Student(plain_name))
    return students


def _plain_names(paths: Sequence[str]) -> list[str]:
    """Return a name for each path of an ordinary folder, or an empty string where it holds none."""
    parts = [path.split("/") for path in paths]
    depth = _depth_of_students_folders(parts)
    labels = [path[-1] if depth is None else path[min(depth, len(path) - 1)] for path in parts]

    # In "Ann Lee - Free buses", what most of the class shares is the assignment's title.
    pieces = [label.replace("_", " ").split(" - ") for label in labels]
    uses = Counter(piece for label in pieces for piece in set(label))
    shared = {piece for piece, count in uses.items() if count > max(1, len(paths) / 2)}

    names = []
    for label in pieces:
        unshared = " ".join(piece for piece in label if piece not in shared)
        name = " ".join(_ABOUT_THE_WORK.sub("", unshared).split()).strip(" -")
        names.append(name if any(map(str.isalpha, name)) else "")
    return names


def _depth_of_students_folders(parts: Sequence[Sequence[str]]) -> int | None:
    """Return the depth at which each student has a folder, or None if the files themselves bear the names."""
    file_names = {path[-1] for path in parts}
    for depth in range(max(map(len, parts), default=0) - 1):
        folders = {path[depth] for path in parts if len(path) > depth + 1}
        if len(folders) <= max(1, len(parts) / 2):
            continue  # too few for one each: these are classes or assignments
        is_numbered = all(any(map(str.isdigit, folder)) for folder in folders)  # such as 7A and 7B
        if not is_numbered or len(file_names) < len(folders):
            return depth
    return None
