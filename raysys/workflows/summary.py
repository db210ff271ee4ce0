"""`raysys summary`."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pyarrow as pa

from raysys.batch.columns import read_results
from raysys.batch.groups import Groups
from raysys.essays.columns import Columns
from raysys.essays.writers import Row, write_rows
from raysys.reports import render
from raysys.support.errors import InputError
from raysys.support.files import check_apart, whole_or_nothing
from raysys.workflows import given
from raysys.workflows.running import Written

_OURS = re.compile(r"(summary|group-.*)\.(xlsx|html)")
_MOST_GROUPS = 5000


def summary(
    results: given.Data,
    output: given.Place,
    *,
    by: str,
    min_group: int = 10,
    overwrite: bool = False,
    encoding: str = "utf-8",
    sheet: str | None = None,
) -> Written:
    """Sum up the output of `merge` or `score_file` by a kept column, in a folder with files for each group too."""
    given.check_counts(min_group=min_group)
    source, folder = given.source_of(results, encoding, sheet), given.path_of(output)
    check_apart(folder, source.path)
    if folder.exists() and not (folder.is_dir() and all(_OURS.fullmatch(own.name) for own in folder.iterdir())):
        raise InputError(f"{folder} holds more than a summary, so it will not be replaced. Choose another name.")
    types, rows = read_results(source, ("essay_id", by))
    if "final_score" not in types and not {"score", "flags"} <= types.keys():
        raise InputError(f"{source.path} has no column 'final_score'. Give the output of `raysys merge` or `score`.")
    try:
        column = list(types)[Columns(keep=[by]).kept(list(types))[by]]
    except InputError as error:
        raise InputError(f"{error} To carry a column of the essays' file through, give `score` --keep.") from error
    groups = Groups(types, rows, column, min_group)
    if not 0 < len(groups.students) <= _MOST_GROUPS:
        raise InputError(
            f"The column {column!r} has {len(groups.students):,} groups. It may have 1 to {_MOST_GROUPS:,}."
        )

    def write_page(path: Path, title: str, table: list[Row]) -> None:
        facts = {"title": title, "by": column, "least": min_group, "date": date.today(), "source": source.path.name}
        by_prompt = {prompt: list(own) for prompt, own in groupby(table, itemgetter("prompt"))}
        tables = {prompt: (_columns(own)[2:], own) for prompt, own in by_prompt.items()}
        path.write_text(render("groups.html", tables=tables, **facts), "utf-8")

    with whole_or_nothing(folder, overwrite) as draft:
        draft.mkdir()
        table = groups.table()
        names = dict.fromkeys(_columns(table))
        write_rows(draft / "summary.xlsx", pa.schema(dict.fromkeys(names, pa.string())), (names | row for row in table))
        write_page(draft / "summary.html", f"Results by {column}", table)
        for group, stem in _file_names(groups.students).items():
            write_rows(draft / f"{stem}.xlsx", pa.schema(groups.student_types), groups.students[group])
            write_page(draft / f"{stem}.html", f"Results for {group}", groups.table(group))
    counts = {group: len(students) for group, students in groups.students.items()}
    hidden = len({row["group"] for row in table if row.get("note")} & counts.keys())
    return Written(
        folder / "summary.xlsx", counts, f"{len(counts):,} groups, {hidden:,} with figures suppressed.\nWrote {folder}"
    )


def _columns(table: list[Row]) -> list[str]:
    names = list(dict.fromkeys(name for row in table for name in row))
    shares = sorted((name for name in names if name.startswith("% at ")), key=lambda name: float(name.split()[-1]))
    return [*(name for name in names if name not in (*shares, "note")), *shares, *["note"] * ("note" in names)]


def _file_names(groups: Iterable[str]) -> dict[str, str]:
    """Safe on any system, and different even where case does not count."""
    names, taken = {}, set()
    for group in groups:
        stem = base = "group-" + (re.sub(r"\W+", "-", group).strip("-")[:50] or "unnamed")
        number = 1
        while stem.casefold() in taken:
            stem = f"{base}-{(number := number + 1)}"
        names[group] = stem
        taken.add(stem.casefold())
    return names
