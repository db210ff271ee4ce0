"""Where a batch's rows go: a table, a folder of Parquet parts, or for graphs a page or a brat collection."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from raysys.batch.job import Job
from raysys.batch.tasks import MineTask, Task
from raysys.essays.brat_export import check_collection, write_collection
from raysys.essays.record import Essay
from raysys.essays.writers import Row, check_fits, check_format, check_parts, write_parts, write_rows
from raysys.graph import Graph
from raysys.support.errors import InputError
from raysys.support.files import check_apart, check_output, whole_or_nothing

_MAX_ESSAYS_ON_A_PAGE = 1000


@dataclass(frozen=True)
class Output:
    path: Path
    overwrite: bool = False
    rows_per_file: int | None = None

    @property
    def _is_page(self) -> bool:
        return self.path.suffix.lower() == ".html"

    @property
    def _is_brat(self) -> bool:
        return self.path.suffix.lower() == ".brat"

    def check(self, task: Task, source: Path) -> None:
        if self.rows_per_file:
            check_parts(self.path)
        elif self._is_brat and isinstance(task, MineTask):
            check_collection(self.path)
        elif not (self._is_page and isinstance(task, MineTask)):
            check_format(self.path, pa.schema(task.columns()))
        check_apart(self.path, source)
        check_output(self.path, self.overwrite)

    def check_room_for(self, essay: Essay) -> None:
        check_fits(self.path, essay.row, [essay.id, *essay.kept.values()])
        if self._is_page and essay.row > _MAX_ESSAYS_ON_A_PAGE:
            raise InputError(f"A page takes at most {_MAX_ESSAYS_ON_A_PAGE:,} essays. Write .jsonl instead.")

    def write(self, job: Job, rows: Iterable[Row]) -> None:
        if self.rows_per_file:
            write_parts(self.path, job.schema, rows, self.rows_per_file, self.overwrite)
        elif self._is_brat:
            texts = (essay.text for essay in job.essays())
            write_collection(self.path, job.schema, zip(rows, texts, strict=True), self.overwrite)
        elif self._is_page:
            self._write_page(job, rows)
        else:
            write_rows(self.path, job.schema, rows, self.overwrite)

    def _write_page(self, job: Job, rows: Iterable[Row]) -> None:
        from raysys.reports import render_in_parts
        from raysys.reports.argument import picture

        sections = (
            (row, row["graph"] and picture(essay.text, Graph.from_dict(row["graph"]), f"e{essay.row}"))
            for row, essay in zip(rows, job.essays(), strict=True)
        )
        with whole_or_nothing(self.path, self.overwrite) as draft, draft.open("w", encoding="utf-8") as file:
            file.writelines(render_in_parts("graphs.html", sections=sections, model=job.bundle.manifest.hash))
