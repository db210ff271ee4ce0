from dataclasses import replace

import pytest

from raysys import RaysysError
from raysys.batch.job import Job, work
from raysys.batch.output import Output
from raysys.batch.tasks import ScoreTask
from raysys.bundle.store import load_bundle
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.progress import Progress
from tests.samples import read_table


@pytest.fixture
def job(model_folder, scored_file, tmp_path):
    source = Source(scored_file, Columns(keep=["score"]))
    return Job(ScoreTask(), load_bundle(model_folder), source)


@pytest.fixture
def blocks(job, model):
    return [work(job.task, model, essays) for essays in job.blocks(7)]


def write(job, blocks, folder):
    Output(folder / "out.csv").write(job, job.rows(blocks, Progress()))


def test_rows_come_out_in_input_order_however_blocks_finish(job, blocks, scored_file, tmp_path):
    write(job, reversed(blocks), tmp_path)
    assert job.summary.statuses == {"scored": 120}
    written = [(row["essay_id"], row["prompt"], row["input_score"]) for row in read_table(tmp_path / "out.csv")]
    assert written == [(row["essay_id"], row["prompt"], row["score"]) for row in read_table(scored_file)]


def test_a_lost_block_means_no_output(job, blocks, tmp_path):
    with pytest.raises(RaysysError, match="120 rows went in"):
        write(job, blocks[:3] + blocks[4:], tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_broken_worker_stops_the_run_early(job, blocks, tmp_path):
    broken = (replace(block, rows=[row | {"status": "error"} for row in block.rows]) for block in blocks)
    with pytest.raises(RaysysError, match="Stopped at row 10"):
        write(job, broken, tmp_path)
    assert not list(tmp_path.iterdir())
