import json

import pytest
from click.testing import CliRunner
from pyarrow import parquet

from raysys import RaysysError
from raysys.batch.job import Job
from raysys.batch.runner import Runner
from raysys.batch.tasks import Outcome, ScoreTask
from raysys.batch.work import work
from raysys.batch.work_folder import open_journal
from raysys.cli import main
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.model.pipeline import Model
from raysys.model.store import load_bundle
from raysys.support.files import file_hash
from raysys.support.progress import Progress
from tests.essays.files import PROSE, docx, saved
from tests.samples import made_up_essay, read_table, write_table

HEADER = ["essay_id", "prompt", "essay", "score"]
ROWS = [[f"{number:03}", "Town", made_up_essay(number, 1)[0], 1 + number % 4] for number in range(200)]


@pytest.fixture
def essays(tmp_path):
    return write_table(tmp_path / "in.csv", [HEADER, *ROWS])


@pytest.fixture
def job(model_folder, essays):
    return Job(ScoreTask(), load_bundle(model_folder), Source(essays, Columns(keep=["score"])))


@pytest.fixture
def finish(job, model, tmp_path):
    """Runs the job with workers whose answers are put through `meddle`, and gives its rows."""

    def run(meddle):
        class Meddling(Runner):
            def work_off(self, backlog):
                worked = [work(job.task, model, part) for part in backlog.parts()]
                yield from map(backlog.journal.save, meddle(worked))

        job.runner = Meddling()
        with open_journal(tmp_path / "out.csv", job.identity("onnx"), False) as journal:
            job.run(journal, job.rows_left(journal), Progress())
            return list(job.rows())

    return run


def test_rows_come_out_once_and_in_input_order_however_parts_finish(job, finish, essays, tmp_path):
    rows = finish(lambda parts: [*reversed(parts), parts[2]])
    assert job.tally.statuses == {"scored": 200} and job.summary.essays == 200
    written = [(row["essay_id"], row["prompt"], row["input_score"]) for row in rows]
    assert written == [(row["essay_id"], row["prompt"], row["score"]) for row in read_table(essays)]
    assert list(tmp_path.iterdir()) == [essays]


def test_a_lost_part_is_noticed(finish):
    with pytest.raises(RaysysError, match="from row 65 on did not come back"):
        finish(lambda parts: [parts[0], *parts[2:]])


def test_a_broken_worker_stops_the_run_early(finish):
    def break_from_row_70(parts):
        for number in range(70, 80):
            parts[1].outcomes[number] = Outcome({"status": "error", "reason": "ours"})
        return parts

    with pytest.raises(RaysysError, match=r"Stopped at row 70, after 10 errors \(ours\)"):
        finish(break_from_row_70)


@pytest.mark.parametrize("rows", [ROWS[:199], ROWS[:192], [*ROWS, ROWS[0]], [*ROWS[:9], *ROWS[10:], ROWS[9]]])
def test_an_input_that_changes_during_the_run_is_noticed(job, essays, rows):
    write_table(essays, [HEADER, *rows])
    with pytest.raises(RaysysError, match="changed during the run"):
        list(job.essays())


def test_two_runs_cannot_share_an_output(tmp_path):
    first, second = (open_journal(tmp_path / "out.csv", {}, False) for _ in range(2))
    with first, pytest.raises(RaysysError, match="Another run"), second:
        pass


@pytest.fixture
def score(essays, model_folder, tmp_path, monkeypatch):
    """Runs the command, and gives the essays of each call to the model. `faults` maps an essay to its exception."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("raysys.workflows.running._should_use_ray", lambda *_: False)
    real = Model.assess

    def run(*options, output="out.csv", faults=()):
        calls = []

        def watched(self, submissions):
            calls.append([int(submission.text.split()[1]) for submission in submissions])
            for number in set(faults).intersection(calls[-1]):
                raise faults[number]
            return real(self, submissions)

        monkeypatch.setattr(Model, "assess", watched)
        return CliRunner().invoke(main, ["score", "in.csv", "-o", output, "--model", model_folder, *options]), calls

    return run


@pytest.mark.parametrize(
    "damage",
    [lambda saved: saved[:-9], lambda saved: b"", lambda saved: json.dumps(json.loads(saved)[:-1]).encode()],
    ids=["cut short", "empty", "a row short"],
)
def test_a_run_goes_on_from_its_sound_parts_to_the_same_output(score, tmp_path, damage):
    score(output="whole.csv")
    assert score(faults={195: KeyboardInterrupt})[0].exit_code == 1 and not (tmp_path / "out.csv").exists()
    part = tmp_path / "out.csv.work" / "rows-000000065.json"
    part.write_bytes(damage(part.read_bytes()))
    result, calls = score()
    assert result.exit_code == 0 and calls == [list(range(64, 128)), list(range(192, 200))]
    assert (tmp_path / "out.csv").read_bytes() == (tmp_path / "whole.csv").read_bytes()
    record = json.loads((tmp_path / "out.csv.run.json").read_text())
    assert (record["rows_in"], record["rows_out"], record["rows_resumed"]) == (200, 200, 128)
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
    score(faults={70: KeyboardInterrupt})
    starter = CliRunner().invoke(main, ["score", "in.csv", "-o", "out.csv", "--model", "starter-fast"])
    assert "model" in starter.stderr and "--restart" in starter.stderr
    assert "another choice of options" in score("--graphs")[0].stderr
    essays.write_text(essays.read_text().replace("Essay 199", "Essay 199 ,"))
    result, calls = score()
    assert "another input" in result.stderr and not calls and not (tmp_path / "out.csv").exists()
    assert list(map(len, score("--restart")[1])) == [64, 64, 64, 8]


def test_only_error_rows_are_tried_again(score, tmp_path):
    faults = dict.fromkeys(range(0, 60, 5), KeyError)
    assert "12 errors" in score(faults=faults)[0].stdout
    assert "12 errors" in score("--overwrite", faults=faults)[0].stdout
    result, calls = score("--overwrite")
    assert result.exit_code == 0 and calls == [list(faults)]
    assert {row["status"] for row in read_table(tmp_path / "out.csv")} == {"scored"}


def test_parquet_in_parts(score, essays, tmp_path):
    for size, files in [("23", 9), ("100", 2)]:
        assert score("--rows-per-file", size, "--overwrite", output="out.parquet")[0].exit_code == 0
        assert len(list((tmp_path / "out.parquet").glob("part-*"))) == files
        ids = parquet.read_table(tmp_path / "out.parquet")["essay_id"].to_pylist()
        assert ids == [row["essay_id"] for row in read_table(essays)]
    (tmp_path / "out.parquet" / "notes.txt").touch()
    assert "will not be replaced" in score("--rows-per-file", "7", "--overwrite", output="out.parquet")[0].stderr
