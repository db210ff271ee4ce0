"""`raysys summary`."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pyarrow as pa

from raysys.batch.columns import read_results
from raysys.batch.groups import Groups
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.writers import Row, write_rows
from raysys.reports import render
from raysys.support.errors import InputError
from raysys.support.files import check_apart, whole_or_nothing
from raysys.workflows import given
from raysys.workflows.running import Written

_OUR_FILES = re.compile(r"(summary|group-.*)\.(xlsx|html)")
_MOST_GROUPS = 5000
_LONGEST_NAME = 50
_NO_FIGURES = ("group", "prompt", "note")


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
    source = given.source_of(results, encoding, sheet)
    folder = given.path_of(output)
    check_apart(folder, source.path)
    if folder.exists() and not _holds_only_a_summary(folder):
        raise InputError(f"{folder} holds more than a summary, so it will not be replaced. Choose another name.")
    column, groups = _read_groups(source, by, min_group)
    stems = _file_stems(groups.students)
    table = groups.table()

    def write_page(path: Path, title: str, rows: list[Row], links: dict[str, str]) -> None:
        facts = {"title": title, "by": column, "least": min_group, "date": date.today(), "source": source.path.name}
        path.write_text(render("groups.html", tables=list(_page_tables(rows, groups)), links=links, **facts), "utf-8")

    with whole_or_nothing(folder, overwrite) as draft:
        draft.mkdir()
        _write_spreadsheet(draft / "summary.xlsx", table, groups)
        write_page(draft / "summary.html", f"Results by {column}", table, stems)
        for group, stem in stems.items():
            write_rows(draft / f"{stem}.xlsx", pa.schema(groups.student_types), groups.students[group])
            write_page(draft / f"{stem}.html", f"Results for {group}", groups.table(group), {})  # it is sent alone
    counts = {group: len(students) for group, students in groups.students.items()}
    hidden = len({row["group"] for row in table if row.get("note")} & counts.keys())
    return Written(
        folder / "summary.xlsx", counts, f"{len(counts):,} groups, {hidden:,} with figures suppressed.\nWrote {folder}"
    )


def _holds_only_a_summary(folder: Path) -> bool:
    return folder.is_dir() and all(_OUR_FILES.fullmatch(path.name) for path in folder.iterdir())


def _read_groups(source: Source, by: str, min_group: int) -> tuple[str, Groups]:
    """The name that the file gives the column `by`, and the results in its groups."""
    types, rows = read_results(source, ("essay_id", by))
    if "final_score" not in types and not {"score", "flags"} <= types.keys():
        raise InputError(f"{source.path} has no column 'final_score'. Give the output of `raysys merge` or `score`.")
    header = list(types)
    try:
        column = header[Columns(keep=[by]).kept(header)[by]]
    except InputError as error:
        raise InputError(f"{error} To carry a column of the essays' file through, give `score` --keep.") from error
    groups = Groups(types, rows, column, min_group)
    count = len(groups.students)
    if count == 0 or count > _MOST_GROUPS:
        raise InputError(f"The column {column!r} has {count:,} groups. It may have 1 to {_MOST_GROUPS:,}.")
    return column, groups


def _figure_columns(rows: list[Row]) -> list[str]:
    """The names of the figures that these rows have, with the shares last and in the order of their scores."""
    names = [name for name in dict.fromkeys(name for row in rows for name in row) if name not in _NO_FIGURES]
    shares = sorted((name for name in names if name.startswith("% at ")), key=lambda name: float(name.split()[-1]))
    return [*(name for name in names if name not in shares), *shares]


def _write_spreadsheet(path: Path, table: list[Row], groups: Groups) -> None:
    """Write the groups' figures as a workbook, with a column of notes and one of scales if there are any."""
    names = ["group", "prompt", *_figure_columns(table)]
    if any("note" in row for row in table):
        names.append("note")
    if groups.scales:
        names.append("scales")
        table = [row | {"scales": groups.scales.get(row["prompt"])} for row in table]
    write_rows(path, pa.schema(dict.fromkeys(names, pa.string())), (dict.fromkeys(names) | row for row in table))


def _page_tables(table: list[Row], groups: Groups) -> Iterator[dict[str, object]]:
    """For each prompt, its rows, their columns, and a line on its scale."""
    for prompt, members in groupby(table, itemgetter("prompt")):
        rows = list(members)
        scale = ""
        if prompt in groups.scales:
            scale = f"Scale: {groups.scales[prompt]}"
        elif "mean" in rows[0]:  # an older file does not give the scale, and suppressed scores must not show
            scale = "The scores given run from {:g} to {:g}.".format(*groups.score_range(prompt))
        # A phone shows only the first few columns, so the mean comes before the lesser counts.
        columns = sorted(_figure_columns(rows), key=lambda name: name not in ("essays", "mean", "deviation"))
        yield {"prompt": prompt, "rows": rows, "columns": columns, "scale": scale}


def _file_stems(groups: Iterable[str]) -> dict[str, str]:
    """A file name for each group, without its suffix. It is safe on any system, and unique even where case does not
    count."""
    stems = {}
    taken = set()
    for group in groups:
        base = "group-" + (re.sub(r"\W+", "-", group).strip("-")[:_LONGEST_NAME] or "unnamed")
        stem = base
        number = 1
        while stem.casefold() in taken:
            number += 1
            stem = f"{base}-{number}"
        stems[group] = stem
        taken.add(stem.casefold())
    return stems
