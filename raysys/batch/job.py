"""A batch from end to end: survey the whole input, do what is left of it, and give its rows in order.

There is one way through. Only the `Runner`, which does the steps, varies.
"""

import json
import random
import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain
from pathlib import Path

import pyarrow as pa

from raysys.batch.finished import PARTS_A_STEP, FinishedRows
from raysys.batch.journal import Journal, Receipt, part_size
from raysys.batch.priorities import SENT_FOR_REVIEW, with_reasons
from raysys.batch.runner import Backlog, Runner
from raysys.batch.shards import Shard, Survey, in_groups, survey_piece
from raysys.batch.tally import Tally
from raysys.batch.tasks import Task
from raysys.batch.work import DRIVER
from raysys.essays.pieces import Piece, absolute, pieces_of
from raysys.essays.readers import Source
from raysys.essays.record import Essay
from raysys.essays.skipped import Skipped
from raysys.essays.writers import Row
from raysys.model.store import Bundle
from raysys.support.errors import InputError, ModelError
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.support.versions import scoring_versions

# A broken worker must not pass for a batch of bad essays.
_MAX_ERROR_STREAK = 10
_MAX_ERRORS = 100  # plus this share of the essays so far:
_MAX_ERROR_SHARE = 0.05


@dataclass
class Summary:
    """How the work went. All but `resumed` is of this run alone."""

    resumed: int = 0
    nodes: Counter[str] = field(default_factory=Counter)  # the rows that each did
    essays: int = 0
    errors: int = 0
    started: float | None = None  # when the first part was begun, so after start-up
    seconds: float = 0.0

    @property
    def essays_a_second(self) -> float:
        return self.essays / self.seconds if self.seconds else 0.0

    def add(self, receipt: Receipt) -> None:
        """Count a finished part, and raise if errors have become too many to be the essays' fault."""
        if self.started is None:
            self.started = time.monotonic() - receipt.seconds
        self.seconds = time.monotonic() - self.started
        self.nodes[receipt.node] += receipt.rows
        self.essays += receipt.essays
        self.errors += receipt.new_errors
        too_many = self.errors > _MAX_ERRORS + _MAX_ERROR_SHARE * self.essays
        if receipt.first_error and (too_many or receipt.longest_error_streak >= _MAX_ERROR_STREAK):
            row, reason = receipt.first_error
            raise ModelError(
                f"Stopped at row {row}, after {self.errors} errors ({reason}). "
                "Nothing was written, and finished rows are kept for the next run. Please report this."
            )


class Job:
    """One task on one input. Rows count from 1.

    Making one reads the whole input, and raises for anything that would spoil the run later.
    """

    def __init__(self, task: Task, bundle: Bundle, source: Source, runner: Runner | None = None) -> None:
        self.task = task
        self.bundle = bundle
        self.source = source
        self.runner = runner or Runner()
        self.skipped = Skipped()
        self.summary = Summary()
        self.tally = Tally()
        self.output_hashes: dict[str, str] = {}  # of the files that were hashed as they were written
        self.chosen: Mapping[int, str] = {}  # why each row goes to a rater, by its index from 0

        pieces = pieces_of(source, task.needs_prompts(bundle), self.skipped)
        surveys = self._survey(pieces)
        self.count = sum(survey.count for survey in surveys)
        if not self.count:
            passed_over = "".join(f" {line}." for line in self.skipped.lines())
            raise InputError(f"{source.path} holds no essays.{passed_over} Check that it is the right file or folder.")
        self.characters = sum(survey.characters for survey in surveys)
        self.data_hash = text_hash(survey.hash for survey in surveys)
        self.kept = list(dict.fromkeys(name for survey in surveys for name in survey.kept))
        self.schema = pa.schema(task.columns() | dict.fromkeys(self.kept, pa.string()))
        rows_before = accumulate((survey.count for survey in surveys), initial=0)
        self.shards = [
            Shard(piece, survey, before, part_size(self.count))
            for piece, survey, before in zip(pieces, surveys, rows_before, strict=False)
        ]

    def _survey(self, pieces: list[Piece]) -> list[Survey]:
        """Survey the pieces. Their results are taken in order, so that the first fault is the one named."""
        task = self.runner.share(self.task)
        bundle = self.runner.share(self.bundle)
        calls = ((task, bundle, self._for_runner(piece)) for piece in pieces)
        surveys = list(self.runner.values(survey_piece, calls))
        for survey in surveys:
            self.skipped.join(survey.skipped)
        return surveys

    def identity(self, backend: str) -> dict[str, str]:
        """All that shapes the rows. Those of two runs may be mixed only if this is the same."""
        options = json.dumps([self.task.name, self.task.options(), list(self.task.columns()), backend], sort_keys=True)
        return {
            "input": self.data_hash,
            "model": self.bundle.manifest.hash,
            "choice of options": text_hash([options]),
            **{f"{name} version": number for name, number in scoring_versions().items()},
        }

    def essays(self) -> Iterator[Essay]:
        """Read all the essays again. Raises if the input has changed since the job was made."""
        for shard in self.shards:
            yield from shard.essays(self.task, self.bundle, lambda row: True)

    def essays_at(self, rows: Collection[int]) -> Iterator[Essay]:
        """Read the essays of these rows, in order."""
        ordered = sorted(rows)
        task = self.runner.share(self.task)
        bundle = self.runner.share(self.bundle)
        calls = []
        for shard in self._shards_for_runner():
            share = ordered[bisect_left(ordered, shard.rows.start) : bisect_left(ordered, shard.rows.stop)]
            if share:
                calls.append((task, bundle, shard, set(share)))
        return chain.from_iterable(self.runner.values(_read_essays, calls))

    def sample(self, most: int) -> dict[int, str]:
        """Some essays' texts by row, from all over the input, and the same ones each time."""
        rows = random.Random(0).sample(range(1, self.count + 1), min(most, self.count))
        return {essay.row: essay.text for essay in self.essays_at(rows)}

    def rows_left(self, journal: Journal) -> dict[range, Sequence[int]]:
        """For each part that the journal lacks, or holds damaged or with errors, the rows to do."""
        if not journal.has_parts():
            return {part: part for part in self._parts()}
        calls = ((Journal(absolute(journal.folder)), parts) for parts in in_groups(self._parts(), PARTS_A_STEP))
        return {part: rows for left in self.runner.values(Journal.rows_left, calls) for part, rows in left.items()}

    def run(self, journal: Journal, rows_left: dict[range, Sequence[int]], progress: Progress) -> None:
        """Have the runner do and save the rows that are left. After that, the job's rows can be read."""
        summary = self.summary
        summary.resumed = self.count - sum(map(len, rows_left.values()))
        if summary.resumed:
            progress.notice(f"Going on from {summary.resumed:,} finished rows in {journal.folder}.")
        progress.advance("Essays", summary.resumed, self.count)
        journal = Journal(absolute(journal.folder))
        if rows_left:
            backlog = Backlog(self.task, self.bundle, journal, self._shards_for_runner(), dict(rows_left))
            with closing(self.runner.work_off(backlog)) as receipts:
                for receipt in receipts:
                    if backlog.rows_left.pop(receipt.part, None):  # a lost node's part may come twice
                        summary.add(receipt)
                        progress.advance("Essays", summary.resumed + summary.nodes.total(), self.count)
        self.finished = FinishedRows(journal, self._parts(), self.runner)

    def send_for_review(self, chosen: Mapping[int, str]) -> None:
        """Note which rows go to raters, and why, and add the output's column that says so.

        A merge then waits for their marks, and does not take the machine's score.
        """
        self.chosen = chosen
        self.schema = self.schema.append(pa.field(SENT_FOR_REVIEW, pa.string()))

    def rows(self) -> Iterator[Row]:
        """The output's rows, in order. Fills in `tally` on the way."""
        return self.tally.observed(with_reasons(self.finished, self.chosen))

    def write_parquet_folder(self, path: Path, rows_per_file: int, overwrite: bool) -> None:
        """Have the runner write the output as a folder of files. Fills in `tally` too."""
        written = self.finished.write_parquet_folder(path, rows_per_file, overwrite, self.schema, self.chosen)
        for name, (tally, file_hash) in written.items():
            self.tally.add(tally)
            self.output_hashes[name] = file_hash

    def _parts(self) -> list[range]:
        return [part for shard in self.shards for part in shard.parts]

    def _for_runner(self, piece: Piece) -> Piece:
        """The piece with absolute paths if workers will read it, since they do not share our working folder.

        Otherwise it is unchanged, so that messages name files as the user did.
        """
        return piece if self.runner.reader == DRIVER else piece.with_absolute_paths()

    def _shards_for_runner(self) -> list[Shard]:
        return [replace(shard, piece=self._for_runner(shard.piece)) for shard in self.shards]


def _read_essays(task: Task, bundle: Bundle, shard: Shard, rows: set[int]) -> list[Essay]:
    return list(shard.essays(task, bundle, lambda row: row in rows))
