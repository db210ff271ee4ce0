"""The steps that workers take, without Ray."""

import json
from itertools import accumulate, chain

import pyarrow as pa
import pytest
from pyarrow import parquet

from raysys import InputError
from raysys.batch.isolation import work_apart
from raysys.batch.job import Job, work
from raysys.batch.priorities import Priorities
from raysys.batch.shards import Parts, Shard, survey
from raysys.batch.tally import Tally
from raysys.batch.tasks import ScoreTask
from raysys.essays.columns import Columns
from raysys.essays.pieces import pieces_of
from raysys.essays.readers import Source
from raysys.essays.skipped import Skipped
from raysys.model.store import load_bundle
from tests.essays.files import saved
from tests.samples import scored_rows, write_table

HEADER, *ROWS = scored_rows()[:71]
TASK = ScoreTask(prompt="Town")


@pytest.fixture(scope="module")
def bundle(model_folder):
    return load_bundle(model_folder)


def shards_of(source, bundle, task=TASK):
    pieces = pieces_of(source, task.needs_prompts(bundle), Skipped())
    surveys = [survey(task, bundle, piece, lambda essay: None)[0] for piece in pieces]
    befores = accumulate((own.count for own in surveys), initial=0)
    return [Shard(*own, 32) for own in zip(pieces, surveys, befores, strict=False)]


def mixed_tables(folder):
    """With no ids, in other orders of columns, under folders that add one, and with a shard of no rows."""
    for name in ("year=1", "year=2"):
        (folder / name).mkdir(parents=True)
    write_table(folder / "year=1" / "a-2.csv", [["Title"], ["essay", "score"], *(row[2:] for row in ROWS[:37])])
    write_table(folder / "year=1" / "a-10.csv", [["score", "essay"]])
    (folder / "year=2" / "b.jsonl").write_text(
        "\n".join(json.dumps({"score": r[3], "Essay": r[2]}) for r in ROWS[37:69])
    )
    parquet.write_table(pa.table({"essay": [ROWS[69][2], None], "score": [1, 2]}), folder / "year=2" / "c.parquet")
    return Source(folder, Columns(keep=["year", "score"]))


def documents(folder):
    return Source(
        saved(folder, {f"{at}.txt": f"Essay {at}." for at in range(300)} | {"299.md": "Twin", "x.pages": "?"})
    )


@pytest.mark.parametrize("make", [mixed_tables, documents])
def test_the_pieces_give_the_essays_that_the_driver_reads(make, bundle, tmp_path):
    source = make(tmp_path / "in")
    shards = shards_of(source, bundle)
    parts = [part for shard in shards for part in shard.read(TASK, bundle)]
    assert list(chain(*parts)) == list(Job(TASK, bundle, source).essays()) and len(shards) > 1
    assert [[essay.row for essay in part] for part in parts] == [list(own) for shard in shards for own in shard.parts]


@pytest.mark.parametrize("rows", [ROWS[:63], ROWS[:65], [*ROWS[:40], *ROWS[41:65]]])
def test_no_part_of_a_shard_that_has_changed_is_handed_on(bundle, tmp_path, rows):
    path = write_table(tmp_path / "a.csv", [HEADER, *ROWS[:64]])
    (shard,), given = shards_of(Source(tmp_path), bundle), []
    write_table(path, [HEADER, *rows])
    with pytest.raises(InputError, match=r"a\.csv changed during the run"):
        for part in shard.read(TASK, bundle):
            given += [essay.id for essay in part]
    assert given == [row[0] for row in ROWS[: len(given)]] and len(given) in (32, 64)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER, ROWS[0], ["x", "Sea", "Words", 1]], r"b\.csv, row 2: Unknown prompt"),
        ([HEADER[:3]], "the column 'score'"),
    ],
)
def test_a_fault_in_a_later_shard_is_named_before_any_work(bundle, tmp_path, rows, message):
    write_table(tmp_path / "a.csv", [HEADER, *ROWS[:3]])
    write_table(tmp_path / "b.csv", rows)
    with pytest.raises(InputError, match=message):
        shards_of(Source(tmp_path), bundle, ScoreTask())


def test_a_part_repeats_only_its_error_rows_and_a_damaged_one_is_never_output(bundle, model, tmp_path):
    essays = list(Job(TASK, bundle, Source(write_table(tmp_path / "a.csv", [HEADER, *ROWS[:12]]))).essays())
    parts, numbers, whole = Parts(tmp_path), range(1, 13), work(TASK, model, essays)

    def failing(essays):
        block = work(TASK, model, essays)
        block.rows[3:6] = [row | {"status": "error", "reason": "ours"} for row in block.rows[3:6]]
        return block

    first = parts.finish(essays, False, failing)
    assert (first.errors, first.errors_in_a_row, first.reason) == (3, 3, "ours") and not parts.path(1).exists()
    assert parts.finish(essays, True, lambda left: work(TASK, model, left)).rows == 3
    assert list(parts.rows([numbers], numbers, lambda part: {})) == whole.rows
    parts.path(1, whole=False).unlink()
    parts.path(1).write_text("[{")
    with pytest.raises(InputError, match="did not come back"):
        list(parts.rows([numbers], numbers, lambda part: {}))
    assert not parts.path(1).exists()
    assert work_apart(TASK, model, essays, "here").rows == whole.rows


def test_the_tallies_of_parts_add_up_to_that_of_the_whole(bundle, model, tmp_path):
    table = write_table(tmp_path / "a.csv", [HEADER, *ROWS[:40], ["x", "Town", "", 1], ["y", "Town", "Short.", 1]])
    rows = work(TASK, model, list(Job(TASK, bundle, Source(table)).essays())).rows
    whole, summed = Tally(), Tally()
    priorities = Priorities()
    list(whole.observed(rows))
    for part in (rows[:15], rows[15:]):
        list((own := Tally()).observed(part))
        summed.add(own)
        priorities.add(Priorities(part))
    assert (summed.statuses, summed.flags) == (whole.statuses, whole.flags) and summed.flagged == whole.flagged > 0
    assert priorities.choose(0.2, 0.1) == Priorities(rows).choose(0.2, 0.1)
    prompts = [
        own.model_copy(update={"usual": own.usual.model_copy(update={"score": 9})}) for own in bundle.scorer.prompts
    ]
    assert list(summed.drift.warnings(prompts)) == list(whole.drift.warnings(prompts)) != []
