"""The steps that workers take, without Ray."""

import json
from dataclasses import replace

import pyarrow as pa
import pytest
from pyarrow import parquet

from raysys import InputError
from raysys.batch.isolation import work_apart
from raysys.batch.job import Job
from raysys.batch.journal import Journal
from raysys.batch.output import Output
from raysys.batch.priorities import Priorities
from raysys.batch.runner import read_parts
from raysys.batch.tally import Tally
from raysys.batch.tasks import Outcome, ScoreTask, rows_of
from raysys.batch.work import Part, work
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.essays.record import XLSX_CELL
from raysys.model.store import load_bundle
from tests.essays.files import saved
from tests.samples import scored_rows, write_table

HEADER, *ROWS = scored_rows()
TASK = ScoreTask(prompt="Town")


@pytest.fixture(scope="module")
def bundle(model_folder):
    return load_bundle(model_folder)


def all_parts(shard, bundle):
    return read_parts(TASK, bundle, shard, {part: part for part in shard.parts})


def mixed_tables(folder):
    """With no ids, in other orders of columns, under folders that add one, and with a shard of no rows."""
    for name in ("year=1", "year=2"):
        (folder / name).mkdir(parents=True)
    write_table(folder / "year=1" / "a-2.csv", [["Title"], ["essay", "score"], *(row[2:] for row in ROWS[:67])])
    write_table(folder / "year=1" / "a-10.csv", [["score", "essay"]])
    (folder / "year=2" / "b.jsonl").write_text(
        "\n".join(json.dumps({"score": row[3], "Essay": row[2]}) for row in ROWS[67:99])
    )
    parquet.write_table(pa.table({"essay": [ROWS[99][2], None], "score": [1, 2]}), folder / "year=2" / "c.parquet")
    return Source(folder, Columns(keep=["year", "score"]))


def documents(folder):
    files = {f"{number}.txt": f"Essay {number}." for number in range(300)}
    return Source(saved(folder, files | {"299.md": "Twin", "x.pages": "?"}))


@pytest.mark.parametrize("make", [mixed_tables, documents])
def test_the_pieces_give_the_essays_of_the_whole_input(make, bundle, tmp_path):
    source = make(tmp_path / "in")
    shards = Job(TASK, bundle, source).shards
    parts = [part for shard in shards for part in all_parts(shard, bundle)]
    assert len(shards) > 1
    assert [essay for part in parts for essay in part.essays] == [TASK.admit(bundle, essay) for essay in source.read()]
    assert [[essay.row for essay in part.essays] for part in parts] == [list(part.rows) for part in parts]


def test_one_file_has_one_hash_whether_it_is_named_or_found_in_a_folder(bundle, tmp_path):
    table = write_table(tmp_path / "a.csv", [HEADER, *ROWS[:5]])
    hashes = {Job(TASK, bundle, Source(path)).data_hash for path in (table, tmp_path, tmp_path / "*.csv")}
    write_table(table, [HEADER, *ROWS[:4], ROWS[5]])
    assert len(hashes) == 1 and Job(TASK, bundle, Source(table)).data_hash not in hashes


@pytest.mark.parametrize("rows", [ROWS[:99], ROWS[:101], [*ROWS[:70], *ROWS[71:101]]])
def test_no_row_of_a_shard_that_has_changed_is_handed_on(bundle, tmp_path, rows):
    path = write_table(tmp_path / "a.csv", [HEADER, *ROWS[:100]])
    essays = Job(TASK, bundle, Source(tmp_path)).essays()
    write_table(path, [HEADER, *rows])
    assert [next(essays).id for _ in range(64)] == [row[0] for row in ROWS[:64]]
    with pytest.raises(InputError, match=r"a\.csv changed during the run, from row 65 on"):
        next(essays)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER, ROWS[0], ["x", "Sea", "Words", 1]], r"b\.csv, row 2: Unknown prompt"),
        ([HEADER[:3]], "the column 'score'"),
        ([HEADER, ROWS[0], ["x" * (XLSX_CELL + 1), "Town", "Words", 1]], "Row 5 does not fit XLSX"),
    ],
)
def test_a_fault_in_a_later_shard_is_named_before_any_work(bundle, tmp_path, rows, message):
    write_table(tmp_path / "a.csv", [HEADER, *ROWS[:3]])
    write_table(tmp_path / "b.csv", rows)
    with pytest.raises(InputError, match=message):
        Output(tmp_path / "out.xlsx").check_room_for(Job(ScoreTask(), bundle, Source(tmp_path)))


def test_a_part_repeats_only_its_error_rows_and_a_damaged_one_is_never_output(bundle, model, tmp_path):
    essays = list(Job(TASK, bundle, Source(write_table(tmp_path / "a.csv", [HEADER, *ROWS[:12]]))).essays())
    journal = Journal(tmp_path)
    rows = range(1, 13)
    whole = work(TASK, model, Part(rows, essays))
    errors = dict.fromkeys([4, 5, 6], Outcome({"status": "error", "reason": "ours"}))

    first = journal.save(replace(whole, outcomes=whole.outcomes | errors))
    assert (first.new_errors, first.longest_error_streak, first.first_error) == (3, 3, (4, "ours"))
    assert journal.rows_left([rows]) == {rows: [4, 5, 6]}
    assert journal.save(work(TASK, model, Part(rows, essays[3:6]))).rows == 3
    assert journal.read(rows) == whole.outcomes and not journal.rows_left([rows])

    journal.path(rows).write_text("[{")
    assert journal.rows_left([rows]) == {rows: rows}
    with pytest.raises(InputError, match="did not come back"):
        journal.read(rows)
    assert work_apart(TASK, model, Part(rows, essays), "here").outcomes == whole.outcomes


def test_the_tallies_of_parts_add_up_to_that_of_the_whole(bundle, model, tmp_path):
    table = write_table(tmp_path / "a.csv", [HEADER, *ROWS[:40], ["x", "Town", "", 1], ["y", "Town", "Short.", 1]])
    rows = rows_of(TASK, model, list(Job(TASK, bundle, Source(table)).essays()))

    def tally_of(rows):
        tally = Tally()
        list(tally.observed(rows))
        return tally

    whole = tally_of(rows)
    summed = Tally()
    priorities = Priorities()
    for part in (rows[:15], rows[15:]):
        summed.add(tally_of(part))
        priorities.add(Priorities(part))
    assert (summed.statuses, summed.flags) == (whole.statuses, whole.flags) and summed.flagged == whole.flagged > 0
    assert priorities.choose(0.2, 0.1) == Priorities(rows).choose(0.2, 0.1)
    (summed_means,), (whole_means,) = (tally.drift.means(bundle.scorer.prompts) for tally in (summed, whole))
    assert (summed_means.essays, summed_means.score) == (41, pytest.approx(whole_means.score))
