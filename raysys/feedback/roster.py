"""What a page calls the writer of each essay."""

from collections import Counter
from collections.abc import Sequence

from raysys.essays.names import Student, students_in_paths
from raysys.essays.record import Essay
from raysys.reports.wording import Wording


def students_of(essays: Sequence[Essay]) -> list[Student]:
    """Return each essay's student, from the paths of a class's files or else from its table's columns."""
    if all(essay.is_file for essay in essays):
        return students_in_paths([essay.id for essay in essays])
    return [Student(essay.name) for essay in essays]


def headings_of(essays: Sequence[Essay], wording: Wording) -> list[str]:
    """Return a heading for each essay: its student's name, or else its id. A name that repeats gets the id too."""
    names = [student.name for student in students_of(essays)]
    uses = Counter(names)
    headings = []
    for essay, name in zip(essays, names, strict=True):
        identifier = essay.id or str(essay.row)
        if not name:
            headings.append(f"{wording.say('student')} {identifier}" if identifier.isdigit() else identifier)
        elif uses[name] > 1:
            headings.append(f"{name} ({identifier})")
        else:
            headings.append(name)
    return headings
