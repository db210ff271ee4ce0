import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from pyarrow import parquet

from raysys import RaysysError
from raysys.batch.job import Job, work
from raysys.batch.journal import Journal, open_folder
from raysys.batch.tasks import ScoreTask
from raysys.cli import main
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.model.store import load_bundle
from raysys.scoring.argument.scorer import HybridScorer
from raysys.support.files import file_hash
from raysys.support.progress import Progress
from tests.essays.files import PROSE, docx, saved
from tests.samples import read_table, scored_rows, write_table


@pytest.fixture
def essays(tmp_path):
    return write_table(tmp_path / "in.csv", scored_rows()[:61])


@pytest.fixture
def job(model_folder, essays):
    return Job(ScoreTask(), load_bundle(model_folder), Source(essays, Columns(keep=["score"])))


@pytest.fixture
def blocks(job, model):
    essays = list(job.essays())
    return [work(job.task, model, essays[at : at + 7]) for at in range(0, job.count, 7)]


def finish(job, blocks, folder):
    with open_folder(folder / "out.csv", job.identity("onnx"), False) as place:
        job.gather(blocks, Journal(place, job.count), Progress())
        return list(job.rows())


def test_rows_come_out_once_and_in_input_order_however_blocks_finish(job, blocks, essays, tmp_path):
    rows = finish(job, [*reversed(blocks), blocks[2]], tmp_path)
    assert job.tally.statuses == {"scored": 60}
    written = [(row["essay_id"], row["prompt"], row["input_score"]) for row in rows]
    assert written == [(row["essay_id"], row["prompt"], row["score"]) for row in read_table(essays)]
    assert list(tmp_path.iterdir()) == [essays]


def test_a_lost_block_is_noticed(job, blocks, tmp_path):
    with pytest.raises(RaysysError, match="from row 17 on did not come back"):
        finish(job, blocks[:3] + blocks[4:], tmp_path)


def test_a_broken_worker_stops_the_run_early(job, blocks, tmp_path):
    broken = (replace(block, rows=[row | {"status": "error"} for row in block.rows]) for block in blocks)
    with pytest.raises(RaysysError, match="Stopped at row 10"):
        finish(job, broken, tmp_path)


@pytest.mark.parametrize("rows", [scored_rows()[:60], scored_rows()[:62], scored_rows()[:9] + scored_rows()[10:62]])
def test_an_input_that_changes_during_the_run_is_noticed(job, essays, rows):
    write_table(essays, rows)
    with pytest.raises(RaysysError, match="changed during the run"):
        list(job.essays())


def test_two_runs_cannot_share_an_output(tmp_path):
    first, second = (open_folder(tmp_path / "out.csv", {}, False) for _ in range(2))
    with first, pytest.raises(RaysysError, match="Another run"), second:
        pass


@pytest.fixture
def score(essays, model_folder, tmp_path, monkeypatch):
    """Runs the command, and says which essays the model saw. `faults` maps an essay to its exception."""
    monkeypatch.chdir(tmp_path)
    real = HybridScorer.look

    def run(*options, output="out.csv", faults=()):
        seen = []

        def watched(self, essays, *rest):
            for essay in essays:
                seen.append(int(essay.text.split()[1]))
                if seen[-1] in faults:
                    raise faults[seen[-1]]
            return real(self, essays, *rest)

        monkeypatch.setattr(HybridScorer, "look", watched)
        return CliRunner().invoke(main, ["score", "in.csv", "-o", output, "--model", model_folder, *options]), seen

    return run


def test_a_run_goes_on_from_its_sound_parts_to_the_same_output(score, tmp_path):
    score(output="whole.csv")
    assert score(faults={50: KeyboardInterrupt})[0].exit_code == 1 and not (tmp_path / "out.csv").exists()
    (tmp_path / "out.csv.work" / "rows-000000017.json").write_text('[{"essay_id": ')
    result, seen = score()
    assert result.exit_code == 0 and seen == [*range(16, 32), *range(48, 60)]
    assert (tmp_path / "out.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()
    record = json.loads((tmp_path / "out.csv.run.json").read_text())
    assert (record["rows_in"], record["rows_out"], record["rows_resumed"]) == (60, 60, 32)
    assert record["output_sha256"] == {"out.csv": file_hash(tmp_path / "out.csv")}
    assert not (tmp_path / "out.csv.work").exists()


def test_what_was_hidden_is_flagged_and_what_was_not_read_is_named(model_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    body = f"<w:p><w:r><w:t>{PROSE}</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>Extra</w:t></w:r></w:p>"
    saved(tmp_path, {"in/a.docx": docx(body), "in/.b.txt": PROSE})
    options = ["in", "--model", model_folder, "--prompt", "Town"]
    checked = CliRunner().invoke(main, ["check", *options]).stdout
    scored = CliRunner().invoke(main, ["score", *options, "-o", "out.csv"]).stdout
    line = "Not read, hidden and system files: 1 ('.b.txt')"
    assert line in checked and line in scored and "Flagged hidden_text: row 1" in checked
    assert "hidden_text" in read_table(tmp_path / "out.csv")[0]["flags"]
    record = json.loads((tmp_path / "out.csv.run.json").read_text())
    assert record["not_read"] == {"hidden and system files": ["'.b.txt'"]}


def test_nothing_else_is_mixed_into_an_unfinished_run(score, essays, tmp_path):
    score(faults={50: KeyboardInterrupt})
    starter = CliRunner().invoke(main, ["score", "in.csv", "-o", "out.csv", "--overwrite"])
    assert "model" in starter.stderr and "--restart" in starter.stderr
    assert "another choice of options" in score("--graphs")[0].stderr
    essays.write_text(essays.read_text().replace("Essay 59", "Essay 59 ,"))
    result, seen = score()
    assert "another input" in result.stderr and not seen and not (tmp_path / "out.csv").exists()
    assert len(score("--restart")[1]) == 60


def test_only_error_rows_are_tried_again(score, tmp_path):
    faults = dict.fromkeys(range(0, 60, 5), KeyError)
    assert "12 errors" in score(faults=faults)[0].stdout
    assert "12 errors" in score("--overwrite", faults=faults)[0].stdout
    result, seen = score("--overwrite")
    assert result.exit_code == 0 and seen == list(faults)
    assert {row["status"] for row in read_table(tmp_path / "out.csv")} == {"scored"}


def test_parquet_in_parts(score, essays, tmp_path):
    for size, files in [("7", 9), ("30", 2)]:
        assert score("--rows-per-file", size, "--overwrite", output="out.parquet")[0].exit_code == 0
        assert len(list((tmp_path / "out.parquet").glob("part-*"))) == files
        ids = parquet.read_table(tmp_path / "out.parquet")["essay_id"].to_pylist()
        assert ids == [row["essay_id"] for row in read_table(essays)]
    (tmp_path / "out.parquet" / "notes.txt").touch()
    assert "will not be replaced" in score("--rows-per-file", "7", "--overwrite", output="out.parquet")[0].stderr
