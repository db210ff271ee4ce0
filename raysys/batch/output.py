"""Where a batch's rows go: a table, a folder of Parquet parts, a page, or for graphs a brat collection."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from raysys.batch.job import Job
from raysys.batch.tasks import MineTask, ScoreTask, Task
from raysys.essays.brat_export import check_collection, write_collection
from raysys.essays.writers import check_fits, check_format, check_parts, write_rows
from raysys.feedback.adviser import Advice
from raysys.feedback.class_report import class_report
from raysys.feedback.graphs_page import graphs_page
from raysys.feedback.sheets import Sheet
from raysys.model.store import is_starter
from raysys.support.errors import InputError
from raysys.support.files import check_apart, check_output, whole_or_nothing

_MAX_ESSAYS_ON_A_PAGE = 1000


@dataclass(frozen=True)
class Output:
    path: Path
    overwrite: bool = False
    rows_per_file: int | None = None

    @property
    def is_spreadsheet(self) -> bool:
        return self.path.suffix.lower() in (".csv", ".tsv", ".xlsx")

    @property
    def is_page(self) -> bool:
        return self.path.suffix.lower() == ".html"

    @property
    def _is_brat(self) -> bool:
        return self.path.suffix.lower() == ".brat"

    def check(self, task: Task, source: Path) -> None:
        """Raise unless the task's rows can be written here, without harm to the input or to anything else."""
        if self.rows_per_file:
            check_parts(self.path)
        elif self._is_brat and isinstance(task, MineTask):
            check_collection(self.path)
        elif not self.is_page or self.path.is_dir():
            check_format(self.path, pa.schema(task.columns()))
        check_apart(self.path, source)
        check_output(self.path, self.overwrite)

    def check_room_for(self, job: Job) -> None:
        """Raise if the job has more rows, or longer cells, than this format holds."""
        for shard in job.shards:
            check_fits(self.path, shard.rows_before + shard.survey.row_of_longest_cell, [shard.survey.longest_cell])
        check_fits(self.path, job.count, [])
        if self.is_page and job.count > _MAX_ESSAYS_ON_A_PAGE:
            raise InputError(f"A page takes at most {_MAX_ESSAYS_ON_A_PAGE:,} essays. Write .jsonl instead.")

    def write(self, job: Job) -> None:
        """Write a finished job's rows, whole or not at all."""
        if self.rows_per_file:
            job.write_parquet_folder(self.path, self.rows_per_file, self.overwrite)
        elif self._is_brat:
            texts = (essay.text for essay in job.essays())
            write_collection(self.path, job.schema, zip(job.rows(), texts, strict=True), self.overwrite)
        elif self.is_page:
            with whole_or_nothing(self.path, self.overwrite) as draft, draft.open("w", encoding="utf-8") as file:
                file.writelines(_page_of(job))
        else:
            write_rows(self.path, job.schema, job.rows(), self.overwrite)


def _page_of(job: Job) -> Iterator[str]:
    """The HTML of a class report for scores, or of the graphs for mining, piece by piece."""
    if not isinstance(job.task, ScoreTask):
        return graphs_page(job.rows(), job.essays(), kept=job.kept, model=job.bundle.manifest.hash)
    prompts = {prompt.name: prompt for prompt in job.bundle.scorer.prompts}
    advice = job.task.advice or Advice()
    sheets = [
        Sheet(row, essay, prompts.get(row["prompt"]), advice)
        for row, essay in zip(job.rows(), job.essays(), strict=True)
    ]
    return class_report(
        sheets, title=job.source.path.name, kept=job.kept, skipped=job.skipped, is_starter=is_starter(job.bundle)
    )
